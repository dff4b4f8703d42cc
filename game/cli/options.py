"""Options that several commands share."""

import argparse
import re
from pathlib import Path

from game.encoding import normal
from game.files import DEMO
from game.pack.load import load_pack, require_known
from game.pack.model import Pack


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def arc_name(text: str) -> str:
    """A name, or emotions and points. Only the pack can tell which: see `require_known`."""
    return normal(text)


def add_pack(parser: argparse.ArgumentParser) -> None:
    about = "a YAML file, a folder or a zip (default: the demo)"
    parser.add_argument("--pack", type=Path, default=DEMO, metavar="PATH", help=about)


def add_run(parser: argparse.ArgumentParser, *, arc: bool = True) -> None:
    """The options of commands that generate. `seed` is None unless given."""
    add_pack(parser)
    add_telling(parser, arc=arc)
    parser.add_argument("--area", type=normal, metavar="ID", help="begin in this area")


def add_telling(parser: argparse.ArgumentParser, *, arc: bool = True) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same run")
    # Before Python 3.14, argparse takes such as -0.4,0.6 for an option.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    if arc:
        about = (
            'take the targets from this arc: a name, or such as "calm, fearful, happy" or "0.5,0.3 -0.4,0.6"'
        )
        parser.add_argument("--arc", type=arc_name, metavar="ARC", help=about)


def chosen_pack(args: argparse.Namespace) -> Pack:
    """Load `--pack`, refuse an `--arc` or `--area` that it lacks, and give a drawn arc its one spelling."""
    pack = load_pack(args.pack)
    arc, _ = require_known(pack, getattr(args, "arc", None), getattr(args, "area", None), prefix="--")
    if arc is not None:
        args.arc = arc
    return pack
