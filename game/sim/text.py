"""What the player reads: the pack's own prose where it has some, and plain words where it has none."""

from collections import Counter
from collections.abc import Iterable
from functools import partial
from itertools import starmap

from game.pack.locks.compile import GATE
from game.pack.model import Area, Pack
from game.pack.terms import DEAREST, PLAYER, Add, Comparison, Goal, Prop, Prose, Term, Written, value_text
from game.rules.apply import Step, at_hand, item_of, rule_of, shortfall
from game.rules.state import RuleState
from game.rules.text import TextContext, Wordings, from_pages, pages_of
from game.sim.history import AreaVisit, Turn


def name_of(pack: Pack, thing_id: str) -> str:
    item = item_of(thing_id)
    return pack.items[item].name if item in pack.items else item


def heading(pack: Pack, thing_id: str) -> str:
    """A thing's name, as the title of a prompt or a passage."""
    name = "Yourself" if thing_id == PLAYER else name_of(pack, thing_id)
    return name[:1].upper() + name[1:]


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def _joined(parts: Iterable[str]) -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def listing(pack: Pack, thing_ids: Iterable[str]) -> str:
    return _joined(starmap(_counted, Counter(name_of(pack, key) for key in thing_ids).items()))


def _counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def _state(props: Iterable[Prop]) -> str:
    """Properties in words, such as "lit, not locked and colour red"."""
    return _joined(_property(name, value).replace("_", " ") for name, value in props)


def _property(name: str, value: Written) -> str:
    if not isinstance(value, Comparison):
        return name if value is True else f"not {name}" if value is False else f"{name} {value}"
    bounds = {"at least": value.at_least, "at most": value.at_most}
    tests = [f"{words} {bound}" for words, bound in bounds.items() if bound is not None]
    return f"{name} {_joined([*tests, *(f'not {value_text(it)}' for it in value.other_than)])}"


def _described(pack: Pack, now: Turn, thing_id: str) -> str:
    props = now.situation.things[thing_id].props.items()
    state = _state(prop for prop in props if prop[1] is not False and prop[0] not in (DEAREST, GATE))
    return f"{name_of(pack, thing_id)} ({state})" if state else name_of(pack, thing_id)


def narrate(context: TextContext, prose: Prose, turn: Turn) -> str:
    return Wordings(context, turn.situation.things).of(prose)


def ending(context: TextContext, area: Area, turn: Turn) -> str:
    """With the epilogue."""
    parts = area.ending + context.pack.ending, *context.pack.epilogue
    return from_pages(context.pack, (page for it in parts for page in pages_of(narrate(context, it, turn))))


def look(context: TextContext, now: Turn, thing_id: str) -> str:
    pack, thing = context.pack, now.situation.things[thing_id]
    written = Wordings(context, now.situation.things, [thing]).of(pack.items[thing.item].description)
    return written or sentence(_described(pack, now, thing_id))


def speech(context: TextContext, now: Turn, thing_id: str) -> str:
    thing = now.situation.things[thing_id]
    return Wordings(context, now.situation.things, [thing]).of(context.pack.items[thing.item].talk)


def talk(context: TextContext, now: Turn, thing_id: str, *, awaits_reply: bool) -> str:
    return speech(context, now, thing_id) or ("What do you say?" if awaits_reply else "There is no answer.")


def of_step(context: TextContext, step: Step, before: RuleState, after: RuleState) -> Wordings:
    """For the texts and cues of a step's rule, which see things as they were before it."""
    involved = [before.things[key] for key in step.inputs] + [after.things[key] for key in step.outputs]
    counted = {
        (key, name): after.things[key].props[name]
        for key, term in zip(step.outputs, rule_of(context.pack, step).outputs, strict=False)
        for name, effect in term.props
        if isinstance(effect, Add)
    }
    return Wordings(context, before.things, involved, counted)


def title(pack: Pack, step: Step) -> str:
    """A step as a line of history, such as "Heal (fawn)"."""
    action = pack.rules[step.rule].action
    return action if step.inputs[0] == PLAYER else f"{action} ({name_of(pack, step.inputs[0])})"


