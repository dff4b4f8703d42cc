"""Changing which area leads to which, with each exit's other keys kept as they are written."""

from typing import Any

from game.authoring.document import PackDocument
from game.files import BadInputError
from game.pack.field_types import listed
from game.pack.model import Pack
from game.pack.routes import AreaExit, Routes

Link = tuple[str | None, int]
"""An area and the index of one of its exits. With None for the area, it is the way in to the story."""


class RouteEdit:
    """A pack's exits, to be changed and then written as one step of undo."""

    def __init__(self, document: PackDocument, pack: Pack) -> None:
        self._document, self._pack = document, pack
        self._first = next(iter(pack.areas))
        self._exits = {name: self._written(name) for name in pack.areas}
        self._before = {name: [dict(way) for way in ways] for name, ways in self._exits.items()}

    def _written(self, area: str) -> list[dict[str, Any]]:
        ways = listed(self._document.get(("areas", area, "exits")))
        entries = [dict(way) if isinstance(way, dict) else {} for way in ways] or [{}]
        if len(entries) != len(self._pack.areas[area].exits):
            raise BadInputError("Mend the errors first, and then change the routes.")
        return [
            {"to": None} | it | {"to": way.to}
            for it, way in zip(entries, self._pack.areas[area].exits, strict=True)
        ]

    def join(self, area: str, to: str | None) -> None:
        """Add an exit. One to an area takes the place of a plain ending."""
        ways = self._exits[area]
        if ways == [{"to": None}]:
            ways.clear()
        if all(way["to"] != to for way in ways):
            ways.append({"to": to})

    def cut(self, link: Link) -> None:
        area, index = link
        assert area is not None
        del self._exits[area][index]
        self._exits[area] = self._exits[area] or [{"to": None}]

    def move(self, area: str, link: Link) -> None:
        """Take an area out of its routes, closing the gap, and put it in on a link."""
        if len(self._exits[area]) > 1:
            raise BadInputError(f"'{area}' has several exits. Remove all but one, and then move it.")
        (own,), (source, index) = self._exits[area], link
        entering = {"to": self._first}
        chosen = entering if source is None else self._exits[source][index]
        if source == area or chosen["to"] == area:
            return
        for way in (entering, *(way for ways in self._exits.values() for way in ways)):
            way["to"] = own["to"] if way["to"] == area else way["to"]
        own["to"], chosen["to"] = chosen["to"], area
        self._first = entering["to"] or area

    def write(self) -> None:
        """An `exits` or a `first_area` that would only repeat the written order is left out."""
        routes = Routes({name: [AreaExit(way["to"]) for way in ways] for name, ways in self._exits.items()})
        if loop := routes.loop():
            raise BadInputError(
                f"That would make a loop ({', '.join(loop)}). To go back, add an area with a `place`."
            )
        document, written = self._document, list(self._document.get(("areas",)))
        with document.together():
            for name, following in zip(written, [*written[1:], None], strict=True):
                ways, keys = self._exits[name], ("areas", name, "exits")
                if ways == self._before[name]:
                    continue
                entries = [{key: it for key, it in way.items() if it is not None} for way in ways]
                if ways == [{"to": following}]:
                    document.delete(keys)
                else:
                    document.set(keys, [] if entries == [{}] else entries)
            if self._first != written[0]:
                document.set(("first_area",), self._first)
            elif self._first != next(iter(self._pack.areas)):
                document.delete(("first_area",))
