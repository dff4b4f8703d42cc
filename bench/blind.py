"""Whether the demo's words earn their numbers, judged by a reader who sees only the words.

    python -m bench.blind write DIR    writes rules.txt and stories.txt for the reader
    python -m bench.blind score DIR    reads the reader's ratings.txt and verdicts.txt

A rating is `number valence arousal`, on any scale. A verdict is `number tragedy` or `number rise`.
"""

from __future__ import annotations

import argparse
from pathlib import Path

import numpy as np

from game.files import DEMO
from game.pack.load import load_pack
from game.pack.model import Pack, Rule
from game.puzzle.search import plan_run
from game.rules.text import render
from game.streams import stream

_ARCS = {"tragedy": "tragedy", "rise": "rags_to_riches"}


def _rules(pack: Pack) -> list[Rule]:
    rules = [rule for rule in pack.rules.values() if rule.by_player and rule.text]
    stream(0, "blind").shuffle(rules)
    return rules


def _stories() -> list[tuple[str, int]]:
    stories = [(kind, seed) for kind in _ARCS for seed in range(1, 11)]
    stream(0, "blind").shuffle(stories)
    return stories


def _transcript(pack: Pack, arc: str, seed: int) -> str:
    lines = []
    for problem, puzzle in plan_run(pack, seed=seed, arc=arc):
        now = problem.situation.with_things(puzzle.spawned)
        lines.append(f"[{problem.area.name}]")
        for step in puzzle.steps:
            lines.append(
                render(pack, pack.rules[step.rule].text, now.things, [now.things[k] for k in step.inputs])
            )
            now = now.after(pack, step)
    return "\n".join(lines)


def _write(pack: Pack, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    rules = (f"{n}. {rule.action}: {rule.text[-1].say}" for n, rule in enumerate(_rules(pack), 1))
    stories = (f"STORY {n}\n{_transcript(pack, _ARCS[k], seed)}" for n, (k, seed) in enumerate(_stories(), 1))
    (folder / "rules.txt").write_text("\n".join(rules), encoding="utf-8")
    (folder / "stories.txt").write_text("\n\n".join(stories), encoding="utf-8")


def _ranks(values: list[float]) -> list[float]:
    """Ties share the mean of their ranks."""
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


def _score(pack: Pack, folder: Path) -> None:
    rules, stories = _rules(pack), _stories()
    ratings, verdicts = (
        [line.split() for line in (folder / name).read_text().splitlines() if line.strip()]
        for name in ("ratings.txt", "verdicts.txt")
    )
    for axis, name in enumerate(("valence", "arousal")):
        theirs = [float(row[axis + 1]) for row in ratings]
        ours = [rules[int(row[0]) - 1].affect.floats()[axis] for row in ratings]
        rho = np.corrcoef(_ranks(ours), _ranks(theirs))[0, 1]
        print(f"Spearman's rho for {name}, {len(ours)} rules: {rho:.2f}")
    right = sum(stories[int(number) - 1][0] == verdict for number, verdict in verdicts)
    print(f"Tragedy told from a rise: {right} of {len(verdicts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("write", "score"))
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    (_write if args.task == "write" else _score)(load_pack(DEMO), args.folder)


if __name__ == "__main__":
    main()