def wordings(pack: Pack, now: Turn, step: Step) -> list[str]:
    """Labels for a step in the prompt, from the shortest to the most exact."""
    action = pack.rules[step.rule].action
    others = [key for key in step.inputs[1:] if key != PLAYER]
    made = listing(pack, (key for key in step.outputs if key not in now.situation.things))
    labels = [action]
    if others:
        labels.append(f"{action} (with {listing(pack, others)})")
        labels.append(f"{action} (with {_joined(_described(pack, now, key) for key in others)})")
    if made:
        labels.append(f"{action} (for {made})")
    return [*labels, f"{action} ({step.rule.replace('_', ' ')})"]


def objective(context: TextContext, area: Area, now: Turn) -> str:
    pack = context.pack
    goals = (_joined(starmap(partial(_goal_in_words, pack), Counter(it).items())) for it in area.alternatives)
    text = narrate(context, area.objective, now) or (
        "see to all of these" if _listed(area) else ", or ".join(goals)
    )
    return text[:1].upper() + text[1:]


def _listed(area: Area) -> Goal:
    """The parts of a goal, if they are to be its checklist."""
    only = len(area.alternatives) == 1 and len(set(area.goals)) > 1
    return area.goals if only and not area.checklist else ()


def checklist(
    context: TextContext, area: Area, now: Turn, *, whole: bool = False
) -> tuple[tuple[str, bool], ...]:
    """Each part of the goal, and whether it is done. A line without a `when` is done with the goal.

    Unless it is `whole`, a line waits for its `after`. Some line stays unticked while there is more to do.
    """
    pack, wordings = context.pack, Wordings(context, now.situation.things)
    parts, unknown = [], False
    for line in (it for it in area.checklist if not it.arc or context.arc in it.arc):
        done = now.exit_open or bool(line.when and wordings.applies(line._replace(after=())))
        if whole or done or wordings.applies(line._replace(when=())):
            parts.append((wordings.filled(line.say), done))
        else:
            unknown = True
    parts += (
        (sentence(_goal_in_words(pack, term, n))[:-1], not shortfall(pack, now.situation.things, (term,) * n))
        for term, n in Counter(_listed(area)).items()
    )
    if (parts or unknown) and not now.exit_open and all(done for _, done in parts):
        parts.append(("Find out what is needed" if unknown else "One thing is left to do", False))
    return tuple(parts)


def errands(context: TextContext, wanted: Goal, now: Turn) -> tuple[tuple[str, bool], ...]:
    """Each thing that a later area needs, with the reason, and whether the player has it."""
    pack = context.pack
    near = at_hand(pack, now.situation.things, now.bag)
    return tuple(
        (
            narrate(context, pack.items[term.kind].for_later, now)
            or f"For later: {_goal_in_words(pack, term, n)}",
            not shortfall(pack, near, (term,) * n),
        )
        for term, n in Counter(wanted).items()
    )


def _goal_in_words(pack: Pack, goal: Term, count: int) -> str:
    item = pack.items[goal.kind]
    name = _counted(item.name, count)
    if goal.kind == PLAYER:
        return f"find a way to: {_state(goal.props)}"
    if goal.props == (("follows", True),):
        return f"bring the {name} along"
    if goal.props:
        return f"see to the {name}: {_state(goal.props)}"
    return f"{'get' if item.carryable else 'find'} the {name}"


def fatal_turn(visit: AreaVisit) -> Turn:
    """The turn at which the way on was lost."""
    sound = [index for index, turn in enumerate(visit.beats[:-1]) if turn.way.answer == "yes"]
    return visit.beats[sound[-1] + 1 if sound else 0]


def why_stuck(area: Area, visit: AreaVisit) -> str:
    if label := fatal_turn(visit).label:
        return f"There is no way on from here, after: {label}."
    return f"There is no way through {area.name} after what has happened."


def mending_text(context: TextContext, area: Area, now: Turn, arrived: Iterable[str]) -> str:
    """The words for a new plan. The pack's are about new things, so they are used only if there are any."""
    things = _joined(dict.fromkeys(name_of(context.pack, key) for key in arrived))
    if not things:
        return "That way is closed now. You stop and think, and it comes to you that there is another."
    wordings = Wordings(context, now.situation.things, names={"things": things})
    written = wordings.of(area.mending) or wordings.of(context.pack.mending)
    return written or f"You look about you, and notice what you had missed: {things}."
