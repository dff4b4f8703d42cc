"""Edits the pack's document on a worker thread, as rewriting and checking a huge pack takes seconds."""

import contextlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.authoring import values
from game.authoring.document import PackDocument
from game.authoring.sources import Texts, joined
from game.files import BadInputError
from game.pack.diagnostics import Diagnostic, PackError
from game.pack.model import Pack
from game.pack.yaml_nodes import Keys
from game.storage import drafts

_T = TypeVar("_T")
ErrorHandler = Callable[[BadInputError], object]

_WAIT_SECONDS = 0.25
"""How long to block on a task before drawing continues without its result."""


class _DocumentState(NamedTuple):
    sources: Texts
    data: dict[str, Any]
    pack: Pack
    problems: tuple[Diagnostic, ...] = ()
    dirty: bool = False
    can_undo: bool = False
    can_redo: bool = False


class _Task(NamedTuple):
    future: Future[tuple[_DocumentState, Callable[[], object]]]
    optimistic: bool


class DocumentWorker:
    """Queues edits for the one thread that touches the document. `now` is the state it last reported."""

    def __init__(self, path: Path, pack: Pack, show_error: ErrorHandler) -> None:
        """`pack` is shown until the document is valid."""
        self.path = path
        self._document = PackDocument(path)
        self.draft = drafts.new_draft_path(replace(pack, path=path))
        self._drafted = self._document.saved_sources, self._document.sources
        self.stale = False
        """Whether a map or a picture may have changed since the pack was loaded."""
        self._complain = show_error
        self._thread = ThreadPoolExecutor(1)
        self._tasks: deque[_Task] = deque()
        self._latest = _DocumentState(pack.sources, joined(self._document.sources), pack)
        self.now = self._read()

    @property
    def pack(self) -> Pack:
        """The last valid pack."""
        return self.now.pack

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    @property
    def settled(self) -> bool:
        """Whether `get` can be trusted: no rename, undo or the like is under way."""
        return all(task.optimistic for task in self._tasks)

    def get(self, keys: Keys, default: Any = None) -> Any:
        data = values.at(self.now.data, keys)
        return default if data is values.ABSENT or data is None else values.typed(data)

    def ids(self, section: str) -> dict[str, Any]:
        """A section's entries as they are written."""
        entries = self.now.data.get(section)
        return entries if isinstance(entries, dict) else {}

    def set(self, keys: Keys, value: Any) -> None:
        """Set a value, or with None remove it. `get` has it at once, so the next change can build on it."""
        value = values.ABSENT if value is None else value
        try:
            self.now = self.now._replace(data=values.changed(self.now.data, keys, value))
        except LookupError:
            self.do(lambda document: document.set(keys, value))  # raises the proper error
        else:
            self.do(lambda document: document.set(keys, value), optimistic=True)

    def do(
        self,
        work: Callable[[PackDocument], _T],
        then: Callable[[_T], object] | None = None,
        failed: ErrorHandler | None = None,
        *,
        optimistic: bool = False,
    ) -> None:
        """Queue `work`. `collect` calls `then` or `failed`. `optimistic` work already shows in `get`."""

        def task() -> tuple[_DocumentState, Callable[[], object]]:
            try:
                result = work(self._document)
            except BadInputError as error:
                refusal = error
                return self._read(), lambda: (failed or self._complain)(refusal)
            self._keep_draft()
            return self._read(), lambda: then and then(result)

        self._tasks.append(_Task(self._thread.submit(task), optimistic))
        if len(self._tasks) == 1:
            wait([self._tasks[0].future], _WAIT_SECONDS)
        self.collect()

    def collect(self) -> None:
        while self._tasks and self._tasks[0].future.done():
            state, then = self._tasks.popleft().future.result()
            pending = any(task.optimistic for task in self._tasks)
            self.now = state._replace(data=self.now.data) if pending else state
            then()

    def _keep_draft(self) -> None:
        texts = self._document.saved_sources, self._document.sources
        if texts != self._drafted:
            with contextlib.suppress(OSError):  # editing goes on, and the next change tries again
                drafts.keep_draft(self.draft, *texts)
                self._drafted = texts

    def _read(self) -> _DocumentState:
        document, last = self._document, self._latest
        if document.sources != last.sources or self.stale:
            self.stale = False
            last = last._replace(sources=document.sources, data=joined(document.sources))
            try:
                pack = document.pack()
                same = (pack.sources, pack.path) == (last.pack.sources, last.pack.path)
                last = last._replace(pack=last.pack if same else pack, problems=())
            except PackError as error:
                last = last._replace(problems=error.problems)
        self._latest = last._replace(
            dirty=document.dirty, can_undo=document.can_undo, can_redo=document.can_redo
        )
        return self._latest
