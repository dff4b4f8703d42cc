"""Assembling a playtest's report."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from game.files import write_atomically
from game.pack.model import Pack
from game.parallel import on_all_cores
from game.playtest.markup import render
from game.playtest.plot import spaced_words
from game.playtest.report import bots, people
from game.playtest.report.bots import BotReport
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.findings import SIMULATION
from game.playtest.report.links import PAGE_NAME
from game.playtest.report.people import PeopleReport
from game.playtest.report.table import as_csv, as_text, counted, shown
from game.playtest.trials.trial import tell


@dataclass(frozen=True)
class PlaytestReport:
    """A playtest's report: text for the terminal, or a folder with a page, transcripts and CSV files."""

    pack: Pack
    bots: BotReport | None
    people: PeopleReport | None

    @property
    def _subject(self) -> str:
        return ", ".join(part.subject for part in (self.people, self.bots) if part)

    @property
    def _headline(self) -> str:
        return next(part.headline for part in (self.bots, self.people) if part)

    @property
    def _findings(self) -> list[Conclusion]:
        return [finding for part in (self.bots, self.people) if part for finding in part.findings]

    def text(self) -> str:
        """What was asked about comes first: how the versions differ, then which arc is weakest."""
        lead = self.bots.lead() if self.bots else []
        opening = [] if lead else [self._headline]
        blocks = [f"{self.pack.title}: {self._subject}", *lead]
        blocks.append("\n".join([*opening, *(f"- {finding.text}" for finding in self._findings)]))
        blocks += self.bots.details() if self.bots else ()
        blocks += map(as_text, self.people.for_terminal if self.people else ())
        blocks += [self.bots.closing] if self.bots else ()
        return "\n\n".join(blocks)

    def write(self, folder: Path, cores: int | None = None) -> tuple[Path, list[str]]:
        """Write the report, and remove the files of an earlier one. Returns the page, and any notes.

        A file that cannot be replaced, as when a spreadsheet has it open, gets a new one beside it.
        """
        files: dict[str, str | bytes | None] = {"report.html": self._html()}
        tables = (self.bots.sheets if self.bots else {}) | (self.people.tables if self.people else {})
        files |= {
            f"report-{it}.csv": as_csv(tables[it]) if it in tables else None
            for it in (*bots.SHEETS, *people.SHEETS)
        }
        files |= {path.name: None for path in folder.glob("*.html") if PAGE_NAME.fullmatch(path.name)}
        linked = self.bots.links.pages if self.bots else {}
        files |= zip(linked, on_all_cores(tell, list(linked.values()), "transcript", cores), strict=True)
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
        return render(
            "report.html",
            title=self.pack.title,
            subject=self._subject,
            headline=self._headline,
            findings=self._findings,
            simulation=SIMULATION,
            bots=self.bots,
            words=spaced_words(self.pack.words),
            people=self.people.html() if self.people else "",
            shown=shown,
            counted=counted,
        )
