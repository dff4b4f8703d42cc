"""`moodwright new DIR`: write a small pack to start from, or a copy of another."""

import argparse
import os
from pathlib import Path

from game.cli.console import launcher
from game.files import ASSETS, DEMO, BadInputError
from game.pack.diagnostics import Speller
from game.pack.export import files_of, write_folder
from game.pack.folder import in_order, pack_files
from game.pack.forms import SCHEMA_FILE, json_schema
from game.pack.load import load_pack


def _examples() -> dict[str, Path]:
    return {"demo": DEMO, **{path.stem: path for path in sorted(ASSETS.glob("examples/*"))}}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder to write it in; made if need be")
    about = f"copy an example ({', '.join(_examples())}), or any pack or zip"
    parser.add_argument("--from", dest="source", metavar="NAME", help=about)


def _source(name: str | None) -> Path:
    if name is None:
        return ASSETS / "starter"
    if name not in _examples() and not os.path.exists(name):
        raise BadInputError(
            f"--from: there is no such file, and it is an {Speller().unknown('example', name, _examples())}"
        )
    return _examples().get(name, Path(name))


def run(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    pack = load_pack(_source(args.source))
    files = files_of(pack) | {SCHEMA_FILE: json_schema().encode()}
    if os.path.lexists(folder) and not folder.is_dir():
        raise BadInputError(f"{folder}: this is a file, not a folder; choose another name")
    # Any other YAML in the folder would be read as part of the new pack.
    taken = filter(os.path.lexists, (folder / name for name in files))
    if in_the_way := [*taken, *(pack_files(folder) if folder.is_dir() else ())]:
        raise BadInputError(
            f"{in_the_way[0]}: this exists already, so nothing was written; choose a new folder"
        )
    write_folder(folder, files)
    first = min((name for name in files if name.lower().endswith((".yaml", ".yml"))), key=in_order)
    others = f" and {len(files) - 2} more files" * (len(files) > 2)
    *program, typed = (f'"{word}"' if " " in word else word for word in (*launcher(), str(folder)))
    print(f"Wrote {folder / first}{others}. Open it in a text editor, and try:")
    for command in ("play", "generate"):
        print(" ", *program, command, "--pack", typed)
    return 0
