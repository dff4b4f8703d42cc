"""Packs: the schema, the model, and loading with messages that say where a mistake is."""
