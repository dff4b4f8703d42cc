"""Have Tiled write a map in each of its forms, and compare our picture of it with tmxrasterizer's.

    python -m bench.tiled [--out DIR]

It needs `tiled` and `tmxrasterizer`. The maps in tests/tiled/maps were written with --out.
"""

import argparse
import base64
import gzip
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np
import pygame
import zstandard

from game.pack.resources import Resources
from game.pack.tiled.map import TiledMap
from game.view.stage.tiled_painter import TiledPainter

WIDTH, HEIGHT = 9, 7
MILLISECONDS = 250
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
SHEET = """name="sheet" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="8" columns="4">
<image source="{}sheet.png" trans="ff00ff" width="72" height="36"/>
<tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
<tile id="4"><animation><frame tileid="4" duration="100"/><frame tileid="5" duration="100"/>
<frame tileid="6" duration="300"/></animation></tile></tileset>"""
PROPS = """<tileset firstgid="20" name="props" tilewidth="24" tileheight="40" tilecount="1" columns="0">
<tileoffset x="-4" y="2"/>
<tile id="3"><image source="art/tall.png" width="24" height="40"/></tile></tileset>"""
MARKERS = """<objectgroup name="markers"><object id="1" type="start" x="24" y="24"><point/></object>
<object id="2" type="exit" x="128" y="48" width="16" height="16"/>
<object id="3" type="place" name="bell" x="72" y="24"><point/></object></objectgroup>"""


def draw_art(folder: Path) -> None:
    """Every tile is noise, so that a wrong flip or a slip of one pixel shows."""
    noise = np.random.default_rng(0)
    sheet, tall = (noise.integers(0, 4, (*size, 3)) * 80 for size in ((72, 36), (24, 40)))
    sheet[40:66, 4:10] = 255, 0, 255
    (folder / "art").mkdir(parents=True, exist_ok=True)
    pygame.image.save(pygame.surfarray.make_surface(sheet), folder / "art" / "sheet.png")
    pygame.image.save(pygame.surfarray.make_surface(tall), folder / "art" / "tall.png")
    (folder / "art" / "sheet.tsx").write_text(f"<tileset {SHEET.format('')}")


def layer(gids: list[int], packing: str | None, more: str = "", infinite: bool = False) -> str:
    text, how = ",".join(map(str, gids)), 'encoding="csv"'
    if packing is not None:
        text = base64.b64encode(PACKERS[packing](struct.pack(f"<{len(gids)}I", *gids))).decode()
        how = f'encoding="base64" compression="{packing}"'
    if infinite:
        text = f'<chunk x="0" y="0" width="{WIDTH}" height="{HEIGHT}">{text}</chunk>'
        text += '<chunk x="-3" y="-2" width="1" height="1">3</chunk>' * (packing is None)
    return f'<layer width="{WIDTH}" height="{HEIGHT}" {more}><data {how}>{text}</data></layer>'


