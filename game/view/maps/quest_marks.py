"""The quest on a map: the locks that were met, the keys that wait, and a legend of them."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from game.sim.endless.directions import lock_name
from game.sim.endless.quest import MetLock, Quest
from game.view.fonts import font_for
from game.view.maps.marks import OPEN, Pen, Pixel
from game.view.palette import INK, PARCHMENT, RUST, themed
from game.view.quest_notes import keys_had, lock_heading, tallies
from game.view.sprites import Sprites
from game.view.stage.endless_map import cells_of_tile, world_cell

_RIM = 2.8
"""How far inside the sheet a mark must be, in heights of the writing."""
_MOST_POINTERS = 3

_Entry = tuple[Callable[[Pixel], object] | None, str]
"""Of a legend: what draws a mark, and its words. A heading has no mark."""


class QuestMarks:
    """Marks on one map. A shut lock has a padlock, one that can be passed a star, and an open one a tick."""

    def __init__(
        self, quest: Quest, sprites: Sprites, image: pygame.Surface, writing: int, land: pygame.Rect
    ) -> None:
        """`land` is the part of the image that the map covers."""
        self._quest, self._sprites = quest, sprites
        self.pen = Pen(sprites.resources, image, writing)
        self._land = land
        self._inside = image.get_frect().inflate(-2 * _RIM * writing, -2 * _RIM * writing)

    def locks(self, pixel: Callable[[Pixel], Pixel], player: Pixel, scale: float) -> None:
        """The nearest of each kind is named. A few that can be passed are pointed to from off the sheet."""
        nearest, boxes = [it.nearest for it in tallies(self._quest) if it.nearest], {}
        places = {met: pixel(world_cell(met.at, met.gate.post)) for met in self._quest.met()}
        for met in sorted(places, key=lambda it: (not it.is_open, it.can_pass, it in nearest)):
            if self._land.collidepoint(places[met]):
                stands_out = met.can_pass and met in nearest
                boxes[met] = self._lock(met, places[met], 0.3 + 0.8 * scale if stands_out else scale)
        for met in nearest[:_MOST_POINTERS]:
            if met.can_pass and met not in boxes:
                boxes[met] = self.passable(met.gate.lock, self._pointer(player, places[met]), 1)
        for met in filter(boxes.__contains__, nearest):
            words = lock_heading(self._quest, met.gate.lock) + ": can pass" * met.can_pass
            needed = met.can_pass and met in nearest[:_MOST_POINTERS]
            self.pen.label(words, boxes[met], INK if met.can_pass else RUST, needed=needed)

    def keys(self, pixel: Callable[[Pixel], Pixel], player: Pixel) -> None:
        for tile, lock in self._quest.traveller.waiting.items():
            at = pixel(cells_of_tile(tile).center)
            at = (
                self.pen.room_near(at, self._inside, 3)
                if self._land.collidepoint(at)
                else self._pointer(player, at)
            )
            self.pen.label(f"A way past the {lock_name(self._quest, lock)}", self.key(at))

    def shut(self, lock: str, at: Pixel, scale: float) -> pygame.FRect:
        box = self._pictured(lock, at, RUST, scale)
        self.pen.sign("padlock", (box.right - box.width / 8, box.bottom - box.height / 6), RUST, 0.6 * scale)
        return box

    def passable(self, lock: str, at: Pixel, scale: float) -> pygame.FRect:
        box = self.pen.burst(at, 1.75 * scale)
        self._pictured(lock, at, INK, scale)
        return box

    def opened(self, at: Pixel, scale: float = 1) -> pygame.FRect:
        return self.pen.sign("tick", at, OPEN, 0.65 * scale)

    def key(self, at: Pixel, scale: float = 1) -> pygame.FRect:
        box = self.pen.burst(at, 1.6 * scale)
        self.pen.sign("key", at, INK, scale)
        return box

    def _pictured(self, lock: str, at: Pixel, ring: tuple[int, int, int], scale: float) -> pygame.FRect:
        box = self.pen.badge(at, ring, PARCHMENT, 1.1 * scale)
        self.pen.picture(self._sprites.icon(self._quest.pack.locks[lock].thing, 64), at, 1.5 * scale)
        return box

    def _lock(self, met: MetLock, at: Pixel, scale: float) -> pygame.FRect:
        if met.is_open:
            return self.opened(at, scale)
        return (self.passable if met.can_pass else self.shut)(met.gate.lock, at, scale)

    def _pointer(self, player: Pixel, goal: Pixel) -> Pixel:
        """Draw an arrow at the rim, and return where its mark goes."""
        start, way = pygame.FRect(player, (0, 0)).clamp(self._inside).center, pygame.Vector2(goal) - player
        line = self._inside.clipline(start, start + way.normalize() * sum(self._inside.size))
        at = self.pen.room_near(line[1] if line else start, self._inside, 3.4)
        self.pen.arrow(at, math.atan2(way.y, way.x), _RIM)
        return at


def legend(quest: Quest, sprites: Sprites, width: int, writing: int) -> pygame.Surface:
    """What the marks on the map mean, and the keys that the player has. It is empty until a lock is met."""
    sheet = pygame.Surface((width, 12 * writing))
    sheet.fill(themed(PARCHMENT))
    entries = _entries(quest, sprites, QuestMarks(quest, sprites, sheet, writing, sheet.get_rect()))
    x, row, leading = 0.0, 0, round(2.3 * writing)
    for mark, words in entries:
        written = font_for(words, writing, bold=mark is None).render(words, True, themed(INK))
        indent = 2.4 * writing if mark else writing
        if x and x + indent + written.width > width:
            x, row = 0, row + 1
        if mark:
            mark((x + 1.1 * writing, (row + 0.5) * leading))
        x = sheet.blit(written, written.get_rect(midleft=(x + indent, (row + 0.5) * leading))).right + writing
    return sheet.subsurface(0, 0, width, min(sheet.height, (row + 1) * leading * bool(entries)))


def _entries(quest: Quest, sprites: Sprites, marks: QuestMarks) -> list[_Entry]:
    entries: list[_Entry] = []
    if kinds := [it.lock for it in tallies(quest)]:
        entries += [
            (partial(marks.shut, kinds[-1], scale=0.7), "Shut"),
            (partial(marks.passable, kinds[0], scale=0.6), "Can pass"),
            (marks.opened, "Open"),
        ]
    if quest.traveller.waiting:
        entries.append((partial(marks.key, scale=0.6), "A key waits"))
    for heading, keys in keys_had(quest).items():
        entries.append((None, heading))
        for lock, name in keys.items():
            entries.append(
                (partial(marks.pen.picture, sprites.icon(_emblem(quest, lock), 64), scale=1.6), name)
            )
    return entries


def _emblem(quest: Quest, name: str) -> str:
    """The item that pictures a key: the one that is carried, or else what an ability gets past."""
    pack, lock = quest.pack, quest.pack.locks[name]
    items = (item for term in lock.key for item in pack.concrete[term.kind])
    return next((item for item in items if pack.items[item].carryable), lock.thing)
