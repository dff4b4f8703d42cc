"""A run as one page that can be sent to anyone: its words, its pictures and its path on the plane."""

import base64
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from game.affect.names import feeling
from game.affect.plane import UNIT, Point
from game.files import BadInputError, start_of
from game.pack import contents
from game.pack.home import home_of
from game.pack.resources import Resources
from game.playtest.markup import render
from game.playtest.plot import spaced_words
from game.playtest.transcript import Moment, Transcript
from game.sim.history import AreaVisit

_GENERATOR = "Moodwright story"
_BADGE = UNIT // 9
"""The width of a number on the plane."""
_LARGEST_FONT = 400_000


class Illustration(NamedTuple):
    """A picture as a JPEG file's bytes, and what it shows in words."""

    data: bytes
    size: tuple[int, int]
    alt: str
    kind: Literal["cover", "scene", "vignette"] = "scene"

    @property
    def address(self) -> str:
        return _address("image/jpeg", self.data)


Pictures = Mapping[tuple[int, int], Illustration]
"""By the index of a moment in `Transcript.told`, and of the line of its script that comes next."""
COVER = -1, 0


class _Entry(NamedTuple):
    """A moment in its chapter."""

    place: int
    moment: Moment
    step: int | None
    """Its number on the chapter's plane, if it moved the affect."""


class _Chapter(NamedTuple):
    name: str
    anchors: list[str]
    visit: AreaVisit
    entries: list[_Entry]
    path: list[Point]
    """From the arrival to the end, with any drift."""


def anchor(area_id: str) -> str:
    """The id of an area's section, which is safe in an address as it is."""
    return "area-" + re.sub(r"[^A-Za-z0-9_]", lambda found: f"-{ord(found[0]):x}-", area_id)


def is_story_page(path: Path) -> bool:
    return f'<meta name="generator" content="{_GENERATOR}">'.encode() in start_of(path, 1000)


def story_page(
    transcript: Transcript,
    pictures: Pictures = MappingProxyType({}),
    *,
    blind: bool = False,
    player: str = "",
) -> str:
    """`player` says who played, as in "the kind bot". If `blind`, nothing tells of the arc or the model."""
    run = transcript.run
    resources, entries = Resources(home_of(run.pack)), list(enumerate(transcript.told))
    return render(
        "story.html",
        generator=_GENERATOR,
        run=run,
        theme=resources.theme,
        fonts=dict(_fonts(resources)),
        blind=blind,
        player=player,
        pictures=pictures,
        cover=pictures.get(COVER),
        opening=[_Entry(place, it, None) for place, it in entries if it.kind == "opening"],
        chapters=list(_chapters(transcript)),
        ending=[_Entry(*entries[-1], None)] if _has_ended(transcript) else [],
        words=spaced_words(run.pack.words),
        apart=_apart,
        felt=lambda point, named=None: (named or feeling(point, run.pack.words)).replace("_", " "),
    )


def _has_ended(transcript: Transcript) -> bool:
    """An ending that was undone stays in its chapter."""
    return bool(transcript.told) and transcript.told[-1].kind == "ending"


def _chapters(transcript: Transcript) -> Iterator[_Chapter]:
    run, taken = transcript.run, set[str]()
    told = transcript.told[:-1] if _has_ended(transcript) else transcript.told
    within = [(place, moment) for place, moment in enumerate(told) if moment.kind != "opening"]
    stays = [list(group) for _, group in groupby(within, lambda pair: pair[1].visit.id)]
    last_stay = {stay[0][1].visit.id: stay for stay in stays}
    as_left = {visit.id: visit for visit in run.history}
    for number, stay in enumerate(stays, 1):
        visit, entries, path, steps = stay[-1][1].visit, [], [stay[0][1].before], 0
        for place, moment in stay:
            moved = moment.before != moment.after
            steps += moved
            path += [moment.before, moment.after]
            entries.append(_Entry(place, moment, steps if moved else None))
        if stay is last_stay[visit.id] and visit.id in as_left:
            path.append(as_left[visit.id].reached)
        anchors = [it for it in dict.fromkeys(map(anchor, (visit.id, visit.area))) if it not in taken]
        taken.update(anchors)
        area = run.pack.areas.get(visit.area)
        path = [point for point, _ in groupby(path)]
        yield _Chapter(area.name if area else visit.area, anchors or [f"part-{number}"], visit, entries, path)


def _apart(points: Iterable[Point]) -> list[tuple[Point, Point]]:
    """Each point with a place for its number: on it, or else the nearest that hides no other number."""
    placed: list[tuple[Point, Point]] = []
    for point in points:
        turns = (ring * _BADGE * 1j ** (turn / 2) for ring in (0, 1, 2) for turn in range(8))
        places = (point.moved(Point(round(it.real), round(it.imag))) for it in turns)
        free = (it for it in places if all(math.dist(it, other) > 0.9 * _BADGE for _, other in placed))
        placed.append((point, next(free, point)))
    return placed


def _fonts(resources: Resources) -> Iterator[tuple[str, str]]:
    """The pack's own, by their use. One that is too large to send is left to the reader's browser."""
    for use in ("text", "title"):
        for path in resources.find(f"fonts/{getattr(resources.theme.typeface, use)}")[:1]:
            try:
                yield use, _address("font/ttf", contents.read(path, _LARGEST_FONT))
            except BadInputError:
                continue


def _address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"
