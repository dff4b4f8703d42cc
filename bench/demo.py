"""Measure the demo's content against what it is designed to do.

    python -m bench.demo [--seeds N]

Exits with 1 if a figure falls short. These are simulations on model-labelled values, not evidence of feeling.
"""

import argparse
import sys
from collections.abc import Iterable, Sequence
from multiprocessing import Pool
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from game.affect.names import SHAPES
from game.cli.options import positive
from game.files import DEMO
from game.pack.load import load_pack
from game.pack.model import Pack, Rule
from game.playtest.personas import PERSONAS
from game.puzzle.problem import Problem
from game.puzzle.puzzle import Puzzle
from game.puzzle.search import plan_run
from game.puzzle.solvability import solvability
from game.rules.apply import holds, is_new
from game.rules.state import offered_rules, steps_of
from game.sim import events
from game.sim.clock import TICKS_PER_SECOND
from game.sim.run import Run
from game.sim.text import narrate, speech

PACK = load_pack(DEMO)
ROUTES = list(PACK.routes.between("glade", "lighthouse"))
_ENOUGH = 4  # tellings of an area for each arc
_NODES = 500_000  # enough to try every way to every need
_WORDS_A_MINUTE = 200
_MINUTES = 15, 25
_WITHOUT_THE_SONG = "shout_to_boats"  # no run from the glade can use it


class Visit(NamedTuple):
    """One area of one planned run."""

    arc: str | None
    puzzle: Puzzle
    has_shortcut: bool
    dead_end: bool
    """Whether a player who took offered actions at random got stuck."""


class Figure(NamedTuple):
    shown: str
    good: bool = True


class Sitting(NamedTuple):
    """One whole run by a bot."""

    walking: float
    """Minutes of play. The game's time stands still while a text is shown, so reading comes on top."""
    words: int

    @property
    def minutes(self) -> float:
        return self.walking + self.words / _WORDS_A_MINUTE


def is_side_action(pack: Pack, rule: Rule) -> bool:
    """Whether it makes nothing, and sets nothing that a rule or a goal asks for."""
    main = rule.outputs[0]
    asked = [term for other in pack.variants() if other.by_player for term in other.conditions]
    asked += [goal for area in pack.areas.values() for goal in area.goals]
    return not is_new(rule, 0) and not any(
        term.kind == main.kind and prop in term.props for prop in main.props for term in asked
    )


def gets_stuck(problem: Problem, puzzle: Puzzle, rng: Random) -> bool:
    """Take any offered action until the goal holds or none is left."""
    pack, area = problem.pack, problem.area
    now = problem.situation.with_things(puzzle.spawned)
    while not holds(pack, now.things, area.goals):
        rules = offered_rules(pack, area, now, puzzle.rules)
        following = [after for rule in rules for _, after in steps_of(pack, rule, now)]
        if not following:
            return True
        now = rng.choice(following)
    return False


def route_of(seed: int) -> list[str]:
    return ROUTES[seed % len(ROUTES)]


def visit_areas(run: tuple[str | None, int]) -> list[Visit]:
    """One planned run. The seeds take the routes in turn."""
    arc, seed = run
    visits, rng = [], Random(seed)
    for problem, puzzle in plan_run(PACK.along(route_of(seed)), seed=seed, arc=arc):
        start = problem.situation.with_things(puzzle.spawned)
        shortest = solvability(PACK, problem.area, start, puzzle.rules, _NODES)
        if shortest.answer != "yes":
            raise RuntimeError(f"no shortest way through {puzzle.area} for {arc}, seed {seed}")
        shorter = len(shortest.steps) < len(puzzle.steps)
        visits.append(Visit(arc, puzzle, shorter, gets_stuck(problem, puzzle, rng)))
    return visits


def sit_through(persona: str, arc: str | None, seed: int) -> Sitting:
    """Each text is read once. Bots never talk, so the explorer hears whoever it walks up to."""
    run, bot = Run(PACK, seed=seed, arc=arc), PERSONAS[persona](seed)
    read = {narrate(run.context, prose, run.now) for prose in (PACK.opening, run.area.intro)}
    while not bot.done(run):
        for event in run.tick(bot.commands(run)):
            read.add(getattr(event, "text", ""))
            if persona == "explorer" and isinstance(event, events.Arrived):
                read.add(speech(run.context, run.now, event.thing))
    return Sitting(run.ticks / TICKS_PER_SECOND / 60, sum(len(text.split()) for text in read))


