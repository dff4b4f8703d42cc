"""The options for people's recordings and ratings, which `playtest` and `calibrate` share."""

import argparse
import sys
from pathlib import Path

from game.cli import options
from game.encoding import normal
from game.files import BadInputError
from game.pack.model import Pack
from game.playtest.ratings.axis_labels import DIRECTIONS
from game.playtest.ratings.cells import Scale, scales_in
from game.playtest.ratings.conditions import RecordingFilter
from game.playtest.ratings.people import read_people
from game.playtest.ratings.played import Person
from game.playtest.report.people import PeopleReport


def _scale(text: str) -> Scale:
    try:
        (scale,) = scales_in(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected LOW..HIGH, such as 1..9, not {text!r}") from None
    return scale


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--condition",
        type=normal,
        action="append",
        dest="conditions",
        metavar="NAME",
        help="only the people in this condition; may be repeated",
    )
    add(
        "--ratings",
        type=Path,
        action="append",
        metavar="CSV",
        help="a sheet or a DARMA, CARMA or PAGAN export for a single recording; "
        "for several raters, repeat it or name a folder",
    )
    add("--axis", choices=list(DIRECTIONS), help="what a CARMA or PAGAN export rates, if it does not say")
    add(
        "--scale",
        type=_scale,
        metavar="LOW..HIGH",
        help="of CSV ratings, as in --scale=1..9 or --scale=-4..4",
    )
    add("--jobs", type=options.positive, metavar="N", help="use this many cores (default: all)")


def require_humans(args: argparse.Namespace) -> None:
    given = {
        "--ratings": args.ratings,
        "--scale": args.scale,
        "--axis": args.axis,
        "--condition": args.conditions,
    }
    if not args.humans and (option := next((name for name, value in given.items() if value), None)):
        raise BadInputError(f"{option} describes people's recordings; name those with --humans")


def _filter(args: argparse.Namespace) -> RecordingFilter:
    """The options that say how bots play also say which recordings count."""
    arcs = args.arcs if hasattr(args, "arcs") else args.arc and [args.arc]
    seeds = () if args.seed is None else range(args.seed, args.seed + (getattr(args, "runs", None) or 1))
    return RecordingFilter(arcs or (), seeds, args.area, args.no_director, args.conditions or ())


def chosen_people(pack: Pack, args: argparse.Namespace) -> tuple[list[Person], list[str]]:
    """The people, and the notes on how their files were read, which are also printed."""
    people, notes = read_people(
        pack, args.humans, args.ratings, args.scale, args.jobs, DIRECTIONS.get(args.axis)
    )
    sys.stderr.writelines(f"{note}\n" for note in notes)
    people, left_out = _filter(args).kept(people)
    sys.stderr.writelines(f"{note}\n" for note in left_out)
    return people, notes + left_out


def people_report(pack: Pack, args: argparse.Namespace) -> PeopleReport:
    return PeopleReport(pack, *chosen_people(pack, args))
