"""Bots, and what they and the rules tell a designer about a pack."""