def _report_length() -> bool:
    """Whether a run that looks at everything is of the length meant. One run of each arc."""
    print(
        f"\nLength of a run, estimated: a bot's walking, {_WORDS_A_MINUTE} words a minute, no time to think"
    )
    mean = {}
    for persona in ("direct", "explorer"):
        sittings = [sit_through(persona, arc, seed) for seed, arc in enumerate(SHAPES, 1)]
        minutes = [sitting.minutes for sitting in sittings]
        mean[persona] = fmean(minutes)
        print(
            f"{persona:10}{mean[persona]:5.1f} minutes ({min(minutes):.1f}-{max(minutes):.1f}): "
            f"{fmean(sitting.walking for sitting in sittings):.1f} walking, "
            f"{fmean(sitting.words for sitting in sittings):.0f} words"
        )
    return _MINUTES[0] <= mean["explorer"] <= _MINUTES[1]


def _share(flags: Iterable[bool]) -> float:
    listed = list(flags)
    return sum(listed) / len(listed)


def _figures(visits: Sequence[Visit]) -> dict[str, Figure]:
    planned = [visit.puzzle for visit in visits]
    by_arc = [[visit.puzzle for visit in visits if visit.arc == arc] for arc in SHAPES]
    on_target = min(_share(puzzle.hit for puzzle in puzzles) for puzzles in by_arc)
    tellings = min(len({frozenset(step.key for step in it.steps) for it in puzzles}) for puzzles in by_arc)
    last_steps = len({puzzle.steps[-1].key for puzzle in planned})
    shortcuts = _share(visit.has_shortcut for visit in visits)
    dead_ends = _share(visit.dead_end for visit in visits)
    lengths = [len(puzzle.steps) for puzzle in planned]
    return {
        "steps": Figure(f"{min(lengths)}-{max(lengths)}"),
        "on target, worst arc (99%)": Figure(f"{on_target:.1%}", on_target >= 0.99),
        "tellings, worst arc (4)": Figure(str(tellings), tellings >= _ENOUGH),
        "last outcomes (3)": Figure(str(last_steps), last_steps >= 3),
        "shorter way (10% at most)": Figure(f"{shortcuts:.1%}", shortcuts <= 0.1),
        "dead ends (5% at most)": Figure(f"{dead_ends:.1%}", dead_ends <= 0.05),
    }


def _print_table(columns: dict[str, dict[str, Figure]]) -> None:
    print(" " * 30 + "".join(f"{name:>12}" for name in columns))
    for row in next(iter(columns.values())):
        cells = (("" if column[row].good else "! ") + column[row].shown for column in columns.values())
        print(f"{row:30}" + "".join(f"{cell:>12}" for cell in cells))


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the demo over the nine built-in arcs.")
    parser.add_argument("--seeds", type=positive, default=50, metavar="N", help="runs per arc")
    seeds = parser.parse_args().seeds
    if seeds < len(ROUTES):
        parser.error(f"it takes {len(ROUTES)} seeds to go by every route")
    runs = [(arc, seed) for arc in SHAPES for seed in range(1, seeds + 1)]
    with Pool() as pool:
        progress = tqdm(pool.imap(visit_areas, runs, 10), total=len(runs), unit="run", disable=None)
        visits = [visit for run in progress for visit in run]
    columns = {
        area.id: _figures([visit for visit in visits if visit.puzzle.area == area.id])
        for area in PACK.areas.values()
    }
    needed = [
        rule.id
        for rule in PACK.rules.values()
        if rule.by_player and PACK.may_force(rule)
        if not is_side_action(PACK, rule) and rule.id != _WITHOUT_THE_SONG
    ]
    used = {name for visit in visits for name in visit.puzzle.rules}
    unused = [name for name in needed if name not in used]
    print(
        f"{PACK.title}: {len(PACK.rules)} rules, {len(needed)} of them for puzzles; {seeds} seeds per arc\n"
    )
    _print_table(columns)
    print(f"\nPuzzle rules never used: {', '.join(unused) or 'none'}")
    short = any(not figure.good for column in columns.values() for figure in column.values())
    right_length = _report_length()
    return 1 if short or unused or not right_length else 0


if __name__ == "__main__":
    sys.exit(main())
