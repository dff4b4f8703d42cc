"""The options for people's recordings and ratings, which `playtest` and `calibrate` share."""

import argparse
import sys
from pathlib import Path

from game.cli import options
from game.pack.model import Pack
from game.playtest.ratings.cells import Scale, scales_in
from game.playtest.ratings.people import Person, read_people
from game.playtest.report.people import PeopleReport


def _scale(text: str) -> Scale:
    try:
        (scale,) = scales_in(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected LOW..HIGH, such as 1..9, not {text!r}") from None
    return scale


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--ratings", type=Path, metavar="CSV", help="time, valence and arousal for a single recording")
    add(
        "--scale",
        type=_scale,
        metavar="LOW..HIGH",
        help="of CSV ratings, as in --scale=1..9 or --scale=-4..4",
    )
    add("--jobs", type=options.positive, metavar="N", help="use this many cores (default: all)")


def chosen_people(pack: Pack, args: argparse.Namespace) -> list[Person]:
    people, notes = read_people(pack, args.humans, args.ratings, args.scale, args.jobs)
    for note in notes:
        print(note, file=sys.stderr)
    return people


def people_report(pack: Pack, args: argparse.Namespace) -> PeopleReport:
    return PeopleReport(pack, chosen_people(pack, args))
