"""A biome as the stage needs it. Names are files in `scenery/`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from pygame import Color

from game.pack.biomes import GROWTH, BiomeSpec


@dataclass(frozen=True, eq=False)
class BiomeStyle:
    """A name that is listed twice is chosen twice as often."""

    grass: tuple[Color, Color, Color]
    """Under trees, in the open, and its lighter patches."""
    path: Color
    sand: Color
    bank: Color
    cliff: Color
    water: tuple[Color, Color]
    """Shallow and deep."""
    drop: float
    surf: float
    mist: float
    props: float
    wilds: str
    """Tile signs for the country beyond the map."""
    trees: tuple[str, ...]
    rocks: tuple[str, ...]
    thickets: tuple[str, ...]
    flowers: tuple[str, ...]
    on_grass: tuple[str, ...]
    on_sand: tuple[str, ...]
    in_shallows: tuple[str, ...]


def style_of(biome: BiomeSpec) -> BiomeStyle:
    """The same object for equal biomes, so that a reload repaints only what has changed."""
    return _style(_Same(biome.model_dump_json(), biome))


@dataclass(frozen=True)
class _Same:
    text: str
    biome: BiomeSpec = field(compare=False)


@lru_cache(maxsize=64)
def _style(same: _Same) -> BiomeStyle:
    biome = same.biome
    lists = ("trees", "rocks", "thickets", "flowers", "on_grass", "on_sand", "in_shallows")
    return BiomeStyle(
        grass=(Color(biome.shade), Color(biome.grass), Color(biome.patch)),
        path=Color(biome.path),
        sand=Color(biome.sand),
        bank=Color(biome.bank),
        cliff=Color(biome.cliff),
        water=(Color(biome.shallows), Color(biome.depths)),
        drop=biome.drop,
        surf=biome.surf,
        mist=biome.mist,
        props=biome.props,
        wilds="".join(GROWTH[name].value for name in _repeated(biome.growth)),
        **{key: _repeated(getattr(biome, key)) for key in lists},
    )


def _repeated(weights: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(name for name, weight in weights.items() for _ in range(weight))
