"""The keys of a lock, and of the choice between layouts."""

from typing import Annotated, get_args

from pydantic import Field, PlainValidator

from game.affect.plane import NEUTRAL
from game.pack import field_types, json_schema, scalars, term_types
from game.pack.diagnostics import Speller
from game.pack.locks.evaluators import EVALUATORS
from game.pack.prose_spec import Prose
from game.pack.spec import Spec
from game.pack.tiles import Barrier

MOST_LOCKS = 8
_MOST_CANDIDATES = 60
_LARGEST = 1000


def _evaluator(raw: object) -> str:
    if (name := scalars.name(raw)) not in EVALUATORS:
        raise ValueError(Speller().unknown("evaluator", name, EVALUATORS))
    return name


def _between(least: int, most: int) -> PlainValidator:
    def read(raw: object) -> int:
        if not least <= (number := scalars.whole(raw)) <= most:
            raise scalars.expected(f"a whole number from {least} to {most}", raw)
        return number

    return PlainValidator(read)


_WHOLE, _NAME = field_types.form("whole", json_schema.WHOLE), field_types.form("text", json_schema.TEXT)
_Barrier = Annotated[Barrier, *field_types.one_of(*get_args(Barrier))]
_Numbers = Annotated[
    dict[
        Annotated[str, PlainValidator(_evaluator)],
        Annotated[float, PlainValidator(lambda raw: scalars.number(raw, -1, _LARGEST))],
    ],
    field_types.form("props", json_schema.mapping(json_schema.number(-1, _LARGEST))),
]
_Item = Annotated[str, field_types.reference("item"), _NAME]
_Rule = Annotated[str, field_types.reference("rule"), _NAME]
_Candidates = Annotated[int, _between(1, _MOST_CANDIDATES), _WHOLE]
LockCount = Annotated[int, _between(0, MOST_LOCKS), _WHOLE]
LockIds = Annotated[list[Annotated[str, field_types.reference("lock")]], *field_types.id_list("locks")]


class LockSpec(Spec):
    """A barrier in the land, and what opens it."""

    barrier: _Barrier = "door"
    """How it is part of the land."""
    thing: _Item | None = None
    """The item that stands in the barrier, for the player to act on. The lock's id if absent."""
    key: term_types.Needs = Field(default_factory=list)
    """What opens it: things to carry, or an ability such as player: {swims: true}."""
    uses_up: field_types.Flag = False
    """Opening it uses up the key's things. Otherwise they are kept."""
    action: field_types.Text = "Open"
    """The verb in the prompt."""
    affect: field_types.Change = NEUTRAL
    """[valence, arousal], added when the first of its kind on an area's way is opened."""
    text: Prose = Field(default_factory=list)
    """Shown then."""
    again: Prose = Field(default_factory=list)
    """Shown for the others of its kind, which have no affect. The same as `text` if absent."""
    hint: Prose = Field(default_factory=list)
    """Shown when the player asks for help."""
    rule: _Rule | None = None
    """An ordinary rule that opens it, in place of the seven keys above. Its thing is then in the scene."""


class LayoutSpec(Spec):
    """How the best of several layouts is chosen, in an area with locks."""

    candidates: _Candidates | None = None
    """How hard to look for a good layout, or how many candidates a new tile has. 12 if absent."""
    weights: _Numbers = Field(default_factory=dict)
    """How much each evaluator counts, as in {backtracking: 3}. 0 turns one off."""
    aims: _Numbers = Field(default_factory=dict)
    """What each evaluator wants its measure to be, as in {seen_first: 2}."""
    guards: field_types.ItemIds = Field(default_factory=list)
    """The items or kinds that count as guarding a key when they stand near it."""
