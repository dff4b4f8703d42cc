"""`edit`: the game, with the editor open."""

import argparse

from game.authoring.document import PackDocument
from game.cli import options
from game.pack.diagnostics import PackError
from game.pack.model import Pack
from game.storage.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_run(parser)


def run(args: argparse.Namespace) -> int:
    from game.cli import window
    from game.view.options import Options

    # Trying things out must not replace the player's save, so it uses the slot that bots do.
    session = Session(_pack(args), bot=True)
    seed = 1 if args.seed is None else args.seed
    with session.closing():
        window.show(session, Options(seed=seed, arc=args.arc, area=args.area, edit=True))
    return 0


def _pack(args: argparse.Namespace) -> Pack:
    """A pack with errors opens as an empty one, so that they can be mended, as long as its files are YAML."""
    try:
        return options.chosen_pack(args)
    except PackError:
        PackDocument(args.pack)
        return Pack(args.pack.name, {}, {}, {}, {}, path=args.pack)
