"""Following steps that were worked out for one state in another, where things may have other ids."""

from collections.abc import Collection, Iterable, Sequence

from game.pack.model import Area, Pack, Rule
from game.rules.apply import NotApplicableError, Step, item_of, meets
from game.rules.state import RuleState, bind, offered_rules, steps_of

Renamed = dict[str, str]
"""For the ids in the steps being followed, the ids that those things have now."""


def rebind(
    pack: Pack, rules: Iterable[Rule], situation: RuleState, step: Step, renamed: Renamed
) -> tuple[Step, RuleState] | None:
    """The nearest thing to `step` that applies now, with its result. `rules` are its rule's variants.

    It keeps its outcome if that applies, and else takes the first that does.
    """
    inputs = tuple(renamed.get(key, key) for key in step.inputs)
    made = [key for key in step.outputs if key not in step.inputs]
    items = [item_of(key) for key in made]

    def likeness(option: tuple[Step, RuleState]) -> tuple[int, int]:
        bound = option[0]
        return sum(key in inputs for key in bound.inputs), sum(item in items for _, item in bound.picked)

    for rule in sorted(rules, key=lambda rule: rule.outcome != step.outcome):
        if options := on_inputs(pack, rule, situation, inputs) or list(
            steps_of(pack, rule, situation, prefer=inputs)
        ):
            found, after = max(options, key=likeness)
            renamed.update(pair_by_item(made, [key for key in found.outputs if key not in found.inputs]))
            return found, after
    return None


def on_inputs(
    pack: Pack, rule: Rule, situation: RuleState, inputs: tuple[str, ...]
) -> list[tuple[Step, RuleState]]:
    """The steps that apply the rule to just these things, with their results."""
    steps = []
    for step in bind(pack, rule, inputs, situation.serials) if len(inputs) == len(rule.inputs) else ():
        try:
            steps.append((step, situation.after(pack, step)))
        except NotApplicableError:
            continue
    return steps


def pair_by_item(old: Iterable[str], new: Iterable[str]) -> Renamed:
    """Which new id stands for which old one: things of the same item, in order."""
    free, pairs = list(new), {}
    for key in old:
        if twin := next((other for other in free if item_of(other) == item_of(key)), None):
            free.remove(twin)
            pairs[key] = twin
    return pairs


def follow_steps(
    pack: Pack,
    area: Area,
    situation: RuleState,
    planned: Collection[str],
    steps: Iterable[Step],
    renamed: Renamed,
    *,
    skip: bool = False,
) -> tuple[Step, ...] | None:
    """The steps bound to the things as they are, up to the goal. None if they do not get there.

    With `skip`, a step that does not apply is left out. One that the player must never be forced to take
    does not apply.
    """
    done = []
    for step in steps:
        rules = filter(pack.may_force, offered_rules(pack, area, situation, planned, step.rule))
        if found := rebind(pack, rules, situation, step, renamed):
            done.append(found[0])
            situation = found[1]
            if meets(pack, situation.things, area.aims):
                return tuple(done)
        elif not skip:
            break
    return None


def steps_left(
    pack: Pack, area: Area, after: RuleState, planned: Collection[str], steps: Sequence[Step], done: Step
) -> tuple[Step, ...] | None:
    """What is left of a way to the goal after a step that may not be one of its own. None if it is broken.

    Another way to a need makes the steps toward that need needless.
    """
    if meets(pack, after.things, area.aims):
        return ()
    if twin := next((step for step in steps if step.rule == done.rule), None):
        ahead = [step for step in steps if step is not twin]
        renamed = dict(zip(twin.inputs, done.inputs, strict=False)) | pair_by_item(twin.outputs, done.outputs)
        if left := follow_steps(pack, area, after, planned, ahead, renamed):
            return left
    left = follow_steps(pack, area, after, planned, steps, {}, skip=True)
    if pack.rules[done.rule].variant(done.outcome).changes_things:
        for at in reversed(range(len(left or ()))):
            fewer = [other for index, other in enumerate(left or ()) if index != at]
            left = follow_steps(pack, area, after, planned, fewer, {}) or left
    return left
