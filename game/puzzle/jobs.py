"""Work that can be paused: a generator that yields the cost of each piece, counted in search nodes."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

T = TypeVar("T")

Work = Generator[int, None, T]


_between_pieces: ContextVar[Callable[[], None] | None] = ContextVar("between_pieces", default=None)


@contextmanager
def meanwhile(call: Callable[[], None] | None) -> Iterator[None]:
    """Have every job make a call between its pieces, as a window does to keep its picture moving."""
    token = _between_pieces.set(call)
    try:
        yield
    finally:
        _between_pieces.reset(token)


class Job(Generic[T]):
    """Runs work a slice at a time. How it is sliced never changes the result."""

    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self._results: list[T] = []
        self.spent = 0

    def advance(self, nodes: int) -> bool:
        """Spend about this many nodes. True once the result is ready."""
        limit, call = self.spent + nodes, _between_pieces.get()
        while not self._results and self.spent < limit:
            try:
                self.spent += next(self._work)
            except StopIteration as done:
                self._results.append(done.value)
            if call:
                call()
        return bool(self._results)

    def outcome(self) -> T:
        """The result, after doing whatever work is left."""
        while not self.advance(1_000_000):
            pass
        return self._results[0]
