"""Every key of the pack format. The loader, the JSON Schema and the editor's forms all come from here.

To add a key, add a field here. If `game.pack.model` has a field of the same name, it is filled in.
"""

from typing import Annotated, Any

from pydantic import Field, model_validator

from game.affect.plane import NEUTRAL
from game.pack import field_types, json_schema, term_types
from game.pack.answer_spec import AnswerSpec
from game.pack.biomes import BiomeIds, BiomeSpec, Decor, ExitPicture, Scenery, Surface
from game.pack.cue_spec import CueList
from game.pack.director_spec import ClockSpec, DirectorSpec, DriftSpec, MemorySpec
from game.pack.endless import EndlessSpec
from game.pack.exit_spec import Exits
from game.pack.locks.specs import LayoutSpec, LockCount, LockIds, LockSpec
from game.pack.minds import specs as mind_keys
from game.pack.minds.specs import ActorSpec, MindsSpec
from game.pack.prose_spec import Guesses, Pages
from game.pack.prose_spec import LineSpec as LineSpec
from game.pack.prose_spec import Prose as Prose
from game.pack.room_styles import ROOM_STYLES
from game.pack.spec import Spec as Spec
from game.pack.terms import PLAYER

FORMAT = 1
CUE_KEYS = ("cues", "intro_cues", "outro_cues", "ending_cues", "dressing")
SCRATCH = "x-"
"""Top-level keys that start with this are ignored: a place to keep anchors."""


class PersonalitySpec(Spec):
    """A character's five traits."""

    openness: field_types.Trait = 0
    """From set in their ways (-1) to curious (1)."""
    conscientiousness: field_types.Trait = 0
    """From careless (-1) to careful (1)."""
    extraversion: field_types.Trait = 0
    """From withdrawn (-1) to outgoing (1)."""
    agreeableness: field_types.Trait = 0
    """From hostile (-1) to kind (1)."""
    neuroticism: field_types.Trait = 0
    """From steady (-1) to anxious (1)."""


class ItemSpec(Spec):
    """A kind of thing."""

    name: field_types.Text | None = None
    """What the player reads. Made from the id if absent."""
    isa: field_types.ItemIds = Field(default_factory=list)
    """Parent items. It inherits their props and flags, the first parent first."""
    abstract: field_types.Flag = False
    """Only a kind, never a thing in the world. Not inherited."""
    carryable: field_types.Flag = False
    """Can go in the bag. Inherited."""
    spawnable: field_types.Flag = True
    """The generator may place one. Otherwise it comes from a scene or a rule. Inherited."""
    unique: field_types.Flag = False
    """There are never two of it at once. Inherited."""
    remembers: field_types.Flag = False
    """Keeps its properties from one area's scene to the next. It is unique, and never spawned. Inherited."""
    props: field_types.Properties = Field(default_factory=dict)
    """The flags, numbers or words that a new one has. An unset property reads as false."""
    description: Prose = Field(default_factory=list)
    """Shown when the player looks at it."""
    talk: Prose = Field(default_factory=list)
    """What it says when the player talks to it."""
    for_later: Prose = Field(default_factory=list)
    """Why to take it along, shown with the goal when a later area needs it."""
    kept: field_types.Flag = False
    """The player cannot put it down. Inherited."""
    guesses: Guesses = Field(default_factory=dict)
    """Why it does no good to use some kind of thing on this one, as in {axe: It is solid iron}. Inherited."""
    houses: field_types.ItemIds = Field(default_factory=list)
    """Things that are in it or on it. What is used on it in vain is tried on them."""
    no_use: Prose = Field(default_factory=list)
    """Shown when it is used on a {target} that has nothing else to say. Inherited."""
    answer: AnswerSpec | None = None
    """A number, word or order that each seed draws for it, and that a rule `asks` for."""
    sprite: field_types.Sprite | None = None
    """The name of its picture in sprites/, where that is not its id."""
    size: Annotated[float, *field_types.number_between(0.1, 12)] | None = None
    """The longer side of its sprite, in tiles, for a picture that was made at another scale."""
    personality: PersonalitySpec | None = None
    """Makes it a character. Five traits, each from -1 to 1, set its resting mood. Inherited."""
    likes: mind_keys.Likes = Field(default_factory=dict)
    """How a character feels about other items or the player, from -1 to 1, as in {fawn: 0.8}. Inherited."""
    thinks: mind_keys.Model | None = None
    """How a character chooses. stages (the default): exactly. chance: with noise that follows arousal."""
    feels: mind_keys.Feels = Field(default_factory=dict)
    """Influences on a character while one of its properties is set, as in {sick: illness}. Inherited."""
    spreads: mind_keys.Influences = Field(default_factory=dict)
    """Influences on characters within three tiles of it, as in {warmth: 0.5}. Inherited."""


