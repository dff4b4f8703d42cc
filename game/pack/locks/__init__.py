"""Locks and keys: what a pack says about them, and how they become ordinary things and rules."""