def drafts() -> dict[str, str]:
    chance, cells = random.Random(1), [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
    floor = [2 if x in (0, WIDTH - 1) or y in (0, HEIGHT - 1) else 1 for x, y in cells]
    flipped = [chance.choice((0, 3, 4, 5, 8)) for _ in cells]
    flipped = [gid and gid | chance.randrange(8) << 29 for gid in flipped]
    tall = [23 | chance.randrange(8) << 29 if y in (3, 4) and 2 < x < 6 else 0 for x, y in cells]
    outside = '<tileset firstgid="1" source="art/sheet.tsx"/>'

    def draft(body: str, sets: str = outside, more: str = "") -> str:
        size = f'width="{WIDTH}" height="{HEIGHT}" tilewidth="16" tileheight="16"'
        return f'<map version="1.8" orientation="orthogonal" {size} {more}>{sets}{body}{MARKERS}</map>'

    def both(packing: str | None = None, infinite: bool = False) -> str:
        return layer(floor, packing, "", infinite) + layer(flipped, packing, "", infinite)

    ground = layer(floor, None)
    inner = layer(flipped, None, 'tintcolor="#80ff40"') + layer(floor, None, 'visible="0"')
    objects = (
        '<object id="5" gid="3" x="20" y="60" width="32" height="32"/>'
        '<object id="6" gid="2147483671" x="30" y="50" width="24" height="40"/>'
        '<object id="7" gid="8" x="90" y="40" width="16" height="16" rotation="90"/>'
        '<object id="8" gid="4" x="100" y="90" width="16" height="16"/>'
        '<object id="9" gid="8" x="70" y="90" width="16" height="16" visible="0"/>'
    )
    picture = '<imagelayer offsetx="9" offsety="30" opacity="0.5" repeatx="1"><image source="art/tall.png"/>'
    return {
        "csv": draft(both()),
        **{packing or "base64": draft(both(packing)) for packing in PACKERS},
        "embedded": draft(both(), f'<tileset firstgid="1" {SHEET.format("art/")}'),
        "infinite": draft(both(infinite=True), more='infinite="1"'),
        "infinite_zlib": draft(both("zlib", infinite=True), more='infinite="1"'),
        "groups": draft(
            f'{ground}<group opacity="0.6" offsetx="3" offsety="5"><group>{inner}</group></group>'
        ),
        "tall": draft(ground + layer(tall, None), outside + PROPS),
        "left_up": draft(ground + layer(tall, None), outside + PROPS, 'renderorder="left-up"'),
        "objects": draft(f"{ground}<objectgroup>{objects}</objectgroup>", outside + PROPS),
        "picture": draft(f"{ground}{picture}</imagelayer>"),
    }


def run(*command: object) -> None:
    subprocess.run([*map(str, command)], check=True, capture_output=True)


def write_maps(folder: Path) -> None:
    """Each form as Tiled saves it in both formats, and the part of its rendering that has the floor."""
    draw_art(folder)
    for name, text in drafts().items():
        (draft := folder / "draft.tmx").write_text(text)
        run("tiled", "--export-map", "tmx", draft, folder / f"{name}.tmx")
        run("tiled", "--export-map", "json", draft, folder / f"{name}.tmj")
        draft.unlink()
        options = "--no-smoothing", "--hide-layer", "markers", "--advance-animations", MILLISECONDS
        run("tmxrasterizer", *options, folder / f"{name}.tmx", folder / f"{name}.png")
        theirs = pygame.image.load(folder / f"{name}.png")
        if name.startswith("infinite"):  # it is rendered in whole chunks
            pygame.image.save(theirs.subsurface(theirs.get_bounding_rect()), folder / f"{name}.png")
    run("tiled", "--export-tileset", "json", folder / "art" / "sheet.tsx", folder / "art" / "sheet.tsj")
    (folder / "json_tileset.tmj").write_text((folder / "csv.tmj").read_text().replace(".tsx", ".tsj"))
    shutil.copy(folder / "csv.png", folder / "json_tileset.png")


def difference(file: Path) -> int:
    """The most by which any channel of any pixel differs from tmxrasterizer's."""
    drawn = TiledMap(file.parent, file.name)
    painter, window = TiledPainter(drawn, Resources(file.parent)), pygame.Rect(0, 0, *drawn.size)
    window.size = window.width * drawn.cell, window.height * drawn.cell
    stamps = [stamp for above in (False, True) for stamp in painter.stamps(window, above=above)]
    pictures = []
    for picture in (painter.paint(stamps, window, MILLISECONDS), pygame.image.load(file.with_suffix(".png"))):
        on_black = pygame.Surface(window.size)
        on_black.blit(picture)
        pictures.append(pygame.surfarray.array3d(on_black).astype(int))
    return int(abs(pictures[0] - pictures[1]).max())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as temporary:
        write_maps(folder := parser.parse_args().out or Path(temporary))
        differences = {file.name: difference(file) for file in sorted(folder.glob("*.tm[xj]"))}
    for name, most in differences.items():
        print(f"{name:20} differs by at most {most} of 255")
    return max(differences.values()) > 3


if __name__ == "__main__":
    sys.exit(main())