class OutcomeSpec(Spec):
    """One way that a rule can turn out. What it leaves out is as the rule has it."""

    affect: field_types.Change = NEUTRAL
    """[valence, arousal], added to the player's affect. Each from -2 to 2."""
    text: Prose = Field(default_factory=list)
    """Shown when it turns out this way."""
    feeling: field_types.Text | None = None
    """What the player feels, in a word such as grief or relief. The HUD and the portrait follow it."""
    outputs: term_types.Outputs | None = None
    """What there is afterwards, in place of the rule's outputs."""
    when: term_types.Tests = Field(default_factory=list)
    """Terms that must all match for it to turn out this way."""
    excludes: field_types.RuleIds = Field(default_factory=list)
    """More rules, or outcomes as rule/outcome, that never share a run with this one. Works both ways."""
    stirs: mind_keys.Stirs = Field(default_factory=dict)
    """Emotions that it raises in characters, in place of the rule's."""
    influences: mind_keys.Doses = Field(default_factory=dict)
    """Doses of influences that it gives characters, in place of the rule's."""
    cues: CueList = Field(default_factory=list)
    """What is seen when it turns out this way, after the rule's own cues."""
    sound: field_types.Text | None = None
    """What is heard with its text, in place of the rule's sound."""
    formerly: field_types.Words = Field(default_factory=list)
    """What it used to be called: a rule's id, or rule/outcome. Saves and recordings are read accordingly."""


