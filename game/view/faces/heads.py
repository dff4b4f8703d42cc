"""Which head a character wears: the pack's own, the game's, or one made up from its id."""

from __future__ import annotations

from pathlib import Path

from game.files import ASSETS, BadInputError
from game.pack.model import Item, Pack
from game.pack.resources import Art
from game.pack.terms import PLAYER, Props
from game.streams import stream
from game.view import placeholders
from game.view.faces.head import Head
from game.view.pictures import COLOURS, Picture, mix

_SKINS = (COLOURS["skin"], mix("skin", "cream", 0.4), mix("skin", "tan", 0.6), mix("tan", "wood", 0.45))
_HAIRS = ("bark", "wood", "ember", "dusk", "silver", "gold", "wine")


class Heads:
    """Loads on demand, and adds to `problems` when a file cannot be used."""

    def __init__(self, pack: Pack, sprites: Art, problems: list[str]) -> None:
        self._pack, self._sprites, self._problems = pack, sprites, problems
        self._files = Art(pack, "faces")
        self._heads: dict[tuple[object, ...], Head | None] = {}
        problems += self._files.problems

    def of(self, item: Item, props: Props) -> Head | None:
        """None for what is not a character."""
        key = (item.id, *props.items())
        if key not in self._heads:
            self._heads[key] = self._load(item, props)
        return self._heads[key]

    def _load(self, item: Item, props: Props) -> Head | None:
        path, sprite = self._files.file(item.id, props), self._sprites.file(item.id, props)
        # One of the game's heads would not look like a sprite of the pack's that happens to share its name.
        if path and not (_bundled(path) and sprite and not _bundled(sprite)):
            try:
                return Head(Picture(path))
            except BadInputError as error:
                if str(error) not in self._problems:
                    self._problems.append(str(error))
        if item.id != PLAYER and (item.personality or (item.talk and not sprite)):
            return _made_up(self._pack, item)
        return None


def _bundled(path: Path) -> bool:
    return path.is_relative_to(ASSETS)


def _made_up(pack: Pack, item: Item) -> Head:
    """A person or an animal, in the colour of the item's stand-in."""
    guise, rng = placeholders.guise(pack, item), stream(0, "head", item.id)
    kind = "critter" if guise.shape == "critter" or (item.carryable and not item.talk) else "folk"
    path = rng.choice(sorted((ASSETS / "faces/default").glob(f"{kind}*.svg")))
    looks = {"skin": rng.choice(_SKINS), "bark": COLOURS[rng.choice(_HAIRS)]}
    return Head(Picture(path).recoloured(looks | guise.dyes))
