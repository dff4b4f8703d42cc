"""The pack editor, which opens over the game."""
