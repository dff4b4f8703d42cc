"""A loaded pack: checked, with inheritance and names resolved. Nothing here changes after loading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, pairwise, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.affect.arcs import fit, nearest_arc
from game.affect.drift import Drift
from game.affect.names import EMOTIONS, FEELINGS
from game.affect.paths import Course
from game.affect.plane import NEUTRAL, UNIT, Point, to_units
from game.pack.answer_spec import AnswerSpec
from game.pack.biomes import BiomeSpec
from game.pack.cues import Cues
from game.pack.director_spec import ClockSpec, DirectorSpec, DriftSpec, MemorySpec
from game.pack.drawn_arcs import shape_of
from game.pack.endless import EndlessSpec
from game.pack.locks.model import Lock, LockGraph
from game.pack.locks.specs import LayoutSpec
from game.pack.minds.tables import DEFAULTS, Tables
from game.pack.routes import THE_END, AreaExit, Routes, Wants
from game.pack.rule import Rule as Rule
from game.pack.terms import NOWHERE, Amounts, Goal, Props, Prose, Sky, SourceLocation, Term, Weather, joined

NO_TARGETS = "no_targets"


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
    remembers: bool = False
    for_later: Prose = ()
    kept: bool = False
    guesses: Mapping[str, Prose] = field(default_factory=dict)
    no_use: Prose = ()
    answer: AnswerSpec | None = None
    size: float | None = None
    houses: tuple[str, ...] = ()


@dataclass(frozen=True)
class Area:
    """A place with a goal, and the affect to leave it with."""

    id: str
    name: str
    goals: tuple[Term, ...]
    """Any one will do, unless `parts` groups them."""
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
    formerly: tuple[str, ...] = ()
    parts: tuple[int, ...] = ()
    """How many of `goals` belong to each alternative, if some are written under `all`."""
    exits: tuple[AreaExit, ...] = THE_END
    returns_to: str | None = None
    """The first area to be played on its map, if that is another."""
    ending: Prose = ()
    areas_left: int = 0
    """The most that can come after it."""
    intro_cues: Cues = ()
    outro_cues: Cues = ()
    ending_cues: Cues = ()
    dressing: Cues = ()
    sky: Sky | None = None
    indoors: bool = False
    style: str = "home"
    floor: str | None = None
    walls: str | None = None
    tiled: str | None = None
    """The Tiled map from which `map` and `legend` were made."""
    exit_cells: tuple[tuple[int, int], ...] = ()
    """The map's exits in the order of `exits`, where that may not be the order in which they are read."""

    @property
    def home(self) -> str:
        """The area whose map it is played on."""
        return self.returns_to or self.id

    @cached_property
    def alternatives(self) -> tuple[Goal, ...]:
        """The area is done when any one is met."""
        terms = iter(self.goals)
        return tuple(tuple(islice(terms, size)) for size in self.parts or [1] * len(self.goals))

    @cached_property
    def aims(self) -> tuple[Goal, ...]:
        """What a plan must meet, any one: the goal, with what opens an exit and what later areas need."""
        always = [way.wants for way in self.exits if not way.when]
        further = [joined(way.when, way.wants, *always) for way in self.exits if not (always and way.when)]
        return tuple(dict.fromkeys(joined(goal, more) for goal in self.alternatives for more in further))

    @property
    def wants(self) -> Wants:
        return tuple({way.to: way.wants for way in self.exits if way.to and way.wants}.items())

    def wanting(self, wants: Wants) -> "Area":
        if wants == self.wants:
            return self
        by_area = dict(wants)
        exits = (way._replace(wants=by_area.get(way.to or "", ())) for way in self.exits)
        return replace(self, exits=tuple(exits))

    @property
    def tested(self) -> list[Term]:
        """The terms of its goal and its exits."""
        return [*self.goals, *(term for way in self.exits for term in (*way.when, *way.wants))]


