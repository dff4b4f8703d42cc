"""`moodwright new DIR`: write a small pack to start from."""

import argparse
import os
from pathlib import Path

from game.cli.console import launcher
from game.files import ASSETS, BadInputError, write_atomically
from game.pack.folder import pack_files
from game.pack.forms import SCHEMA_FILE, json_schema

_PACK_FILE = "pack.yaml"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder to write it in; made if need be")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    files = {
        folder / _PACK_FILE: (ASSETS / "starter" / _PACK_FILE).read_bytes(),
        folder / SCHEMA_FILE: json_schema().encode(),
    }
    if os.path.lexists(folder) and not folder.is_dir():
        raise BadInputError(f"{folder}: this is a file, not a folder; choose another name")
    # Any other YAML in the folder would be read as part of the new pack.
    in_the_way = [*filter(os.path.lexists, files), *(pack_files(folder) if folder.is_dir() else ())]
    if in_the_way:
        raise BadInputError(
            f"{in_the_way[0]}: this exists already, so nothing was written; choose a new folder"
        )
    for file, data in files.items():
        write_atomically(file, data)
    *program, typed = (f'"{word}"' if " " in word else word for word in (*launcher(), str(folder)))
    print(f"Wrote {folder / _PACK_FILE}. Open it in a text editor, and try:")
    for command in ("play", "generate"):
        print(" ", *program, command, "--pack", typed)
    return 0
