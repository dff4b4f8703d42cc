"""`edit`: the game, with the editor open."""

from __future__ import annotations

import argparse
import sys

from game.cli import options
from game.pack.draft import Draft
from game.pack.model import Pack
from game.pack.problems import PackError
from game.sim.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from game.view import window
    from game.view.options import Options

    # Trying things out must not replace the player's save, so it uses the slot that bots do.
    session = Session(_pack(args), bot=True)
    seed = 1 if args.seed is None else args.seed
    try:
        window.play(session, Options(seed=seed, arc=args.arc, area=args.area, edit=True))
    finally:
        session.close()
        for warning in session.warnings:
            print(warning, file=sys.stderr)
    return 0


def _pack(args: argparse.Namespace) -> Pack:
    """A pack with errors opens as an empty one, so that they can be mended, as long as its files are YAML."""
    try:
        return options.chosen_pack(args)
    except PackError:
        Draft(args.pack)
        return Pack(args.pack.name, {}, {}, {}, {}, path=args.pack)
