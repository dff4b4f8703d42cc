"""Options that several commands share."""

import argparse
from pathlib import Path

from game.encoding import normal
from game.files import DEMO
from game.pack.load import load_pack, require_known
from game.pack.model import Pack


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def add_pack(parser: argparse.ArgumentParser) -> None:
    about = "a YAML file, a folder or a zip (default: the demo)"
    parser.add_argument("--pack", type=Path, default=DEMO, metavar="PATH", help=about)


def add_run(parser: argparse.ArgumentParser) -> None:
    """The options of commands that generate. `seed` is None unless given."""
    add_pack(parser)
    add_telling(parser)
    parser.add_argument("--area", type=normal, metavar="ID", help="begin in this area")


def add_telling(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same run")
    parser.add_argument("--arc", type=normal, metavar="NAME", help="take the targets from this arc")


def chosen_pack(args: argparse.Namespace) -> Pack:
    """Load `--pack`, and refuse an `--arc` or `--area` that it lacks."""
    pack = load_pack(args.pack)
    require_known(pack, getattr(args, "arc", None), getattr(args, "area", None), prefix="--")
    return pack
