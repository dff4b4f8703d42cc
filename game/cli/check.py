"""`check`: a pack's errors and warnings, and figures for each area."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.cli import options
from game.cli.console import unless_closed
from game.lint.areas import AreaStats
from game.lint.coverage import percent
from game.lint.report import CheckReport, check
from game.pack.diagnostics import PackError, shown
from game.pack.resources import Resources

_OF_A_KIND = 25
_FEW_RULES = 30  # are checked before workers would have started


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_run(parser)
    parser.add_argument("--strict", action="store_true", help="exit with 1 if there is a warning")
    parser.add_argument("--json", action="store_true", help="print the report as one line of JSON")
    parser.add_argument("--jobs", type=options.positive, metavar="N", help="cores to use (default: all)")


def run(args: argparse.Namespace) -> int:
    try:
        pack = options.chosen_pack(args)
    except PackError as error:
        report = CheckReport(errors=list(error.problems))
    else:
        report = check(
            pack,
            arc=args.arc,
            area=args.area,
            seed=1 if args.seed is None else args.seed,
            open_file=open_file,
            cores=args.jobs or (None if args.from_shell and len(pack.rules) > _FEW_RULES else 1),
        )
    with unless_closed(sys.stderr):
        sys.stderr.writelines(f"{line}\n" for line in _messages(report))
    with unless_closed(sys.stdout):
        print(json.dumps(report.as_json()) if args.json else "\n".join(_summary(report)))
    return 2 if report.errors else 1 if report.warnings and args.strict else 0


def open_file(path: Path, resources: Resources) -> None:
    """Open a picture, a sound or a font as the game would. Only a pack that has some pays for pygame."""
    from game.view.trying import try_file

    try_file(path, resources)


def _messages(report: CheckReport) -> Iterator[str]:
    yield from map(str, report.errors)
    totals, seen = Counter(warning.kind for warning in report.warnings), Counter[str]()
    for warning in report.warnings:
        seen[warning.kind] += 1
        if seen[warning.kind] <= _OF_A_KIND:
            yield str(warning)
        elif seen[warning.kind] == _OF_A_KIND + 1:
            more = totals[warning.kind] - _OF_A_KIND
            yield str(
                warning._replace(message=f"and {more} more of this kind from here on; --json lists all")
            )


def _summary(report: CheckReport) -> Iterator[str]:
    if report.areas:
        heads = ("area", "puzzles", "plane covered", "with a shortcut", "runs on target")
        rows = [heads, *map(_row, report.areas)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        yield ""
    if report.built_in_arcs:
        followed = [name for name, follows in report.built_in_arcs.items() if follows]
        others = [name for name in report.built_in_arcs if name not in followed]
        detail = f" (not {', '.join(others)})" if followed and others else ""
        yield (
            f"Built-in arcs found to be playable on target: {len(followed)} of {len(report.built_in_arcs)}"
            f"{detail}.{' Check one with --arc NAME.' * bool(others)}"
        )
    if report.stand_ins:
        yield f"Items with no sprite, drawn as stand-ins: {len(report.stand_ins)}."
    yield f"{_counted(len(report.errors), 'error')}, {_counted(len(report.warnings), 'warning')}."


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _row(figures: AreaStats) -> tuple[str, str, str, str, str]:
    found, undecided, tried = figures.shortcuts
    bound = "" if figures.complete else "at least "
    sample = "" if figures.complete and tried == figures.puzzles else f" of a sample of {tried}"
    return (
        shown(figures.area),
        f"{bound}{figures.puzzles:,}",
        bound + percent(figures.cover),
        f"{'at least ' * bool(undecided)}{percent(found / tried)}{sample}",
        f"{figures.hits} of {figures.runs}",
    )
