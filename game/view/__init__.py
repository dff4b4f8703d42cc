"""All of pygame: the window, input, drawing and sound."""
