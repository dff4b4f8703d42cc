"""The statistics of a playtest with people: each condition by itself, and each against the others."""
