"""What later areas need that only an earlier one has.

The story is played on from a puzzle, with any puzzle in each area. An area that has none is searched again
with stand-in rules, each of which brings something that an area before it could give. The stand-ins that it
cannot do without become part of the aim of the area before, and so on back. Past the next few areas,
the story is played on only while some area ahead has no puzzle for a player who brings nothing.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from random import Random

from game.pack.memo import per_pack
from game.pack.model import Pack, Rule
from game.pack.routes import AreaExit, Wants
from game.pack.rule import pair_up
from game.pack.terms import PLAYER, Add, Comparison, Goal, Term, joined
from game.puzzle.backtracking import ANYWHERE, SearchSpace
from game.puzzle.jobs import Job, Work
from game.puzzle.problem import Candidate, Problem
from game.puzzle.restarts import RestartSearch, rank_randomly
from game.puzzle.telling import legacy
from game.rules.apply import Thing, is_new, item_of, makeable, matches, new_thing
from game.rules.follow import follow_steps
from game.rules.relaxed_state import RelaxedState
from game.rules.state import leave, open_rules, opening, spawn
from game.streams import stream

_NODES = 1_500  # for each search
_MOST_AREAS = 64  # looked at for one puzzle
_TRYING = 10  # nodes, for trying a known puzzle
_NEAR = 5  # areas that are always looked at
_STAND_IN = "\0"  # no id has this character


def wants_after(problem: Problem, found: Candidate, rng: Random) -> Work[Wants]:
    """The area's wants, with all that later areas would lack after this puzzle."""
    return (yield from _Needs(problem.pack, rng).onward(problem, found, ()))


class _Needs:
    def __init__(self, pack: Pack, rng: Random) -> None:
        self._pack, self._rng = pack, rng
        self._known: dict[Hashable, Goal] = {}

    def onward(self, problem: Problem, found: Candidate, earlier: Sequence[Problem]) -> Work[Wants]:
        """Each exit is followed: by another puzzle, if this one does not open it."""
        wants, opened = dict(problem.area.wants), problem.exits_after(found)
        for way in problem.area.exits:
            if way.to is None or way.to not in self._pack.areas:
                continue
            route = found if way in opened else (yield from _draw(self._rng, _toward(problem, way)))
            if route is not None:
                following = replace(problem.following(route, self._pack.areas[way.to]), pack=self._pack)
                if lacking := (yield from self._lacking(following, (*earlier, problem))):
                    wants[way.to] = joined(wants.get(way.to, ()), lacking)
        return tuple(wants.items())

    def _lacking(self, problem: Problem, earlier: Sequence[Problem]) -> Work[Goal]:
        """What else must come into an area for the story to go on. Empty also if nothing would help."""
        if len(earlier) > _NEAR and not (yield from _any_dependent(self._pack, problem.area.id)):
            return ()
        things = Counter((it.item, frozenset(it.props.items())) for it in problem.situation.things.values())
        key = problem.area.id, frozenset(things.items()), legacy(self._pack, problem.area, problem.situation)
        if key in self._known or len(self._known) >= _MOST_AREAS:
            return self._known.get(key, ())
        self._known[key] = ()
        if (solved := (yield from self._solve(problem, earlier))) is None:
            return ()
        lacking = [_brought(*solved)]
        for to, wanted in (yield from self.onward(*solved, earlier)):
            near = tuple(term for term in wanted if not _stays_elsewhere(problem, term))
            exits = tuple(way._replace(wants=near) for way in problem.area.exits if way.to == to)
            if fuller := (yield from self._solve(_toward(problem, *exits).unlimited(), earlier)):
                lacking += [_brought(*fuller), tuple(term for term in wanted if term not in near)]
        self._known[key] = joined(*lacking)
        return self._known[key]

    def _solve(self, problem: Problem, earlier: Sequence[Problem]) -> Work[tuple[Problem, Candidate] | None]:
        """A puzzle, and the problem with the fewest stand-ins that it was found for."""
        yield _TRYING
        if found := _without_a_search(problem) or (yield from _draw(self._rng, problem)):
            return problem, found
        rules = {rule.id: rule for rule in _stand_ins(self._pack, earlier, problem.area.id)}
        if not rules or not (found := (yield from _draw(self._rng, _helped(problem, rules)))):
            return None
        best = _helped(problem, rules), found
        for name in list(rules):
            if name in best[1].rules:
                fewer = _helped(
                    problem, {it: rules[it] for it in rules if it in best[1].rules and it != name}
                )
                best = (fewer, found) if (found := (yield from _draw(self._rng, fewer))) else best
        return best


def _any_dependent(pack: Pack, first: str) -> Work[bool]:
    """Whether that area, or one after it, may depend on what the player brings."""
    for area in pack.routes.onward(first):
        yield 0
        if pack.areas[area].returns_to or not all(_bare_puzzles(pack.made_from or pack, area)):
            return True
    return False


@per_pack
def _bare_puzzles(pack: Pack, name: str) -> list[Candidate | None]:
    """For each of an area's exits, a puzzle for a player who arrives with nothing."""
    area, bare = pack.areas[name], leave(opening(pack), ())
    problems = (_toward(Problem.first(pack, area, brought=bare), way) for way in area.exits)
    return [Job(_draw(stream(0, "needs"), problem)).outcome() for problem in problems]


