"""Doing many jobs on all cores, with results in order however many cores there are."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from tqdm import tqdm

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def on_all_cores(
    work: Callable[[_Job], _Result], jobs: Sequence[_Job], unit: str, cores: int | None = None
) -> list[_Result]:
    """Map `work`, a module-level function, over the jobs. A progress bar shows if stderr is a terminal."""
    workers = min(cores or _cores(), len(jobs))
    with tqdm(total=len(jobs), unit=unit, leave=False, disable=None, file=sys.stderr) as bar:
        results = []
        for result in _spread(work, jobs, workers) if workers > 1 else map(work, jobs):
            results.append(result)
            bar.update()
    return results


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait on no more


def _spread(work: Callable[[_Job], _Result], jobs: Sequence[_Job], workers: int) -> Iterator[_Result]:
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin_work)
    try:
        # Workers inherit the ignoring of Ctrl+C, so that even one still starting prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            futures = [pool.submit(work, job) for job in jobs[:workers]]
        finally:
            signal.signal(signal.SIGINT, handler)
        futures += [pool.submit(work, job) for job in jobs[workers:]]
        yield from (future.result() for future in futures)
    except BrokenProcessPool:
        raise OSError("a worker was killed, perhaps for want of memory; try fewer --jobs") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
