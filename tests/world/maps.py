from game.pack.model import Area
from game.world.drawn import read_map


def drawn(text, **legend):
    return read_map(Area("here", "Here", (), map=tuple(text.split()), legend=legend))
