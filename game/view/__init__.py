"""All of pygame: the window, input, drawing and sound."""

import os

# pygame prints a banner when imported, and standard output belongs to --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
