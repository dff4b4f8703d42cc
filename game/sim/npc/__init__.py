"""The characters' part of a run: their feelings, read from the history, and their tasks on the map."""
