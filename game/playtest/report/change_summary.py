"""The sentences with which a comparison of versions opens: each edit, with what it did to the stories."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.playtest.comparison.causes import EditedEntry
from game.playtest.comparison.changes import LEVEL, TraitChange
from game.playtest.comparison.traits import KINDS
from game.playtest.comparison.versions import VersionComparison
from game.playtest.report.change_words import cause_of, change_clause, edit_sentence
from game.playtest.report.table import counted, listed

_MOST_EDITS, _MOST_CLAUSES = 5, 4


class EditEffect(NamedTuple):
    """An edited entry and what it did: the most telling real changes or, failing those, its own largest."""

    entry: EditedEntry
    changes: Sequence[TraitChange]
    met: int
    """How many runs came upon it."""


def effects_of(versions: VersionComparison) -> list[EditEffect]:
    """In the order of their largest changes. An edit that no run met comes last."""
    effects = []
    for entry in versions.entries:
        real = [it for it in versions.real if versions.suspects(it) == [entry]]
        own = [it for it in versions.changes if entry.owns(it.trait)][:1]
        changes = _varied(real, [it for it in own if it.real]) or own
        effects.append(EditEffect(entry, changes, sum(map(entry.met_by, versions.pairs))))

    def weight(effect: EditEffect) -> tuple[int, bool, bool, int]:
        first = versions.changes.index(effect.changes[0]) if effect.changes else len(versions.changes)
        return first, not effect.met, not effect.entry.alters_play, -effect.met

    return sorted(effects, key=weight)


def _varied(changes: Sequence[TraitChange], own: Sequence[TraitChange]) -> list[TraitChange]:
    """The largest, the entry's own, and the largest of each other kind: in single arcs, each way."""
    chosen: dict[object, TraitChange] = {}
    for change in (*changes[:1], *own, *sorted(changes, key=lambda it: KINDS.index(it.trait.kind))):
        if change.trait.kind != "thing" or not chosen:
            chosen.setdefault((change.trait.kind, change.arc and change.net > 0), change)
    return list(chosen.values())[:_MOST_CLAUSES]


def summary(versions: VersionComparison, effects: Sequence[EditEffect]) -> list[str]:
    """The first sentence is the headline."""
    count = len(versions.pairs)
    told = [
        text for place, it in enumerate(effects[:_MOST_EDITS]) for text in _about(versions, it, place == 0)
    ]
    if (more := len(effects) - _MOST_EDITS) > 0:
        told.append(f"{more} more of the pack's entries {'was' if more == 1 else 'were'} edited.")
    if not versions.retold and all(it.trait.of_feeling for it in versions.changes):
        same = f"{'the story is' if count == 1 else f'all {count} stories are'} the same, word for word."
        if not versions.edits and not versions.changes:
            return [f"Nothing changed: the two versions have the same content, and {same}"]
        if any(it.entry.alters_play and it.met for it in effects):
            return [*told, f"Only the affect can have changed: {same}"]
        return [f"No story changed: {same}", *told]
    words = f"{len(versions.retold)} of {count} {'story reads' if count == 1 else 'stories read'} differently"
    if not versions.changes:
        return [f"Only the words changed: {words}, and the same things happen.", *told]
    if unowned := [it for it in versions.real if len(versions.suspects(it)) != 1]:
        cause, first = cause_of(versions, unowned[0]), unowned[0] is versions.real[0]
        sentence = f"Now {change_clause(versions, unowned[0])}. The cause is {cause}."
        told.insert(0 if first else len(told), sentence)
    if len(versions.real) < len(versions.changes):
        which = "The other differences" if versions.real else "The differences"
        words += f". {which} in what happens are no larger than chance gives in {counted(count, 'run')}"
    return [*told, f"{words}."]


def _about(versions: VersionComparison, effect: EditEffect, at_length: bool) -> Iterator[str]:
    entry, changes, _ = effect
    edit, clauses = edit_sentence(entry), [change_clause(versions, it) for it in changes]
    if not changes:
        yield f"{edit}{_without_effect(versions, effect)}."
    elif not changes[0].real:
        yield f"{edit}: {clauses[0]}, which may be chance."
    elif not at_length:
        yield f"{edit}: {'; '.join(clauses[:2])}."
    else:
        yield f"{edit}: {clauses[0]}."
        yield from _instead(changes[0])
        yield from (f"With it, {clause}." for clause in clauses[1:])
        hints = (it for it in versions.changes if not it.real and it.p < LEVEL and entry.names(it.trait))
        if hint := next((it for it in hints if it.trait.kind in ("character", "companion")), None):
            yield f"More runs would tell whether this is chance: {change_clause(versions, hint)}."


def _instead(change: TraitChange) -> Iterator[str]:
    """How the same deed turns out in the stories that lost an outcome."""
    if change.trait.kind != "outcome" or change.net > 0:
        return
    rule = change.trait.id.rpartition("/")[0]
    others = Counter(
        trait.id.removeprefix(f"{rule}/")
        for pair in change.lost
        for trait in pair.has
        if trait.kind == "outcome" and trait.id.rpartition("/")[0] == rule
    )
    if others:
        ways = [f"{name} in {count}" for name, count in others.most_common(3)]
        yield f"Of the {len(change.lost)} that lost it, the deed turns out as {listed(ways)}."


def _without_effect(versions: VersionComparison, effect: EditEffect) -> str:
    entry = effect.entry
    if all(edit.reach == "staging" for edit in entry.edits):
        return ", but bots do not see staging"
    if not effect.met:
        return ", but it was not played in both versions" if entry.kind == "arc" else ", but no run met it"
    if not entry.alters_play or any(entry in versions.suspects(it) for it in versions.real):
        return ""
    return ": no deed, outcome or ending became clearly more or less common"
