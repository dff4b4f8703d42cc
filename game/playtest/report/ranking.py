"""The arcs of a playtest from the weakest to the strongest, with the reason and the measures of each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from game.lint.runs import held_arcs
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.endings import ending_name
from game.playtest.report.findings import NO_AIM
from game.playtest.report.links import RunLinks
from game.playtest.report.table import Table, Value, columns, counted, listed, shown
from game.playtest.trials.playtest import Playtest
from game.playtest.trials.tally import mean, shares_of_movement, spread, tally, tone_of, visits, with_margin
from game.playtest.trials.weak_spots import WeakSpot, earned, score, weak_spots

_MEASURES = (
    "Score:count, On target:share, Miss:number, Tone:signed, Tone r:number, Jolts:share, Ends against:share, "
    "Choices:number, Endings:count, Deeds:share, Events:share, Drift:share, Spread:number"
)
_SHORT_OF = 0.8


@dataclass(frozen=True)
class ArcStanding:
    """How one arc fared."""

    playtest: Playtest

    @property
    def name(self) -> str:
        return self.playtest.design.arc or "as written"

    @cached_property
    def score(self) -> float:
        return fmean(map(score, self.playtest.runs))

    @property
    def points(self) -> int | None:
        """The score out of 100, which only an arc with no fault gets. The control has none."""
        if self.playtest.design.aimless:
            return None
        return min(round(100 * self.score), 99 if self.spots else 100)

    def points_in(self, area: str) -> int | None:
        found = mean(earned(run, visit) for run in self.playtest.runs for visit in visits([run], area))
        return None if found is None or self.points is None else round(100 * found)

    @cached_property
    def spots(self) -> list[WeakSpot]:
        return weak_spots(self.playtest)

    @property
    def reason(self) -> str:
        if self.points is None:
            return NO_AIM
        if len(self.spots) < 2:
            return f"{self.spots[0].text}." if self.spots else "Every area ends on target, with no fault."
        counts, seen = tally(self.playtest.runs), visits(self.playtest.runs)
        parts = {
            "missed": counts.areas - counts.hits,
            "rewound": sum(visit.rewinds > 0 for visit in seen),
            "with a jolt": sum(visit.has_jolt for visit in seen),
            "ending against the target": sum(bool(visit.ends_against) for visit in seen),
        }
        totals = listed([f"{count} {fault}" for fault, count in parts.items() if count])
        return f"{self.spots[0].text}; of {counted(counts.areas, 'area')} played, {totals}."

    @property
    def endings(self) -> Table:
        runs, pack = self.playtest.runs, self.playtest.design.pack
        told = Counter(run.ending for run in runs)
        rows: list[list[Value]] = [
            [
                ending_name(pack, ending) if ending else "(not finished)",
                count / len(runs),
                next(f"seed {run.seed}, {run.persona}" for run in runs if run.ending == ending),
            ]
            for ending, count in told.most_common()
        ]
        return Table(columns("Ending, Runs:share, First seen"), rows)

    def measures(self, area: str | None = None) -> list[Value]:
        """The figures of `_MEASURES`. One area has no score and no endings."""
        runs = self.playtest.runs
        counts, seen = tally(runs, area), visits(runs, area)
        tone, endings = tone_of(seen), len({run.ending for run in runs if run.ending})
        aim = (None, None) if self.points is None else (counts.hit_rate, counts.miss)
        return [
            *(None if area else self.points, *aim),
            *(mean(it.tone for it in seen if it.tone is not None), None if area else tone.follows),
            *(tone.jolts, tone.ends_against, tone.choices, None if area else endings),
            *(*shares_of_movement(seen), spread(seen)),
        ]

    @property
    def by_area(self) -> Table:
        whole = columns(_MEASURES)
        kept = [at for at, column in enumerate(whole) if column.heading not in ("Score", "Tone r", "Endings")]

        def row(area: str | None) -> list[Value]:
            figures = self.measures(area)
            return ["all" if area is None else area, *(figures[at] for at in kept)]

        rows = [row(area.id) for area in self.playtest.design.areas]
        return Table([*columns("Area:code"), *(whole[at] for at in kept)], rows, row(None))

    def spots_table(self, links: RunLinks) -> Table:
        rows: list[list[Value]] = [
            [it.area, it.fault, it.runs, it.of, it.text, links.read(it.example)] for it in self.spots
        ]
        return Table(columns("Area, Fault, Runs, Of, Reason, Command"), rows)


def ranked(playtests: Sequence[Playtest]) -> list[ArcStanding]:
    """The weakest first, and the control last. Between equal scores, the larger mean miss is the weaker."""
    return sorted(
        map(ArcStanding, playtests),
        key=lambda it: (it.points is None, round(it.score, 9), -(tally(it.playtest.runs).miss or 0)),
    )


def measures_table(standings: Sequence[ArcStanding]) -> Table:
    return Table(columns(f"Arc, {_MEASURES}"), [[it.name, *it.measures()] for it in standings])


def ranking_sheet(standings: Sequence[ArcStanding]) -> Table:
    rows: list[list[Value]] = [
        [rank, *it.measures(), it.reason, it.playtest.design.arc] for rank, it in enumerate(standings, 1)
    ]
    return Table(columns(f"Rank, {_MEASURES}, Reason, Arc"), rows)


def _scored(standings: Sequence[ArcStanding]) -> list[ArcStanding]:
    return [it for it in standings if it.points is not None]


def ranking_headline(standings: Sequence[ArcStanding]) -> str:
    standings = _scored(standings)
    if len(standings) == 1:
        return f"Beside the control, {standings[0].name} scores {standings[0].points} of 100."
    if not standings[0].spots:
        return "Under every arc, each area ends on target with no fault."
    return f"The weakest of {len(standings)} arcs is {standings[0].name}."


def ranking_findings(standings: Sequence[ArcStanding]) -> Iterator[Conclusion]:
    standings = _scored(standings)
    weakest, design = standings[0], standings[0].playtest.design
    if weakest.spots and (close := [it.name for it in standings[1:] if _may_be_weaker(it, weakest)]):
        others = listed(close, "or") if len(close) < 4 else f"any of {len(close)} others"
        runs = counted(len(design.seeds), "run")
        text = f"With {runs} each, the order may be chance: {others} could be weaker."
        yield Conclusion("plain", "story", text)
    if design.pack.offered_arcs is not None:
        return
    borrowed = set(design.pack.arcs) - set(held_arcs(design.pack))
    rates = [tally(it.playtest.runs).hit_rate or 0 for it in standings if it.name in borrowed]
    if short := sum(rate < _SHORT_OF for rate in rates):
        text = (
            f"Under {counted(short, 'built-in arc')}, fewer than {shown(_SHORT_OF, 'share')} of areas "
            "end on target. To keep such arcs from players, and from `--arc all`, set `offered_arcs`."
        )
        yield Conclusion("plain", "story", text)


def _may_be_weaker(arc: ArcStanding, than: ArcStanding) -> bool:
    pairs = zip(arc.playtest.runs, than.playtest.runs, strict=True)
    lead, margin = with_margin([score(one) - score(other) for one, other in pairs])
    return lead is None or margin is None or lead < margin
