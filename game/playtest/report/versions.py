"""The part of a report that says how two versions' stories differ."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from game.playtest.comparison.causes import EditedEntry
from game.playtest.comparison.changes import RunPair, TraitChange
from game.playtest.comparison.retelling import Marked, PassagePair, side_by_side
from game.playtest.comparison.versions import VersionComparison
from game.playtest.report import bot_tables
from game.playtest.report.change_words import cause_of, change_clause, edit_sentence, gloss, trait_name
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.findings import effect
from game.playtest.report.links import RunLinks
from game.playtest.report.table import Table, Value, as_text, clipped, columns, counted, wrapped
from game.playtest.trials.playtest import Playtest

_MOST_EDITS, _MOST_CLAUSES, _ROWS_IN_TERMINAL = 5, 4, 10
_EXCERPT, _LEAD_IN = 190, 40


class _Effect(NamedTuple):
    """An edited entry and what it did: the real changes or, failing those, its own."""

    entry: EditedEntry
    changes: Sequence[TraitChange]
    met: int


@dataclass(frozen=True)
class VersionsReport:
    """All that a playtest's report says about the older version."""

    versions: VersionComparison
    playtest: Playtest
    links: RunLinks

    @cached_property
    def _real(self) -> list[TraitChange]:
        return [change for change in self.versions.changes if change.real]

    @cached_property
    def _effects(self) -> list[_Effect]:
        """In the order of their largest changes. An edit that no run met comes last."""
        versions, effects = self.versions, []
        for entry in versions.entries:
            changes = [it for it in self._real if versions.suspects(it) == [entry]]
            changes = changes or [it for it in versions.changes if entry.owns(it.trait)][:1]
            effects.append(_Effect(entry, changes, sum(map(entry.met_by, versions.pairs))))

        def weight(effect: _Effect) -> tuple[int, bool, bool, int]:
            first = versions.changes.index(effect.changes[0]) if effect.changes else len(versions.changes)
            return first, not effect.met, not effect.entry.alters_play, -effect.met

        return sorted(effects, key=weight)

    @property
    def headline(self) -> str:
        return self._sentences[0]

    @property
    def findings(self) -> list[Conclusion]:
        found = [Conclusion("plain", "changes", text) for text in self._sentences[1:]]
        return [*found, effect("versions", "This version", self.playtest.older, self.playtest.runs)]

    @cached_property
    def _sentences(self) -> list[str]:
        versions, count = self.versions, len(self.versions.pairs)
        stories = "the story" if count == 1 else f"all {count} stories"
        if not versions.retold and not versions.changes:
            same = f"{stories} {'is' if count == 1 else 'are'} the same, word for word."
            if not versions.edits:
                return [f"Nothing changed: the two versions have the same content, and {same}"]
            return [f"No story changed: {same}", *self._about_edits()]
        told = list(self._about_edits())
        if unowned := [it for it in self._real if len(versions.suspects(it)) != 1]:
            clause, cause = change_clause(versions, unowned[0]), cause_of(versions, unowned[0])
            sentence = f"{clause[0].upper()}{clause[1:]}." if clause.startswith("the ") else f"{clause}."
            told.insert(0 if unowned[0] is self._real[0] else len(told), f"{sentence} The cause: {cause}.")
        words = f"{len(versions.retold)} of {count} stories read differently"
        if not versions.changes:
            return [f"Only the words changed: {words}, and the same things happen in them.", *told]
        if chance := len(versions.changes) - len(self._real):
            words += (
                f"; {counted(chance, 'other difference' if self._real else 'difference')} in what they hold"
            )
            words += f" may be chance over {counted(count, 'run')}"
        return [*told, f"{words}."]

    def _about_edits(self) -> Iterator[str]:
        versions = self.versions
        for place, (entry, changes, met) in enumerate(self._effects[:_MOST_EDITS]):
            edit, clauses = (
                edit_sentence(entry),
                [change_clause(versions, it) for it in _varied(entry, changes)],
            )
            if not changes:
                yield f"{edit}{self._without_effect(entry, met)}."
            elif not changes[0].real:
                yield f"{edit}: {clauses[0]}. That is too few to tell from chance."
            elif place == 0 and len(clauses) > 1:
                yield f"{edit}: {clauses[0]}."
                yield from (f"With it, {clause}." for clause in clauses[1:])
            else:
                yield f"{edit}: {'; '.join(clauses[:2])}."
        if (more := len(self._effects) - _MOST_EDITS) > 0:
            yield f"{more} more of the pack's entries {'was' if more == 1 else 'were'} edited."

    def _without_effect(self, entry: EditedEntry, met: int) -> str:
        if all(edit.reach == "staging" for edit in entry.edits):
            return ", which is staging, and bots do not see that"
        if not met:
            return (
                ", but it was not played in both versions" if entry.kind == "arc" else ", but no run met it"
            )
        if not entry.alters_play or any(entry in self.versions.suspects(it) for it in self._real):
            return ""
        return ": no deed, outcome or ending became clearly more or less common"

    @cached_property
    def changes(self) -> Table:
        """The real changes. Things that came and went in the same runs share a row."""
        versions, several = self.versions, len({pair.after.arc for pair in self.versions.pairs}) > 1
        alike: dict[object, list[TraitChange]] = {}
        for it in self._real:
            alike.setdefault(
                (it.arc, it.before, it.gained, it.lost) if it.trait.kind == "thing" else id(it), []
            ).append(it)
        rows: list[list[Value]] = []
        for group in alike.values():
            first, names = group[0], ", ".join(trait_name(versions, it.trait) for it in group)
            words = gloss(versions.both, first.trait) or gloss(versions.old, first.trait)
            shares = first.before / first.runs, first.after / first.runs
            where = [_where(first)] * several
            rows.append(
                [
                    first.trait.kind,
                    names + f" “{words}”" * bool(words),
                    *shares,
                    *where,
                    cause_of(versions, first),
                ]
            )
        return Table(columns(f"Kind, What, Before:share, After:share, {'Arcs, ' * several}Edit"), rows)

    @property
    def hit_rates(self) -> Table:
        return bot_tables.versions(self.playtest)

    @property
    def edits(self) -> Table:
        rows = [
            (
                *(it.id, it.changed + f" in {it.owner}" * (it.kind == "arc" and it.changed == "target")),
                *(None if value is None else clipped(str(value), 160) for value in (it.before, it.after)),
            )
            for each in self._effects
            for it in each.entry.edits
        ]
        return Table(columns("Id:code, Changed, Before, After"), rows)

    @property
    def sheets(self) -> dict[str, Table]:
        versions = self.versions
        edits = [
            (
                *(
                    it.id,
                    it.changed,
                    *(None if value is None else str(value) for value in (it.before, it.after)),
                ),
                *(it.kind, it.owner if it.kind == "arc" else None),
            )
            for it in versions.edits
        ]
        changes: list[tuple[Value, ...]] = [
            (
                *(it.trait.kind, it.trait.id, trait_name(versions, it.trait), it.runs, it.before, it.after),
                *(len(it.gained), len(it.lost), it.p, int(it.real)),
                *(cause_of(versions, it) if it.real else None, it.arc or self.playtest.design.arc),
            )
            for it in versions.changes
        ]
        head = "Kind, Id, What, Runs, Before, After, Gained, Lost, P, Real, Edit, Arc"
        return {
            "edits": Table(columns("Id, Changed, Before, After, Kind, Arc"), edits),
            "changes": Table(columns(head), changes),
        }

    @cached_property
    def example(self) -> RunPair | None:
        first = self._effects[0] if self._effects else None
        return self.versions.example(
            _varied(first.entry, first.changes) if first and first.changes else self._real
        )

    @cached_property
    def retelling(self) -> list[tuple[str, list[PassagePair]]]:
        """The example's passages, by area."""
        pairs = (
            side_by_side(self.example.before.passages, self.example.after.passages) if self.example else ()
        )
        return [(area, list(group)) for area, group in groupby(pairs, lambda pair: pair.either.area)]

    @cached_property
    def excerpts(self) -> list[PassagePair]:
        """Where the two tellings part, the edited rule, and the ending."""
        differing = [pair for _, pairs in self.retelling for pair in pairs if pair.differs]
        edited = self._effects[0].entry.id if self._effects else ""
        telling = [it for it in differing if it.either.kind != "talk"] or differing
        own = [it for it in telling if any(side and side.rule == edited for side in it)]
        chosen = [*telling[:1], *own[:1], *(it for it in telling if it.either.kind == "ending")]
        return list(dict.fromkeys(it for it in telling if it in chosen))

    def text(self) -> list[str]:
        blocks = ["\n".join([self.headline, *(f"- {it.text}" for it in self.findings)])]
        if rows := self.changes.rows:
            short = [[row[0], clipped(str(row[1]), 60), *row[2:]] for row in rows[:_ROWS_IN_TERMINAL]]
            more = f"\nand {len(rows) - len(short)} smaller, which --out lists" * (len(rows) > len(short))
            blocks.append(as_text(self.changes._replace(rows=short)) + more)
        if pair := self.example:
            run = pair.after
            lines = [f"Seed {run.seed} ({run.persona}{f', {run.arc}' * bool(run.arc)}), before and after:"]
            for excerpt in self.excerpts:
                lines.append(f"  {excerpt.place}")
                lines += (
                    wrapped(_short(side), f"  {sign} ")
                    for sign, side in zip("-+", excerpt.marked, strict=True)
                )
            lines += [f"Before: {self.links.read(run, before=True)}", f"After:  {self.links.read(run)}"]
            blocks.append("\n".join(lines))
        return blocks


