"""What is kept of the story that a run told: its words, its ending, and what moved the affect."""

from collections.abc import Iterator
from typing import NamedTuple

from game.affect.plane import miss
from game.pack.model import Pack
from game.pack.terms import Line, Prose
from game.playtest.transcript import Transcript
from game.rules.text import Wordings
from game.sim.history import AreaVisit
from game.sim.state import RunState


class ToldPassage(NamedTuple):
    """Words that the player read. `kind` is as in `story --json`."""

    area: str
    kind: str
    rule: str | None
    text: str


class Ending(NamedTuple):
    """How a story ended: its last area, and the lines of `ending` that applied, as the pack has them."""

    area: str
    lines: tuple[str, ...]


class Movement(NamedTuple):
    """The distance that the affect was moved by each of its causes. Drift includes the fade."""

    deeds: float = 0
    events: float = 0
    drift: float = 0


def passages_of(transcript: Transcript) -> tuple[ToldPassage, ...]:
    return tuple(ToldPassage(it["area"], it["kind"], it["rule"], it["text"]) for it in transcript.moments())


def ending_of(run: RunState) -> Ending | None:
    """The epilogue is left out, as its pages combine so freely that no two runs would end alike."""
    wordings = Wordings(run.context, run.minds.felt(run.now).situation.things)

    def told(prose: Prose) -> Iterator[str]:
        if line := next(filter(wordings.applies, prose), None):
            yield from [line.say] * bool(line.say.strip())
            for page in line.pages:
                yield from told(page)

    return Ending(run.area.id, tuple(told(run.area.ending + run.pack.ending))) if run.finished else None


def ending_lines(pack: Pack) -> list[Line]:
    """Every line with words that an ending may have, in the order written."""

    def lines(prose: Prose) -> list[Line]:
        return [it for line in prose for it in (line, *(each for page in line.pages for each in lines(page)))]

    every = lines(tuple(line for area in pack.areas.values() for line in area.ending) + pack.ending)
    return [line for line in every if line.say.strip()]


def movement_in(visit: AreaVisit) -> Movement:
    moves = visit.moves
    rests = zip(
        (visit.beats[0].situation.affect, *(move.after for move in moves)),
        (*(move.before for move in moves), visit.reached),
        strict=True,
    )
    return Movement(
        sum(miss(move.before, move.after) for move in moves if not move.event),
        sum(miss(move.before, move.after) for move in moves if move.event),
        sum(miss(*rest) for rest in rests),
    )
