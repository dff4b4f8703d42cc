"""The editor. It needs pygame_gui, so it is imported only when it opens."""
