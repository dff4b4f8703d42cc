"""Bots play many runs, and the runs are counted up. This is a simulation, not evidence of feeling."""
