"""`generate --map`: a bot walks the run, and each area is drawn with the way that it took."""

import io
from pathlib import Path

from game.files import BadInputError, require_replaceable, write_atomically
from game.pack.model import Pack
from game.playtest.bots import DirectBot
from game.sim.run import Run
from game.view.maps.area_map import is_map, plans
from game.world.grid import Position


def require_writable(path: Path) -> None:
    if path.suffix.lower() != ".png":
        raise BadInputError(f"{path}: a map is a PNG picture; end its name with .png")
    require_replaceable(path, "map", is_map)


def write_map(path: Path, pack: Pack, seed: int, arc: str | None, area: str | None) -> None:
    import pygame  # after game.view, which hides its banner

    run, bot = Run(pack, seed=seed, arc=arc, area=area, director=False), DirectBot()
    walks: dict[str, list[Position]] = {}
    while not bot.done(run):
        run.tick(bot.commands(run))
        if run.moving:
            walks.setdefault(run.area.id, []).append(run.position)
    picture = io.BytesIO()
    walked = [(visit, walks.get(visit.area, [])) for visit in run.history]
    pygame.image.save(plans(run.pack, walked), picture, "map.png")
    write_atomically(path, picture.getvalue())
