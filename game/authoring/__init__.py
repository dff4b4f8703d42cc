"""Writing changes back into a pack's YAML, keeping its comments and layout."""
