"""Run Moodwright from a checkout: `python main.py` plays the demo."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
