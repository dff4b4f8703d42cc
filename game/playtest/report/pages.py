"""Assembling a playtest's report."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.files import write_atomically
from game.pack.model import Pack
from game.playtest.markup import render
from game.playtest.plot import spaced_words
from game.playtest.report import bot_tables, charts, people
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.findings import SIMULATION, findings, headline
from game.playtest.report.people import PeopleReport
from game.playtest.report.table import Table, as_csv, as_text, counted, shown
from game.playtest.trials.playtest import Playtest

_SHEETS = (
    *("personas", "areas", "tone", "versions", "edits", "director", "dead-ends", "rules", "variety", "worst"),
    *("arcs", "runs"),
    *people.SHEETS,
)


@dataclass(frozen=True)
class PlaytestReport:
    """A playtest's report: text for the terminal, or a folder with an HTML page and CSV files."""

    pack: Pack
    playtest: Playtest | None
    people: PeopleReport | None
    least: float | None
    """The hit rate that `--strict` asks for."""
    launcher: Sequence[str]
    """The words that start this program."""

    @cached_property
    def _tables(self) -> dict[str, Table]:
        tables = {}
        if playtest := self.playtest:
            tables = {
                "personas": bot_tables.personas(playtest),
                "areas": bot_tables.areas(playtest),
                "tone": bot_tables.tone(playtest),
                "dead-ends": bot_tables.dead_ends(playtest),
                "rules": bot_tables.rules(playtest),
                "variety": bot_tables.variety(playtest),
                "worst": bot_tables.worst_runs(playtest, self.launcher),
                "arcs": bot_tables.arcs(playtest),
                "runs": bot_tables.all_visits(playtest),
            }
            if playtest.undirected:
                tables["director"] = bot_tables.director(playtest)
            if playtest.older:
                tables |= {
                    "versions": bot_tables.versions(playtest),
                    "edits": bot_tables.edits(playtest.design),
                }
        return tables | (self.people.tables if self.people else {})

    @property
    def _subject(self) -> str:
        parts = [self.people.subject] if self.people else []
        if self.playtest:
            design = self.playtest.design
            parts += [f"{counted(len(design.seeds), 'bot run')} from seed {design.seeds[0]}"]
            parts += [f"arc {design.arc}"] if design.arc else []
            parts += [f"from {design.area}"] if design.area else []
            parts += [f"director {'on' if design.directed else 'off'}"]
        return ", ".join(parts)

    @property
    def _headline(self) -> str:
        return headline(self.playtest) if self.playtest else self.people.headline if self.people else ""

    @property
    def _findings(self) -> list[Conclusion]:
        found = findings(self.playtest, self.least) if self.playtest else []
        return found + (self.people.findings if self.people else [])

    def text(self) -> str:
        found = self._findings
        blocks = [
            f"{self.pack.title}: {self._subject}",
            "\n".join([self._headline, *(f"- {finding.text}" for finding in found)]),
        ]
        tables = self._tables
        blocks += [
            as_text(tables[name]) for name in ("personas", "areas", "tone", "versions") if name in tables
        ]
        blocks += map(as_text, self.people.for_terminal if self.people else ())
        if self.playtest:
            blocks += [f"Watch the worst run: {tables['worst'].rows[0][-1]}\n{SIMULATION}"]
        return "\n\n".join(blocks)

    def write(self, folder: Path) -> tuple[Path, list[str]]:
        """Write the report, and remove the CSV files of an earlier one. Returns the page, and any notes.

        A file that cannot be replaced, as when a spreadsheet has it open, gets a new one beside it.
        """
        files: dict[str, str | bytes | None] = {"report.html": self._html()}
        files |= {
            f"report-{it}.csv": as_csv(self._tables[it]) if it in self._tables else None for it in _SHEETS
        }
        written, notes = [], []
        for name, data in files.items():
            path = folder / name
            spare = path.with_stem(f"{path.stem}-new")
            try:
                path.unlink(missing_ok=True) if data is None else write_atomically(path, data)
            except OSError as error:
                instead = "it is of an earlier report" if data is None else f"the new one is {spare.name}"
                notes.append(f"{path}: cannot be replaced ({error.strerror}). Is it open? For now, {instead}")
                if data is not None:
                    write_atomically(path := spare, data)
            else:
                with contextlib.suppress(OSError):
                    spare.unlink()
            written.append(path)
        return written[0], notes

    def _html(self) -> str:
        playtest = self.playtest
        return render(
            "report.html",
            title=self.pack.title,
            subject=self._subject,
            headline=self._headline,
            findings=self._findings,
            simulation=SIMULATION,
            playtest=playtest,
            tables=self._tables,
            words=spaced_words(self.pack.words),
            charts=[charts.persona_chart(playtest, name) for name in playtest.personas] if playtest else [],
            people=self.people.html() if self.people else "",
            shown=shown,
            counted=counted,
        )
