"""Warnings about sprites and the theme. A pack that has begun no art of its own is not nagged for any."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from game.files import DEMO
from game.lint.findings import Finding, quoted
from game.lint.references import References
from game.pack.model import Item
from game.pack.resources import Resources, home_of
from game.pack.terms import PLAYER, SourceLocation
from game.pack.theme import THEME_FILE


class Pictures:
    """What a pack's pictures and theme lack, and which properties its sprites show."""

    def __init__(self, refs: References) -> None:
        self._pack, self._resources = refs.pack, Resources(home_of(refs.pack))
        stems = [file.stem.split(".") for file in self._resources.files("sprites")]
        self._names = {name for name, *_ in stems}
        self._states = {state.partition("-")[0] for _, *states in stems for state in states}
        self._states.update(state for _, *states in stems for state in states)
        self.stand_ins = [
            item
            for item in self._pack.items.values()
            if item.id != PLAYER
            and item.id in refs.given.origins
            and not self._resources.for_item(refs.pack, item.id)
        ]
        """The items that can appear and have no picture."""

    def show(self, prop: str) -> bool:
        """Whether some sprite's name depends on a property."""
        return prop in self._states

    def warnings(self) -> Iterator[Finding]:
        pack, resources = self._pack, self._resources
        for problem in resources.problems:
            yield Finding(next(iter(pack.areas.values())).place, "missing-sprite", problem)
        for name in sorted({layer.picture for layer in resources.theme.backdrop} - {"player", "companions"}):
            if not resources.find(f"backdrop/{name}"):
                message = f"backdrop/ has no picture {quoted(name)}; name a file there, without .svg or .png"
                yield Finding(SourceLocation(f"{resources.home}/{THEME_FILE}"), "theme", message)
        yield from (Finding(place, "theme", message) for place, message in resources.theme_errors)
        for item in pack.items.values():
            if item.sprite is not None and self._names.isdisjoint((item.sprite, Path(item.sprite).stem)):
                message = (
                    f"the item {quoted(item.id)} names the sprite {quoted(item.sprite)}, which is missing; "
                    "put an SVG or PNG of that name in sprites/ in the pack's folder"
                )
                yield Finding(item.place, "missing-sprite", message)
        if pack.path == DEMO or any(map(resources.is_own, resources.files("sprites"))):
            yield from self._undrawn()

    def _undrawn(self) -> Iterator[Finding]:
        by_file: dict[str, list[Item]] = defaultdict(list)
        for item in self.stand_ins:
            if item.sprite is None:
                by_file[item.place.file].append(item)
        for items in by_file.values():
            message = (
                f"there is no sprite for {quoted(*(item.id for item in items))}, so a stand-in is drawn; "
                "put an SVG or PNG named after the item in sprites/, or set its `sprite`"
            )
            yield Finding(items[0].place, "missing-sprite", message)
