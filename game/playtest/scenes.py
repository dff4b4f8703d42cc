"""An event's scene, as far as it can be known without drawing it: its cues, its setting and its words."""

import math
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.pack.cues import BARRIER, TEXT, Cues, StageCue, item_named
from game.pack.model import Pack
from game.pack.terms import PLAYER, Term
from game.rules.text import Wordings, pages_of
from game.sim import events as ev
from game.sim import guesses, text
from game.sim.director.visibility import Viewport
from game.sim.run import Run
from game.sim.state import RunState
from game.world.grid import TILE, Position
from game.world.walker import Motion


class ScriptLine(NamedTuple):
    """A page of a passage, or a speech bubble in its scene."""

    words: str
    who: str | None = None
    """The speaker's item."""
    name: str = ""
    show: tuple[Term, ...] = ()
    bubble: bool = False


def cues_of(run: RunState, event: ev.Event) -> Cues:
    match event:
        case ev.Acted(step) | ev.Happened(step) if rule := run.pack.rule(step.key):
            return rule.cues
        case _ if run.progression.seamless:  # nothing stops a walk from one stretch into the next
            return ()
        case ev.AreaEntered(resumed=False):
            return run.area.intro_cues
        case ev.AreaLeft(area) if area in run.pack.areas:
            return run.pack.areas[area].outro_cues
        case ev.Finished():
            return run.area.ending_cues or run.pack.ending_cues
    return ()


def just_before(run: Run, event: ev.Acted | ev.Happened) -> Run:
    """The run as it was before a rule, with everyone where they stood for it."""
    turns = run.chapter.beats
    if not (count := max((n for n, turn in enumerate(turns) if turn.step == event.step), default=0)):
        return run
    was = turns[count - 1]
    places = {key: turns[count].places.get(key, at) for key, at in was.places.items()}
    visit = replace(run.chapter, beats=(*turns[: count - 1], replace(was, places=places)))
    story, motion = (*run.history[:-1], visit), Motion(run.position, run.facing)
    return run.as_it_was(story, motion)


def at_last_exit(run: Run, seen_at: Position) -> Run:
    """The area that was just left, with the player where they were last seen, if that was by its exit."""
    history = run.history[:-1]
    at = run.progression.left_at(run.pack, run.history, len(history) - 1)
    at_exit = Motion(seen_at if math.dist(seen_at, at) < 1.5 * TILE else at, run.facing)
    return run.as_it_was(history, at_exit)


def scene_wordings(event: ev.Event, before: RunState, after: RunState) -> Wordings:
    if isinstance(event, ev.Acted | ev.Happened) and before is not after:
        return text.of_step(before.context, event.step, before.situation, after.situation)
    return Wordings(after.context, after.situation.things)


def is_overheard(run: RunState, remark: ev.Behaved) -> bool:
    return Viewport.around(run.grid, run.position).shows(remark.position, margin=0)


def speaker_name(pack: Pack, who: str | None) -> str:
    return "" if who is None else "You" if who == PLAYER else text.heading(pack, who)


def lead_in(run: Run, event: ev.Event | None) -> list[ScriptLine]:
    """What was read and said in choosing a deed: the player's reply, and a question with its answer."""
    if not isinstance(event, ev.Acted) or (rule := run.pack.rules.get(event.step.rule)) is None:
        return []
    if not (rule.reply or rule.asks):
        return []
    before, you = just_before(run, event), speaker_name(run.pack, PLAYER)
    things = before.situation.things
    reply = Wordings(before.context, things, [things[it] for it in event.step.inputs if it in things])
    lines = [ScriptLine(reply.filled(rule.reply), PLAYER, you)] if rule.reply else []
    if answer := guesses.wanted_answer(before, event.step):
        lines += _pages(run.pack, guesses.question(before, event.step))
        lines.append(ScriptLine(text.sentence(answer.in_words(run.pack)), PLAYER, "Your answer"))
    return lines


def _pages(pack: Pack, words: str) -> list[ScriptLine]:
    return [ScriptLine(it.words, it.who, speaker_name(pack, it.who), it.show) for it in pages_of(words)]


def script_of(run: Run, event: ev.Event | None, words: str) -> Iterator[ScriptLine]:
    """The pages of an event's words and the bubbles of its scene, in the order in which they are shown.

    A bubble that only echoes the words is left out.
    """
    pack, pages = run.pack, deque(_pages(run.pack, words))
    cues = cues_of(run, event) if event else ()
    if event and any(cue.kind == "say" for cue in cues):
        after = (
            at_last_exit(run, run.position) if isinstance(event, ev.AreaLeft) and not run.finished else run
        )
        before = just_before(run, event) if isinstance(event, ev.Acted | ev.Happened) else after
        wordings = scene_wordings(event, before, after)
        dressed = Wordings(before.context, before.situation.things)
        extras = {BARRIER, *_conjured(pack, *filter(dressed.applies, pack.dressing + before.area.dressing))}
        for cue in filter(wordings.applies, cues):
            extras.update(_conjured(pack, cue))
            if cue.kind == "wait" and cue.subject == TEXT and pages:
                yield pages.popleft()
            elif cue.kind == "say":
                present = wordings.referents(cue.who) if cue.who in pack.items else []
                who = present[0].item if present else item_named(cue.who)
                said = wordings.filled(str(cue.subject)).strip()
                if said and (present or cue.who in extras) and not _is_in(said, words):
                    yield ScriptLine(said, who, speaker_name(pack, who), bubble=True)
    yield from pages


def _is_in(said: str, words: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(said)}(?!\w)", words) is not None


def _conjured(pack: Pack, *cues: StageCue) -> Iterator[str]:
    """The figures that these cues bring on stage, whether or not they are things in the game."""
    for cue in cues:
        item = pack.items.get(item_named(str(cue.subject)))
        if item and (cue.kind == "appear" or (cue.kind == "carry" and item.carryable)):
            yield str(cue.subject)
