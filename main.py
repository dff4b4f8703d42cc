"""Run Moodwright from a checkout: `python main.py` plays the demo."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Moodwright needs Python 3.11 or later, and this is " + sys.version.split()[0])
    try:
        from game.cli import main
    except KeyboardInterrupt:
        sys.exit(130)
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Install what Moodwright needs with: pip install -r requirements.txt")
    sys.exit(main())
