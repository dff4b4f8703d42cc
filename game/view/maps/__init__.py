"""Storybook maps: the player's, of what has been seen, and the designer's, of everything."""