class RuleSpec(Spec):
    """Something that the player can do."""

    @model_validator(mode="before")
    @classmethod
    def _outputs_from_outcomes(cls, raw: Any) -> Any:
        """A rule needs no outputs of its own if every outcome has some."""
        outcomes = raw.get("outcomes") if isinstance(raw, dict) and raw.get("outputs") is None else None
        written = list(outcomes.values()) if isinstance(outcomes, dict) else []
        if written and all(isinstance(each, dict) and each.get("outputs") for each in written):
            return raw | {"outputs": PLAYER}
        return raw

    action: field_types.Text | None = None
    """The verb in the prompt. Made from the id if absent."""
    inputs: term_types.Inputs
    """What it needs, each a different thing; `coin: 3` is three. The player acts on the first."""
    outputs: term_types.Outputs
    """What there is afterwards; the first is the main output. An input not listed again is used up."""
    unless: term_types.Tests = Field(default_factory=list)
    """It is not on offer while one of these matches: in the bag if carryable, else in the area."""
    affect: field_types.Change = NEUTRAL
    """[valence, arousal], added to the player's affect. Each from -2 to 2."""
    text: Prose = Field(default_factory=list)
    """Shown when it happens."""
    feeling: field_types.Text | None = None
    """What the player feels, in a word such as grief or relief. The HUD and the portrait follow it."""
    outcomes: dict[field_types.Name, OutcomeSpec] = Field(default_factory=dict)
    """The ways that it can turn out, by name. The player sees one action, and the story chooses."""
    tags: field_types.Words = Field(default_factory=list)
    """Words of your choice, such as cruel. See the pack's `never_forced`."""
    hint: Prose = Field(default_factory=list)
    """Shown when the player asks for help."""
    hints: Pages = Field(default_factory=list)
    """Plainer hints, one for each time that the player asks again. The game's own come after them."""
    cues: CueList = Field(default_factory=list)
    """What is seen when it happens, before its text."""
    sound: field_types.Text | None = None
    """What is heard with its text: a file in sounds/ without its suffix, or one of the theme's cues."""
    reply: field_types.Text | None = None
    """What the player says to do it. It is then offered in talk with its first input, not on the prompt."""
    hidden: field_types.Flag = False
    """It stays off the prompt, and is done by using one of its things on another."""
    shown_after: field_types.Happenings = Field(default_factory=list)
    """It is hidden until one of these: a rule, a rule/outcome, or a look at or a word with an item."""
    tried_with: field_types.ItemIds = Field(default_factory=list)
    """Things besides its inputs that do it when they are used on its first input."""
    not_yet: Prose = Field(default_factory=list)
    """Shown when the player uses the right things on each other too soon."""
    asks: Annotated[field_types.ItemId, field_types.form("text", json_schema.TEXT)] | None = None
    """The item whose `answer` the player must give."""
    areas: field_types.AreaIds | None = None
    """The areas where it applies. All if absent."""
    offer: field_types.Offer = "always"
    """always: on offer whenever its inputs match. planned: only while it is part of the area's puzzle."""
    repeatable: field_types.Flag = False
    """Can happen more than once in an area, and in a plan."""
    excludes: field_types.RuleIds = Field(default_factory=list)
    """Rules, or outcomes as rule/outcome, that never share a run with this one. Works both ways."""
    trigger: field_types.Trigger | None = None
    """Makes it an event, which happens by itself: on enter, near its first input, at an hour, in a weather,
    or when the director chooses."""
    hour: field_types.Hour | None = None
    """An event waits until the clock has reached this hour."""
    weather: field_types.Weather | None = None
    """An event happens only in this weather."""
    stirs: mind_keys.Stirs = Field(default_factory=dict)
    """Emotions that it raises in characters, as in {fawn: gratitude} or {fawn: {joy: 0.3}}."""
    influences: mind_keys.Doses = Field(default_factory=dict)
    """Doses of influences that it gives characters, as in {fawn: medicine}. A negative dose relieves."""
    actor: ActorSpec | None = None
    """Makes it something that a character chooses to do, and never a puzzle's step or a prompt."""
    formerly: field_types.Words = Field(default_factory=list)
    """The ids that it used to have. Saves and recordings are read accordingly."""


