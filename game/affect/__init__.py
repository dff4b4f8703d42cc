"""The valence/arousal plane, its emotion names, and shapes on it."""
