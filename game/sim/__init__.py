"""One run: commands in, events out. It knows no pygame and no clock."""
