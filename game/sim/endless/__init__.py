"""The endless journey: a run whose visits are tiles of one land. See docs/endless.md."""
