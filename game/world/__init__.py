"""Maps, walking on them, and where things stand."""
