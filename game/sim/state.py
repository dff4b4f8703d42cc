"""The read-only side of a run: all that a view or a bot may ask."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from game.affect.plane import Point
from game.minds.appraisal import Surroundings
from game.pack.locks.world import compile_for
from game.pack.model import Area, Pack
from game.pack.terms import Weather
from game.puzzle.puzzle import Puzzle
from game.rules.apply import Step
from game.rules.state import RuleState
from game.rules.text import TextContext
from game.sim import clock, drift, exits, text
from game.sim.actions import followers_of, open_gates, solids_of, standing_room, walkable, wanders
from game.sim.commands import Act, Deed
from game.sim.endless import directions
from game.sim.endless.chunk_map import ChunkMap
from game.sim.endless.progression import EndlessProgression
from game.sim.endless.quest import Quest
from game.sim.history import (
    AreaVisit,
    Attention,
    DeadEnd,
    History,
    Snapshot,
    Solution,
    Turn,
    by_place,
)
from game.sim.npc.moods import TICKS_PER_UPDATE, MoodTimeline
from game.sim.npc.task import NpcTask
from game.sim.npc.view import NpcView, moods_by_area
from game.sim.offers import Lack, Offer, lacks, offers
from game.sim.past import Past
from game.sim.progression import Exit, Progression
from game.sim.story import StoryProgression
from game.sim.summary import Hasher, summarise
from game.world.grid import Cell, Grid, Position, beside, cell_of
from game.world.terrain import covered
from game.world.walker import Motion, Walker


def progression_for(history: History) -> Progression:
    """The progression that a stored history was played under."""
    return EndlessProgression() if history[-1].site else StoryProgression()


class RunState:
    """A run's present state and what follows from it. `Run` adds the commands that change it."""

    pack: Pack
    seed: int
    arc: str | None
    ticks: int
    finished: bool
    history: History
    """A visit for each area so far. `chapter` is the last, and `now` its last turn."""
    progression: Progression
    rewinds: Mapping[str, int]
    director: bool
    """False if the player turned the director off."""
    dead_ends: tuple[DeadEnd, ...]
    """Every dead end, mended or not. Going back does not take them off this list."""
    attention: Attention
    errands: Mapping[str, NpcTask]
    """The latest task of each character."""
    opened: frozenset[int]
    """The indexes of the gates in `grid.gates` that are open."""
    atlas: ChunkMap | None
    """The tiles of the endless journey. None in other play."""
    quest: Quest | None
    """The locks and keys of the endless journey. None in other play."""
    ghost: Mapping[str, tuple[Point, ...]]
    """Each area's lived trace as it was before the content last changed it. Empty until then."""

    def __init__(self, pack: Pack, snapshot: Snapshot) -> None:
        self._hasher, self._past = Hasher(), Past()
        self.ghost = {}
        self._moods = MoodTimeline(pack)
        self.restore(pack, snapshot)

    def restore(self, pack: Pack, snapshot: Snapshot) -> None:
        """Become that snapshot. Nothing is recorded, so this is for replays and not for live runs."""
        pack = compile_for(pack, snapshot.seed, endless=snapshot.endless)
        self.pack, self.seed, self.arc, self.ticks = pack, snapshot.seed, snapshot.arc, snapshot.ticks
        self.finished, self.rewinds = snapshot.finished, snapshot.rewinds
        self.director, self._avoid = snapshot.director, snapshot.avoid
        self.dead_ends, self.attention = snapshot.dead_ends, snapshot.attention
        self._moods = self._moods if self._moods.pack is pack else MoodTimeline(pack)
        self.errands = snapshot.errands
        self.progression = progression_for(snapshot.story)
        self._set_history(snapshot.story, snapshot.motion, snapshot.hints)

    def stand(self, motion: Motion) -> bool:
        """Put everyone where a recording has them. False if they were somewhere else."""
        if motion == self.motion:
            return True
        if not self.grid.tile(*cell_of(motion.position)).solid:
            self._set_history(self.history, motion, self._hints)
        return False

    def _set_history(self, history: History, motion: Motion, hints: int = 0) -> None:
        self.history, self._hints = history, hints
        self._context: tuple[tuple[str, ...], TextContext] | None = None
        now = self.now
        self.opened = open_gates(self.pack, self.chapter)
        self.quest = self.progression.quest(self.pack, history, self.seed)
        self.atlas = self.quest.atlas if self.quest else None
        self._terrain = self.progression.terrain(
            self.pack, history, self.seed, solids_of(self.pack, self.chapter)
        )
        shut = set() if self.atlas else set(self.grid.exits) - {cell_of(at) for at, _ in self.exits}
        if now.exit_open and shut & covered(motion.position):  # it has closed on the player
            motion = replace(
                motion, position=standing_room(self.pack, self.chapter, motion.position), route=()
            )
        self._walker = Walker(self._terrain, now.places, followers_of(now), motion)
        self._seen: tuple[int, NpcView] | None = None
        self._reached: Collection[Cell] = ()
        self.assign({key: task for key, task in self.errands.items() if self.can_do(key, task)})

    def can_do(self, key: str, task: NpcTask) -> bool:
        """Whether a task is possible: its character is here and free, and its route is clear."""
        pack = self.pack
        if key not in self.positions or task.goal not in pack.minds.goals:
            return False
        if task.rule not in pack.rules or pack.rules[task.rule].actor is None:
            return False
        on_ground = all(cell_of(corner) in self._terrain.ground for corner in task.route)
        return not task.route or (on_ground and wanders(pack, self.situation.things[key]))

    def assign(self, tasks: Mapping[str, NpcTask]) -> None:
        """Replace the characters' tasks."""
        self.errands = tasks
        self._walking = [key for key, task in tasks.items() if task.route]
        self._walk_characters()

    def _walk_characters(self) -> None:
        moved = {key: self.errands[key].position(self.ticks) for key in self._walking}
        self._walker.positions.update(moved)
        self._walking = [key for key, at in moved.items() if at != self.errands[key].route[-1]]

    def snapshot(self) -> Snapshot:
        return Snapshot(
            self.seed,
            self.history,
            self.motion,
            self.arc,
            self.ticks,
            self.finished,
            self.rewinds,
            self._hints,
            self.director,
            self._avoid,
            self.dead_ends,
            self.attention,
            self.errands,
        )

    def state_hash(self) -> str:
        return self._hasher.digest(self.snapshot())

    def summary(self) -> dict[str, object]:
        """What `--json` prints."""
        history = (*self.history[:-1], drift.departed(self.pack, self.chapter, self.ticks))
        found = summarise(replace(self.snapshot(), story=by_place(history)), self.state_hash(), self.moods())
        return found | {"locks": self.quest.counts()} if self.quest and self.quest.locks else found

    def moods(self) -> Sequence[Mapping[str, object]]:
        """The `characters` of each area in the summary."""
        moods = moods_by_area(self._moods, self.history, self.ticks)
        return list({visit.id: each for visit, each in zip(self.history, moods, strict=True)}.values())

    def cast(self) -> NpcView:
        """The characters at this very tick."""
        scene = Surroundings(self.situation.things, dict(self.positions), self.position)
        minds = self._moods.at(self.history, self.ticks)
        return NpcView(self.pack, scene, minds, self.errands, self.seed, self.ticks)

    @property
    def minds(self) -> NpcView:
        """Each character who is present, by id. It is renewed after a turn, and a few times a second."""
        if self._seen is None or self._seen[0] != self.ticks // TICKS_PER_UPDATE:
            cast = self.cast()
            if self._seen:
                cast.go_on_from(self._seen[1])
            self._seen = self.ticks // TICKS_PER_UPDATE, cast
        return self._seen[1]

    @property
    def context(self) -> TextContext:
        """What wordings depend on. It is renewed after a turn, and when something new has been examined."""
        examined = self.attention.examined
        if self._context is None or self._context[0] is not examined:
            past = {*examined, *self._past.of(self.history)}
            self._context = examined, TextContext(self.pack, self.seed, self.pack.wording_arc(self.arc), past)
            self._offers: dict[str, tuple[Offer, ...]] = {}
        return self._context[1]

    @property
    def directed(self) -> bool:
        """Whether the pack has a director, and the player has left it on."""
        return self.director and self.pack.director is not None

    @property
    def chapter(self) -> AreaVisit:
        return self.history[-1]

    @property
    def now(self) -> Turn:
        return self.history[-1].beats[-1]

    @property
    def area(self) -> Area:
        return self.pack.areas[self.chapter.area]

    @property
    def grid(self) -> Grid:
        """The area's map. A reload may replace it, and so may its having to grow."""
        return self.chapter.grid

    @property
    def puzzle(self) -> Puzzle:
        """The present plan, which a mending or the director may have replaced."""
        return self.chapter.plan

    @property
    def situation(self) -> RuleState:
        return self.now.situation

    @property
    def affect(self) -> Point:
        """The player's affect now. With drift it changes every tick, unlike `situation.affect`."""
        return drift.since(self.pack, self.now, self.ticks)

    @property
    def time_of_day(self) -> tuple[int, int] | None:
        """Hour and minute, if the pack has a clock."""
        return clock.time_of_day(self.pack, self.ticks - self.now.lag)

    @property
    def weather(self) -> Weather:
        return clock.weather(self.area, self.chapter, self.ticks)

    @property
    def bag(self) -> tuple[str, ...]:
        """Ids of things in `situation.things`."""
        return self.now.bag

    @property
    def position(self) -> Position:
        return self._walker.position

    @property
    def positions(self) -> Mapping[str, Position]:
        """The position of each thing on the ground, followers included."""
        return self._walker.positions

    def approachable(self) -> list[str]:
        """The things on the ground that no shut gate keeps the player from."""
        if len(self.opened) == len(self.grid.gates):
            return list(self.positions)
        reached = self._reached = self._reached or walkable(self.pack, self.chapter)
        return [key for key, at in self.positions.items() if any(c in reached for c in beside(cell_of(at)))]

    def reaches(self, thing_id: str) -> bool:
        """Whether the player stands near enough to act on a thing on the ground."""
        return self._walker.reaches(thing_id)

    @property
    def motion(self) -> Motion:
        return self._walker.motion()

    @property
    def facing(self) -> tuple[int, int]:
        """Each of x and y is -1, 0 or 1."""
        return self._walker.facing

    @property
    def moving(self) -> bool:
        return self._walker.moving

    @property
    def destination(self) -> Position | None:
        """Where a click-walk is heading."""
        return self._walker.route[-1] if self._walker.route else None

    @property
    def focus(self) -> str | None:
        """The thing in front of the player."""
        return self._walker.focus()

    @property
    def exit_open(self) -> bool:
        """Whether the goal has been met. An exit with a `when` waits for that too: see `exits`."""
        return self.now.exit_open

    @property
    def exits(self) -> Sequence[Exit]:
        """The exits that are open."""
        return self.progression.exits(self.pack, self.chapter)

    @property
    def way_out(self) -> Position:
        """The exit to head for; on the endless journey, a road into new land."""
        return self.progression.way_out(self.pack, self.history, self.seed)

    @property
    def opening_ahead(self) -> Step | None:
        """On the endless journey, the step that opens a gate on the way out."""
        gate = self.quest.gate_ahead if self.quest else None
        return next((it.command.step for it in self.offers(gate or "") if isinstance(it.command, Act)), None)

    @property
    def to_take(self) -> list[str]:
        """What is lying about that should be picked up before leaving."""
        return exits.to_take(self.pack, self.chapter, self.seed)

    @property
    def for_later(self) -> tuple[tuple[str, bool], ...]:
        """What later areas need from this one, in the player's words, and whether they have it."""
        return text.errands(self.context, exits.for_later(self.pack, self.chapter), self.now)

    @property
    def way(self) -> Solution:
        """The rest of the plan while that works, else the shortest way to the goal."""
        return self.now.way

    @property
    def stuck(self) -> str | None:
        """Why the story cannot go on, if it cannot. Offer Rewind then."""
        return text.why_stuck(self.area, self.chapter) if self.now.way.answer == "no" else None

    @property
    def can_undo(self) -> bool:
        return (
            self.finished
            or len(self.history) > 1
            or any(isinstance(it.deed, Deed) for it in self.chapter.beats)
        )

    @property
    def is_on_the_road(self) -> bool:
        """Whether the stretch is done, or was left undone and the quest only leads through it."""
        passing = self.chapter.is_return and not self.chapter.deeds
        route = self.quest.sent_back if self.quest and passing else None
        return self.exit_open or bool(route and route[1:])

    @property
    def objective(self) -> str:
        if self.quest and self.is_on_the_road:
            return directions.objective(self.quest)
        if not self.exit_open:
            return text.objective(self.context, self.area, self.now)
        if not all(done for _, done in self.for_later):
            return "Before you go, there is something that you may need"
        return ("Find what opens the way on", "Make for the way on", "Choose your way on")[
            min(len(self.exits), 2)
        ]

    @property
    def opening(self) -> str:
        """The pack's opening text, or empty."""
        return text.narrate(self.context, self.pack.opening, self.history[0].beats[0])

    @property
    def intro(self) -> str:
        """The present area's intro, or empty. No AreaEntered tells it for the area that a run begins in."""
        return text.narrate(self.context, self.area.intro, self.chapter.beats[0])

    def name(self, thing_id: str) -> str:
        """What the player reads for a thing, also for one that is gone."""
        return text.name_of(self.pack, thing_id)

    def offers(self, thing_id: str) -> tuple[Offer, ...]:
        """What can be done with a thing on the ground or in the bag, or with PLAYER: rules first."""
        context = self.context
        if thing_id not in self._offers:
            self._offers[thing_id] = offers(context, self.chapter, thing_id)
        return self._offers[thing_id]

    def lacks(self, thing_id: str) -> tuple[Lack, ...]:
        """Rules at this thing that want only something which is lying about: a gentle clue."""
        return lacks(self.pack, self.chapter, thing_id)
