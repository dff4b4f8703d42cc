"""What the last load worked out, so that the next one does again only what an edit has touched."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

_T = TypeVar("_T")


class Reuse:
    """Results by key. One lasts for as long as each load that succeeds asks for it."""

    def __init__(self, last: "Reuse | None" = None) -> None:
        self._earlier: dict[Hashable, Any] = last._results if last else {}
        self._results: dict[Hashable, Any] = {}

    def get(self, key: Hashable, work_out: Callable[[], _T], holds: Callable[[_T], bool] | None = None) -> _T:
        """`holds` tells whether an earlier result is still right, if the key does not settle that."""
        known = key in self._earlier and (holds is None or holds(self._earlier[key]))
        result: _T = self._earlier[key] if known else work_out()
        self._results[key] = result
        return result

    def finish(self) -> "Reuse":
        """Let go of what this load did not ask for."""
        self._earlier = {}
        return self
