"""The command line. Each command is a module with `configure(parser)` and `run(args) -> exit status`."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from game.cli import console
from game.files import BadInputError

_COMMANDS = {
    "play": "play the game (the default)",
    "replay": "play a recording again, blind or as a video, or score it under changed content",
    "story": "tell a recording or a bot's run, as text or as an illustrated page",
    "edit": "open the game with its editor",
    "generate": "print each area's puzzle and where it leaves the player",
    "check": "list a pack's errors and warnings, and measure its areas",
    "playtest": "have bots play many runs, and report on them and on people's",
    "study": "start, try and export a study with people",
    "calibrate": "fit rule deltas to players' ratings",
    "new": "write a small pack to start from, or copy another",
    "export": "hand a pack over as one zip, or as an app",
    "schema": "print the pack format's JSON Schema, for text editors",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        if sys.stdout is None or sys.stderr is None:
            return console.with_error_window(lambda: run_parsed(_parsed(words, argv is None)))
        console.prepare()
        return run_parsed(_parsed(words, argv is None))
    except KeyboardInterrupt:
        return 130


def _parsed(words: list[str], from_shell: bool) -> argparse.Namespace:
    """A script that calls `main` is not `from_shell`, and may be run again by any process that it starts."""
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "play")
    parser = argparse.ArgumentParser(
        prog="moodwright", description="Play and design adventures whose puzzles lead to a feeling."
    )
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == words[0]:  # only the chosen command pays for its imports
            module = importlib.import_module(f"game.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run, from_shell=from_shell)
    args, strays = parser.parse_known_args(words)
    if strays:
        bare_pack = "pack" in args and "--pack" not in words and os.path.exists(strays[0])
        advice = f"; to name a pack, write --pack {strays[0]}" if bare_pack else ""
        commands.choices[words[0]].error(f"unrecognized arguments: {' '.join(strays)}{advice}")
    return args


def run_parsed(args: argparse.Namespace) -> int:
    status = 0
    try:
        with console.unless_closed(sys.stdout):
            status = int(args.run(args))
    except BadInputError as error:
        trouble = str(error)
    except OSError as error:
        trouble = f"{error.filename or 'moodwright'}: {error.strerror or error}"
    else:
        return status
    with console.unless_closed(sys.stderr):
        print(trouble, file=sys.stderr)
    return 2
