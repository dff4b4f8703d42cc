"""What the player read in a run, moment by moment: as JSON, and as text for a person to read."""

import json
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.affect.names import feeling
from game.affect.plane import Point
from game.pack.terms import PLAYER
from game.playtest.scenes import ScriptLine, cues_of, is_overheard, lead_in, script_of
from game.rules.apply import item_of, meets
from game.sim import events as ev
from game.sim import text
from game.sim.history import AreaVisit
from game.sim.run import Run

_WIDTH = 100
ASIDE = "aside"
"""The kind of a jump in the run, which would otherwise puzzle a reader."""
_NOT_IN_JSON = ASIDE, "look", "hint"


class Moment(NamedTuple):
    """One passage that the player read. `before` and `after` differ only by its own effect.

    An arrival and the end are moments even if they have no words.
    """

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
    named: str | None = None
    """The item that the heading names."""
    script: tuple[ScriptLine, ...] = ()
    """The pages of the text, among the bubbles of its scene."""
    event: ev.Event | None = None
    cues: int = 0
    """How many its scene has."""
    lead_in: tuple[ScriptLine, ...] = ()
    """What the player chose to say, or was asked."""

    def with_bubbles(self) -> list["Moment"]:
        """Itself, and what is said in its scene as a moment of talk. Nothing comes after the ending."""
        said = "\n".join(f"{line.name}: {line.words}" for line in self.script if line.bubble)
        talk = Moment(self.visit, self.tick, "talk", "", said, self.after, self.after, self.goal)
        return [it for it in ((talk, self) if self.kind == "ending" else (self, talk)) if it.text.strip()]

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
        self.told: list[Moment] = []
        self._overheard: set[str] = set()

    def follow(self, run: Run) -> None:
        self.run = run
        run.listeners.append(self._hear)
        if run.ticks or run.can_undo:
            self._add(ASIDE, "", "Continued from a saved game.")
        else:
            self._add("opening", "", run.opening)
            self._hear(ev.AreaEntered(run.area.id, run.intro))

    def moments(self, blind: bool = False) -> list[dict[str, Any]]:
        told = (moment for moment in self.told if moment.kind not in _NOT_IN_JSON)
        return [each.as_json(blind) for moment in told for each in moment.with_bubbles()]

    def as_json(self, blind: bool = False) -> dict[str, Any]:
        """The line of `play --json`, with `arc` and `moments`. If `blind`, an area has only what was done."""
        story: dict[str, Any] = json.loads(json.dumps(self.run.summary()))
        if blind:
            story = without_model(story)
        return story | {"arc": None if blind else self.run.arc, "moments": self.moments(blind)}

    def as_text(self, blind: bool = False) -> str:
        return "\n\n".join(self._paragraphs(blind))

    def _hear(self, event: ev.Event) -> None:
        run = self.run
        match event:
            case ev.AreaEntered(_, words):
                self._overheard.clear()
                self._add("intro", "", words, event=event)
            case ev.AreaLeft(_, words):
                self._add("outro", "", words, event=event, left=run.history[-1 if run.finished else -2])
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
            case ev.Behaved(actor, rule, _, words) if words not in self._overheard and is_overheard(
                run, event
            ):
                self._overheard.add(words)
                self._add("talk", text.heading(run.pack, actor), words, rule, named=actor)
            case ev.Looked(thing, words):
                self._add("look", f"{text.heading(run.pack, thing)}: Look", words, named=thing)
            case ev.Hinted(words):
                self._add("hint", "A hint", words)
            case ev.Mended(words):
                self._add("mending", "Another way", words)
            case ev.Finished(words):
                self._add("ending", "", words, event=event)
            case ev.WentBack(words) | ev.GateMarked(words):
                self._add(ASIDE, "", words)

    def _add(
        self,
        kind: str,
        heading: str,
        words: str,
        rule: str | None = None,
        event: ev.Event | None = None,
        left: AreaVisit | None = None,
        named: str = PLAYER,
    ) -> None:
        """`named` is the thing that the heading names, unless it is the player."""
        run, pack = self.run, self.run.pack
        change = event if isinstance(event, ev.Acted | ev.Happened) else None
        visit, affect = (left, left.reached) if left else (run.chapter, run.affect)
        before, after = (change.before, change.after) if change else (affect, affect)
        goal = meets(pack, visit.now.situation.things, pack.areas[visit.area].alternatives)
        about = pack.rules[rule].variant(change.step.outcome if change else None) if rule else None
        if (script := tuple(script_of(run, event, words))) or kind in ("intro", "ending"):
            moment = Moment(visit, run.ticks, kind, heading, str(words), before, after, goal, rule)
            moment = moment._replace(script=script, event=event, lead_in=tuple(lead_in(run, event)))
            moment = moment._replace(cues=len(cues_of(run, event)) if event else 0)
            if about:
                moment = moment._replace(trigger=about.trigger, outcome=about.outcome, feeling=about.feeling)
            if named != PLAYER:
                moment = moment._replace(named=item_of(named))
            self.told.append(moment)

    def _paragraphs(self, blind: bool) -> Iterator[str]:
        run, place = self.run, None
        yield run.pack.title + (
            "" if blind else f" (seed {run.seed}, {f'arc {run.arc}' if run.arc else 'no arc'})"
        )
        for moment in (it for it in self.told if it.script):
            visit, change = moment.visit, ""
            if moment.kind == "ending":
                yield "== The end =="
            elif moment.kind != "opening" and visit.id != place:
                place, area = visit.id, run.pack.areas.get(visit.area)
                target = "" if blind or visit.target is None else f"  target {self._named(visit.target)}"
                yield f"== {area.name if area else visit.area} =={target}"
            if not blind and moment.kind in ("action", "event"):
                change = f"  {moment.before} -> {self._named(moment.after, moment.feeling)}"
            words = f"({moment.text})" if moment.kind == ASIDE else "\n".join(_lines(moment))
            lines = [textwrap.fill(line, _WIDTH, break_on_hyphens=False) for line in words.splitlines()]
            yield "\n".join([f"[{moment.heading}]{change}"] * bool(moment.heading) + lines)
        if not run.finished:
            yield f"({run.stuck or 'The run stops here.'})"

    def _named(self, affect: Point, named: str | None = None) -> str:
        return f"{affect} {(named or feeling(affect, self.run.pack.words)).replace('_', ' ')}"


def without_model(summary: dict[str, Any]) -> dict[str, Any]:
    """A run's summary in which an area has only what was done."""
    areas = [{key: area[key] for key in ("id", "rules", "events")} for area in summary["areas"]]
    return summary | {"areas": areas}


def _lines(moment: Moment) -> Iterator[str]:
    """A speaker whom the heading names is quoted and not named again, except in answer to somebody else."""
    yield from (f"{line.name}: {line.words}" if line.who else line.words for line in moment.lead_in)
    last = moment.named
    for line in moment.script:
        words = line.words.strip()
        if line.who and line.who == moment.named == last and not line.bubble:
            yield words if any(mark in words for mark in '"“«') else f'"{words}"'
        else:
            yield f"{line.name}: {words}" if line.who else words
        last = line.who or last
