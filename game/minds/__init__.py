"""Characters' emotion, mood, perception and choice. Pure functions over integers: no clock and no run."""
