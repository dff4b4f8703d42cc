"""The village that the tests of characters are played in."""

from pathlib import Path

from game.sim.run import Run
from tests.sim.playing import pack_of, text_of

VILLAGE = Path(__file__).with_name("village.yaml")
FERRYMAN, DOG, RIVAL, HEN = "ferryman#1", "dog#1", "rival#1", "hen#1"


def village_pack(*edits, rules="", top=""):
    return pack_of(text_of(VILLAGE, ("rules:\n", f"rules:\n  {rules}\n"), *edits) + top)


def village(*edits, seed=1, **additions):
    return Run(village_pack(*edits, **additions), seed=seed)
