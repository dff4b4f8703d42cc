"""Playtesting a pack: bots' runs, people's ratings, calibration and reports."""