class AreaSpec(Spec):
    """A place with a goal, and the feeling to leave it with."""

    name: field_types.Text | None = None
    """What the player reads. Made from the id if absent."""
    goal: term_types.Goals
    """A term, a list of which any one will do, or `all: [...]`. The area is done when things match."""
    objective: Prose = Field(default_factory=list)
    """The goal in the player's words."""
    target: field_types.Feeling | None = None
    """The affect to end on: [valence, arousal] or an emotion's name. With none, any puzzle will do."""
    tolerance: field_types.Distance = 0.1
    """A puzzle hits when it ends within this distance of the target."""
    path: field_types.Route | None = None
    """The way to the target: direct, curve, zigzag, or points and emotions to pass through."""
    steps: field_types.Steps = (1, 12)
    """[fewest, most] steps in the puzzle, up to 40. One number means exactly that many."""
    depth: field_types.Depth | None = None
    """[shortest, longest] length of the puzzle's longest chain of dependent steps."""
    scene: term_types.Things = Field(default_factory=list)
    """Things that always stand there."""
    exits: Exits | None = None
    """Where it leads, as in {to: roof, when: [key]}. If absent, to the next area. [] ends the story."""
    place: field_types.AreaId | None = None
    """An earlier area to go back to: this one is played on its map, with its things as they were left."""
    checklist: Prose = Field(default_factory=list)
    """The parts of the goal, listed under it. Each has a `say`, and is ticked while its `when` holds."""
    intro: Prose = Field(default_factory=list)
    """Shown on arrival."""
    outro: Prose = Field(default_factory=list)
    """Shown when the area is done."""
    ending: Prose = Field(default_factory=list)
    """Shown in place of the pack's ending, if the story ends here."""
    intro_cues: CueList = Field(default_factory=list)
    """What is seen on arrival, before the intro."""
    outro_cues: CueList = Field(default_factory=list)
    """What is seen on leaving, before the outro."""
    ending_cues: CueList = Field(default_factory=list)
    """What is seen in place of the pack's `ending_cues`, if the story ends here."""
    dressing: CueList = Field(default_factory=list)
    """Cues that are in force for as long as they apply: things far off, lights and poses."""
    mending: Prose = Field(default_factory=list)
    """Shown when a dead end here is mended, in place of the pack's words. {things} lists what has come."""
    weather: field_types.Weather = "clear"
    """The weather on arrival. It then comes and goes, with clear spells between."""
    influences: mind_keys.Influences = Field(default_factory=dict)
    """Influences on every character here, as in {hostility: 0.4}."""
    scenery: Scenery = "wood"
    """The biome of the place. If absent, generated land starts in a wood and may lead into any other."""
    biomes: BiomeIds = Field(default_factory=list)
    """The biomes that generated land is made of, in place of `scenery`."""
    sky: field_types.Sky | None = None
    """The time of day here, in place of the theme's and the clock's."""
    indoors: field_types.Flag = False
    """It is rooms, with no sky, weather or planted scenery. Feeling shows in the light."""
    style: Annotated[str, *field_types.one_of(*ROOM_STYLES)] = "home"
    """The look of its rooms: floor, walls, doors, lamps and furniture."""
    floor: Surface | None = None
    """A picture from scenery/, or a colour in quotes, in place of the style's floor."""
    walls: Surface | None = None
    """The same for the faces of its walls."""
    tiled: field_types.Text | None = None
    """A map from Tiled, as in maps/ward.tmx, in place of `map`."""
    set_piece: field_types.Piece = Field(default_factory=list)
    """Rows of a map's signs with no start or exit. The land is generated around them."""
    map: field_types.Map = Field(default_factory=list)
    """Rows of signs: . , : _ = + ground, ~ T # % ^ W solid, @ start, > exit, * spawn point, a-z legend."""
    legend: field_types.Legend = Field(default_factory=dict)
    """For each letter on the map, the item or kind that stands there when the area has one."""
    decor: Decor = Field(default_factory=dict)
    """For each capital letter on the map, a solid picture from scenery/, as in {H: house}."""
    exit_barrier: ExitPicture | None = None
    """A picture from scenery/ that bars the exit in place of a gate or a door, or none."""
    locks: LockIds = Field(default_factory=list)
    """The locks between the start and the exit, in order. On a map, each stands where its thing is drawn."""
    choose_locks: LockCount | None = None
    """Each seed takes this many of `locks`, in an order of its own."""
    nooks: LockIds = Field(default_factory=list)
    """The lock of each optional place off the way."""
    finds: term_types.Things = Field(default_factory=list)
    """Things that lie in the nooks, in the same order."""
    shortcuts: LockCount = 0
    """How many more gates lead back, each opened by the key that is found where it starts."""
    layout: LayoutSpec | None = None
    """How this area's layout is chosen, where that differs from the pack's way."""
    formerly: field_types.Words = Field(default_factory=list)
    """The ids that it used to have. Saves and recordings are read accordingly."""


