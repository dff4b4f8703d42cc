"""Building a pack and the game into an app."""
