"""Options that several commands share."""

from __future__ import annotations

import argparse
import difflib
from collections.abc import Collection
from pathlib import Path

from game.files import DEMO, BadInputError
from game.pack.load import load_pack
from game.pack.model import Pack


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def add_pack(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack", type=Path, default=DEMO, metavar="PATH", help="a YAML file or a folder (default: the demo)"
    )


def add_run(parser: argparse.ArgumentParser) -> None:
    """The options of commands that generate. `seed` is None unless given."""
    add_pack(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same run")
    parser.add_argument("--arc", metavar="NAME", help="take the targets from this arc")
    parser.add_argument("--area", metavar="ID", help="begin in this area")


def chosen_pack(args: argparse.Namespace) -> Pack:
    """Load `--pack`, and refuse an `--arc` or `--area` that it lacks."""
    pack = load_pack(args.pack)
    _require("arc", getattr(args, "arc", None), pack.arcs)
    _require("area", getattr(args, "area", None), pack.areas)
    return pack


def _require(option: str, name: str | None, known: Collection[str]) -> None:
    if name is None or name in known:
        return
    nearest = difflib.get_close_matches(name, known, 1, 0)[0]
    raise BadInputError(
        f"--{option}: no {option} is called '{name}'; did you mean '{nearest}'? There are: {', '.join(known)}"
    )