class SettingsSpec(Spec):
    """The keys that a pack has once."""

    format: field_types.Whole = FORMAT
    """The version of the pack format."""
    title: field_types.Text | None = None
    """Shown on the title screen. The first area's name if absent."""
    start: field_types.Feeling = NEUTRAL
    """The player's first affect: [valence, arousal] or an emotion's name."""
    first_area: field_types.AreaId | None = None
    """The area that begins the story. The first that is written if absent."""
    bag: term_types.Things = Field(default_factory=list)
    """What the player starts with."""
    opening: Prose = Field(default_factory=list)
    """Shown before the first area."""
    ending: Prose = Field(default_factory=list)
    """Shown after the last area."""
    ending_cues: CueList = Field(default_factory=list)
    """What is seen in the last area, after its outro and before the ending."""
    epilogue: Pages = Field(default_factory=list)
    """Pages that follow any ending. Each is prose, and is left out if no line applies."""
    dressing: CueList = Field(default_factory=list)
    """Cues that are in force in every area, before its own `dressing`."""
    no_use: Prose = Field(default_factory=list)
    """Shown when a {thing} is used on a {target} and nothing else answers."""
    mending: Prose = Field(default_factory=list)
    """Shown when a dead end is mended. {things} lists what has come."""
    never_forced: field_types.Words = Field(default_factory=list)
    """Tags. The player may choose a rule that has one, but no plan, mending or hint depends on it."""
    ways: field_types.Ways | None = None
    """How many ways to each need are set out. If absent: 2 with `never_forced` or outcomes, else 1."""
    offered_arcs: field_types.ArcIds | None = None
    """The arcs that the title screen offers, and that `check` holds to their targets. All if absent."""
    told_like: field_types.ArcPairs = Field(default_factory=dict)
    """For an arc, another whose wordings and cues it has, as in {my_arc: tragedy}."""
    plane_words: field_types.FeelingNames = Field(default_factory=list)
    """The emotions and feelings that label the plane and name the player's affect."""
    drift: DriftSpec | None = None
    """Feeling mellows toward a resting point while nothing happens. Off if absent."""
    director: DirectorSpec | None = None
    """Picks outcomes, re-plans, paces events, and adapts to the player. Off if absent."""
    memory: MemorySpec | None = None
    """Repeats dull, characters grow stale, attachment grows, and puzzles vary. Off if absent."""
    clock: ClockSpec | None = None
    """The time of day, for events and the picture. Off if absent."""
    minds: MindsSpec | None = None
    """Changes to the tables behind characters' moods and choices."""
    layout: LayoutSpec | None = None
    """How the best of several layouts is chosen, in areas with locks."""
    endless: EndlessSpec | None = None
    """How `play --endless` makes each new stretch. It has no effect on other play."""


class PackSpec(SettingsSpec):
    """A Moodwright pack, or one file of it."""

    emotions: dict[field_types.Name, field_types.Spot] = Field(default_factory=dict)
    """Names for points on the plane. They add to the built-in ones, or override them."""
    items: dict[field_types.Name, ItemSpec] = Field(default_factory=dict)
    """The kinds of thing, by id."""
    rules: dict[field_types.Name, RuleSpec] = Field(default_factory=dict)
    """What the player can do, by id."""
    areas: dict[field_types.Name, AreaSpec] = Field(default_factory=dict)
    """The places, by id. The first begins the story, and each leads to the next unless it has `exits`."""
    biomes: dict[field_types.Name, BiomeSpec] = Field(default_factory=dict)
    """Kinds of country, by id. They add to the built-in ones, or change them."""
    locks: dict[field_types.Name, LockSpec] = Field(default_factory=dict)
    """Barriers in the land and what opens them, by id."""
    arcs: dict[field_types.Name, field_types.Arc] = Field(default_factory=dict)
    """Other targets for the areas, by name: {area: target}, or a list of targets fitted to all the areas."""


SECTIONS = tuple(key for key in PackSpec.model_fields if key not in SettingsSpec.model_fields)
"""The top-level keys that hold entries by id, and that several files can add to."""
