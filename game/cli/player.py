"""The program of an exported app. Its pack is bundled where the demo would be."""

import argparse
import os
import sys

from game.cli import console, options, play, run_parsed
from game.files import user_folder


def main(name: str) -> int:
    """`name` is the program's, and that of its folder of saves and settings."""
    os.environ["MOODWRIGHT_HOME"] = str(user_folder() / "apps" / name)
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", name)
    console.prepare()
    try:
        if "--headless" in sys.argv and sys.stdout and sys.stderr:
            return run_parsed(_parsed(name))
        return console.with_error_window(lambda: run_parsed(_parsed(name)), name)
    except KeyboardInterrupt:
        return 130


def _parsed(name: str) -> argparse.Namespace:
    whole, parser = argparse.ArgumentParser(), argparse.ArgumentParser(prog=name.replace("%", "%%"))
    play.configure(whole)
    options.add_telling(parser)
    play.configure_for_players(parser)
    parser.set_defaults(run=play.run)
    return parser.parse_args(namespace=whole.parse_args(["--like-app"]))
