"""`calibrate`: fit rule deltas to players' ratings, and write them to the pack if asked."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from game.authoring.document import PackDocument
from game.cli import options, rating_options
from game.encoding import normal
from game.files import BadInputError
from game.pack.load import require_known
from game.pack.locks.compile import entry_of
from game.pack.model import Pack
from game.playtest.analysis.cautions import study_cautions
from game.playtest.calibration import report
from game.playtest.calibration.fit import Estimate, calibrate
from game.playtest.ratings.conditions import listed
from game.playtest.ratings.rated_run import RatedRun
from game.playtest.report.table import counted


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "humans",
        type=Path,
        nargs="+",
        metavar="PATH",
        help="recordings, participants' zips, or folders of them",
    )
    options.add_pack(parser)
    add("--write", action="store_true", help="put the proposed deltas into the pack's YAML")
    add("--json", action="store_true", help="print the result as one line of JSON")
    only = "only the recordings"
    add(
        "--arc",
        type=options.arc_name,
        action="append",
        dest="arcs",
        metavar="ARC",
        help=f"{only} of this arc",
    )
    add("--seed", type=int, metavar="N", help=f"{only} of this seed")
    add("--area", type=normal, metavar="ID", help=f"{only} that began in this area")
    add("--no-director", action="store_true", help=f"{only} played without the director")
    rating_options.add_options(parser)


def run(args: argparse.Namespace) -> int:
    pack = options.chosen_pack(args)
    asked = [it for it in args.arcs or () if it != "all" or it in pack.arcs]
    known = [require_known(pack, it, None, prefix="--")[0] for it in asked]
    args.arcs = known if asked == args.arcs else []
    # Opened now, so that it notices edits made during the fit.
    document = PackDocument(args.pack) if args.write else None
    people, _ = rating_options.chosen_people(pack, args)
    sys.stderr.writelines(f"{caution}\n" for caution in study_cautions(people))
    rated_runs = _with_a_scale([person.rated for person in people])
    _warn_of_edits(pack, rated_runs)
    fitted = calibrate({rule.key: rule.affect for rule in pack.variants()}, rated_runs)
    print(
        json.dumps(report.as_json(fitted, rated_runs)) if args.json else report.in_words(fitted, rated_runs)
    )

    status = sys.stderr if args.json else sys.stdout
    if fitted is None or not fitted.proposals or not fitted.helps:
        if document:
            raise BadInputError(f"--write: nothing was written. {report.verdict(fitted, rated_runs)}")
    elif document:
        files = _write(pack, document, fitted.proposals)
        print(f"Wrote {counted(len(fitted.proposals), 'delta')} to {', '.join(map(str, files))}", file=status)
    else:
        print("Nothing was written. Add --write to put these into the pack.", file=status)
    return 0


def _with_a_scale(rated_runs: Sequence[RatedRun]) -> list[RatedRun]:
    if names := list(dict.fromkeys(rated.rater for rated in rated_runs if rated.unbounded)):
        print(f"Left out, as unbounded ratings cannot size a delta: {listed(names)}", file=sys.stderr)
    return [rated for rated in rated_runs if not rated.unbounded]


def _warn_of_edits(pack: Pack, rated_runs: Sequence[RatedRun]) -> None:
    played = ((rule, delta) for rated in rated_runs for rule, delta in rated.deltas.items())
    if edited := {key for key, delta in played if (rule := pack.rule(key)) and rule.affect != delta}:
        print(
            f"{pack.path}: the affect of {counted(len(edited), 'rule')} has changed since these were "
            "recorded. If calibrate changed it, these ratings now count twice",
            file=sys.stderr,
        )


def _write(pack: Pack, document: PackDocument, proposals: Sequence[Estimate]) -> list[Path]:
    for estimate in proposals:
        if entry := entry_of(pack, estimate.rule):
            document.set((*entry, "affect"), list(estimate.new.floats()))
    document.pack()
    return document.save()
