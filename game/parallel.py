"""Doing many jobs on all cores, with results in order however many cores there are."""

import gc
import io
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, Self, TypeVar

from tqdm import tqdm

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_shared: object = None
"""This process's copy of what is shared, for unpickling."""

tqdm.monitor_interval = 0  # its thread would rule out forking


class Workers:
    """Processes that take calls, with a progress bar if stderr is a terminal. One core needs none."""

    def __init__(self, unit: str, expected: int, cores: int | None = None, shared: object = None) -> None:
        """`shared` is something large, which each worker gets once however many calls and results hold it."""
        self._others, self._shared = set(multiprocessing.active_children()), shared
        self._count, self._submitted = min(cores or _cores(), expected), 0
        self._bar = tqdm(total=expected, unit=unit, leave=False, disable=None, file=sys.stderr)
        # A fork starts at once, but is safe only here and without threads.
        method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
        self._pool = None
        if self._count > 1:
            self._pool = ProcessPoolExecutor(
                self._count, multiprocessing.get_context(method), _begin_work, (shared,)
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()
        if self._pool:
            for worker in set(multiprocessing.active_children()) - self._others:
                worker.terminate()
            self._pool.shutdown()

    def expect(self, more: int) -> None:
        """Change how many calls the bar counts to."""
        self._bar.total = (self._bar.total or 0) + more

    def each(self, calls: Iterable[Callable[[], _Result]]) -> Iterator[_Result]:
        """The results in order. Workers begin at once; without any, a call is made when it is wanted."""
        if self._pool is None:
            return (self._counted(call()) for call in calls)
        futures = [self._submit(self._pool, call) for call in calls]
        return (self._counted(_result_of(future, self._shared)) for future in futures)

    def _counted(self, result: _Result) -> _Result:
        self._bar.update()
        return result

    def _submit(self, pool: ProcessPoolExecutor, call: Callable[[], object]) -> Future[bytes]:
        data = _pickled(call, self._shared)
        if self._submitted >= self._count:
            return pool.submit(_work, data)
        self._submitted += 1
        # Workers inherit the ignoring of Ctrl+C, so that even one still starting prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            return pool.submit(_work, data)
        finally:
            signal.signal(signal.SIGINT, handler)


def on_all_cores(
    work: Callable[[_Job], _Result], jobs: Sequence[_Job], unit: str, cores: int | None = None
) -> list[_Result]:
    """Map `work`, a module-level function, over the jobs."""
    with Workers(unit, len(jobs), cores) as workers:
        return list(workers.each(partial(work, job) for job in jobs))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait on no more


def _pickled(value: object, shared: object) -> bytes:
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.dispatch_table = {
        type(shared): lambda it: (_the_shared, ()) if it is shared else it.__reduce_ex__(4)
    }
    pickler.dump(value)
    return file.getvalue()


def _the_shared() -> object:
    return _shared


def _result_of(future: Future[bytes], shared: object) -> Any:
    global _shared
    try:
        data, _shared = future.result(), shared
        return pickle.loads(data)
    except BrokenProcessPool:
        raise OSError("a worker was killed, perhaps for want of memory; try fewer --jobs") from None
    finally:
        _shared = None


def _work(call: bytes) -> bytes:
    return _pickled(pickle.loads(call)(), _shared)


def _begin_work(shared: object) -> None:
    global _shared
    _shared = shared
    gc.freeze()  # a collection would walk through all that was inherited, and so copy it
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
