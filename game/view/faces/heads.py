"""Which head a character wears: the pack's own, the library's, its sprite's, or one made up from its id."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.files import BadInputError
from game.pack.model import Item, Pack
from game.pack.resources import Resources
from game.pack.terms import PLAYER, Props
from game.streams import stream
from game.view import placeholders
from game.view.faces.expressions import EXPRESSIONS
from game.view.faces.head import Head, is_rigged
from game.view.faces.likeness import Likeness, bust, filling
from game.view.pictures import COLOURS, Picture, find_picture, mix
from game.view.player_sprite import own_hero

_SKINS = (COLOURS["skin"], mix("skin", "cream", 0.4), mix("skin", "tan", 0.6), mix("tan", "wood", 0.45))
_HAIRS = ("bark", "wood", "ember", "dusk", "silver", "gold", "wine")


class Heads:
    """The head of each character, loaded on demand."""

    def __init__(
        self, pack: Pack, resources: Resources, sprite: Callable[[Item, Props, float], pygame.Surface]
    ) -> None:
        """`sprite` draws an item for a size of tile."""
        self._pack, self._resources, self._sprite = pack, resources, sprite
        self._heads: dict[tuple[object, ...], Head | Likeness | None] = {}

    def of(self, item: Item, props: Props) -> Head | Likeness | None:
        """None for what is not a character."""
        key = (item.id, *props.items())
        if key not in self._heads:
            self._heads[key] = self._load(item, props)
        return self._heads[key]

    def _load(self, item: Item, props: Props) -> Head | Likeness | None:
        resources = self._resources
        path, sprite = (resources.for_item(self._pack, item.id, props, it) for it in ("faces", "sprites"))
        # A head from the library would not look like a sprite of the pack's that happens to share its name.
        # One that only adds a state to the library's is the same character.
        usual = resources.for_item(self._pack, item.id, {}) or sprite
        own_look = resources.is_own(usual) if usual else item.id == PLAYER and own_hero(resources) is not None
        if path and (resources.is_own(path) or not own_look):
            try:
                return self._from_file(item, props, path)
            except BadInputError as error:
                resources.report(error)
        if item.id == PLAYER or (sprite and (item.personality or (item.talk and own_look))):
            return Likeness(bust(partial(self._sprite, item, props)))
        return self._made_up(item) if not sprite and (item.personality or item.talk) else None

    def _from_file(self, item: Item, props: Props, path: Path) -> Head | Likeness:
        resources = self._resources
        if is_rigged(picture := Picture(path, resources)):
            return Head(picture)
        files = {
            it: resources.for_item(self._pack, item.id, {**props, it: True}, "faces") for it in EXPRESSIONS
        }
        others = {name: filling(Picture(it, resources)) for name, it in files.items() if it and it != path}
        return Likeness(filling(picture), others)

    def _made_up(self, item: Item) -> Head | None:
        """A person or an animal, in the colour of the item's stand-in."""
        guise, rng = placeholders.look_of(self._pack, item), stream(0, "head", item.id)
        kind = "critter" if guise.shape == "critter" or (item.carryable and not item.talk) else "folk"
        names = {path.stem for path in self._resources.files("faces/default") if path.stem.startswith(kind)}
        picture = find_picture(self._resources, f"faces/default/{rng.choice(sorted(names))}")
        looks = {"skin": rng.choice(_SKINS), "bark": COLOURS[rng.choice(_HAIRS)]}
        try:
            return Head(picture.recoloured(looks | guise.dyes)) if picture else None
        except BadInputError as error:
            self._resources.report(error)
            return None
