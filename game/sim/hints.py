"""Hints that follow the present state: the pack's own, then where to go, what to do, and last any answer."""

from dataclasses import replace

from game.pack.terms import PLAYER
from game.rules.apply import Step, item_of
from game.rules.text import Wordings
from game.sim.actions import in_the_way, not_in_bag
from game.sim.events import Hinted
from game.sim.exits import open_exits, signpost
from game.sim.guesses import wanted_answer
from game.sim.prompts import is_known
from game.sim.state import RunState
from game.sim.text import listing, of_step, sentence


def hint(run: RunState, asked: int) -> Hinted:
    """The next hint. `asked` counts those since the last action, this one included."""
    if run.stuck:
        return Hinted(f"{run.stuck} Rewind to go on.")
    if run.exit_open and not run.way.steps and not run.way.in_doubt:
        if left := run.to_take:
            return _pointing(run, f"Take {listing(run.pack, left)} along.", left[0])
        if burden := [key for key in run.chapter.shed if key in run.bag]:
            return _pointing(run, f"Leave {listing(run.pack, burden)} behind.", burden[0])
        if opening := run.opening_ahead:
            return _how(run, opening)
        if run.quest and run.quest.locks:
            return Hinted(f"{run.objective}.", None, run.way_out)
        names = [signpost(run.pack, run.chapter, way) for way in open_exits(run.pack, run.chapter).values()]
        if len(names) > 1:
            return Hinted(f"The choice is yours: {' or '.join(names)}.", None, run.way_out)
        return Hinted("All is done here. Make for the way on.", None, run.way_out)
    if not run.way.steps:
        return Hinted("That way may be closed. Look about you for a moment.")
    step = run.way.steps[0]
    rule = run.pack.rules[step.rule]
    wordings = of_step(run.context, step, run.situation, run.situation.after(run.pack, step))
    ladder = [Hinted(words) for prose in (rule.hint, *rule.hints) if (words := wordings.of(prose))]
    ladder.append(_where(run, step))
    if asked <= len(ladder):
        return ladder[asked - 1]
    if not is_known(run, rule):
        run.attention = replace(run.attention, given_away=(*run.attention.given_away, rule.id))
    how, answer = _how(run, step), wanted_answer(run, step)
    if answer is None:
        return how
    if asked == len(ladder) + 1:
        return replace(how, text=f"{how.text} Ask once more to be told the answer.")
    return replace(how, text=f"The answer is: {answer.in_words(run.pack)}.")


def _pointing(run: RunState, text: str, thing: str) -> Hinted:
    return Hinted(text, None if thing == PLAYER else thing, run.positions.get(thing))


def _where(run: RunState, step: Step) -> Hinted:
    thing = (*in_the_way(run.pack, run.now, step), *not_in_bag(run.pack, run.now, step), step.inputs[0])[0]
    if not is_known(run, rule := run.pack.rules[step.rule]):
        clues = (key for key in (*run.approachable(), *run.bag) if item_of(key) in rule.shown_after)
        thing = next(clues, thing)
    if thing == PLAYER:
        return Hinted("There is something that you can do yourself.")
    place = ", in your bag" if thing in run.bag else ""
    return _pointing(run, f"Worth a closer look: {run.name(thing)}{place}.", thing)


def _how(run: RunState, step: Step) -> Hinted:
    first, rule = step.inputs[0], run.pack.rules[step.rule]
    action = rule.action
    if rule.reply:
        things = run.situation.things
        reply = Wordings(run.context, things, [things[key] for key in step.inputs]).filled(rule.reply)
        text = f"talk to {run.name(first)} and reply: {reply.removesuffix('.')}"
    elif first == PLAYER:
        text = f'choose "{action}" from your own actions'
    elif first in run.bag:
        text = f'choose "{action}" at {run.name(first)}, in your bag'
    else:
        text = f'go to {run.name(first)} and choose "{action}"'
    if burden := in_the_way(run.pack, run.now, step):
        return _pointing(run, f"Put down {listing(run.pack, burden)}, then {text}.", burden[0])
    if missing := not_in_bag(run.pack, run.now, step):
        return _pointing(run, f"Pick up {listing(run.pack, missing)}, then {text}.", missing[0])
    return _pointing(run, sentence(text), first)
