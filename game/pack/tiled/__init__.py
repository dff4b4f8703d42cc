"""Maps from the Tiled editor: its files, the map that they make, and where one can walk on it."""
