"""Opening the recording that a command names, which may be inside a participant's zip."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from game.files import BadInputError
from game.pack.folder import folder_of
from game.pack.load import load_pack, with_art
from game.playtest.study.results import is_results, unpacked
from game.storage.recorded_art import find_art
from game.storage.recording import Recording, read_recording


def add_art(parser: argparse.ArgumentParser) -> None:
    about = "the pack whose pictures and sounds to use, if it has moved"
    parser.add_argument("--art", type=Path, metavar="PATH", help=about)


def opened(path: Path, pack: Path | None) -> Recording:
    """`pack` is the one that `--art` names. Raises BadInputError."""
    art = folder_of(load_pack(pack).path or pack) if pack else None
    if path.suffix.lower() != ".zip" or not path.is_file():
        return read_recording(path, art)
    if not is_results(path):
        raise BadInputError(f"{path}: not a recording or a participant's file; to name a pack, write --pack")
    with unpacked(path) as (_, inside):
        recording = read_recording(inside, art)
    if recording.lost_art and (art := find_art(recording.pack, recording.lost_art, path)):
        return replace(recording, pack=with_art(recording.pack, art), lost_art="")
    return recording


def lost_art(recording: Recording) -> str:
    """What to say if the pack's files were not found."""
    lost = f"its pack's pictures and sounds are not at {recording.lost_art}; name the pack with --art PATH"
    return lost if recording.lost_art else ""


def tell(path: Path, message: str) -> None:
    print(f"{path}: {message}", file=sys.stderr)
