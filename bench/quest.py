"""The quest of the endless world over many seeds. These are simulations.

    python -m bench.quest [--pack PATH] [--seeds 50] [--stretches 60] [--jobs N] [--bot direct|rambler]

The measures are taken from where the bot really walked, and not from the forecasts that chose the tiles.
Exits with 1 if a figure or an evaluator's aim is missed.
"""

import argparse
import math
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean

from game.affect import plane
from game.files import ENDLESS
from game.pack.load import load_pack
from game.pack.locks.evaluators import EVALUATORS, KeyFind, Tour
from game.pack.locks.world import guards
from game.playtest.bots import DirectBot, Wayfarer
from game.sim import events as ev
from game.sim.commands import Command, WalkTo
from game.sim.endless import gates, select_tile
from game.sim.endless.chunk_map import site_of
from game.sim.history import by_place
from game.sim.run import Run
from game.sim.state import RunState
from game.streams import stream
from game.world.endless import ORIGIN, shifted
from game.world.endless_regions import TilePair, next_to, pair_of, side_of
from game.world.grid import TILE, Position, centre
from game.world.land.chunks import SIDES, port

_NEAR = 0.05
"""How close a measure must come to an aim that can be overshot."""


class Rambler(DirectBot):
    """Takes any road to a new tile that it thinks open, and heeds the quest only when there is none."""

    def choose(self, run: RunState) -> Command | None:
        quest = run.quest
        if quest and not run.way.steps and not run.to_take:
            it = quest.traveller
            for side in stream(run.seed, "ramble", *it.here).sample(SIDES, len(SIDES)):
                bar = quest.bar(pair := pair_of(it.here, to := next_to(it.here, side)))
                if to not in it.entered and (bar is None or (bar.gated and pair not in it.met)):
                    return WalkTo(shifted(centre(port(run.seed, to, side_of(to, it.here))), to, it.here))
        return super().choose(run)


@dataclass
class Walk:
    """What is noted of one run as it goes. Distances are in cells."""

    length: float = 0
    retraced: float = 0
    seen: dict[TilePair, tuple[str, int, Position]] = field(default_factory=dict)
    keys: list[KeyFind] = field(default_factory=list)
    came_back: int = 0
    """The gates opened that had been met before their key was won."""


def _in_world(run: RunState, position: Position) -> Position:
    return shifted(position, site_of(run.chapter).at, ORIGIN)


def _key_find(run: Run, walk: Walk, lock: str, at: Position) -> KeyFind:
    assert run.quest is not None
    shut = [post for pair, (kind, _, post) in walk.seen.items() if run.quest.traveller.lock_at(pair) == lock]
    to_lock = min((math.dist(post, _in_world(run, at)) for post in shut), default=0) / TILE
    things = run.situation.things
    near = [it for key, it in run.positions.items() if things[key].item in guards(run.pack)]
    guarded = any(0 < math.dist(it, at) <= 3 * TILE for it in near)
    return KeyFind(lock, round(walk.length), round(to_lock), guarded)


def _note(run: Run, walk: Walk, event: ev.Event) -> None:
    assert run.quest is not None
    for pair, gate in gates.gates_of(run.chapter).items():
        if pair in run.quest.traveller.met:
            walk.seen.setdefault(pair, (gate.lock, round(walk.length), _in_world(run, centre(gate.post))))
    if isinstance(event, ev.Acted | ev.PickedUp):
        walk.keys += [
            _key_find(run, walk, lock, event.position) for lock, _ in run.quest.won[len(walk.keys) :]
        ]


def journey(path: Path, bot_name: str, stretches: int, seed: int) -> dict[str, float]:
    run, walk = Run(load_pack(path), seed=seed, endless=True), Walk()
    run.listeners.append(partial(_note, run, walk))
    bot = Wayfarer(Rambler() if bot_name == "rambler" else DirectBot(), stretches)
    while not bot.done(run):
        was = _in_world(run, run.position)
        run.tick(bot.commands(run))
        step = math.dist(was, _in_world(run, run.position)) / TILE
        walk.length += step
        walk.retraced += step * run.chapter.is_return
    assert run.quest is not None
    lands = [select_tile.land_tour(visit.grid) for visit in by_place(run.history)]
    sightings = tuple((lock, at) for lock, at, _ in walk.seen.values())
    tour = Tour(round(walk.length), round(walk.retraced), sightings, tuple(walk.keys), 0, 0)
    found = {name: fmean(each.measure(tour) or [0]) for name, each in EVALUATORS.items()}
    opened = [walk.seen[pair] for pair in run.quest.opened]
    places = by_place(run.history)
    return found | {
        "arc_fit": fmean(abs(land.closeness - land.tension) for land in lands),
        "seed": seed,
        "stretches": len(places),
        "gave way": sum(len(site_of(visit).gave_way) for visit in run.history),
        "keys": len(walk.keys),
        "keys after three": sum(count >= 3 for count in EVALUATORS["seen_first"].measure(tour)),
        "came back": sum(any(k.lock == lock and at < k.walked for k in walk.keys) for lock, at, _ in opened),
        "on target": fmean(plane.hits(it.reached, it.target, it.tolerance) for it in places),
        "kinds in ten": len({visit.area for visit in places[:10]}),
    }


def _report(rows: list[dict[str, float]], stretches: int) -> bool:
    def column(name: str) -> list[float]:
        return [row[name] for row in rows]

    after_three = sum(column("keys after three")) / max(1, sum(column("keys")))
    checks = {
        f"all stretches done: at least {min(column('stretches'))}": min(column("stretches")) >= stretches,
        f"gates that gave way: {sum(column('gave way'))}": not any(column("gave way")),
        f"keys: at least {min(column('keys'))}, mean {fmean(column('keys')):.1f}": min(column("keys")) >= 3,
        f"gates come back to: at least {min(column('came back'))}": all(column("came back")),
        f"keys after three of their locks: {after_three:.1%}": after_three >= 0.9,
    }
    for name, each in EVALUATORS.items():
        values = column(name)
        reached = fmean(values) >= each.aim if each.at_least else abs(fmean(values) - each.aim) <= _NEAR
        checks[f"{name}: {fmean(values):.2f} ({min(values):.2f} to {max(values):.2f}), aim {each.aim}"] = (
            reached
        )
    for words, holds in checks.items():
        print("ok    " if holds else "MISSED", words)
    print(f"on target: {fmean(column('on target')):.1%}")
    print(f"kinds of stretch in the first ten: at least {min(column('kinds in ten'))}")
    return all(checks.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pack", type=Path, default=ENDLESS)
    parser.add_argument("--first", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--stretches", type=int, default=60)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--bot", choices=("direct", "rambler"), default="direct")
    args = parser.parse_args()
    rows = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for row in pool.map(
            partial(journey, args.pack, args.bot, args.stretches), range(args.first, args.first + args.seeds)
        ):
            print(
                ", ".join(f"{name} {value:.3g}" for name, value in row.items()), file=sys.stderr, flush=True
            )
            rows.append(row)
    return 0 if _report(rows, args.stretches) else 1


if __name__ == "__main__":
    sys.exit(main())
