"""Tying a change in the stories to the edit that made it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.pack.model import Pack
from game.pack.terms import Term
from game.playtest.comparison.changes import RunPair, TraitChange
from game.playtest.comparison.edits import Edit
from game.playtest.comparison.traits import Trait, as_written
from game.playtest.trials.trial import AreaResult

_MOSTLY = 0.8


@dataclass(frozen=True, eq=False)
class EditedEntry:
    """All the edits to one rule, item, area, arc or setting."""

    edits: Sequence[Edit]
    packs: tuple[Pack, Pack]

    @property
    def kind(self) -> str:
        return self.edits[0].kind

    @property
    def id(self) -> str:
        return self.edits[0].owner

    @cached_property
    def alters_play(self) -> bool:
        return any(edit.reach == "play" for edit in self.edits)

    def owns(self, trait: Trait) -> bool:
        """Whether the trait is this very entry, or one of its outcomes."""
        kinds = {
            "rule": "deed event outcome",
            "item": "character companion thing",
            "area": "route",
            "lock": "deed",
        }
        name = trait.id.rpartition("/")[0] if trait.kind == "outcome" else trait.id
        name = name.rpartition("@")[0] if self.kind == "lock" else name
        return self.alters_play and name == self.id and trait.kind in kinds.get(self.kind, "").split()

    def names(self, trait: Trait) -> bool:
        """Whether the trait is its own, a thing that it takes or makes, or the feeling of its area."""
        if trait.of_feeling:
            return self.alters_play and trait.id in self._areas
        terms = (term for term in self._terms if term.kind == trait.id)
        if trait.kind == "companion":
            return self.owns(trait) or any("follows" in dict(term.props) for term in terms)
        return self.owns(trait) or (trait.kind in ("character", "thing") and any(terms))

    def met_by(self, pair: RunPair, area: str | None = None) -> bool:
        """Whether either run came upon it, by the end of that area."""
        if self.kind == "arc" and pair.after.arc != self.id:
            return False
        for run in (pair.before, pair.after):
            passed = [visit.area for visit in run.visits]
            so_far = run.visits[: passed.index(area) + 1] if area in passed else run.visits
            if any(map(self._met_in, so_far)) or (self.kind == "rule" and self.id in run.behaviours):
                return True
        return False

    def _met_in(self, visit: AreaResult) -> bool:
        match self.kind:
            case "rule":
                return any(as_written(self.packs[1], it) == self.id for it in visit.done + visit.puzzle)
            case "item":
                return any(
                    self.id in pack.items[it].kinds
                    for pack in self.packs
                    for it in visit.cast
                    if it in pack.items
                )
            case "area" | "arc":
                return any(
                    it.id == visit.area and (it.changed != "target" or visit.target in (it.before, it.after))
                    for it in self.edits
                )
            case _:
                return True

    @cached_property
    def _terms(self) -> set[Term]:
        rules = [pack.rules[self.id] for pack in self.packs if self.kind == "rule" and self.id in pack.rules]
        terms = (term for rule in rules for each in rule.variants for term in each.inputs + each.outputs)
        return set(terms) if self.alters_play else set()

    @cached_property
    def _areas(self) -> set[str]:
        if self.kind != "rule":
            return {edit.id for edit in self.edits if self.kind in ("area", "arc")}
        rules = [pack.rules[self.id] for pack in self.packs if self.id in pack.rules]
        return {area for rule in rules for area in rule.areas or ()}


def edited_entries(edits: Sequence[Edit], old: Pack, new: Pack) -> list[EditedEntry]:
    grouped: dict[tuple[str, str], list[Edit]] = {}
    for edit in edits:
        grouped.setdefault((edit.kind, edit.owner), []).append(edit)
    return [EditedEntry(group, (old, new)) for group in grouped.values()]


def suspects(change: TraitChange, entries: Sequence[EditedEntry]) -> list[EditedEntry]:
    """The entries that may have caused it: those that the changed runs had met by then.

    Of these, one that is the trait itself comes before one that names it, and that before the rest.
    """
    trait, able = change.trait, [entry for entry in entries if entry.alters_play]
    areas = {pair: pair.has.get(trait) or pair.had[trait] for pair in change.showing}
    met = [it for it in able if sum(it.met_by(*each) for each in areas.items()) >= _MOSTLY * len(areas)]
    return [it for it in able if it.owns(trait)] or [it for it in met if it.names(trait)] or met or able
