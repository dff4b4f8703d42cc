"""Work that can be paused: a generator that yields the cost of each piece, counted in search nodes."""

from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[int, None, T]


class Job(Generic[T]):
    """Runs work a slice at a time. How it is sliced never changes the result."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self._results: list[T] = []
        self.spent = 0

    def advance(self, nodes: int) -> bool:
        """Spend about this many nodes. True once the result is ready."""
        limit = self.spent + nodes
        while not self._results and self.spent < limit:
            try:
                self.spent += next(self._work)
            except StopIteration as done:
                self._results.append(done.value)
        return bool(self._results)

    def outcome(self) -> T:
        """The result, after doing whatever work is left."""
        while not self.advance(1_000_000):
            pass
        return self._results[0]
