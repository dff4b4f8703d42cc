"""A picture for every thing of a pack, whatever the state of its art."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pygame

from game.encoding import folded
from game.files import BadInputError
from game.pack.home import home_of
from game.pack.model import Item, Pack
from game.pack.resources import Resources, without_suffix
from game.pack.terms import PLAYER, Props, Value
from game.rules.apply import Thing
from game.view import placeholders
from game.view.faces.heads import Heads
from game.view.pictures import UNITS, Picture
from game.view.player_sprite import is_crisp, player_image, walk_frame

CRISP = "crisp"
"""The class of pixel art, which is not stretched or bent as it moves."""
_FACE = "face"
_MOST_CACHED = 600

_Key = tuple[str, tuple[tuple[str, Value], ...], float]


@dataclass(frozen=True)
class Sprite:
    """A thing's picture at one size."""

    image: pygame.Surface
    classes: frozenset[str]
    """How it behaves: alive, afloat or flat, and what its face shows."""
    tag: pygame.Surface | None = None
    """The label of a stand-in. Only stand-ins have one."""

    @cached_property
    def mirrored(self) -> pygame.Surface:
        return self.image if self.tag else pygame.transform.flip(self.image, True, False)


class Sprites:
    """A pack's sprites, icons and heads, loaded on demand and kept. Copy a surface before changing it."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.clear()

    def clear(self) -> None:
        """Forget everything, so that changed files are read again."""
        self.resources = Resources(home_of(self.pack))
        self.use(self.pack)

    def use(self, pack: Pack) -> None:
        """Draw for changed content. What does not depend on its items is kept."""
        self.pack = pack
        if (home := home_of(pack)) != self.resources.home:
            self.resources = Resources(home)
        self._sprites: dict[_Key, Sprite] = {}
        self._faces: dict[tuple[object, ...], bool] = {}
        self._pictures: dict[str, Path | None] = {}
        self._icons: dict[_Key, pygame.Surface] = {}
        self.heads = Heads(
            pack, self.resources, lambda item, props, tile: self._load(item, props, tile).image
        )

    def sprite(self, thing: Thing, tile: float) -> Sprite:
        """At its size in the world, where a tile is `tile` pixels."""
        key = (thing.item, tuple(thing.props.items()), tile)
        if key not in self._sprites:
            if len(self._sprites) >= _MOST_CACHED:
                self._sprites.clear()
            self._sprites[key] = self._load(self.pack.items[thing.item], thing.props, tile)
        return self._sprites[key]

    def wearing(self, thing: Thing, face: str | None) -> Thing:
        """The thing with that `face`, if its present picture has such a state. No other state is given up."""
        if face is None or _FACE in thing.props:
            return thing
        key, props = (thing.item, face, *thing.props.items()), {**thing.props, _FACE: face}
        if key not in self._faces:
            usual, other = (self.resources.for_item(self.pack, thing.item, it) for it in (thing.props, props))
            self._faces[key] = _parts(usual) < _parts(other)
        return thing._replace(props=props) if self._faces[key] else thing

    def hero(self, facing: str, tile: float, stride: int | None, props: Props) -> pygame.Surface:
        if size := self.pack.items[PLAYER].size:
            tile *= size * UNITS / max(player_image(self.resources, "down", UNITS).size)
        return player_image(self.resources, facing, tile, stride, tuple(props.items()))

    def walking(self, thing: Thing, tile: float, stride: int, face: str | None = None) -> Sprite:
        """That frame of its walk, if it has frames."""
        if thing.item not in self._pictures:
            self._pictures[thing.item] = self.resources.for_item(self.pack, thing.item)
        path = self._pictures[thing.item]
        frame = walk_frame(self.resources, "sprites", path.name.partition(".")[0], stride) if path else {}
        return self.sprite(self.wearing(thing._replace(props={**thing.props, **frame}), face), tile)

    def icon(self, thing: Thing | Item | str, size_px: int) -> pygame.Surface:
        """A square picture of a thing, an item or an item's id."""
        if not isinstance(thing, Thing):
            item = self.pack.items[thing] if isinstance(thing, str) else thing
            thing = Thing(item.id, item.id, item.props)
        size = max(1, size_px)
        key = (thing.item, tuple(thing.props.items()), size)
        if key not in self._icons:
            if len(self._icons) >= _MOST_CACHED:
                self._icons.clear()
            # Drawn at twice the size and reduced, which keeps thin outlines even.
            image = self.sprite(thing, 2 * size * UNITS / max(self.sprite(thing, UNITS).image.size)).image
            icon = pygame.Surface((max(image.size),) * 2, pygame.SRCALPHA)
            icon.blit(image, image.get_rect(center=icon.get_rect().center))
            self._icons[key] = pygame.transform.smoothscale(icon, (size, size))
        return self._icons[key]

    def _load(self, item: Item, props: Props, tile: float) -> Sprite:
        path = self.resources.for_item(self.pack, item.id, props)
        if path is not None:
            try:
                picture = Picture(path, self.resources)
                image = picture.fitted(item.size * tile) if item.size else picture.scaled(tile)
                return Sprite(image, picture.classes | {CRISP} if picture.crisp else picture.classes)
            except BadInputError as error:
                self.resources.report(error)
        if item.id == PLAYER:
            image = self.hero("down", tile, None, props)
            return Sprite(image, frozenset({"puppet", *[CRISP] * is_crisp(self.resources)}))
        image, classes = placeholders.placeholder(self.resources, self.pack, item, tile)
        return Sprite(image, classes, placeholders.tag(item, props, tile))


def _parts(path: Path | None) -> set[str]:
    """The name and the states that a file's name gives."""
    return set(filter(None, folded(without_suffix(path.stem)).split("."))) if path else set()
