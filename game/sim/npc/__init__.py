"""The characters' part of a run: their feelings, read from the story, and their errands on the map."""
