"""The endless journey: a run whose chapters are tiles of one land. See docs/endless.md."""
