"""A loaded pack: checked, with inheritance and names resolved. Nothing here changes after loading."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Protocol

from game.affect.names import EMOTIONS
from game.affect.paths import Course
from game.affect.plane import NEUTRAL, UNIT, Point
from game.pack.biomes import BiomeSpec
from game.pack.director_spec import ClockSpec, DirectorSpec, DriftSpec, MemorySpec
from game.pack.endless import EndlessSpec
from game.pack.locks.model import Lock, LockGraph
from game.pack.locks.specs import LayoutSpec
from game.pack.minds.specs import ActorSpec
from game.pack.minds.tables import DEFAULTS, Tables
from game.pack.terms import NOWHERE, Amounts, Props, Prose, SourceLocation, Term, Trigger, Weather


class Personality(Protocol):
    """A character's five traits, each from -1 to 1."""

    openness: float
    conscientiousness: float
    extraversion: float
    agreeableness: float
    neuroticism: float


@dataclass(frozen=True, slots=True)
class Item:
    """A kind of thing, with all that it inherits filled in."""

    id: str
    kinds: tuple[str, ...]
    """The item itself, then its ancestors depth first, each once."""
    name: str
    abstract: bool = False
    carryable: bool = False
    spawnable: bool = True
    unique: bool = False
    props: Props = field(default_factory=dict)
    description: Prose = ()
    talk: Prose = ()
    sprite: str | None = None
    """The name of its sprite, where that is not its id."""
    personality: Personality | None = None
    """Set for a character, and never for the player."""
    likes: Amounts = field(default_factory=dict)
    thinks: str | None = None
    feels: Mapping[str, Amounts] = field(default_factory=dict)
    spreads: Amounts = field(default_factory=dict)
    walks: bool = False
    """A character whom some rule sends about the map."""
    place: SourceLocation = NOWHERE


@dataclass(frozen=True, slots=True)
class Rule:
    """A change from input things to output things, and its effect on the player's affect."""

    id: str
    action: str
    inputs: tuple[Term, ...]
    outputs: tuple[Term, ...]
    pairs: tuple[int | None, ...]
    """For each output, the index of the input that is the same thing. See `pair_up`."""
    affect: Point = NEUTRAL
    text: Prose = ()
    hint: Prose = ()
    areas: tuple[str, ...] | None = None
    """None means all."""
    offer: Literal["always", "planned"] = "always"
    repeatable: bool = False
    excludes: tuple[str, ...] = ()
    """Both ways: the rules that it names, and those that name it."""
    place: SourceLocation = NOWHERE
    trigger: Trigger | None = None
    """Set for an event, which is never a puzzle's step or the player's action."""
    hour: float | None = None
    weather: Weather | None = None
    stirs: Mapping[str, Amounts] = field(default_factory=dict)
    influences: Mapping[str, Amounts] = field(default_factory=dict)
    actor: ActorSpec | None = None
    """Set for what a character does, which is likewise never a step or an action."""

    @property
    def by_player(self) -> bool:
        return self.trigger is None and self.actor is None


def pair_up(inputs: tuple[Term, ...], outputs: tuple[Term, ...]) -> tuple[int | None, ...]:
    """Pair each output with the first input of the same kind that is still free."""
    free: list[str | None] = [term.kind for term in inputs]
    pairs: list[int | None] = []
    for term in outputs:
        index = free.index(term.kind) if term.kind in free else None
        pairs.append(index)
        if index is not None:
            free[index] = None
    return tuple(pairs)


@dataclass(frozen=True, slots=True)
class Area:
    """A place with a goal, and the affect to leave it with."""

    id: str
    name: str
    goals: tuple[Term, ...]
    """Any one will do."""
    target: Point | None = None
    tolerance: int = UNIT // 10
    steps: tuple[int, int] = (1, 12)
    depth: tuple[int, int] | None = None
    scene: tuple[Term, ...] = ()
    path: Course | None = None
    objective: Prose = ()
    """The goal in the player's words."""
    checklist: Prose = ()
    """The parts of the goal. Each is ticked when its `when` holds."""
    intro: Prose = ()
    outro: Prose = ()
    scenery: str = "wood"
    biomes: tuple[str, ...] = ()
    mixed: bool = False
    """It names no biome, so generated land may lead from its scenery into any other."""
    set_piece: tuple[str, ...] = ()
    map: tuple[str, ...] = ()
    """Rows of equal length, in the signs of `game.pack.tiles`. Empty means that the game lays one out."""
    legend: Mapping[str, str] = field(default_factory=dict)
    """A letter of the map, and the item or kind that stands there when there is one."""
    decor: tuple[tuple[str, tuple[int, int]], ...] = ()
    """A picture for each cell of the map or the set piece that had a capital letter. It now has a rock."""
    exit_barrier: str | None = None
    mending: Prose = ()
    weather: Weather = "clear"
    influences: Amounts = field(default_factory=dict)
    locks: tuple[str, ...] = ()
    choose_locks: int | None = None
    nooks: tuple[str, ...] = ()
    finds: tuple[Term, ...] = ()
    shortcuts: int = 0
    layout: LayoutSpec | None = None
    ward: LockGraph | None = None
    """Its regions, if it has locks. They depend on the seed: see `game.pack.locks.compile`."""
    place: SourceLocation = NOWHERE


@dataclass(frozen=True, eq=False)
class Pack:
    """A game's content. Until its locks are compiled into a `SeededPack`, they have no things or rules."""

    title: str
    items: Mapping[str, Item]
    """Always includes the player."""
    rules: Mapping[str, Rule]
    areas: Mapping[str, Area]
    """In the order played."""
    concrete: Mapping[str, tuple[str, ...]]
    """For each item, the items that are not abstract and are it or descend from it."""
    start: Point = NEUTRAL
    bag: tuple[Term, ...] = ()
    arcs: Mapping[str, Mapping[str, Point]] = field(default_factory=dict)
    """The pack's own arcs, then the built-in shapes fitted to its areas: arc, area, target."""
    emotions: Mapping[str, Point] = field(default_factory=lambda: EMOTIONS)
    biomes: Mapping[str, BiomeSpec] = field(default_factory=dict)
    """The built-in ones and the pack's own, with every key filled in."""
    opening: Prose = ()
    ending: Prose = ()
    mending: Prose = ()
    drift: DriftSpec | None = None
    director: DirectorSpec | None = None
    memory: MemorySpec | None = None
    clock: ClockSpec | None = None
    minds: Tables = DEFAULTS
    locks: Mapping[str, Lock] = field(default_factory=dict)
    layout: LayoutSpec | None = None
    endless: EndlessSpec | None = None
    path: Path | None = None
    """The file or folder that it was read from, or None if it came out of a recording."""
    sources: Mapping[str, str] = field(default_factory=dict)
    """The text of each file, by its name within the pack. Enough to load the pack again."""

    if not TYPE_CHECKING:  # released scripts read these on any pack; the engine must test for a SeededPack
        written = seed = None

    def target(self, area: Area, arc: str | None) -> Point | None:
        return area.target if arc is None else self.arcs[arc].get(area.id, area.target)

    def areas_from(self, first: str | None) -> list[Area]:
        areas = list(self.areas.values())
        return areas if first is None else areas[list(self.areas).index(first) :]


@dataclass(frozen=True, eq=False, kw_only=True)
class SeededPack(Pack):
    """A pack whose locks have been compiled into things and rules for one seed."""

    written: Pack
    seed: int
