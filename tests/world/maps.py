from game.pack.load import load_sources
from game.pack.model import Area
from game.world.land import lay_out
from game.world.text_map import read_map


def drawn(text, **legend):
    return read_map(Area("here", "Here", (), map=tuple(text.split()), legend=legend))


def land_pack(area="", top=""):
    """One area, `a`, with more keys in flow style."""
    return load_sources({"pack.yaml": f"items: {{well: {{}}}}\nareas: {{a: {{goal: well, {area}}}}}\n{top}"})


def laid_out(scenery, things, seed):
    pack = land_pack(f"scenery: {scenery}")
    return lay_out(pack, pack.areas["a"], seed, things, None)
