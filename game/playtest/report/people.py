"""The part of a report that is about people's recordings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.affect.plane import NEUTRAL, Point, miss
from game.pack.model import Pack
from game.playtest.markup import render
from game.playtest.plot import spaced_words
from game.playtest.ratings.agreement import Pair, agreement, mean_point, pairs_of
from game.playtest.ratings.people import Person
from game.playtest.ratings.rated_run import RatedRun
from game.playtest.report import people_tables
from game.playtest.report.charts import Line
from game.playtest.report.conclusion import Conclusion
from game.playtest.report.people_tables import all_pairs
from game.playtest.report.table import Table, counted, shown
from game.playtest.trials.tally import tally

SHEETS = ("players", "felt", "ratings")
_FEW_PLAYERS = 10
_ONE_CELL = 0.25
_MOST_TRACES = 12


@dataclass(frozen=True)
class PeopleReport:
    """All that a playtest's report says about people."""

    pack: Pack
    people: Sequence[Person]

    @property
    def subject(self) -> str:
        return counted(len(self.people), "recording")

    @property
    def headline(self) -> str:
        if found := agreement(all_pairs(self.people)):
            return f"People's ratings lie {found.error:.2f} from the model, on average."
        rate = tally([person.outcome for person in self.people]).hit_rate or 0
        return f"People ended {shown(rate, 'share')} of areas on target."

    @property
    def findings(self) -> list[Conclusion]:
        return list(_people(self.people))

    @cached_property
    def tables(self) -> dict[str, Table]:
        return {
            "players": people_tables.players(self.people),
            "felt": people_tables.areas(self.people),
            "ratings": people_tables.ratings(person.rated for person in self.people),
        }

    @property
    def for_terminal(self) -> list[Table]:
        return [self.tables["felt"]]

    def json_lines(self) -> Iterator[dict[str, object]]:
        for rated, outcome in self.people:
            found = agreement(pairs_of(rated))
            ratings = found and {**found._asdict(), "lean": found.lean.floats()}
            yield {**outcome.summary, "recording": rated.name, "ratings": ratings}

    def html(self) -> str:
        """Its sections of the page. The first has the id `people`."""
        rated = [person.rated for person in self.people if len(person.rated.ratings) > 1]
        return render(
            "report_people.html",
            tables=self.tables,
            words=spaced_words(self.pack.words),
            gaps=gaps(self.people),
            traces=[(run.name, *traces(run)) for run in rated[:_MOST_TRACES]],
            rated=len(rated),
        )


class Gap(NamedTuple):
    """One area's mean rating, baselines taken off, and the model's mean at those moments."""

    area: str
    felt: Point
    modelled: Point


def traces(rated: RatedRun) -> tuple[Line, Line]:
    """The felt and the modelled line, rating by rating."""
    last = max(1, len(rated.ratings) - 1)
    placed = [(index / last, rating) for index, rating in enumerate(rated.ratings)]
    return [(at, rating.felt) for at, rating in placed], [(at, rating.modelled) for at, rating in placed]


def gaps(people: Sequence[Person]) -> list[Gap]:
    pairs = all_pairs(people)
    return [
        Gap(
            area,
            mean_point([pair.felt.minus(pair.baseline) for pair in pairs if pair.area == area]),
            mean_point([pair.modelled for pair in pairs if pair.area == area]),
        )
        for area in dict.fromkeys(pair.area for pair in pairs)
    ]


def _furthest(pairs: Sequence[Pair]) -> Iterator[Conclusion]:
    areas = dict.fromkeys(pair.area for pair in pairs)
    leans = {area: each.lean for area in areas if (each := agreement(p for p in pairs if p.area == area))}
    area = max(leans, key=lambda area: miss(leans[area], NEUTRAL))
    phrases = [
        f"{abs(lean):.2f} {'more' if lean > 0 else 'less'} {word}"
        for lean, word in zip(leans[area].floats(), ("pleasant", "aroused"), strict=True)
        if abs(lean) >= _ONE_CELL
    ]
    if phrases:
        text = f"In '{area}' people felt {' and '.join(phrases)} than the model says."
        yield Conclusion("bad", "people", text)


def _people(people: Sequence[Person]) -> Iterator[Conclusion]:
    if (found := agreement(all_pairs(people))) is None:
        text = f"There are no ratings with the {counted(len(people), 'recording')}; play --ask takes them."
        yield Conclusion("plain", "people", text)
        return
    raters = len({person.rated.rater for person in people if all_pairs([person])})
    text = (
        f"{counted(found.ratings, 'rating')} by {counted(raters, 'player')}: the error is {found.error:.2f}, "
        f"or {found.adjusted:.2f} with each player's baseline taken off."
    )
    yield Conclusion("plain", "people", text + " So few players give only a hint." * (raters < _FEW_PLAYERS))
    yield from _furthest(all_pairs(people))
    if found.direction:
        valence, arousal = (shown((score + 1) / 2, "share") for score in found.direction)
        text = (
            f"Felt and modelled went the same way {valence} of the time in valence, and {arousal} in arousal."
        )
        least = min(found.direction)
        yield Conclusion("good" if least >= 0.3 else "bad" if least < -0.2 else "plain", "people", text)