def _without_a_search(problem: Problem) -> Candidate | None:
    """One of the area's bare puzzles, if it also works for this arrival, as it mostly does."""
    pack, there = problem.pack, {thing.item for thing in problem.situation.things.values()}
    for known in filter(None, _bare_puzzles(pack.made_from or pack, problem.area.id)):
        items = [it.item for it in known.spawned if not (pack.items[it.item].unique and it.item in there)]
        state = spawn(pack, problem.situation, map(Term, items))
        steps = follow_steps(pack, problem.area, state, known.rules, known.steps, {})
        if steps and len(steps) == len(known.steps) and not any(pack.rules[it].unless for it in known.rules):
            spawned = tuple(it for key, it in state.things.items() if key not in problem.situation.things)
            return Candidate(spawned, steps, known.needs, (problem.situation.affect,))
    return None


def _draw(rng: Random, problem: Problem) -> Work[Candidate | None]:
    if empty := problem.empty_solution():
        return empty
    space = SearchSpace(problem).aimed(None)
    yield space.cost
    return (yield from RestartSearch(space, rng, ANYWHERE, rank_randomly).draw(_NODES))


def _toward(problem: Problem, *exits: AreaExit) -> Problem:
    return replace(problem, area=replace(problem.area, exits=exits))


def _helped(problem: Problem, rules: dict[str, Rule]) -> Problem:
    return replace(problem.unlimited(), pack=replace(problem.pack, rules={**problem.pack.rules, **rules}))


def _travels(pack: Pack, thing: Thing) -> bool:
    return thing.id == PLAYER or thing.follows or pack.items[thing.item].carryable


def _stays_elsewhere(problem: Problem, term: Term) -> bool:
    """Whether a want is about something that is kept for later, and that does not pass through this area."""
    pack = problem.pack
    here = any(matches(pack, thing, Term(term.kind)) for thing in problem.situation.things.values())
    return not here and not any(
        _travels(pack, new_thing(pack, "", it, term.props)) for it in pack.concrete[term.kind]
    )


def _stand_ins(pack: Pack, earlier: Sequence[Problem], area: str) -> Iterator[Rule]:
    gifts = [gift for problem in earlier for gift in _gifts(pack, problem)]
    for number, (term, new, repeatable) in enumerate(gifts):
        inputs = (Term(PLAYER if new else term.kind),)
        name, pairs = f"{_STAND_IN}{number}", pair_up(inputs, (term,))
        yield Rule(name, "", inputs, (term,), pairs, areas=(area,), repeatable=repeatable)


def _gifts(pack: Pack, problem: Problem) -> Iterator[tuple[Term, bool, bool]]:
    """What an area could send on: each term, whether it is a new thing, and whether it can be repeated."""
    things = problem.situation.things.values()
    for thing in things:
        if thing.id not in problem.bag and _travels(pack, thing):
            own = tuple(
                prop for prop in thing.props.items() if prop not in pack.items[thing.item].props.items()
            )
            yield Term(thing.item, own), True, False
    there = [Term(it.item, tuple(it.props.items())) for it in things]
    there += [Term(item.id) for item in pack.items.values() if item.spawnable and not item.abstract]
    rules = [rule for rule in open_rules(pack, problem.area, problem.situation) if rule.id[0] != _STAND_IN]
    given = {}
    for rule in RelaxedState(pack).add(there).grow(list(filter(pack.may_force, rules))):
        for output, term in enumerate(rule.outputs):
            for gift in _kept(pack, problem, term, is_new(rule, output)):
                given[rule.id, output, gift] = *gift, rule.repeatable
    yield from given.values()


def _kept(pack: Pack, problem: Problem, output: Term, new: bool) -> Iterator[tuple[Term, bool]]:
    """The parts of an output that can outlast the area."""
    if new:
        made = (Term(item, output.props) for item in makeable(pack, output.kind))
        plain = (
            Term(kind, tuple(new_thing(pack, "", kind, props).props.items()) if props else ())
            for kind, props in made
        )
        yield from ((it, True) for it in plain if _travels(pack, new_thing(pack, "", *it)))
        return
    items = [pack.items[item] for item in pack.concrete[output.kind]]
    following = {thing.item for thing in problem.situation.things.values() if thing.follows}
    lasts = any(it.id == PLAYER or it.carryable or it.remembers or it.id in following for it in items)
    for prop in output.props:
        if prop == ("follows", True):
            yield from ((Term(item.id, (prop,)), True) for item in items)
        elif lasts or problem.area.home in pack.revisited:
            yield Term(output.kind, (prop,)), False


def _brought(problem: Problem, found: Candidate) -> Goal:
    """What must arrive for the puzzle to do without its stand-ins."""
    pack, wanted = problem.pack, Counter[Term]()
    arriving = [thing for thing in problem.situation.things.values() if thing.id in problem.bag]
    added: Counter[tuple[str, str, str]] = Counter()
    for step in (step for step in found.steps if step.rule[0] == _STAND_IN):
        rule = pack.rules[step.rule]
        (term,) = rule.outputs
        if is_new(rule, 0):
            wanted[term] = 1 + (wanted[term] or sum(matches(pack, thing, term) for thing in arriving))
        elif isinstance(effect := term.props[0][1], Add):
            added[step.outputs[0], term.kind, term.props[0][0]] += effect.amount
        else:
            wanted[term] = 1
    for (key, kind, name), amount in added.items():
        now = (problem.situation.things.get(key) or pack.items[item_of(key)]).props.get(name, 0)
        total = amount + (0 if isinstance(now, str) else now)
        wanted[Term(kind, ((name, Comparison(total) if amount > 0 else Comparison(None, total)),))] = 1
    return tuple(wanted.elements())
