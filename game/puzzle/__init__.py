"""Matching and applying rules, and the search for puzzles."""
