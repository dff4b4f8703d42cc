"""Opening one of a pack's files as the game would, so that `check` can say what is wrong with it."""

import os
from pathlib import Path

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
        picture.fitted(UNITS)
        if path.parent.name == "faces" and is_rigged(picture):
            Head(picture)
