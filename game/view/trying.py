"""Opening one of a pack's files as the game would, so that `check` can say what is wrong with it."""

import os
from pathlib import Path

import pygame

from game.files import BadInputError
from game.pack.resources import FOLDERS, Resources
from game.view.faces.head import Head, is_rigged
from game.view.fonts import read_font
from game.view.music.tracks import load_track
from game.view.pictures import UNITS, Picture
from game.view.sound import load_sound, open_mixer


def try_file(path: Path, resources: Resources) -> None:
    """Raises BadInputError."""
    suffix = path.suffix.lower()
    if suffix in FOLDERS["fonts"]:
        read_font(path)
    elif suffix in FOLDERS["sounds"]:
        os.environ["SDL_AUDIODRIVER"] = "dummy"  # it needs no sound card
        if open_mixer():
            (load_track if path.parent.name == "music" else load_sound)(path)
    else:
        picture = Picture(path, resources)
        drawn = picture.fitted(2 * UNITS)
        is_held = path.parent.name == "player" and path.name.startswith("held.")  # its margins place it
        if path.parent.name in ("sprites", "player") and not is_held:
            _require_cut_out(path, drawn)
        if path.parent.name == "faces" and is_rigged(picture):
            Head(picture)


def _require_cut_out(path: Path, drawn: pygame.Surface) -> None:
    if path.suffix.lower() in (".jpg", ".jpeg"):
        raise BadInputError(
            f"{path}: a JPEG cannot be transparent, so this is drawn as a box; save it as PNG"
        )
    if max(drawn.get_bounding_rect().size) < max(drawn.size) / 3:
        raise BadInputError(f"{path}: the drawing is a speck on its page; crop the page to the drawing")
    if path.suffix.lower() != ".svg" and drawn.get_bounding_rect().bottom < 0.85 * drawn.height:
        raise BadInputError(f"{path}: this will float, as it stands on its empty lower edge; crop that off")
