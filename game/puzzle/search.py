"""Planning an area's puzzle: the way in to the search."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from random import Random

from game.affect.drift import Drift
from game.pack.locks.deal import dealt
from game.pack.model import Area, Pack
from game.puzzle import hunt, taste
from game.puzzle.brief import Brief, Candidate
from game.puzzle.explain import why_no_puzzle
from game.puzzle.puzzle import NoPuzzleError, Puzzle, Strategy
from game.puzzle.situation import Situation
from game.puzzle.things import holds
from game.puzzle.walk import ANYWHERE, Space
from game.puzzle.work import Job, Work
from game.streams import stream

BUDGET = 60_000
"""Nodes for one area: a third to find a hit, and the rest to find the closest or prove that none hits."""


class Search(Job[Puzzle]):
    """A search that can be spread over many ticks. `advance` and `result` raise NoPuzzleError.

    `situation` has the area's scene in it, and may be any state of play. If `lenient`, `steps` and `depth`
    give way when nothing else is legal. Without `bag`, the player is taken to have all but the scene.
    """

    def __init__(
        self,
        pack: Pack,
        area: Area,
        situation: Situation,
        *,
        seed: int,
        arc: str | None = None,
        strategy: Strategy = "search",
        lenient: bool = False,
        bag: Collection[str] | None = None,
        drift: Drift | None = None,
        avoid: Collection[str] = (),
        budget: int = BUDGET,
    ) -> None:
        if bag is None:
            scene = {term.kind for term in area.scene}
            bag = [key for key, thing in situation.things.items() if thing.item not in scene]
        brief = Brief(pack, area, situation, frozenset(bag), arc, drift, frozenset(avoid))
        super().__init__(planning(brief, seed, strategy, lenient=lenient, budget=budget))

    def result(self) -> Puzzle:
        return self.outcome()


def plan(
    pack: Pack,
    area: Area,
    situation: Situation,
    *,
    seed: int,
    arc: str | None = None,
    strategy: Strategy = "search",
    lenient: bool = False,
    bag: Collection[str] | None = None,
) -> Puzzle:
    """A whole `Search` at once."""
    return Search(
        pack, area, situation, seed=seed, arc=arc, strategy=strategy, lenient=lenient, bag=bag
    ).result()


def plan_run(
    pack: Pack, *, seed: int, arc: str | None = None, area: str | None = None, strategy: Strategy = "search"
) -> Iterator[tuple[Brief, Puzzle]]:
    """Plan each area from `area` on, for a player who does just what is planned."""
    pack = dealt(pack, seed)
    first, *others = pack.areas_from(area)
    brief = Brief.first(pack, first, arc)
    for following in (*others, None):
        puzzle = Job(planning(brief, seed, strategy)).outcome()
        yield brief, puzzle
        if following is not None:
            brief = brief.following(puzzle, following)


def planning(
    brief: Brief, seed: int, strategy: Strategy = "search", *, lenient: bool = False, budget: int = BUDGET
) -> Work[Puzzle]:
    if holds(brief.pack, brief.situation.things, brief.area.goals):
        return brief.puzzle(Candidate((), (), (), (brief.situation.affect,)), "out_of_reach")
    rng = stream(seed, "puzzle", brief.area.id)
    puzzle, proved = yield from _attempt(brief, strategy, rng, budget)
    if puzzle is None and lenient:
        puzzle, _ = yield from _attempt(brief.unlimited(), strategy, rng, budget)
    if puzzle is None:
        raise NoPuzzleError((yield from why_no_puzzle(brief, rng, proved=proved)))
    return puzzle


def _attempt(brief: Brief, strategy: Strategy, rng: Random, budget: int) -> Work[tuple[Puzzle | None, bool]]:
    """The puzzle, if one was found; if not, whether it is proved that there is none."""
    space = Space(brief)
    yield 2 * space.cost
    if strategy != "search":
        # Greedy makes the same choices on every walk, so where they lead nowhere, chance takes over.
        greedy = hunt.Hunt(space, rng, ANYWHERE, hunt.greedy)
        found = (yield from greedy.draw(budget // 20)) if strategy == "greedy" else None
        first_legal = hunt.Hunt(space, rng, ANYWHERE, hunt.anyhow)
        found = found or (yield from first_legal.draw(budget))
        return found and brief.puzzle(found), first_legal.barren
    hits = hunt.Hunt(space, rng, brief.area.tolerance**2)
    found = yield from hits.draw(budget // 3)
    if found is not None:
        return brief.puzzle((yield from taste.choose(space, hits, found, rng, budget))), False
    found, proved = yield from hunt.closest(space, rng, budget - budget // 3)
    return found and brief.puzzle(found, "out_of_reach" if proved or hits.barren else "best_found"), proved
