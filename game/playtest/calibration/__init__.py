"""Fitting rule deltas to what people say that they felt."""
