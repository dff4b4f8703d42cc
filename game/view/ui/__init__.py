"""The drawing and input kit that every screen is made of. It knows nothing of a run."""
