"""What comes of a guess: an answer that is offered, or one thing used on another to no purpose."""

from collections.abc import Iterator

from game.pack.model import Rule
from game.pack.terms import PLAYER, Prose
from game.rules.answers import Solved, answer_of
from game.rules.apply import Step, Thing
from game.rules.state import offered_rules
from game.rules.text import Wordings
from game.sim.actions import RefusalError
from game.sim.commands import Act, GiveAnswer
from game.sim.events import Tried
from game.sim.history import Turn
from game.sim.state import RunState


def wanted_answer(run: RunState, step: Step) -> Solved | None:
    rule = run.pack.rules.get(step.rule)
    return answer_of(run.pack, rule.asks, run.seed) if rule and rule.asks else None


def judged(run: RunState, answer: GiveAnswer) -> Act | GiveAnswer:
    wanted = wanted_answer(run, answer.step)
    return Act(answer.step) if wanted and wanted.accepts(answer.given) else answer


def question(run: RunState, step: Step) -> str:
    return _about_answer(run, step, "question")


def wrong_answer(run: RunState, step: Step) -> Tried:
    if wanted_answer(run, step) is None or not step.inputs:
        raise RefusalError("That asks for no answer.")
    return Tried(step.inputs[0], _about_answer(run, step, "wrong") or "That is not it.")


def _about_answer(run: RunState, step: Step, key: str) -> str:
    spec, things = run.pack.items[run.pack.rules[step.rule].asks or PLAYER].answer, run.situation.things
    return Wordings(run.context, things, [things[it] for it in step.inputs if it in things]).of(
        getattr(spec, key)
    )


def in_vain(run: RunState, now: Turn, thing_id: str, target_id: str) -> Tried:
    """The most particular reason that the pack gives."""
    pack, things = run.pack, now.situation.things
    thing, target = things[thing_id], things[target_id]
    names = {
        "thing": run.name(thing_id),
        "target": "yourself" if target_id == PLAYER else run.name(target_id),
    }
    wordings = Wordings(run.context, things, [target, thing], names=names)
    rules = offered_rules(pack, run.area, run.situation, run.chapter.on_offer)
    early = [it for it in rules if _joins(run, it, thing, target) or _joins(run, it, target, thing)]
    ahead = {step.rule for step in run.way.steps}
    reasons = [
        *(wordings.of(rule.not_yet) for rule in early),
        *map(wordings.of, _guesses(run, thing, target)),
        *map(wordings.of, _guesses(run, target, thing) if target_id in run.bag else ()),
        "That might work, but not yet." * any(rule.id in ahead for rule in early),
        *(wordings.of(pack.items[kind].no_use) for kind in pack.items[thing.item].kinds),
        wordings.of(pack.no_use),
    ]
    return Tried(target_id, next(filter(None, reasons), "Nothing comes of it."), thing_id)


def _joins(run: RunState, rule: Rule, thing: Thing, target: Thing) -> bool:
    """Whether a rule is about using that kind of thing on that kind of target, in whatever state."""
    items, tools = run.pack.items, {*rule.tried_with, *(term.kind for term in rule.inputs[1:])} - {PLAYER}
    return rule.inputs[0].kind in items[target.item].kinds and not tools.isdisjoint(items[thing.item].kinds)


def _guesses(run: RunState, thing: Thing, target: Thing) -> Iterator[Prose]:
    items = run.pack.items
    for owner in items[target.item].kinds:
        yield from (items[owner].guesses.get(kind, ()) for kind in items[thing.item].kinds)
