"""The keys of a study's file, as they are written."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo, model_validator

from game.files import BadInputError
from game.pack import scalars
from game.pack.diagnostics import Speller, nearest, shown
from game.pack.drawn_arcs import arc_from_list
from game.pack.field_types import Name, Text, Whole, listed, one_of
from game.pack.load import require_known
from game.pack.model import NO_TARGETS, Pack
from game.pack.spec import Spec
from game.playtest.study.codes import MOST_CODES, plain

FORMAT = 1
AS_WRITTEN = "as_written"
MOMENTS = "before", "area", "after"
_MOST_MARKS, _MOST_CHOICES = 11, 12


def _pack_of(info: ValidationInfo) -> Pack:
    assert isinstance(info.context, Pack)
    return info.context


def _arc(raw: object, info: ValidationInfo) -> str | None:
    """None stands for the areas' own targets."""
    pack = _pack_of(info)
    if raw == AS_WRITTEN and raw not in pack.arcs:
        return None
    if isinstance(raw, str) and (close := nearest(raw, [AS_WRITTEN, NO_TARGETS])) and not pack.has_arc(raw):
        raise ValueError(f"no arc is called '{shown(raw)}'; did you mean '{close}'?")
    try:
        return require_known(pack, arc_from_list(raw) if isinstance(raw, list) else scalars.text(raw), None)[
            0
        ]
    except BadInputError as error:
        raise ValueError(str(error).removeprefix("arc: ")) from None


def _moment(raw: object, info: ValidationInfo) -> str:
    if (name := scalars.name(raw)) not in (known := [*MOMENTS, *_pack_of(info).areas]):
        raise ValueError(Speller().unknown("moment or area", name, known))
    return name


def _codes(raw: object) -> int | tuple[str, ...]:
    if not isinstance(raw, list):
        if not 1 <= (count := scalars.whole(raw)) <= MOST_CODES:
            raise scalars.expected(f"a number from 1 to {MOST_CODES}, or a list of your own codes", raw)
        return count
    first: dict[str, str] = {}
    for code in map(scalars.text, raw):
        if not plain(code):
            raise scalars.expected("a code with letters or digits", code)
        if plain(code) in first:
            raise ValueError(
                f"'{shown(first[plain(code)])}' and '{shown(code)}' count as one code; change one"
            )
        first[plain(code)] = code
    if not first:
        raise ValueError("this list is empty; give some codes, or how many to make")
    return tuple(first.values())


def _scale(raw: object) -> tuple[int, int]:
    ends = [scalars.number(end, -100, 100) for end in listed(raw)]
    if len(ends) != 2 or not all(end.is_integer() for end in ends) or not 0 < ends[1] - ends[0] < _MOST_MARKS:
        raise ValueError(
            f"give two whole numbers, the lower first, with up to {_MOST_MARKS} marks, as in [1, 7]"
        )
    return int(ends[0]), int(ends[1])


class QuestionSpec(Spec):
    """One of a study's own questions. With neither `scale` nor `choices`, the answer is typed."""

    text: Text
    when: Annotated[list[Annotated[str, PlainValidator(_moment)]], BeforeValidator(listed)] = Field(["after"])
    scale: Annotated[tuple[int, int], PlainValidator(_scale)] | None = None
    ends: list[Text] = Field([])
    choices: list[Text] = Field([])

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.scale and self.choices:
            raise ValueError("it has both `scale` and `choices`; keep one")
        if self.ends and not (self.scale and len(self.ends) == 2):
            raise ValueError("`ends` is the words at the two ends of a `scale`, as in [not at all, very]")
        if self.choices and not 2 <= len(set(self.choices)) == len(self.choices) <= _MOST_CHOICES:
            raise ValueError(f"give from 2 to {_MOST_CHOICES} different `choices`")
        return self

    @property
    def kind(self) -> Literal["scale", "choice", "words"]:
        return "scale" if self.scale else "choice" if self.choices else "words"


class StudySpec(Spec):
    """A study's file. docs/studies.md explains the keys."""

    format: Whole = FORMAT
    title: Text
    pack: Text = ""
    conditions: Annotated[dict[Name, Annotated[str | None, PlainValidator(_arc)]], Field(min_length=1)]
    codes: Annotated[int | tuple[str, ...], PlainValidator(_codes)] = 100
    shuffle: Whole = 1
    seeds: Annotated[list[Whole], BeforeValidator(listed)] = Field([])
    rate: Annotated[str, *one_of("area", "action", "never")] = "area"
    consent: Text
    debriefing: Text
    send_to: Text = ""
    questions: dict[Name, QuestionSpec] = Field({})
