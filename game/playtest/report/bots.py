"""The part of a report that is about bots' runs, of one arc or of several."""

from collections.abc import Callable, Sequence
from functools import cached_property

from game.playtest.comparison.versions import VersionComparison
from game.playtest.report import bot_tables, charts, findings, ranking
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.links import RunLinks
from game.playtest.report.table import Column, Table, as_text, counted, wrapped
from game.playtest.report.versions import VersionsReport
from game.playtest.trials.playtest import Playtest, pooled
from game.playtest.trials.trial import AreaResult, TrialResult

SHEETS = (
    *("ranking", "story", "weak-spots", "endings", "changes", "edits", "versions"),
    *("personas", "areas", "tone", "director", "dead-ends", "rules", "variety", "worst", "arcs", "runs"),
)
_SPOTS_IN_TERMINAL = 3


class BotReport:
    """All that a playtest's report says about bots."""

    def __init__(self, playtests: Sequence[Playtest], least: float | None, launcher: Sequence[str]) -> None:
        """`least` is the hit rate that `--strict` asks for, and `launcher` starts this program."""
        self._playtests, self._least = playtests, least
        self.playtest, self.several = pooled(playtests), len(playtests) > 1
        self.links = RunLinks([each.design for each in playtests], launcher)
        self.standings = ranking.ranked(playtests)
        compared = [each for each in playtests if each.older]
        self.versions = (
            VersionsReport(VersionComparison(compared), pooled(compared), self.links) if compared else None
        )

    @property
    def subject(self) -> str:
        design = self.playtest.design
        parts = [f"{counted(len(design.seeds), 'bot run')} from seed {design.seeds[0]}"]
        parts[0] += f" for each of {len(self._playtests)} arcs" * self.several
        parts += [f"arc {design.arc}"] if design.arc else []
        parts += [f"from {design.area}"] if design.area else []
        return ", ".join([*parts, f"director {'on' if design.directed else 'off'}"])

    @property
    def headline(self) -> str:
        if self.versions:
            return self.versions.headline
        return self.ranking_headline if self.several else findings.headline(self._playtests)

    @property
    def ranking_headline(self) -> str:
        return ranking.ranking_headline(self.standings)

    @property
    def findings(self) -> list[Conclusion]:
        """They follow the comparison and the ranking, where there are those."""
        found = [] if self._least is None else [findings.verdict(self._playtests, self._least)]
        if self.several or self.versions:
            found.append(Conclusion("plain", "personas", findings.headline(self._playtests)))
        found += ranking.ranking_findings(self.standings) if self.several else ()
        return found + findings.findings(self.playtest, of_one_arc=not self.several)

    @cached_property
    def tables(self) -> dict[str, Table]:
        """For reading, with all the arcs taken together."""
        tables = {
            name: make(self.playtest) for name, make in self._makers.items() if name not in ("arcs", "runs")
        }
        return tables | {"measures": ranking.measures_table(self.standings)}

    @cached_property
    def sheets(self) -> dict[str, Table]:
        """For CSV files, with each arc's rows in turn."""
        standings = sorted(self.standings, key=lambda it: self._playtests.index(it.playtest))
        arcs = [each.design.arc for each in self._playtests]
        parts = {name: [make(each) for each in self._playtests] for name, make in self._makers.items()}
        parts["story"] = [it.by_area for it in standings]
        parts["weak-spots"] = [it.spots_table(self.links) for it in standings]
        parts["endings"] = [it.endings for it in standings]
        sheets = {name: _stacked(arcs, tables) for name, tables in parts.items()}
        sheets["ranking"] = ranking.ranking_sheet(self.standings)
        if self.versions:
            compared = [each for each in self._playtests if each.older]
            versions = [bot_tables.versions(each) for each in compared]
            sheets["versions"] = _stacked([each.design.arc for each in compared], versions)
            sheets |= self.versions.sheets
        return sheets

    @property
    def _makers(self) -> dict[str, Callable[[Playtest], Table]]:
        return {
            "personas": bot_tables.personas,
            "areas": bot_tables.areas,
            "tone": bot_tables.tone,
            "dead-ends": bot_tables.dead_ends,
            "rules": bot_tables.rules,
            "variety": bot_tables.variety,
            "worst": lambda playtest: bot_tables.worst_runs(playtest, self.links),
            "arcs": bot_tables.arcs,
            "runs": bot_tables.all_visits,
        } | ({"director": bot_tables.director} if self.playtest.undirected else {})

    @cached_property
    def charts(self) -> list[charts.RunsChart]:
        """One for each arc in order of rank or, of a single arc, for each persona."""
        if self.several:
            return [charts.runs_chart(each.playtest) for each in self.standings]
        return [charts.runs_chart(self.playtest, name) for name in self.playtest.personas]

    @property
    def worst(self) -> list[tuple[TrialResult, AreaResult]]:
        """The rows of the table `worst`."""
        return bot_tables.worst_visits(self.playtest)

    def lead(self) -> list[str]:
        """The blocks of text that come before the findings."""
        blocks = self.versions.text() if self.versions else []
        if self.several:
            lines = [self.ranking_headline]
            for rank, arc in enumerate(self.standings, 1):
                score = "" if arc.points is None else f" (score {arc.points})"
                lines.append(wrapped(f"{arc.name}{score}: {arc.reason}", f"{rank:>2}. "))
                lines += [f"      {self.links.read(spot.example)}" for spot in arc.spots[:1]]
            blocks += ["\n".join(lines), as_text(self.tables["measures"])]
        return blocks

    def details(self) -> list[str]:
        """The blocks of text that come after them."""
        if self.several:
            return [as_text(self.versions.hit_rates if self.versions else self.tables["personas"])]
        (arc,) = self.standings
        tables = [self.tables["personas"], self.tables["areas"], arc.by_area]
        blocks = list(map(as_text, [self.versions.hit_rates] if self.versions else tables))
        spots = [
            f"{wrapped(f'{it.text}.', '- ')}\n    {self.links.read(it.example)}"
            for it in arc.spots[:_SPOTS_IN_TERMINAL]
        ]
        return blocks + ["\n".join(["Weak spots, each with a run to read:", *spots])] * bool(spots)

    @property
    def closing(self) -> str:
        return f"Watch the worst run: {self.tables['worst'].rows[0][-1]}\n{findings.SIMULATION}"


def _stacked(arcs: Sequence[str | None], tables: Sequence[Table]) -> Table:
    rows = [[*row, arc] for arc, table in zip(arcs, tables, strict=True) for row in table.rows]
    return Table([*tables[0].columns, Column("Arc")], rows)
