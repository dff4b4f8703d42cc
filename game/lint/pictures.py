"""Warnings about sprites and the theme. A pack that has begun no art of its own is not nagged for any."""

from collections import defaultdict
from collections.abc import Iterator

import yaml

from game.encoding import folded
from game.files import ASSETS, DEMO
from game.lint.findings import Finding, quoted
from game.lint.look import oversized_sprites, theme_warnings
from game.lint.pack_files import OpenFile, misplaced_files, unusable_files
from game.lint.references import References
from game.lint.sounds import sound_warnings
from game.pack.diagnostics import nearest
from game.pack.home import home_of
from game.pack.model import Item
from game.pack.resources import Resources, without_suffix
from game.pack.terms import PLAYER, SourceLocation
from game.pack.theme import THEME_FILE

_MOST_COMPARED = 1000
_EXPRESSIONS = tuple(yaml.safe_load((ASSETS / "faces" / "expressions.yaml").read_bytes())["expressions"])


class Pictures:
    """What a pack's pictures and theme lack, and which properties its sprites show."""

    def __init__(self, refs: References) -> None:
        self._pack, self._resources = refs.pack, Resources(home_of(refs.pack))
        self._refs = refs
        stems = [folded(file.stem).split(".") for file in self._resources.files("sprites")]
        self._states = {state.partition("-")[0] for _, *states in stems for state in states}
        self._states.update(state for _, *states in stems for state in states)
        self.stand_ins = [
            item
            for item in self._pack.items.values()
            if item.id != PLAYER
            and (item.id in refs.given.origins or (item.id in refs.pictured and not item.abstract))
            and not self._resources.for_item(refs.pack, item.id)
        ]
        """The items that can appear and have no picture."""

    def show(self, prop: str) -> bool:
        """Whether some sprite's name depends on a property."""
        return folded(prop) in self._states

    def warnings(self, open_file: OpenFile) -> Iterator[Finding]:
        pack, resources = self._pack, self._resources
        yield from unusable_files(pack, open_file)
        yield from misplaced_files(pack)
        yield from oversized_sprites(pack, resources)
        yield from sound_warnings(self._refs, resources)
        yield from theme_warnings(resources)
        yield from self._misnamed()
        for problem in (
            it for it in resources.problems if THEME_FILE not in it or not resources.theme_errors
        ):
            yield Finding(next(iter(pack.areas.values())).place, "missing-sprite", problem)
        for name in sorted({layer.picture for layer in resources.theme.backdrop} - {"player", "companions"}):
            if not resources.find(f"backdrop/{name}"):
                message = f"backdrop/ has no picture {quoted(name)}; name a file there, without .svg or .png"
                yield Finding(SourceLocation(f"{resources.home}/{THEME_FILE}"), "theme", message)
        yield from (Finding(place, "theme", message) for place, message in resources.theme_errors)
        for item in pack.items.values():
            if item.sprite is not None and not resources.files("sprites", without_suffix(item.sprite)):
                message = (
                    f"the item {quoted(item.id)} names the sprite {quoted(item.sprite)}, which is missing; "
                    "put an SVG or PNG of that name in sprites/ in the pack's folder"
                )
                yield Finding(item.place, "missing-sprite", message)
        if pack.path == DEMO or any(map(resources.is_own, resources.files("sprites"))):
            yield from self._undrawn()

    def _misnamed(self) -> Iterator[Finding]:
        """The pack's sprites and faces that no item shows, but would under a slightly different name."""
        pack, resources = self._pack, self._resources
        names = {
            folded(without_suffix(it)) for item in pack.items.values() for it in (item.id, item.sprite) if it
        }
        props = {folded(name) for table in self._refs.values.values() for name in table}
        props.update(folded(name) for it in self._refs.cues for name, _ in it.cue.props)
        props.update(("walk", "face", *_EXPRESSIONS))
        yield from self._never_shown("player", {"down", "up", "side", "left", "right", "boot", "held"})
        layers = {folded(without_suffix(layer.picture)) for layer in resources.theme.backdrop}
        yield from self._never_shown("backdrop", {*layers, "icon", *["ending"] * ("glad" in layers)})
        for folder in ("sprites", "faces"):
            own = {path for path in resources.files(folder) if resources.is_own(path)}
            used = {path for name in names for path in resources.files(folder, name)} if own else set()
            for path in sorted(own)[:_MOST_COMPARED]:
                states = folded(path.stem).split(".")[1:]
                odd = [it for it in states if not {it, it.rpartition("-")[0], it.partition("-")[0]} & props]
                wrong, known = (next(iter(odd), ""), props) if path in used else (folded(path.stem), names)
                if wrong and (guess := nearest(wrong, known)):
                    message = (
                        f"this picture is never shown; did you mean {quoted(guess)} for {quoted(wrong)}?"
                    )
                    yield Finding(SourceLocation(str(path)), "bad-picture", message)

    def _never_shown(self, folder: str, names: set[str]) -> Iterator[Finding]:
        used = {path for name in names for path in self._resources.files(folder, name)}
        for path in (it for it in self._resources.own(folder) if it not in used):
            message = f"this picture is never shown; those in {folder}/ are called {', '.join(sorted(names))}"
            message += ", or for a frame such as down.walk-1" * (folder == "player")
            yield Finding(SourceLocation(str(path)), "bad-picture", message)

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
