"""Which head a character wears: the pack's own, the library's, or one made up from its id."""

from game.files import BadInputError
from game.pack.model import Item, Pack
from game.pack.resources import Resources
from game.pack.terms import PLAYER, Props
from game.streams import stream
from game.view import placeholders
from game.view.faces.head import Head
from game.view.pictures import COLOURS, Picture, find_picture, mix

_SKINS = (COLOURS["skin"], mix("skin", "cream", 0.4), mix("skin", "tan", 0.6), mix("tan", "wood", 0.45))
_HAIRS = ("bark", "wood", "ember", "dusk", "silver", "gold", "wine")


class Heads:
    """The head of each character, loaded on demand."""

    def __init__(self, pack: Pack, resources: Resources) -> None:
        self._pack, self._resources = pack, resources
        self._heads: dict[tuple[object, ...], Head | None] = {}

    def of(self, item: Item, props: Props) -> Head | None:
        """None for what is not a character."""
        key = (item.id, *props.items())
        if key not in self._heads:
            self._heads[key] = self._load(item, props)
        return self._heads[key]

    def _load(self, item: Item, props: Props) -> Head | None:
        resources = self._resources
        path, sprite = (resources.for_item(self._pack, item.id, props, it) for it in ("faces", "sprites"))
        # A head from the library would not look like a sprite of the pack's that happens to share its name.
        # One that only adds a state to the library's is the same character.
        usual = resources.for_item(self._pack, item.id, {}) or sprite
        if path and (resources.is_own(path) or not (usual and resources.is_own(usual))):
            try:
                return Head(Picture(path))
            except BadInputError as error:
                resources.report(error)
        if item.id != PLAYER and (item.personality or (item.talk and not sprite)):
            return self._made_up(item)
        return None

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
