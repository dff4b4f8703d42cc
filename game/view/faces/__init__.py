"""How characters show what they feel: portraits, bearing and signs. None of it changes a run."""
