"""What makes a wood, a marsh and a coast look different. Names are files in `assets/scenery`."""

from __future__ import annotations

from dataclasses import dataclass

from pygame import Color

from game.view.pictures import COLOURS, mix


@dataclass(frozen=True)
class Theme:
    """A name that is listed twice is chosen twice as often."""

    grass: tuple[Color, Color, Color]
    """Under trees, in the open, and its lighter patches."""
    path: Color
    sand: Color
    bank: Color
    water: tuple[Color, Color]
    """Shallow and deep."""
    surf: float
    """How white the waves are, from 0 to 1."""
    mist: float
    wilds: str
    """Tile signs for the country beyond the map."""
    trees: tuple[str, ...]
    rocks: tuple[str, ...]
    thickets: tuple[str, ...]
    flowers: tuple[str, ...]
    on_grass: tuple[str, ...]
    on_sand: tuple[str, ...]
    in_shallows: tuple[str, ...]


_TURF = mix("moss", "foam", 0.22)

THEMES = {
    "wood": Theme(
        grass=(mix("pine", "fern", 0.45), mix("moss", "sea", 0.14), mix("moss", "lime", 0.14)),
        path=mix("tan", "sand", 0.5).lerp(COLOURS["moss"], 0.14),
        sand=COLOURS["sand"],
        bank=mix("bark", "wood", 0.45),
        water=(mix("sea", "foam", 0.2), mix("sea", "deep", 0.55)),
        surf=0.35,
        mist=0.0,
        wilds="TTTTTT%",
        trees=("oak", "oak", "oak", "oak", "fir", "fir", "fir", "birch", "birch", "maple"),
        rocks=("rock", "boulders"),
        thickets=("bush", "bush", "bramble"),
        flowers=("daisies", "bluebells", "bluebells"),
        on_grass=(*("tuft",) * 14, "fern", "fern", "mushrooms", "pebbles"),
        on_sand=("pebbles",),
        in_shallows=("lily", "lily", "rushes"),
    ),
    "marsh": Theme(
        grass=(
            mix("pine", "deep", 0.35),
            mix("fern", "tan", 0.3),
            mix("fern", "tan", 0.3).lerp(COLOURS["lime"], 0.16),
        ),
        path=mix("wood", "sand", 0.5).lerp(COLOURS["moss"], 0.12),
        sand=mix("tan", "moss", 0.28),
        bank=mix("bark", "dusk", 0.3),
        water=(mix("sea", "moss", 0.4), mix("pine", "deep", 0.5)),
        surf=0.18,
        mist=0.5,
        wilds="TT%%%%%.",
        trees=("willow", "willow", "willow", "alder", "alder", "snag"),
        rocks=("boulders", "rock"),
        thickets=("reeds",),
        flowers=("cotton", "cotton", "bluebells"),
        on_grass=(*("tuft",) * 6, "marram", "marram", "cotton", "glowcaps"),
        on_sand=("pebbles", "marram"),
        in_shallows=("lily", "lily", "rushes", "rushes"),
    ),
    "coast": Theme(
        grass=(mix("fern", "sea", 0.3), _TURF, _TURF.lerp(COLOURS["lime"], 0.3)),
        path=mix("sand", "gold", 0.18),
        sand=mix("sand", "cream", 0.25).lerp(COLOURS["gold"], 0.18),
        bank=mix("tan", "sand", 0.35),
        water=(mix("sea", "foam", 0.35), mix("deep", "sea", 0.2)),
        surf=0.9,
        mist=0.0,
        wilds="T##%%%.,",
        trees=("pine",),
        rocks=("chalk", "crag", "boulders", "chalk"),
        thickets=("gorse", "gorse", "bush"),
        flowers=("thrift", "thrift", "daisies"),
        on_grass=("marram", "marram", "tuft", "tuft", "pebbles"),
        on_sand=("shell", "starfish", "pebbles", "pebbles", "marram"),
        in_shallows=(),
    ),
}
