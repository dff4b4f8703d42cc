"""Playing one bot's run, and the result that is kept of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from game.affect.plane import UNIT, Point, hits
from game.affect.tone import ends_against, jolts, leaning
from game.pack.load import load_sources
from game.pack.model import Pack
from game.playtest.personas import PERSONAS
from game.playtest.story_page import story_page
from game.playtest.transcript import Transcript
from game.playtest.trials.choices import choices_taken
from game.playtest.trials.story import Ending, Movement, ToldPassage, ending_of, movement_in, passages_of
from game.sim.clock import TICKS_PER_SECOND
from game.sim.drift import affect_at
from game.sim.events import Behaved
from game.sim.run import Run
from game.sim.state import RunState

INTERVALS = 16
"""The affect in an area is sampled at the ends of this many equal intervals of time."""


class Trial(NamedTuple):
    """All that a worker process needs to play one run."""

    sources: tuple[tuple[str, str], ...]
    """The pack as text, so that every worker plays the same one even if it is edited meanwhile."""
    path: Path | None
    seed: int
    persona: str
    director: bool
    arc: str | None
    area: str | None
    keep_words: bool = False


@dataclass(frozen=True, slots=True)
class AreaResult:
    """One area of one run."""

    area: str
    target: Point | None
    reached: Point
    miss: float
    hit: bool
    """False if the area was not finished."""
    seconds: float
    course: tuple[Point, ...]
    puzzle: tuple[str, ...]
    """The rules planned on arrival."""
    puzzle_hit: bool
    done: tuple[str, ...]
    """The rules applied, events too."""
    event_share: float
    repairs: int
    rewinds: int
    outcomes: tuple[str, ...] = ()
    """How the rules that have outcomes turned out, as `id/outcome`."""
    planned_outcomes: tuple[str, ...] = ()
    valences: tuple[int, ...] = ()
    """The change of valence at each of the player's steps."""
    choices: int = 0
    """At how many of those steps another rule on offer would have done the same work."""
    steps: tuple[str, ...] = ()
    """Those steps, each as its rule's id or as `id/outcome`."""
    movement: Movement = field(default_factory=Movement)
    cast: tuple[str, ...] = ()
    """The items that were there at any time."""

    @property
    def tone(self) -> float | None:
        return fmean(self.valences) / UNIT if self.valences else None

    @property
    def has_jolt(self) -> bool:
        return jolts(self.valences) > 0

    @property
    def ends_against(self) -> bool | None:
        """None if the target is neither clearly glad nor clearly sad."""
        return ends_against(self.valences, self.target) if leaning(self.target) else None


class DeadEndRecord(NamedTuple):
    """A dead end that a run met, and whether the game mended it."""

    area: str
    cause: str
    """A rule, or empty if the area had no way on from the start."""
    mended: bool


@dataclass(frozen=True, slots=True)
class TrialResult:
    """The outcome of one run, by a bot or a person."""

    seed: int
    persona: str
    finished: bool
    areas: tuple[str, ...]
    """The areas that it entered and, if it did not finish, those on every route from where it stopped."""
    visits: tuple[AreaResult, ...]
    dead_ends: tuple[DeadEndRecord, ...]
    summary: Mapping[str, Any]
    """What `--json` prints."""
    behaviours: tuple[str, ...] = ()
    """The rules that characters followed. One that changes nothing leaves no trace in a visit."""
    arc: str | None = None
    ending: Ending | None = None
    companions: tuple[str, ...] = ()
    """The items that follow the player at the end."""
    passages: tuple[ToldPassage, ...] = ()
    """Kept only for a comparison of versions."""


@lru_cache(maxsize=2)
def _pack(sources: tuple[tuple[str, str], ...], path: Path | None) -> Pack:
    return load_sources(dict(sources), path)


def play(trial: Trial) -> TrialResult:
    return _played(trial, Transcript() if trial.keep_words else None)


def tell(trial: Trial) -> str:
    """The run's transcript as a page."""
    _played(trial, transcript := Transcript())
    return story_page(transcript, player=f"the {trial.persona} bot")


def _played(trial: Trial, transcript: Transcript | None) -> TrialResult:
    pack = _pack(trial.sources, trial.path)
    run = Run(pack, seed=trial.seed, arc=trial.arc, area=trial.area, director=trial.director)
    bot, behaviours = PERSONAS[trial.persona](trial.seed), set()
    if transcript:
        transcript.follow(run)
    while not bot.done(run):
        behaviours |= {event.rule for event in run.tick(bot.commands(run)) if isinstance(event, Behaved)}
    return replace(
        outcome_of(run, trial.persona),
        behaviours=tuple(sorted(behaviours)),
        passages=passages_of(transcript) if transcript else (),
    )


def outcome_of(run: RunState, persona: str) -> TrialResult:
    summary: dict[str, Any] = run.summary()
    return TrialResult(
        run.seed,
        persona,
        run.finished,
        (
            *(visit.area for visit in run.history),
            *(() if run.finished else run.pack.routes.unavoidable_after(run.area.id)),
        ),
        tuple(_visit(run, index, entry) for index, entry in enumerate(summary["areas"])),
        tuple(DeadEndRecord(end.area, end.cause, end.mended) for end in run.dead_ends),
        summary,
        arc=run.arc,
        ending=ending_of(run),
        companions=tuple(sorted({it.item for it in run.situation.things.values() if it.follows})),
    )


def _visit(run: RunState, index: int, summary: Mapping[str, Any]) -> AreaResult:
    visit, later = run.history[index], run.history[index + 1 :]
    came, left = visit.beats[0].tick, later[0].beats[0].tick if later else run.ticks
    ticks = (came + (left - came) * part // INTERVALS for part in range(INTERVALS))
    return AreaResult(
        visit.area,
        visit.target,
        visit.reached,
        visit.miss,
        (run.finished or bool(later)) and hits(visit.reached, visit.target, visit.tolerance),
        (left - came) / TICKS_PER_SECOND,
        (*(affect_at(run.pack, run.history, tick) for tick in ticks), visit.reached),
        visit.puzzle.rules,
        visit.puzzle.verdict == "hit",
        tuple(move.rule for move in visit.moves),
        summary["event_share"],
        summary["repairs"],
        summary["rewinds"],
        tuple(move.key for move in visit.moves if move.outcome),
        tuple(step.key for step in visit.puzzle.steps if step.outcome),
        tuple(visit.valences),
        choices_taken(run.pack, visit),
        tuple(move.key for move in visit.moves if not move.event),
        movement_in(visit),
        tuple(sorted({it.item for turn in visit.beats for it in turn.situation.things.values()})),
    )
