"""Finding one puzzle by many short walks.

A walk that starts badly can stay in a barren subtree for very long, so walks are cut off and begun again,
with lengths from Luby's sequence (1 1 2 1 1 2 4 ...). A sure walk that ends by itself has seen everything.
"""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from game.affect import paths
from game.affect.plane import Point
from game.puzzle.brief import Brief, Candidate
from game.puzzle.draft import Draft
from game.puzzle.walk import ANYWHERE, Rank, Space, Walk
from game.puzzle.work import Work

_SHORTEST_WALK = 60  # nodes, and some more for each step allowed
_ROOMY = 0.2  # a target this far inside the outline is as safe as any
_FEW, _SMALL = 60, 300  # rules


def roomy(brief: Brief, rng: Random) -> Rank:
    """At random, leaning to steps that keep the target well inside what is left, and follow the path."""
    noise = rng.choice((0.1, 0.1, 0.2, 0.2, 0.4, 100.0))
    if brief.target is None:
        return anyhow(brief, rng)
    if brief.area.path is None:
        return lambda _draft, _delta, gap: max(gap, -_ROOMY) + noise * rng.random()
    legs = paths.legs(brief.area.path, brief.situation.affect, brief.target)
    return lambda _draft, delta, gap: (
        max(gap, -_ROOMY) - 2 * paths.progress(delta, legs) + noise * rng.random()
    )


def anyhow(_brief: Brief, rng: Random) -> Rank:
    return lambda _draft, _delta, _gap: rng.random()


def greedy(brief: Brief, rng: Random) -> Rank:
    """The step that gets nearest right now, whatever it needs in turn."""

    def rank(draft: Draft, delta: Point, _gap: float) -> float:
        return (
            brief.error(brief.trace([*(rule.affect for rule in draft.rules[1:]), delta])[-1]) + rng.random()
        )

    return rank


def nearest(_brief: Brief, rng: Random) -> Rank:
    return lambda _draft, _delta, gap: gap + 0.03 * rng.random()


def _luby(index: int) -> int:
    while index & (index + 1):
        index -= (1 << index.bit_length() - 1) - 1
    return (index + 1) // 2


class Hunt:
    """Draws puzzles that end within a squared miss of the target."""

    def __init__(
        self, space: Space, rng: Random, within: int, ranking: Callable[[Brief, Random], Rank] = roomy
    ) -> None:
        self._space, self._rng, self._within, self._ranking = space, rng, within, ranking
        self._plain_is_barren = False
        # Leaning to roomy steps favours a few puzzles, and a handful of rules does not need it.
        few = len(space.grammar.rules) <= _FEW
        self._even_walks = 2 if few and ranking is roomy and space.brief.area.path is None else 0
        self.barren = False
        """Proved: there is no such puzzle."""

    def draw(self, budget: int) -> Work[Candidate | None]:
        space, rng, walks = self._space, self._rng, 0
        found: list[Candidate] = []
        while budget > 0 and not found and not self.barren:
            walks += 1
            sure = self._plain_is_barren or rng.random() < self._sure_share(walks)
            ranking = anyhow if walks <= self._even_walks else self._ranking
            walk = Walk(space, ranking(space.brief, rng), rng, self._within, sure=sure)
            length = min(budget, (_SHORTEST_WALK + 6 * space.most) * _luby(walks))
            if (yield from walk.search(length, first_into(found))):
                self.barren, self._plain_is_barren = sure, True
            budget -= walk.spent
        return found[0] if found else None

    def _sure_share(self, walks: int) -> float:
        """Plain bounds misjudge puzzles that share a step or touch the border, and would seldom let them up.

        So a small grammar is given sure walks first. For a large one, sure bounds cost more than a walk.
        """
        grammar = self._space.grammar
        if len(grammar.rules) > _SMALL:
            return 0.02 if walks <= 4 else 0.2
        return 0.95 if walks <= 3 and (len(grammar.rules) <= _FEW or any(grammar.shareable)) else 0.2


def first_into(found: list[Candidate]) -> Callable[[Candidate], bool]:
    """For `Walk.search`: keep the first puzzle and stop."""

    def keep(candidate: Candidate) -> bool:
        found.append(candidate)
        return True

    return keep


def closest(space: Space, rng: Random, budget: int) -> Work[tuple[Candidate | None, bool]]:
    """Branch and bound: the nearest puzzle found, and whether it is proved to be the nearest.

    Short plain walks find a good one soon, and then a sure walk gets the rest of the budget.
    """
    brief, best, within = space.brief, None, ANYWHERE

    def improve(candidate: Candidate) -> bool:
        nonlocal best, within
        best = candidate
        within = walk.within = brief.error(candidate.trace[-1]) - 1
        return brief.hits(candidate.trace[-1])

    length = max(budget // 100, _SHORTEST_WALK + 6 * space.most)
    plain_walks = budget // 5 // length + 1
    while True:
        sure = not plain_walks
        walk = Walk(space, nearest(brief, rng), rng, within, sure=sure)
        seen_all = yield from walk.search(budget if sure else length, improve)
        if sure or within < brief.area.tolerance**2:
            return best, sure and seen_all
        budget -= walk.spent
        plain_walks = 0 if seen_all else plain_walks - 1
