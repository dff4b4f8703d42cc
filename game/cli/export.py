"""`export`: a pack as one zip, or as an app."""

import argparse
import sys
from pathlib import Path

from game.cli import options
from game.cli.check import open_file
from game.files import BadInputError, require_replaceable, write_atomically
from game.lint.pack_files import misplaced_files, unusable_files
from game.pack.archive import is_exported, zipped
from game.pack.export import files_of
from game.pack.model import Pack


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_pack(parser)
    add_destination(parser)


def add_destination(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, help="the zip, or with --app the folder")
    parser.add_argument("--app", action="store_true", help="a folder to double-click, which needs no Python")


def run(args: argparse.Namespace) -> int:
    export(options.chosen_pack(args), args, {})
    return 0


def export(pack: Pack, args: argparse.Namespace, extra: dict[str, bytes]) -> None:
    """`extra` is files that go with the pack's own."""
    files, out = files_of(pack) | extra, args.out
    for finding in (*unusable_files(pack, open_file), *misplaced_files(pack)):
        print(finding, file=sys.stderr)
    if args.app:
        from game.bundling.app import build_app

        print(f"Wrote {build_app(pack, files, out)}. Send the whole of {out}, which runs with no Python.")
        return
    if out.suffix.lower() != ".zip":
        raise BadInputError(f"--out {out}: name a file that ends in .zip, or add --app for a folder")
    require_replaceable(out, "pack that was exported", is_exported)
    write_atomically(out, data := zipped(files, out))
    print(f"Wrote {out}: {len(files)} file{'s' * (len(files) != 1)}, {-(-len(data) // 1000):,} kB.")