def _varied(entry: EditedEntry, changes: Sequence[TraitChange]) -> list[TraitChange]:
    """The largest change, the entry's own, and then the largest of each other kind."""
    chosen = {
        (it.trait.kind, it.arc and it.net > 0): it for it in reversed(changes) if it.trait.kind != "thing"
    }
    own = [it for it in changes if entry.owns(it.trait)][:1]
    kinds = {it.trait.kind for it in (*changes[:1], *own) if not it.arc}
    rest = [it for it in changes if it in chosen.values() and it.trait.kind not in kinds]
    return list(dict.fromkeys((*changes[:1], *own, *rest)))[:_MOST_CLAUSES]


def _where(change: TraitChange) -> str:
    arcs = list(dict.fromkeys(str(pair.after.arc) for pair in change.showing))
    return f"only {change.arc}" if change.arc else ", ".join(arcs) if len(arcs) < 3 else f"{len(arcs)} arcs"


def _short(text: Marked) -> str:
    """From a little before the first word that differs."""
    whole = "".join(words for words, _ in text)
    same = len(text[0][0]) if len(text) > 1 and not text[0][1] else 0
    start = max(whole.find(" ", same - _LEAD_IN, same) + 1, same - _LEAD_IN) if same > 2 * _LEAD_IN else 0
    return "…" * bool(start) + clipped(whole[start:], _EXCERPT) or "(nothing)"
