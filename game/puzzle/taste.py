"""Choosing among the puzzles that hit.

Puzzles are drawn at random until one has no flaw, or the draws run out and the least flawed is taken.
Each concern is waived now and then, the graver ones more rarely, so every puzzle that hits can come up.
Waiving, unlike a weight on each puzzle, does not let many flawed puzzles crowd out a few good ones.
"""

from __future__ import annotations

import math
from itertools import islice
from random import Random
from typing import NamedTuple

from game.affect.paths import FOLLOWS, path_fit
from game.affect.plane import UNIT
from game.puzzle.brief import Brief, Candidate
from game.puzzle.hunt import Hunt, anyhow
from game.puzzle.orders import ends
from game.puzzle.outlook import way_to_goal
from game.puzzle.things import holds
from game.puzzle.walk import ANYWHERE, Space
from game.puzzle.work import Work

_DRAWS = 24
_PATIENCE = 4_000  # nodes spent on choosing, once there is a hit
_AREAS_AHEAD = 2
_GLANCE = 600  # nodes for each look at a later area, at shortcuts, or at other orders
_STRONG = UNIT // 4  # the valence of a strong kindness or cruelty


class Flaws(NamedTuple):
    """Gravest first; 0 is none."""

    strands: int = 0
    """A later area would have no puzzle at all. Never waived."""
    misses_later: int = 0
    shortcut: int = 0
    order_matters: int = 0
    off_path: int = 0
    mixed: int = 0


_WAIVED = (0.0, 0.08, 0.12, 0.16, 0.2, 0.3)


def choose(brief: Brief, hunt: Hunt, first: Candidate, rng: Random) -> Work[Candidate]:
    minded = Flaws(*(rng.random() >= chance for chance in _WAIVED))
    judged: dict[object, tuple[Flaws, Candidate]] = {}
    work = _judge_draws(brief, hunt, first, minded, judged, rng)
    spent = 0
    for cost in work:
        yield cost
        spent += cost
        if spent > _PATIENCE and judged and not min(flaws for flaws, _ in judged.values()).strands:
            break
    return min(judged.values(), key=lambda entry: entry[0])[1]


def _judge_draws(
    brief: Brief,
    hunt: Hunt,
    first: Candidate,
    minded: Flaws,
    judged: dict[object, tuple[Flaws, Candidate]],
    rng: Random,
) -> Work[None]:
    for draw in range(_DRAWS):
        found = (yield from hunt.draw(_PATIENCE)) if draw else first
        if found is None:
            return
        if found.steps not in judged:
            flaws = yield from _flaws(brief, found, minded, rng)
            judged[found.steps] = flaws, found
            if not any(flaws):
                return


def _flaws(brief: Brief, found: Candidate, minded: Flaws, rng: Random) -> Work[Flaws]:
    strands, misses = yield from _ahead(brief, found, rng)
    valences = [brief.pack.rules[name].affect.valence for name in found.rules]
    fit = 1.0 if brief.area.path is None else path_fit(brief.area.path, found.trace)
    return Flaws(
        strands,
        minded.misses_later and misses,
        minded.shortcut and (yield from has_shortcut(brief, found)),
        minded.order_matters and (yield from _order_matters(brief, found)),
        minded.off_path and max(0, math.ceil((FOLLOWS - fit) * 20)),
        minded.mixed and max(valences) >= _STRONG and min(valences) <= -_STRONG,
    )


def _ahead(brief: Brief, found: Candidate, rng: Random) -> Work[tuple[int, int]]:
    """Play on through the next areas: how soon one has no puzzle, and how soon one misses. 0 is never."""
    pack, misses = brief.pack, 0
    for soon, area in zip(range(_AREAS_AHEAD, 0, -1), pack.areas_from(brief.area.id)[1:], strict=False):
        brief = brief.following(found, area)
        if holds(pack, brief.situation.things, area.goals):
            found = Candidate((), (), (), (brief.situation.affect,))
        else:
            space = Space(brief)
            yield 2 * space.cost
            hit = yield from Hunt(space, rng, area.tolerance**2).draw(_GLANCE)
            legal = Hunt(space, rng, ANYWHERE, anyhow)
            drawn = hit or (yield from legal.draw(_GLANCE))
            if drawn is None:
                return soon * legal.barren, misses or soon
            found = drawn
        if not brief.hits(found.trace[-1]):
            misses = misses or soon
    return 0, misses


def has_shortcut(brief: Brief, found: Candidate) -> Work[bool]:
    """Whether the rules on offer reach the goal in fewer steps, as far as a glance shows."""
    situation = brief.situation.with_things(found.spawned)
    way = yield from way_to_goal(
        brief.pack, brief.area, situation, found.rules, most=len(found.steps) - 1, budget=_GLANCE
    )
    return way.answer == "yes"


def _order_matters(brief: Brief, found: Candidate) -> Work[bool]:
    """Whether some order of the branches misses. The last step stays last."""
    before = [sum(1 << step for step in earlier) for earlier in found.needs]
    before[-1] = (1 << len(before) - 1) - 1
    deltas = [brief.pack.rules[name].affect for name in found.rules]
    for end in islice(ends(brief, deltas, before, range(len(before))), _GLANCE):
        yield 1
        if end is not None and not brief.hits(end[1]):
            return True
    return False
