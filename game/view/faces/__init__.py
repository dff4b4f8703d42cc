"""How characters show what they feel: portraits, posture and emotes. None of it changes a run."""
