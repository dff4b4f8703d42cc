"""The part of a report that says how two versions' stories differ."""

from dataclasses import dataclass
from functools import cached_property

from game.playtest.comparison.changes import RunPair, TraitChange
from game.playtest.comparison.retelling import Marked, PassagePair, side_by_side
from game.playtest.comparison.versions import VersionComparison
from game.playtest.report import bot_tables
from game.playtest.report.change_summary import EditEffect, effects_of, summary
from game.playtest.report.change_words import cause_of, gloss, trait_name
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.findings import effect
from game.playtest.report.links import RunLinks
from game.playtest.report.table import Table, Value, as_text, clipped, columns, wrapped
from game.playtest.trials.playtest import Playtest

_ROWS_IN_TERMINAL = 10
_EXCERPT, _LEAD_IN = 190, 40


@dataclass(frozen=True)
class VersionsReport:
    """All that a playtest's report says about the older version."""

    versions: VersionComparison
    playtest: Playtest
    links: RunLinks

    @cached_property
    def _effects(self) -> list[EditEffect]:
        return effects_of(self.versions)

    @cached_property
    def _sentences(self) -> list[str]:
        return summary(self.versions, self._effects)

    @property
    def headline(self) -> str:
        return self._sentences[0]

    @property
    def findings(self) -> list[Conclusion]:
        found = [Conclusion("plain", "changes", text) for text in self._sentences[1:]]
        return [*found, effect("versions", "This version", self.playtest.older, self.playtest.runs)]

    @cached_property
    def changes(self) -> Table:
        """The real changes. Things that came and went in the same runs share a row."""
        versions, several = self.versions, len({pair.after.arc for pair in self.versions.pairs}) > 1
        alike: dict[object, list[TraitChange]] = {}
        for it in versions.real:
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
        leading = self._effects[0].changes if self._effects else ()
        return self.versions.example([*leading, *self.versions.real])

    @cached_property
    def retelling(self) -> dict[str, list[PassagePair]]:
        """The example's passages, by area."""
        return side_by_side(self.example.before.passages, self.example.after.passages) if self.example else {}

    @cached_property
    def excerpts(self) -> list[PassagePair]:
        """The edited rule, where the tellings part unless that is just another deed, and the ending."""
        differing = [pair for pairs in self.retelling.values() for pair in pairs if pair.differs]
        edited = self._effects[0].entry.id if self._effects else ""
        telling = [it for it in differing if it.either.kind != "talk"] or differing
        own = [it for it in telling if any(side and side.rule == edited for side in it)]
        parting = [it for it in telling[:1] if not (own and it.either.rule)]
        chosen = [*parting, *own[:1], *(it for it in telling if it.either.kind == "ending")]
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
            lines += [] if self.excerpts else ["  The same passages come in another order."]
            for excerpt in self.excerpts:
                lines += {f"  {excerpt.place}"} - set(lines)
                lines += (
                    wrapped(_short(side), f"  {sign} ")
                    for sign, side in zip("-+", excerpt.marked, strict=True)
                )
            lines += [f"Before: {self.links.read(run, before=True)}", f"After:  {self.links.read(run)}"]
            blocks.append("\n".join(lines))
        return blocks


def _where(change: TraitChange) -> str:
    arcs = list(dict.fromkeys(str(pair.after.arc) for pair in change.showing))
    return f"only {change.arc}" if change.arc else ", ".join(arcs) if len(arcs) < 3 else f"{len(arcs)} arcs"


def _short(text: Marked) -> str:
    """From a little before the first word that differs."""
    whole = "".join(words for words, _ in text)
    same = len(text[0][0]) if len(text) > 1 and not text[0][1] else 0
    start = max(whole.find(" ", same - _LEAD_IN, same) + 1, same - _LEAD_IN) if same > 2 * _LEAD_IN else 0
    return "…" * bool(start) + clipped(whole[start:], _EXCERPT) or "(nothing)"