@dataclass(frozen=True, eq=False)
class Pack:
    """A game's content. Until its locks are compiled into a `SeededPack`, they have no things or rules."""

    title: str
    items: Mapping[str, Item]
    """Always includes the player."""
    rules: Mapping[str, Rule]
    areas: Mapping[str, Area]
    """The one that begins the story, and then the others as written."""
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
    """The file, folder or zip that it was read from, or None if it came out of a recording."""
    sources: Mapping[str, str] = field(default_factory=dict)
    """The text of each file, by its name within the pack, and any `Digest`. Enough to load it again."""
    never_forced: tuple[str, ...] = ()
    ways: int = 1
    """How many ways to each need are set out."""
    plane_words: tuple[str, ...] = ()
    flat: tuple[str, ...] = ()
    """The items whose sprites lie flat, and that can be walked over."""
    shapes: Mapping[str, tuple[Point, ...]] = field(default_factory=dict)
    """If the story forks, the arcs that are lists. `arcs` has them fitted to the longest routes."""
    offered_arcs: tuple[str, ...] | None = None
    ending_cues: Cues = ()
    epilogue: tuple[Prose, ...] = ()
    dressing: Cues = ()
    no_use: Prose = ()
    in_order: bool = True
    """Whether it has neither `exits` nor `first_area`, so that each of `areas` leads to the next."""
    art: Path | None = None
    """For one that came out of a recording, the folder or zip in which its other files were found."""
    worded_arcs: tuple[str, ...] = ()
    """The arcs that its prose or its cues name."""
    told_like: Mapping[str, str] = field(default_factory=dict)
    all_routes: Routes | None = None
    """Its routes as written, to which arcs are fitted even if a tool has taken some areas or exits."""
    follows_arcs: bool = True
    """If not, each area has its own target under any arc."""
    made_from: "Pack | None" = None
    """The run's pack, if this is a variation of it that was made for one search."""

    if not TYPE_CHECKING:  # released scripts read these on any pack; the engine must test for a SeededPack
        written = seed = None

    def __post_init__(self) -> None:
        """A tool may have taken some of the areas. An exit to one that is gone then ends the story."""
        relinked = {}
        for area, following in zip_longest(self.areas.values(), list(self.areas)[1:]):
            kept = (way.to if way.to in self.areas else None for way in area.exits)
            ends = [following] if self.in_order else list(kept)
            if ends != [way.to for way in area.exits]:
                exits = (way._replace(to=to) for way, to in zip(area.exits, ends, strict=False))
                relinked[area.id] = replace(area, exits=tuple(exits))
        if relinked:
            object.__setattr__(self, "areas", {**self.areas, **relinked})

    @cached_property
    def fade(self) -> Drift | None:
        """What happens to the affect just before each of the player's rules."""
        if self.drift is None or not self.drift.fade:
            return None
        return Drift(self.drift.rest, UNIT - to_units(self.drift.fade))

    @property
    def words(self) -> Mapping[str, Point]:
        """The words that label the plane and name an affect.

        Boredom lies next to grief on the plane, so it is among them only if the pack asks for it.
        """
        if self.plane_words:
            return {name: self.emotions.get(name) or FEELINGS[name] for name in self.plane_words}
        return {name: at for name, at in self.emotions.items() if (name, at) != ("bored", EMOTIONS["bored"])}

    @cached_property
    def invites_trying(self) -> bool:
        """Whether the player is offered to use one thing on another."""
        hides = any(rule.hidden or rule.shown_after or rule.tried_with for rule in self.rules.values())
        return hides or bool(self.no_use) or any(it.guesses or it.no_use for it in self.items.values())

    def variants(self) -> list[Rule]:
        """Every rule, with those that have outcomes replaced by their variants."""
        return [variant for rule in self.rules.values() for variant in rule.variants]

    def rule(self, key: str) -> Rule | None:
        """The rule or variant with that key."""
        name, _, outcome = key.rpartition("/")
        found = self.rules.get(key) or (self.rules[name].variant(outcome) if name in self.rules else None)
        return found if found and found.key == key else None

    def may_force(self, rule: Rule) -> bool:
        """Whether a plan, a mending or a hint may depend on the rule."""
        return not rule.tags or not any(tag in self.never_forced for tag in rule.tags)

    def target(self, area: Area, arc: str | None, passed: int = 0) -> Point | None:
        """`passed` is how many areas came before it in this run, if that is known."""
        if arc is None or not self.follows_arcs:
            return area.target
        if self.is_control(arc):
            return None
        if passed and self.shapes and (shape := self.shapes.get(arc) or self.drawn_shape(arc)):
            return fit(shape, passed + 1 + area.areas_left)[passed]
        return self.targets(arc).get(area.id, area.target)

    def has_arc(self, arc: str | None) -> bool:
        """Whether it is the name of an arc, or a drawn arc whose emotions the pack knows."""
        return arc in self.arcs or self.is_control(arc) or bool(self.drawn_shape(arc))

    def is_control(self, arc: str | None) -> bool:
        """Whether it is the arc under which no area has a target."""
        return arc == NO_TARGETS and arc not in self.arcs

    def drawn_shape(self, arc: str | None) -> tuple[Point, ...]:
        """The points of a drawn arc. A named arc, or a text that is no arc, has none."""
        if arc is None or arc in self.arcs:
            return ()
        if arc not in self._drawn:
            try:
                shape = shape_of(arc, self.emotions)
            except ValueError:
                return ()
            self._drawn[arc] = shape, (self.all_routes or self.routes).fitted(shape)
        return self._drawn[arc][0]

    @cached_property
    def _drawn(self) -> dict[str, tuple[tuple[Point, ...], Mapping[str, Point]]]:
        return {}

    def targets(self, arc: str) -> Mapping[str, Point]:
        """By area, for a named or a drawn arc."""
        return (
            self._drawn[arc][1] if self.drawn_shape(arc) else {} if self.is_control(arc) else self.arcs[arc]
        )

    def route_targets(self, arc: str | None) -> list[Point]:
        """The targets along the longest route."""
        route = self.routes.longest_from(next(iter(self.areas)))
        return [target for name in route if (target := self.target(self.areas[name], arc))]

    def wording_arc(self, arc: str | None) -> str | None:
        """The arc whose prose is told. A drawn arc borrows that of the one most like it, if any is."""
        if arc is None or not self.drawn_shape(arc):
            return arc and self.told_like.get(arc, arc)
        routes = self.all_routes or self.routes
        route = routes.longest_from(routes.order[0])

        def along(name: str) -> list[Point]:
            return [self.targets(name)[it] for it in route if it in self.targets(name)]

        return nearest_arc(along(arc), {name: along(name) for name in self.worded_arcs})

    @cached_property
    def routes(self) -> Routes:
        return Routes({name: area.exits for name, area in self.areas.items()})

    @cached_property
    def revisited(self) -> frozenset[str]:
        """The areas that another goes back to."""
        return frozenset(area.returns_to for area in self.areas.values() if area.returns_to)

    def areas_from(self, first: str | None) -> list[Area]:
        """An area, or the story's first, and all that can come after it, each after those that lead to it."""
        return [self.areas[name] for name in self.routes.onward(first or next(iter(self.areas)))]

    def after(self, area: Area) -> list[Area]:
        return [self.areas[name] for name in self.routes.next[area.id]]

    def along(self, route: Sequence[str | None]) -> "Pack":
        """The pack with only those exits of a route's areas that keep to it. None at its end is an ending."""
        areas = dict(self.areas)
        for name, to in pairwise(route):
            assert name is not None
            exits = tuple(way for way in areas[name].exits if way.to == to)
            areas[name] = replace(areas[name], exits=exits or (AreaExit(to),))
        return replace(self, areas=areas)


@dataclass(frozen=True, eq=False, kw_only=True)
class SeededPack(Pack):
    """A pack whose locks have been compiled into things and rules for one seed."""

    written: Pack
    seed: int
