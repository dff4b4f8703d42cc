"""Keeping the history on course in real play: mending dead ends, re-planning, events and pacing."""
