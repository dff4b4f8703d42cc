"""What the player read in a run, moment by moment: as JSON, and as text for a person to read."""

import json
import textwrap
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from game.affect.names import feeling
from game.affect.plane import Point
from game.pack.model import Pack
from game.pack.terms import PLAYER
from game.rules.apply import Step, item_of, meets
from game.rules.text import Page, Wordings, from_pages, pages_of
from game.sim import events as ev
from game.sim import text
from game.sim.director.visibility import Viewport
from game.sim.history import AreaVisit
from game.sim.run import Run

_WIDTH = 100
_ASIDE = "aside"
"""The kind of a line that only the text has: a jump in the run, which would otherwise puzzle a reader."""


class Moment(NamedTuple):
    """One passage that the player read. `before` and `after` differ only by its own effect."""

    visit: AreaVisit
    tick: int
    kind: str
    heading: str
    text: str
    before: Point
    after: Point
    goal: bool
    rule: str | None = None
    trigger: str | None = None
    outcome: str | None = None
    feeling: str | None = None
    """The feeling that the rule names."""
    headed: str | None = None
    """The text as it reads under a heading that names one of its speakers."""
    reply: str = ""
    """What the player chose to say."""

    def as_json(self, blind: bool = False) -> dict[str, Any]:
        return {
            "area": self.visit.id,
            "tick": self.tick,
            "kind": self.kind,
            "rule": self.rule,
            "outcome": self.outcome,
            "trigger": self.trigger,
            "text": self.text,
            "before": None if blind else list(self.before.floats()),
            "after": None if blind else list(self.after.floats()),
            "goal": self.goal,
        }


class Transcript:
    """Listens to a run. What was later undone stays in it, as the player read that too."""

    def __init__(self) -> None:
        self._moments: list[Moment] = []
        self._overheard: set[str] = set()

    def follow(self, run: Run) -> None:
        self._run = run
        run.listeners.append(self._hear)
        if run.ticks or run.can_undo:
            self._add(_ASIDE, "", "Continued from a saved game.")
        else:
            self._add("opening", "", run.opening)
            self._add("intro", "", run.intro)

    def moments(self, blind: bool = False) -> list[dict[str, Any]]:
        return [moment.as_json(blind) for moment in self._moments if moment.kind != _ASIDE]

    def as_json(self, blind: bool = False) -> dict[str, Any]:
        """The line of `play --json`, with `arc` and `moments`. If `blind`, an area has only what was done."""
        story: dict[str, Any] = json.loads(json.dumps(self._run.summary()))
        if blind:
            story["areas"] = [
                {key: area[key] for key in ("id", "rules", "events")} for area in story["areas"]
            ]
        return story | {"arc": None if blind else self._run.arc, "moments": self.moments(blind)}

    def as_text(self, blind: bool = False) -> str:
        return "\n\n".join(self._paragraphs(blind))

    def _hear(self, event: ev.Event) -> None:
        run = self._run
        match event:
            case ev.AreaEntered(_, words):
                self._overheard.clear()
                self._add("intro", "", words)
            case ev.AreaLeft(_, words):
                self._add("outro", "", words, left=run.history[-1 if run.finished else -2])
            case ev.Acted(step, label, words):
                on = "" if step.inputs[0] == PLAYER else f"{text.heading(run.pack, step.inputs[0])}: "
                self._add(
                    "action",
                    on + label,
                    words or text.sentence(label),
                    step.rule,
                    event,
                    named=step.inputs[0],
                )
            case ev.Happened(step, words):
                self._add("event", "Meanwhile", words, step.rule, event)
            case ev.Talked(thing, words) | ev.Tried(thing, words):
                self._add("talk", text.heading(run.pack, thing), words, named=thing)
            case ev.Behaved(actor, rule, _, words, position) if words not in self._overheard:
                if Viewport.around(run.grid, run.position).shows(position, margin=0):
                    self._overheard.add(words)
                    self._add("talk", text.heading(run.pack, actor), words, rule, named=actor)
            case ev.Mended(words):
                self._add("mending", "Another way", words)
            case ev.Finished(words):
                self._add("ending", "", words)
            case ev.WentBack(words):
                self._add(_ASIDE, "", words)

    def _add(
        self,
        kind: str,
        heading: str,
        words: str,
        rule: str | None = None,
        change: ev.Acted | ev.Happened | None = None,
        left: AreaVisit | None = None,
        named: str = PLAYER,
    ) -> None:
        """`named` is the thing that the heading names, unless it is the player."""
        run, pack = self._run, self._run.pack
        visit, affect = (left, left.reached) if left else (run.chapter, run.affect)
        before, after = (change.before, change.after) if change else (affect, affect)
        goal = meets(pack, visit.now.situation.things, pack.areas[visit.area].alternatives)
        about = pack.rules[rule].variant(change.step.outcome if change else None) if rule else None
        if words.strip():
            moment = Moment(visit, run.ticks, kind, heading, str(words), before, after, goal, rule)
            if about:
                moment = moment._replace(trigger=about.trigger, outcome=about.outcome, feeling=about.feeling)
            if isinstance(change, ev.Acted):
                moment = moment._replace(reply=self._reply(change.step))
            if named != PLAYER:
                moment = moment._replace(headed=_under_heading(pack, words, item_of(named)))
            self._moments.append(moment)

    def _reply(self, step: Step) -> str:
        """In the words that were listed, before the step changed anything."""
        run, words = self._run, self._run.pack.rules[step.rule].reply
        if not words:
            return ""
        earlier = [was for was, turn in pairwise(run.chapter.beats) if turn.step == step]
        things = (earlier[-1] if earlier else run.now).situation.things
        return Wordings(run.context, things, [things[it] for it in step.inputs if it in things]).filled(words)

    def _paragraphs(self, blind: bool) -> Iterator[str]:
        run, place = self._run, None
        yield run.pack.title + (
            "" if blind else f" (seed {run.seed}, {f'arc {run.arc}' if run.arc else 'no arc'})"
        )
        for moment in self._moments:
            visit, change = moment.visit, ""
            if moment.kind == "ending":
                yield "== The end =="
            elif moment.kind != "opening" and visit.id != place:
                place, area = visit.id, run.pack.areas.get(visit.area)
                target = "" if blind or visit.target is None else f"  target {self._named(visit.target)}"
                yield f"== {area.name if area else visit.area} =={target}"
            if not blind and moment.kind in ("action", "event"):
                change = f"  {moment.before} -> {self._named(moment.after, moment.feeling)}"
            words = f"({moment.text})" if moment.kind == _ASIDE else (moment.headed or moment.text).strip()
            if moment.reply:
                words = f"You: {moment.reply}\n{words}"
            lines = [textwrap.fill(line, _WIDTH, break_on_hyphens=False) for line in words.splitlines()]
            yield "\n".join([f"[{moment.heading}]{change}"] * bool(moment.heading) + lines)
        if not run.finished:
            yield f"({run.stuck or 'The run stops here.'})"

    def _named(self, affect: Point, named: str | None = None) -> str:
        return f"{affect} {(named or feeling(affect, self._run.pack.words)).replace('_', ' ')}"


def _under_heading(pack: Pack, words: str, speaker: str) -> str:
    """That speaker's pages are quoted and not named, except in answer to somebody else."""
    pages, last = [], speaker
    for page in pages_of(words):
        if page.who == speaker == last:
            quoted = any(mark in page.words for mark in '"“«')
            pages.append(Page(page.words if quoted else f'"{page.words.strip()}"'))
        else:
            pages.append(page)
        last = page.who or last
    return from_pages(pack, pages)
