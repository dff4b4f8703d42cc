"""Explaining why an area has no puzzle."""

from collections import Counter
from dataclasses import replace
from random import Random

from game.pack.model import Rule
from game.pack.terms import PLAYER, Goal, Term, goal_text
from game.puzzle.backtracking import ANYWHERE, DepthFirstSearch, SearchSpace
from game.puzzle.grammar import Grammar
from game.puzzle.jobs import Job, Work
from game.puzzle.legality import depth
from game.puzzle.partial_plan import GOAL
from game.puzzle.problem import Candidate, Problem
from game.puzzle.restarts import RestartSearch, rank_randomly

_DIAGNOSIS_NODES = 3_000  # for each try


def why_no_puzzle(problem: Problem, rng: Random, *, proved: bool) -> Work[str]:
    area, space = problem.area, SearchSpace(problem.unlimited())
    verdict = (
        "has no legal puzzle" if proved else "has no legal puzzle that the search found within its bound"
    )
    cause = (yield from _explain_tags(problem, rng)) or _explain_unobtainable(space.grammar)
    if cause is None:
        other = yield from RestartSearch(space, rng, ANYWHERE, rank_randomly).draw(_DIAGNOSIS_NODES)
        cause = _explain_limits(problem, other) if other else (yield from _explain_repeats(problem, rng))
        cause = cause or _explain_scarcity(space, rng)
    return f"{area.place}: area '{area.id}' {verdict}: {cause}"


def _explain_tags(problem: Problem, rng: Random) -> Work[str | None]:
    """Explain a goal that can be reached only by a rule that must never be forced."""
    pack = problem.pack
    if not pack.never_forced:
        return None
    space = SearchSpace(replace(problem, pack=replace(pack, never_forced=())))
    found = yield from RestartSearch(space, rng, ANYWHERE, rank_randomly).draw(_DIAGNOSIS_NODES)
    for rule in (pack.rules[name] for name in (found.rules if found else ())):
        if not pack.may_force(rule):
            return (
                f"every way needs a rule with a `never_forced` tag, such as {rule.id} ({rule.place}). "
                "Add a way that has none."
            )
    return None


def _explain_repeats(problem: Problem, rng: Random) -> Work[str | None]:
    """Explain a goal that can be reached only by doing something again."""
    pack = problem.pack
    rules = {name: replace(rule, repeatable=True) for name, rule in pack.rules.items()}
    space = SearchSpace(replace(problem.unlimited(), pack=replace(pack, rules=rules)))
    found = yield from RestartSearch(space, rng, ANYWHERE, rank_randomly).draw(_DIAGNOSIS_NODES // 3)
    again = [pack.rules[name] for name, times in Counter(found.rules if found else ()).items() if times > 1]
    named = ", ".join(f"{rule.id} ({rule.place})" for rule in again if not rule.repeatable)
    return (
        f"each way uses a rule twice. Give `repeatable: true` to {named}, or add another way."
        if named
        else None
    )


def _describe_chain(goal: Goal, requirements: list[tuple[Rule, Term]]) -> str:
    links = (f"{rule.id} ({rule.place}) needs {term}" for rule, term in requirements)
    return "; for that, ".join((f"The goal is {goal_text(goal)}", *links)) + "."


def _explain_unobtainable(grammar: Grammar) -> str | None:
    """Explain a goal that is out of reach, by following what is lacking to where it ends or loops."""

    def lacking(parts: tuple[int, ...]) -> int | None:
        return next((part for part in parts if not grammar.possible[part]), None)

    firsts = [lacking(grammar.parts(goal, None)) for goal in grammar.goals]
    if None in firsts:
        return None
    subgoal, requirements, seen = firsts[0], [], []
    while subgoal is not None and subgoal not in seen:
        seen.append(subgoal)
        if grammar.achievers[subgoal]:
            achiever = grammar.achievers[subgoal][0]
            subgoal = lacking(achiever.parts)
            assert subgoal is not None
            term, prop, guard = grammar.subgoals[subgoal]
            if guard and prop is None:
                return _in_the_way(achiever.rule, term)
            requirements.append((achiever.rule, term))
    looped = bool(grammar.achievers[seen[-1]])
    things = [number for number in seen[seen.index(subgoal or 0) :] if grammar.subgoals[number].prop is None]
    term = grammar.subgoals[things[-1] if looped and things else seen[-1]].term
    reason = "every way to it needs it first" if looped else _no_source(grammar, term)
    fix = f"Add a rule that {'sets it' if term.kind == PLAYER else 'gives it, or put it in the scene'}."
    return f"{term} cannot be had, as {reason}. {_describe_chain(grammar.goals[0], requirements)} {fix}"


def _in_the_way(rule: Rule, term: Term) -> str:
    return (
        f"{rule.id} ({rule.place}) is not on offer while there is {term}, by its `unless`, and no step can "
        "put an end to that first. Add a rule that uses it up or changes it."
    )


def _no_source(grammar: Grammar, term: Term) -> str:
    if term.kind == PLAYER:
        return "no rule that applies here sets it"
    if any(grammar.pack.items[item].spawnable for item in grammar.pack.concrete[term.kind]) and any(
        term in goal for goal in grammar.goals
    ):
        return "no rule that applies here gives it, and a goal is never just spawned"
    return "nothing here is like that, none can be spawned so, and no rule that applies here gives it"


def _explain_limits(problem: Problem, other: Candidate) -> str:
    area = problem.area
    limits = f"`steps: {list(area.steps)}`" + (f" and `depth: {list(area.depth)}`" if area.depth else "")
    return (
        f"no way to {' or '.join(map(goal_text, area.aims))} fits {limits}. One that does not fit has "
        f"{len(other.steps)} steps and depth {depth(other.needs)}: {', '.join(other.rules)}. "
        "Widen the limits."
    )


def _explain_scarcity(space: SearchSpace, rng: Random) -> str:
    """Explain a goal whose parts can all be had, but not together, by what the fullest plan lacked."""
    dfs = DepthFirstSearch(space, rank_randomly(space.problem, rng), rng, ANYWHERE, admissible=True)
    Job(dfs.search(_DIAGNOSIS_NODES)).outcome()
    goal = goal_text(space.grammar.goals[0])
    if dfs.failed_guard:
        partial, guard = dfs.failed_guard
        rule = partial.rules[guard.step]
        if guard.unless:
            return _in_the_way(rule, guard.term)
        user = "the goal" if guard.step == GOAL else f"{rule.id} ({rule.place})"
        return (
            f"{user} needs {guard.term}, and the rules that can be done first never add up to that. Add one "
            "that does, or more of what they take."
        )
    if dfs.blocked is None:
        return (
            f"{goal} cannot be had: each way to it uses a rule twice, has a step that could be left out, "
            "needs two of a unique thing, or has a step only for its by-product. Add another way."
        )
    partial, condition = dfs.blocked
    step, term, requirements = condition.step, partial.rules[condition.step].inputs[condition.slot], []
    required = term
    while step != GOAL:
        requirements.append((partial.rules[step], required))
        required, step = partial.rules[step].outputs[0], partial.users[step]
    return (
        f"{term} cannot be had when it is needed: it is used up or changed by another step, or what gives "
        f"it is excluded, used already, or gives it only as a by-product. "
        f"{_describe_chain(partial.rules[GOAL].inputs, requirements[::-1])} Add another way to it."
    )
