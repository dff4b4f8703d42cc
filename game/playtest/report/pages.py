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
from game.playtest.ratings.people import Person
from game.playtest.report import bot_tables, charts, people_tables
from game.playtest.report.findings import SIMULATION, findings, headline
from game.playtest.report.table import Table, as_csv, as_text, counted, shown
from game.playtest.trials.study import Study

_SHEETS = (
    *("personas", "areas", "tone", "versions", "edits", "director", "dead-ends", "rules", "variety", "worst"),
    *("arcs", "runs", "players", "felt", "ratings"),
)
_MOST_TRACES = 12


@dataclass(frozen=True)
class PlaytestReport:
    """A playtest's report: text for the terminal, or a folder with an HTML page and CSV files."""

    pack: Pack
    study: Study | None
    people: Sequence[Person]
    least: float | None
    """The hit rate that `--strict` asks for."""
    launcher: Sequence[str]
    """The words that start this program."""

    @cached_property
    def _tables(self) -> dict[str, Table]:
        tables = {}
        if study := self.study:
            tables = {
                "personas": bot_tables.personas(study),
                "areas": bot_tables.areas(study),
                "tone": bot_tables.tone(study),
                "dead-ends": bot_tables.dead_ends(study),
                "rules": bot_tables.rules(study),
                "variety": bot_tables.variety(study),
                "worst": bot_tables.worst_runs(study, self.launcher),
                "arcs": bot_tables.arcs(study),
                "runs": bot_tables.all_visits(study),
            }
            if study.undirected:
                tables["director"] = bot_tables.director(study)
            if study.older:
                tables |= {"versions": bot_tables.versions(study), "edits": bot_tables.edits(study.design)}
        if self.people:
            tables["players"] = people_tables.players(self.people)
            tables["felt"] = people_tables.areas(self.people)
            tables["ratings"] = people_tables.ratings(person.rated for person in self.people)
        return tables

    @property
    def _subject(self) -> str:
        parts = [counted(len(self.people), "recording")] if self.people else []
        if self.study:
            design = self.study.design
            parts += [f"{counted(len(design.seeds), 'bot run')} from seed {design.seeds[0]}"]
            parts += [f"arc {design.arc}"] if design.arc else []
            parts += [f"from {design.area}"] if design.area else []
            parts += [f"director {'on' if design.directed else 'off'}"]
        return ", ".join(parts)

    def text(self) -> str:
        found = findings(self.study, self.people, self.least)
        blocks = [
            f"{self.pack.title}: {self._subject}",
            "\n".join([headline(self.study, self.people), *(f"- {finding.text}" for finding in found)]),
        ]
        tables = self._tables
        blocks += [
            as_text(tables[name])
            for name in ("personas", "areas", "tone", "versions", "felt")
            if name in tables
        ]
        if self.study:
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
        study = self.study
        rated = [person.rated for person in self.people if len(person.rated.ratings) > 1]
        return render(
            "report.html",
            title=self.pack.title,
            subject=self._subject,
            headline=headline(study, self.people),
            findings=findings(study, self.people, self.least),
            simulation=SIMULATION,
            study=study,
            tables=self._tables,
            words=spaced_words(self.pack.words),
            charts=[charts.persona_chart(study, name) for name in study.personas] if study else [],
            gaps=charts.gaps(self.people),
            traces=[(run.name, *charts.traces(run)) for run in rated[:_MOST_TRACES]],
            rated=len(rated),
            shown=shown,
            counted=counted,
        )
