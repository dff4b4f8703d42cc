"""Packs: the schema, loading with located messages, and writing values back."""
