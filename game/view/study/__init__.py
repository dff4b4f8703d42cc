"""What a study's participant sees around the game."""
