"""`playtest`: bots play many runs, people's recordings are read, and both are reported."""

import argparse
import json
import os
import sys
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from game.cli import console, options, rating_options
from game.files import BadInputError
from game.pack.load import load_pack, require_known
from game.pack.model import Pack
from game.playtest.personas import PERSONAS
from game.playtest.report.bots import BotReport
from game.playtest.report.findings import shortfalls
from game.playtest.report.pages import PlaytestReport
from game.playtest.trials.playtest import Design, Playtest, every_arc, run_playtests

_ALL = "all"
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
    options.add_run(parser, arc=False)
    add = parser.add_argument
    add(
        "--arc",
        type=options.arc_name,
        action="append",
        default=[],
        dest="arcs",
        metavar="ARC",
        help="a name, emotions or points; give it several times, or as `all`, to rank the arcs",
    )
    add(
        "--runs",
        type=options.positive,
        metavar="N",
        help=f"seeds counting up, for each arc (default: {_RUNS})",
    )
    add("--persona", choices=list(PERSONAS), help="only this bot (default: they take the seeds in turn)")
    add("--no-director", action="store_true", help="play without the director")
    add("--compare", type=Path, metavar="PATH", help="say how the stories differ from this older version's")
    add("--out", type=Path, metavar="DIR", help="write report.html, transcripts and CSV files there")
    add("--strict", action="store_true", help="exit with 1 if an arc's hit rate is below --hit-rate")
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
    rating_options.require_humans(args)
    least = _LEAST_HIT_RATE if args.strict and args.hit_rate is None else args.hit_rate
    pack = load_pack(args.pack)
    require_known(pack, None, args.area, prefix="--")
    asked = [
        require_known(pack, it, None, prefix="--")[0] for it in args.arcs if it != _ALL or _ALL in pack.arcs
    ]
    with_all = len(asked) < len(args.arcs)
    if _ALL in asked:
        print(f"--arc: playing the pack's own arc '{_ALL}'; for others, give --arc for each", file=sys.stderr)
    args.arcs = [] if with_all else list(dict.fromkeys(asked))
    arcs = list(dict.fromkeys([*(every_arc(pack) if with_all else ()), *asked])) or [None]

    with_bots = not args.humans or args.runs or args.persona or args.compare or least is not None
    designs = _designs(pack, arcs, asked, args) if with_bots else []
    if args.out:
        _require_folder(args.out)
    humans = rating_options.people_report(pack, args) if args.humans else None
    playtests = run_playtests(designs, args.jobs)

    bots = BotReport(playtests, least, console.launcher()) if playtests else None
    report = PlaytestReport(pack, bots, humans)
    with console.unless_closed(sys.stdout):
        lines = chain(*map(_lines, playtests), humans.json_lines() if humans else ())
        print("\n".join(map(json.dumps, lines)) if args.json else report.text())
    if args.out:
        page, notes = report.write(args.out, args.jobs)
        sys.stderr.writelines(f"{note}\n" for note in notes)
        print(f"The report is in {page}", file=sys.stderr if args.json else sys.stdout)
    failures = [] if least is None else shortfalls(playtests, least)
    sys.stderr.writelines(f"--strict: {failure}\n" for failure in failures)
    return 1 if failures else 0


def _designs(
    pack: Pack, arcs: Sequence[str | None], asked: Sequence[str | None], args: argparse.Namespace
) -> list[Design]:
    """An arc that came of `all` may be new, and is then played on this version only."""
    first = 1 if args.seed is None else args.seed
    older = _older(args, asked) if args.compare else None
    shared = [arc for arc in arcs if older and (arc is None or older.has_arc(arc))]
    if older and not shared:
        raise BadInputError(f"--compare: {args.compare} has none of the arcs {', '.join(map(str, arcs))}")
    return [
        Design(
            pack,
            range(first, first + (args.runs or _RUNS)),
            [args.persona] if args.persona else [it for it in PERSONAS if it != "kind" or pack.never_forced],
            not args.no_director,
            arc,
            args.area,
            control=args.out is not None,
            older=older if arc in shared else None,
        )
        for arc in arcs
    ]


def _older(args: argparse.Namespace, arcs: Sequence[str | None]) -> Pack:
    try:
        older = load_pack(args.compare)
        for arc in arcs or [None]:
            require_known(older, arc, args.area, prefix="--")
    except BadInputError as error:
        raise BadInputError(f"{error}\n--compare: {args.compare} cannot be played") from None
    return older


def _require_folder(path: Path) -> None:
    """Check that `--out` can be written to, so that it fails before the runs and not after them."""
    nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
    if not nearest.is_dir():
        raise BadInputError(f"--out: {nearest} is a file; name a folder")
    if not os.access(nearest, os.W_OK):
        raise BadInputError(f"--out: {nearest} cannot be written to; name another folder")


def _lines(playtest: Playtest) -> Iterator[dict[str, object]]:
    for index, outcome in enumerate(playtest.runs):
        before = {"before": playtest.older[index].summary} if playtest.older else {}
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
        yield {**outcome.summary, "arc": outcome.arc, "persona": outcome.persona, "tone": tone, **before}
