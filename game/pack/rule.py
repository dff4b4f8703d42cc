"""A loaded rule, and the plain rules that its outcomes compile to."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from game.affect.plane import NEUTRAL, Point
from game.pack.cues import Cues
from game.pack.minds.specs import ActorSpec
from game.pack.terms import NOWHERE, PLAYER, Amounts, Prose, SourceLocation, Term, Trigger, Weather


@dataclass(frozen=True, slots=True)
class Outcome:
    """One way that a rule can turn out, with what it takes from the rule filled in."""

    name: str
    outputs: tuple[Term, ...]
    affect: Point
    text: Prose
    feeling: str | None
    stirs: Mapping[str, Amounts]
    influences: Mapping[str, Amounts]
    when: tuple[tuple[int | None, Term], ...] = ()
    """Each term, with the index of the input that it is about, if it is about one."""
    excludes: tuple[str, ...] = ()
    """Besides the rule's."""
    formerly: tuple[str, ...] = ()
    place: SourceLocation = NOWHERE
    cues: Cues = ()
    """They follow the rule's."""
    sound: str | None = None


@dataclass(frozen=True)
class Rule:
    """A change from input things to output things, and its effect on the player's affect.

    A rule with `outcomes` is never applied itself. Each outcome compiles to a *variant*: a plain rule with
    the same id, which the search and the game treat like any other.
    """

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
    """Ids and keys, both ways: those that it names, and those that name it."""
    place: SourceLocation = NOWHERE
    trigger: Trigger | None = None
    """Set for an event, which is never a puzzle's step or the player's action."""
    hour: float | None = None
    weather: Weather | None = None
    stirs: Mapping[str, Amounts] = field(default_factory=dict)
    influences: Mapping[str, Amounts] = field(default_factory=dict)
    actor: ActorSpec | None = None
    """Set for what a character does, which is likewise never a step or an action."""
    feeling: str | None = None
    tags: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    outcome: str | None = None
    """Set on a variant."""
    when: tuple[Term, ...] = ()
    """What a variant needs to be there, besides its inputs."""
    unless: tuple[Term, ...] = ()
    cues: Cues = ()
    hints: tuple[Prose, ...] = ()
    reply: str | None = None
    hidden: bool = False
    shown_after: tuple[str, ...] = ()
    tried_with: tuple[str, ...] = ()
    not_yet: Prose = ()
    asks: str | None = None
    sound: str | None = None

    @property
    def by_player(self) -> bool:
        return self.trigger is None and self.actor is None

    @property
    def key(self) -> str:
        """The id, or for a variant `id/outcome`."""
        return self.id if self.outcome is None else key_of(self.id, self.outcome)

    @cached_property
    def made(self) -> tuple[int, ...]:
        """The indexes of the outputs that are new things."""
        outputs = enumerate(zip(self.outputs, self.pairs, strict=True))
        return tuple(index for index, (term, pair) in outputs if pair is None and term.kind != PLAYER)

    @property
    def changes_things(self) -> bool:
        kept = zip(self.outputs, self.pairs, strict=True)
        return any(term.props or (pair is None and term.kind != PLAYER) for term, pair in kept) or any(
            slot not in self.pairs and term.kind != PLAYER for slot, term in enumerate(self.inputs)
        )

    def role(self, slot: int) -> tuple[Term, Term | None]:
        """An input, and what becomes of it: its output, or None if it is used up."""
        return self.inputs[slot], self.outputs[self.pairs.index(slot)] if slot in self.pairs else None

    @property
    def conditions(self) -> tuple[Term, ...]:
        return self.inputs + self.when

    @property
    def variants(self) -> tuple[Rule, ...]:
        """One rule for each outcome, or just this one."""
        return tuple(self._variants.values()) if self.outcomes else (self,)

    def variant(self, outcome: str | None) -> Rule:
        """The variant for that outcome. Without such an outcome, the rule as written."""
        return self._variants.get(outcome, self) if outcome else self

    def with_affects(self, affect_of: Callable[[Rule], Point]) -> Rule:
        """The rule with a new affect for each variant."""
        if not self.outcomes:
            return replace(self, affect=affect_of(self))
        changed = (replace(each, affect=affect_of(self.variant(each.name))) for each in self.outcomes)
        return replace(self, outcomes=tuple(changed))

    @cached_property
    def for_planning(self) -> Rule:
        """The rule with its `when` as further inputs that it leaves alone, so that a plan can meet them."""
        kept = {slot: term for slot, term in enumerate(self.when, len(self.inputs)) if term.kind != PLAYER}
        outputs = (*self.outputs, *(Term(term.kind) for term in kept.values()))
        return replace(self, inputs=self.conditions, outputs=outputs, pairs=(*self.pairs, *kept), when=())

    @cached_property
    def _variants(self) -> Mapping[str, Rule]:
        return {outcome.name: self._turned_out(outcome) for outcome in self.outcomes}

    def _turned_out(self, outcome: Outcome) -> Rule:
        conditions = list(self.inputs)
        for slot, term in outcome.when:
            if slot is None:
                slot = next((at for at, had in enumerate(conditions) if had.kind == term.kind), None)
            if slot is None:
                conditions.append(term)
            else:
                conditions[slot] = Term(term.kind, tuple(dict.fromkeys(conditions[slot].props + term.props)))
        return replace(
            self,
            inputs=tuple(conditions[: len(self.inputs)]),
            when=tuple(conditions[len(self.inputs) :]),
            outputs=outcome.outputs,
            pairs=pair_up(self.inputs, outcome.outputs),
            affect=outcome.affect,
            text=outcome.text,
            feeling=outcome.feeling,
            stirs=outcome.stirs,
            influences=outcome.influences,
            excludes=self.excludes + outcome.excludes,
            formerly=outcome.formerly,
            place=outcome.place,
            cues=self.cues + outcome.cues,
            sound=outcome.sound,
            outcomes=(),
            outcome=outcome.name,
        )


def key_of(rule: str, outcome: str | None) -> str:
    return rule if outcome is None else f"{rule}/{outcome}"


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
