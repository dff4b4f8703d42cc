"""`playtest`: bots play many runs, people's recordings are read, and both are reported."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from game.cli import console, options, rating_options
from game.files import BadInputError
from game.pack.model import Pack
from game.playtest.personas import PERSONAS
from game.playtest.report.findings import passes
from game.playtest.report.pages import PlaytestReport
from game.playtest.trials.playtest import Design, Playtest, run_playtest
from game.playtest.trials.tally import tally

_RUNS = 40
_LEAST_HIT_RATE = 0.8


def _share(text: str) -> float:
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = -1
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError(f"expected a rate such as 0.9 or 90%, not {text!r}")
    return share


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_run(parser)
    add = parser.add_argument
    add("--runs", type=options.positive, metavar="N", help=f"seeds counting up (default: {_RUNS})")
    add("--persona", choices=list(PERSONAS), help="only this bot (default: they take the seeds in turn)")
    add("--no-director", action="store_true", help="play without the director")
    add("--compare", type=Path, metavar="PATH", help="play the same runs on this older version of the pack")
    add("--out", type=Path, metavar="DIR", help="write report.html and CSV files there")
    add("--strict", action="store_true", help="exit with 1 if the hit rate is below --hit-rate")
    add(
        "--hit-rate",
        type=_share,
        metavar="RATE",
        help=f"as 0.9 or 90%%; implies --strict (default: {_LEAST_HIT_RATE})",
    )
    add("--json", action="store_true", help="print each run as one line of JSON")
    add(
        "--humans",
        type=Path,
        nargs="+",
        action="extend",
        metavar="PATH",
        help="people's recordings, or folders of them; add --runs for bots too",
    )
    rating_options.add_options(parser)


def run(args: argparse.Namespace) -> int:
    if not args.humans and (args.ratings or args.scale):
        raise BadInputError("--ratings and --scale describe people's recordings; name those with --humans")
    least = _LEAST_HIT_RATE if args.strict and args.hit_rate is None else args.hit_rate
    pack = options.chosen_pack(args)
    with_bots = not args.humans or args.runs or args.persona or args.compare or least is not None
    design = _design(pack, args) if with_bots else None
    if args.out:
        _require_folder(args.out)
    humans = rating_options.people_report(pack, args) if args.humans else None
    playtest = run_playtest(design, args.jobs) if design else None

    report = PlaytestReport(pack, playtest, humans, least, console.launcher())
    with console.unless_closed(sys.stdout):
        print(
            "\n".join(map(json.dumps, [*_lines(playtest), *(humans.json_lines() if humans else ())]))
            if args.json
            else report.text()
        )
    if args.out:
        page, notes = report.write(args.out)
        sys.stderr.writelines(f"{note}\n" for note in notes)
        print(f"The report is in {page}", file=sys.stderr if args.json else sys.stdout)
    if playtest and least is not None and not passes(playtest, least):
        counts = tally(playtest.runs)
        shortfall = f"{counts.hits} of {counts.areas} areas on target is below {least * 100:g}%"
        print(f"--strict: {shortfall}", file=sys.stderr)
        return 1
    return 0


def _design(pack: Pack, args: argparse.Namespace) -> Design:
    first = 1 if args.seed is None else args.seed
    return Design(
        pack,
        range(first, first + (args.runs or _RUNS)),
        [args.persona] if args.persona else [it for it in PERSONAS if it != "kind" or pack.never_forced],
        not args.no_director,
        args.arc,
        args.area,
        control=args.out is not None,
        older=_older(args) if args.compare else None,
    )


def _older(args: argparse.Namespace) -> Pack:
    try:
        return options.chosen_pack(argparse.Namespace(pack=args.compare, arc=args.arc, area=args.area))
    except BadInputError as error:
        raise BadInputError(f"{error}\n--compare: {args.compare} cannot be played") from None


def _require_folder(path: Path) -> None:
    """Check that `--out` can be written to, so that it fails before the runs and not after them."""
    nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
    if not nearest.is_dir():
        raise BadInputError(f"--out: {nearest} is a file; name a folder")
    if not os.access(nearest, os.W_OK):
        raise BadInputError(f"--out: {nearest} cannot be written to; name another folder")


def _lines(playtest: Playtest | None) -> Iterator[dict[str, object]]:
    for index, outcome in enumerate(playtest.runs if playtest else ()):
        before = {"before": playtest.older[index].summary} if playtest and playtest.older else {}
        tone = [
            {
                "area": it.area,
                "tone": it.tone,
                "jolt": it.has_jolt,
                "ends_against": it.ends_against,
                "choices": it.choices,
            }
            for it in outcome.visits
        ]
        yield {**outcome.summary, "persona": outcome.persona, "tone": tone, **before}
