"""Sending a bot down one road of the demo's fork."""

from itertools import count

from bench.demo import PACK
from game.puzzle.search import chosen_exit

FORK = PACK.areas["chapel"]


def seed_by(road):
    """The first seed whose hints lead to that area."""
    return next(seed for seed in count(1) if chosen_exit(PACK, {}, FORK.exits, seed, FORK.id).to == road)
