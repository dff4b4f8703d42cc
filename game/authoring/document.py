"""A pack being edited: changes in memory with undo, and a save that respects the files and other editors."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from game.authoring import values
from game.authoring.sources import Texts, dotted, joined, renamed, with_outcome_renamed, with_value
from game.authoring.three_way_merge import ConflictError, Rename, rebased
from game.authoring.values import ABSENT
from game.authoring.yaml_rewrite import EditError
from game.encoding import Source
from game.files import BadInputError, write_atomically
from game.pack.archive import is_archive
from game.pack.diagnostics import Diagnostic, PackError
from game.pack.folder import file_of, read_sources
from game.pack.limits import check_limits
from game.pack.load import load_sources
from game.pack.model import Pack
from game.pack.yaml_nodes import Keys

__all__ = ["ConflictError", "EditError", "PackDocument"]


class _State(NamedTuple):
    texts: Texts
    renames: tuple[Rename, ...] = ()
    """Every rename that led here, so that one can be carried over to files changed outside."""


class PackDocument:
    """An editable pack, with undo. It may be an invalid pack for a while, but its files must be YAML.

    Values are addressed by keys, as in ("areas", "glade", "target", 0), and are plain: flags, numbers, text,
    lists, dicts and None.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._disk = self._read()
        self._now = self._saved = _State(_texts(self._disk))
        joined(self._now.texts)
        self._undo_stack: list[_State] = []
        self._redo_stack: list[_State] = []
        self._gesture: object = None

    @property
    def sources(self) -> Texts:
        return self._now.texts

    @property
    def saved_sources(self) -> Texts:
        return self._saved.texts

    @property
    def dirty(self) -> bool:
        return self._now.texts != self._saved.texts

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo_stack)

    def pack(self) -> Pack:
        """Load the edited text as a pack. Raises `PackError`."""
        return load_sources(self.sources, self.path)

    def get(self, keys: Keys, default: Any = None) -> Any:
        """What is written there, with aliases and merge keys expanded."""
        data = values.at(joined(self.sources), keys)
        return default if data is ABSENT else values.typed(data)

    def set(self, keys: Keys, value: Any, *, gesture: object = None) -> None:
        """Changes in a row with an equal `gesture`, such as those of one drag, are undone together."""
        self._commit(self._now._replace(texts=with_value(self.sources, keys, value)), gesture)

    def delete(self, keys: Keys) -> None:
        self.set(keys, ABSENT)

    def add(self, keys: Keys, value: Any, *, file: str | None = None) -> None:
        """Like `set`, but for a key that is new, or to insert into a list before that index."""
        holder, last = self.get(keys[:-1], []), keys[-1]
        if isinstance(last, int):
            entries = holder if isinstance(holder, list) else [] if holder is None else [holder]
            keys, value = keys[:-1], [*entries[:last], value, *entries[last:]]
        elif isinstance(holder, dict) and last in holder:
            raise EditError(f"{dotted(keys)} exists already; choose another name")
        self._commit(self._now._replace(texts=with_value(self.sources, keys, value, file)))

    def rename(self, section: str, old: str, new: str) -> None:
        """Change an id in "items", "rules", "areas", "arcs" or "emotions", and every reference to it."""
        texts = renamed(self.sources, section, old, new)
        self._commit(_State(texts, (*self._now.renames, Rename(section, old, new))))

    def rename_outcome(self, rule: str, old: str, new: str) -> None:
        self._commit(self._now._replace(texts=with_outcome_renamed(self.sources, rule, old, new)))

    def restore(self, base: Mapping[str, str], edited: Mapping[str, str]) -> None:
        """Make again the changes that took some files from `base` to `edited`, as one step of undo."""
        before = {**self.sources, **base}
        texts = rebased(before, {**before, **edited}, self.sources, (), "mine")
        self._commit(self._now._replace(texts=texts))

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        """The changes inside are undone as one, and none of them stays if one raises."""
        before, past, future = self._now, list(self._undo_stack), list(self._redo_stack)
        try:
            yield
        except BaseException:
            self._now, self._undo_stack, self._redo_stack = before, past, future
            raise
        del self._undo_stack[len(past) + 1 :]

    def undo(self) -> None:
        self._step_history(self._undo_stack, self._redo_stack)

    def redo(self) -> None:
        self._step_history(self._redo_stack, self._undo_stack)

    def refresh(self, prefer: Literal["mine", "theirs"] | None = None) -> bool:
        """Take in what changed on disk, keeping the unsaved changes. True if anything had changed.

        Where both changed one value, `prefer` decides; without it `ConflictError` is raised and nothing
        changes. Undo does not reach back past an outside change, which it would otherwise wipe out.
        """
        disk = self._read()
        theirs = _texts(disk)
        changed = theirs != self._saved.texts
        if changed:
            renames = _renames_between(self._saved.renames, self._now.renames)
            self._now = _State(rebased(self._saved.texts, self.sources, theirs, renames, prefer), renames)
            self._saved, self._undo_stack, self._redo_stack, self._gesture = _State(theirs), [], [], None
        self._disk = disk
        return changed

    def save(self) -> list[Path]:
        """Write the files that changed, after a `refresh`, and return them. All are written or none."""
        self.refresh()
        changed = {
            name: source._replace(text=self.sources[name])
            for name, source in self._disk.items()
            if source.text != self.sources[name]
        }
        self._write(changed)
        self._disk |= changed
        self._saved, self._gesture = self._now, None
        return [file_of(self.path, name) for name in changed]

    def _write(self, changed: dict[str, Source]) -> None:
        if changed and is_archive(self.path):
            raise BadInputError(
                f"{self.path}: a zip cannot be changed; `new DIR --from` makes a folder of it"
            )
        written: list[str] = []
        for name, source in changed.items():
            file = file_of(self.path, name)
            try:
                write_atomically(file, source.encoded())
            except OSError as error:
                for done in written:
                    write_atomically(file_of(self.path, done), self._disk[done].encoded())
                raise BadInputError(
                    f"{file}: not saved: {error.strerror}; the changes are still here"
                ) from error
            written.append(name)

    def _read(self) -> dict[str, Source]:
        problems: list[Diagnostic] = []
        disk = read_sources(self.path, problems)
        if problems:
            raise PackError(problems)
        check_limits(_texts(disk))
        return disk

    def _commit(self, state: _State, gesture: object = None) -> None:
        if state.texts == self.sources:
            return
        if gesture is None or gesture != self._gesture:
            self._undo_stack.append(self._now)
        self._now, self._redo_stack, self._gesture = state, [], gesture

    def _step_history(self, source: list[_State], other: list[_State]) -> None:
        if source:
            other.append(self._now)
            self._now, self._gesture = source.pop(), None


def _texts(disk: dict[str, Source]) -> Texts:
    return {name: source.text for name, source in disk.items()}


def _renames_between(saved: tuple[Rename, ...], now: tuple[Rename, ...]) -> tuple[Rename, ...]:
    """The saved renames that were undone, in reverse, and then the new ones."""
    while saved and now and saved[0] == now[0]:
        saved, now = saved[1:], now[1:]
    return (*(Rename(section, new, old) for section, old, new in reversed(saved)), *now)
