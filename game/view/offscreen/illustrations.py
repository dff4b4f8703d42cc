"""The pictures of a story's page: which moments get one, and what is said of each."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal

import pygame
from pygame import FRect

from game.pack.model import Pack
from game.pack.terms import PLAYER, Term
from game.pack.theme import default_theme
from game.playtest.story_page import COVER, Illustration, Pictures
from game.playtest.transcript import Moment, Transcript
from game.sim import events as ev
from game.sim import text
from game.sim.run import Run
from game.storage.recording import Recording
from game.storage.replay import Replay
from game.view.backdrop import draw_backdrop
from game.view.offscreen.photographer import SIZE, Photographer
from game.view.offscreen.studio import Studio
from game.view.palette import PARCHMENT, themed
from game.view.ui.canvas import Canvas
from game.view.vignette import draw_vignette

_MOST_MOMENTS = 32
_MOST_BYTES = 3_000_000
_MOST_NAMES = 6
_VIGNETTE = 560, 200


def illustrations(recording: Recording, told: Sequence[Moment], *, blind: bool) -> Pictures:
    """`told` is what a transcript of the recording has. The least important are left out to save room."""
    ranked = _by_importance(told, blind)[:_MOST_MOMENTS]
    illustrator = _Illustrator(set(ranked), blind)
    replay = Replay(recording, watch=illustrator.follow)
    replay.seek(replay.length)
    ranks = {place: rank for rank, place in enumerate((COVER[0], *ranked))}
    kept, room = {}, _MOST_BYTES
    for key, picture in sorted(illustrator.made.items(), key=lambda it: ranks[it[0][0]]):
        if (room := room - len(picture.data)) >= 0:
            kept[key] = picture
    return kept


def _by_importance(told: Sequence[Moment], blind: bool) -> list[int]:
    """The opening and the end; arrivals and last steps, from all over a long run; then the largest deeds."""
    numbered = list(enumerate(told))
    stays = [list(group) for _, group in groupby(numbered, lambda it: it[1].visit.id)]
    stays = stays[:: math.ceil(3 * len(stays) / _MOST_MOMENTS) or 1]
    first = [place for place, it in numbered if it.kind in ("opening", "ending")]
    for stay in stays:
        first += [place for place, it in stay if it.kind == "intro"][:1]
        first += [place for place, it in stay if it.kind == "action"][-1:]

    def weight(place: int) -> float:
        """A blind page's choice of pictures must not tell of the model either."""
        moment = told[place]
        return moment.cues / 40 + (0 if blind else math.dist(moment.before.floats(), moment.after.floats()))

    rest = [place for place, it in numbered if it.kind == "action" or (it.cues and it.kind != "intro")]
    largest: dict[object, int] = {}  # deeds on the same thing look alike, so each thing has one
    for place in sorted(set(rest) - set(first), key=lambda it: (-weight(it), it)):
        largest.setdefault((told[place].visit.id, told[place].named or place), place)
    return first + list(largest.values())


class _Illustrator:
    """Listens to a replay, and draws the wanted moments as they come."""

    def __init__(self, wanted: set[int], blind: bool) -> None:
        self.made: dict[tuple[int, int], Illustration] = {}
        self._wanted, self._blind = wanted, blind
        self._transcript, self._seen = Transcript(), 0
        self._leaving: list[ev.Event] = []

    def follow(self, run: Run) -> None:
        self._run = run
        self._photographer = Photographer(Studio(run.pack), run, blind=self._blind)
        resources = self._photographer.view.sprites.resources
        self._painted = (
            bool(resources.own("backdrop")) or resources.theme.backdrop != default_theme().backdrop
        )
        """Whether the pack has a backdrop of its own. The default one says nothing of its story."""
        if self._painted:
            self.made[COVER] = self._backdrop(None, f"The title picture of {run.pack.title}.", "cover")
        self._transcript.follow(run)
        run.listeners.append(self._hear)
        self._hear(None)

    def _hear(self, event: ev.Event | None) -> None:
        if isinstance(event, ev.AreaLeft):
            self._leaving = [event]
        told = self._transcript.told
        for place in self._wanted.intersection(range(self._seen, len(told))):
            self.made.update({(place, line): it for line, it in self._pictures(told[place])})
        self._seen = len(told)

    def _pictures(self, moment: Moment) -> Iterator[tuple[int, Illustration]]:
        """By the line that they go before. Of two for one line, the later is kept."""
        pack, ending = self._run.pack, moment.kind == "ending"
        if moment.kind in ("opening", "ending"):
            for number, line in enumerate(moment.script):
                shown = line.show or ([Term(line.who)] if line.who and not line.bubble else [])
                if shown := [it for it in shown if it.kind in pack.items]:
                    yield number, self._vignette(shown)
        closing = ending and self._painted and not self._blind  # it is glad or bleak as the model is
        if moment.cues or not closing:
            area = pack.areas.get(moment.visit.area)
            place = area.name if area else moment.visit.area
            about = {"intro": f"Arriving at {place}", "outro": f"Leaving {place}", "ending": "The end"}
            caption = about.get(moment.kind) or f"{moment.heading}, at {place}"
            for image, number, items in self._photographer.pictures(moment, self._leaving * ending):
                yield number, _illustration(image, f"{caption}. {_names(pack, items)}".strip())
        if closing:
            yield len(moment.script), self._backdrop(self._run, "The story's closing picture.", "scene")

    def _backdrop(self, ended: Run | None, alt: str, kind: Literal["cover", "scene"]) -> Illustration:
        draw_backdrop(surface := pygame.Surface((1280, 720)), self._photographer.view.sprites, 0, ended)
        return _illustration(
            surface if kind == "cover" else pygame.transform.smoothscale(surface, SIZE), alt, kind
        )

    def _vignette(self, show: Sequence[Term]) -> Illustration:
        sprites, zoom = self._photographer.view.sprites, 1.5
        surface = pygame.Surface([zoom * side for side in _VIGNETTE])
        surface.fill(themed(PARCHMENT))
        sprites.use(self._run.pack)
        draw_vignette(Canvas(surface, zoom), sprites, show, FRect((0, 0), _VIGNETTE), 0)
        return _illustration(surface, _names(sprites.pack, (it.kind for it in show)), "vignette")


def _names(pack: Pack, items: Iterable[str]) -> str:
    names = ["you" if it == PLAYER else text.name_of(pack, it) for it in items]
    return f"It shows {', '.join(list(dict.fromkeys(names))[:_MOST_NAMES])}." if names else ""


def _illustration(
    image: pygame.Surface, alt: str, kind: Literal["cover", "scene", "vignette"] = "scene"
) -> Illustration:
    pygame.image.save(image, file := io.BytesIO(), "picture.jpg")
    return Illustration(file.getvalue(), image.size, alt, kind)
