"""Saying why an area has no puzzle."""

from __future__ import annotations

from random import Random

from game.pack.model import PLAYER, Rule, Term
from game.puzzle.brief import Brief, Candidate
from game.puzzle.draft import GOAL
from game.puzzle.grammar import Grammar
from game.puzzle.hunt import Hunt, anyhow
from game.puzzle.legality import depth
from game.puzzle.walk import ANYWHERE, Space, Walk
from game.puzzle.work import Job, Work

_LOOK = 3_000  # nodes for each try at a diagnosis


def why_no_puzzle(brief: Brief, rng: Random, *, proved: bool) -> Work[str]:
    area, space = brief.area, Space(brief.unlimited())
    verdict = (
        "has no legal puzzle" if proved else "has no legal puzzle that the search found within its bound"
    )
    cause = _unobtainable(space.grammar)
    if cause is None:
        other = yield from Hunt(space, rng, ANYWHERE, anyhow).draw(_LOOK)
        cause = _limits(brief, other) if other else _scarcity(space, rng)
    return f"{area.place}: area '{area.id}' {verdict}: {cause}"


def _chain(goal: Term, wanting: list[tuple[Rule, Term]]) -> str:
    links = (f"{rule.id} ({rule.place}) needs {term}" for rule, term in wanting)
    return "; for that, ".join((f"The goal is {goal}", *links)) + "."


def _unobtainable(grammar: Grammar) -> str | None:
    """Follow what is lacking from the goal down, to where it ends or loops."""

    def lacking(parts: tuple[int, ...]) -> int | None:
        return next((part for part in parts if not grammar.possible[part]), None)

    firsts = [lacking(grammar.parts((goal,), None)) for goal in grammar.goals]
    if None in firsts:
        return None
    want, wanting, seen = firsts[0], [], []
    while want is not None and want not in seen:
        seen.append(want)
        if grammar.ways[want]:
            way = grammar.ways[want][0]
            want = lacking(way.parts)
            assert want is not None
            wanting.append((way.rule, grammar.wants[want].term))
    looped = bool(grammar.ways[seen[-1]])
    things = [number for number in seen[seen.index(want or 0) :] if grammar.wants[number].prop is None]
    term = grammar.wants[things[-1] if looped and things else seen[-1]].term
    reason = "every way to it needs it first" if looped else _no_source(grammar, term)
    mend = f"Add a rule that {'sets it' if term.kind == PLAYER else 'gives it, or put it in the scene'}."
    return f"{term} cannot be had, as {reason}. {_chain(grammar.goals[0], wanting)} {mend}"


def _no_source(grammar: Grammar, term: Term) -> str:
    if term.kind == PLAYER:
        return "no rule that applies here sets it"
    if (
        any(grammar.pack.items[item].spawnable for item in grammar.pack.concrete[term.kind])
        and term in grammar.goals
    ):
        return "no rule that applies here gives it, and a goal is never just spawned"
    return "nothing here is like that, none can be spawned so, and no rule that applies here gives it"


def _limits(brief: Brief, other: Candidate) -> str:
    area = brief.area
    limits = f"`steps: {list(area.steps)}`" + (f" and `depth: {list(area.depth)}`" if area.depth else "")
    return (
        f"no way to {' or '.join(map(str, area.goals))} fits {limits}. One that does not fit has "
        f"{len(other.steps)} steps and depth {depth(other.needs)}: {', '.join(other.rules)}. "
        "Widen the limits."
    )


def _scarcity(space: Space, rng: Random) -> str:
    """Everything can be had, but not all at once. Name what the fullest draft still lacked."""
    walk = Walk(space, anyhow(space.brief, rng), rng, ANYWHERE, sure=True)
    Job(walk.search(_LOOK, bool)).outcome()
    goal = space.grammar.goals[0]
    if walk.blocked is None:
        return (
            f"{goal} cannot be had: each way to it uses a rule twice, has a step that could be left out, "
            "needs two of a unique thing, or has a step only for its by-product. Add another way."
        )
    draft, need = walk.blocked
    step, term, wanting = need.step, draft.rules[need.step].inputs[need.slot], []
    wanted = term
    while step != GOAL:
        wanting.append((draft.rules[step], wanted))
        wanted, step = draft.rules[step].outputs[0], draft.users[step]
    return (
        f"{term} cannot be had when it is needed: it is used up or changed by another step, or what gives "
        f"it is excluded, used already, or gives it only as a by-product. "
        f"{_chain(draft.rules[GOAL].inputs[0], wanting[::-1])} Add another way to it."
    )
