"""Named random streams, so that one use of chance never disturbs another."""

from random import Random


def stream(seed: int, *names: str | int) -> Random:
    """The same numbers for the same seed and names, in any process on any machine."""
    return Random("/".join(str(part) for part in (seed, *names)))
