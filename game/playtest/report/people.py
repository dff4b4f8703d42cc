"""The part of a report that is about people's recordings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.pack.model import Pack
from game.playtest.analysis.questions import Asked, GivenAnswers, questions
from game.playtest.analysis.whole import Analysis
from game.playtest.markup import render
from game.playtest.plot import spaced_words
from game.playtest.ratings.agreement import agreement, pairs_of
from game.playtest.ratings.played import Person, recordings_of
from game.playtest.report import people_charts, people_conditions, people_findings, people_tables
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.people_pairs import MOST_PAIRS, about_pair
from game.playtest.report.people_tables import arranged
from game.playtest.report.people_tidy import tidy
from game.playtest.report.table import Table, counted

SHEETS = (
    "players",
    "felt",
    "ratings",
    "conditions",
    "lines",
    "comparisons",
    "differences",
    "answers",
    "tidy",
)


@dataclass(frozen=True)
class PeopleReport:
    """All that a playtest's report says about people."""

    pack: Pack
    people: Sequence[Person]
    notes: Sequence[str] = ()
    """On how the files were read, and which were left out."""

    @cached_property
    def analysis(self) -> Analysis:
        return Analysis(self.people)

    @cached_property
    def _asked(self) -> dict[Asked, list[GivenAnswers]]:
        return questions(self.people)

    @property
    def subject(self) -> str:
        conditions = len(self.analysis.conditions)
        return counted(len(recordings_of(self.people)), "recording") + f" in {conditions} conditions" * (
            conditions > 1
        )

    @property
    def headline(self) -> str:
        return people_findings.headline(self.analysis)

    @property
    def findings(self) -> list[Conclusion]:
        return list(people_findings.findings(self.analysis, self.people))

    @cached_property
    def tables(self) -> dict[str, Table]:
        conditions, pairs = self.analysis.conditions, self.analysis.comparisons
        if_any = {
            "conditions": people_conditions.following(conditions),
            "lines": people_conditions.lines(conditions),
            "comparisons": people_conditions.comparisons(pairs),
            "differences": people_conditions.differences(pairs),
            "answers": people_conditions.answers(self._asked),
        }
        return {
            "players": people_tables.players(self.people),
            "felt": people_tables.areas(self.people),
            "ratings": people_tables.ratings(self.people),
            "tidy": tidy(self.people),
        } | {name: table for name, table in if_any.items() if table.rows}

    def _to_read(self, table: Table) -> Table:
        alone = len(self.analysis.conditions) == 1
        return arranged(table, ["Condition"], ["Condition"] * alone)

    @property
    def for_terminal(self) -> list[Table]:
        conditions, pairs = self.analysis.conditions, self.analysis.comparisons
        lines = self._to_read(people_conditions.lines_to_read(conditions))
        found = [self._to_read(people_conditions.following(conditions, to_read=True)), lines]
        found += [self._to_read(self.tables["felt"])] * (len(conditions) == 1 or not lines.rows)
        found.append(arranged(people_conditions.comparisons(pairs, to_read=True)))
        if len(pairs) <= MOST_PAIRS:
            found += [arranged(people_conditions.differences_to_read(it)) for it in pairs if it.differences]
        for text, _, table in people_conditions.answers_to_read(self._asked):
            when, *others = table.columns
            found.append(arranged(table._replace(columns=[when._replace(heading=text), *others])))
        return [table for table in found if table.rows]

    def json_lines(self) -> Iterator[dict[str, object]]:
        for rated, outcome, played in self.people:
            found = agreement(pairs_of(rated))
            yield {
                **outcome.summary,
                "arc": played.arc,
                "condition": played.condition,
                "participant": played.called(rated.rater),
                "recording": rated.name,
                "ratings": found and found._asdict(),
            }

    def html(self) -> str:
        """Its sections of the page. The first has the id `people`."""
        return render(
            "report_people.html",
            analysis=self.analysis,
            notes=self.notes,
            words=spaced_words(self.pack.words),
            felt=self._to_read(self.tables["felt"]),
            players=self._to_read(arranged(self.tables["players"], ["Participant"])),
            questions=list(people_conditions.answers_to_read(self._asked)),
            few_pairs=len(self.analysis.comparisons) <= MOST_PAIRS,
            tables=people_conditions,
            charts=people_charts,
            against_chance=people_findings.against_chance,
            about_pair=about_pair,
            arranged=arranged,
            counted=counted,
        )
