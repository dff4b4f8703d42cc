"""How the personas fare on the demo over its nine arcs: hits, tone and choices. These are simulations.

Run as `python -m bench.personas [--seeds N] [--arc NAME] [--persona NAME] [--no-director]`. It exits with 1
if a figure falls short.
"""

import argparse
import sys
from collections.abc import Sequence

from game.affect.names import SHAPES
from game.files import DEMO
from game.pack.load import load_pack
from game.pack.model import Pack
from game.playtest.personas import PERSONAS
from game.playtest.trials.playtest import Design, pooled, run_playtests
from game.playtest.trials.tally import tally, tone_of, visits
from game.playtest.trials.trial import TrialResult

_COLUMNS = (
    *("Persona", "Finished", "On target", "Events", "With a jolt", "Ends against", "Two choices", "Tone, r"),
    *("Mended", "Rewound"),
)
_ON_TARGET = {"direct": 0.95, "explorer": 0.85, "idle": 0.85, "kind": 0.85, "reckless": 0.65}


def _row(persona: str, runs: Sequence[TrialResult]) -> str:
    counts, seen = tally(runs), visits(runs)
    tone = tone_of(seen)
    shares = (
        sum(run.finished for run in runs) / len(runs),
        counts.hit_rate,
        counts.event_share,
        tone.jolts,
        tone.ends_against,
        sum(visit.choices >= 2 for visit in seen) / len(seen),
    )
    cells = (persona, *(f"{share or 0:.1%}" for share in shares), f"{tone.follows or 0:.2f}")
    return f"| {' | '.join(cells)} | {counts.repairs} | {counts.rewinds} |"


def _shortfalls(pack: Pack, persona: str, runs: Sequence[TrialResult]) -> list[str]:
    counts, seen = tally(runs), visits(runs)
    tone, cruel = tone_of(seen), any(not pack.may_force(pack.rules[it]) for v in seen for it in v.done)
    met = {
        "every run finishes": all(run.finished for run in runs),
        f"{_ON_TARGET[persona]:.0%} on target": (counts.hit_rate or 0) >= _ON_TARGET[persona],
        "events at most a tenth of the movement": (counts.event_share or 0) <= 0.1,
        "a jolt in at most 20% of areas": (tone.jolts or 0) <= 0.2,
        "at most 5% end against the target": (tone.ends_against or 0) <= 0.05,
        "tone follows the target at 0.85": (tone.follows or 0) >= 0.85,
        "no cruel deed": persona != "kind" or not cruel,
        "two choices in every area": persona != "kind" or all(visit.choices >= 2 for visit in seen),
    }
    return [f"{persona}: {aim}" for aim, reached in met.items() if not reached]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--arc", action="append", choices=list(SHAPES))
    parser.add_argument("--persona", action="append", choices=list(PERSONAS))
    parser.add_argument("--no-director", action="store_true")
    args, pack, short = parser.parse_args(), load_pack(DEMO), []
    print(f"| {' | '.join(_COLUMNS)} |")
    print("|---" * len(_COLUMNS) + "|")
    for persona in args.persona or PERSONAS:
        seeds, arcs = range(1, args.seeds + 1), args.arc or SHAPES
        designs = [Design(pack, seeds, [persona], not args.no_director, arc) for arc in arcs]
        runs = pooled(run_playtests(designs)).runs
        print(_row(persona, runs), flush=True)
        short += _shortfalls(pack, persona, runs)
    print("Falls short: " + "; ".join(short) if short else "Every figure is met.")
    return bool(short)


if __name__ == "__main__":
    sys.exit(main())
