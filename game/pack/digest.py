"""What a pack's YAML needs to know of its other files, so that it loads from a recording as well."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from game.encoding import folded
from game.files import BadInputError
from game.pack.biomes import pictures
from game.pack.diagnostics import pack_error
from game.pack.resources import Resources, without_suffix
from game.pack.terms import SourceLocation
from game.pack.tiled.floor_plan import FloorPlan, floor_plan
from game.pack.tiled.map import TiledMap

DIGEST = "#digest"
"""Its name among a pack's `sources`. No file that is read can be called so."""


@dataclass
class Digest:
    """The names of the pack's own scenery, and the floor plan of each Tiled map."""

    scenery: tuple[str, ...] = ()
    maps: dict[str, FloorPlan] = field(default_factory=dict)
    format: Literal[1] = 1

    def add_map(self, home: Path | None, name: str) -> FloorPlan:
        """Raises BadInputError."""
        if name not in self.maps:
            if home is None:
                raise BadInputError("a map's file cannot be found without the pack's folder")
            self.maps[name] = floor_plan(TiledMap(home, name))
        return self.maps[name]

    def as_sources(self) -> dict[str, str]:
        return {DIGEST: _SHAPE.dump_json(self).decode()} if self.scenery or self.maps else {}


_SHAPE = TypeAdapter(Digest)


def digest_of(home: Path | None, maps: Iterable[str] = ()) -> Digest:
    """Raises BadInputError for a map that cannot be used."""
    own = {folded(without_suffix(path.stem)) for path in Resources(home).files("scenery")} if home else set()
    digest = Digest(tuple(sorted(own - pictures())))
    for name in maps:
        digest.add_map(home, name)
    return digest


def stored_digest(text: str) -> Digest:
    try:
        return _SHAPE.validate_json(text)
    except ValidationError as error:
        raise pack_error(SourceLocation(DIGEST), error.errors()[0]["msg"]) from None
