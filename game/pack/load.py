"""Loading a pack from its files or their texts. Raises `PackError` with everything that is wrong."""

import contextlib
import dataclasses
import difflib
import gc
from collections.abc import Iterator, Mapping
from pathlib import Path

from game.files import BadInputError
from game.pack.build import build
from game.pack.diagnostics import Diagnostic, PackError
from game.pack.folder import file_of, in_order, pack_files, read_sources
from game.pack.locks.build import with_locks
from game.pack.locks.compile import compile_locks
from game.pack.merge import merge
from game.pack.model import Pack
from game.pack.validate import ValidatedPack

__all__ = ["PackError", "load_pack", "load_sources", "pack_files", "require_known"]


def load_pack(path: Path | str) -> Pack:
    """Read one YAML file, or a folder of them. Its locks, if any, are compiled for seed 1."""
    path = Path(path)
    problems: list[Diagnostic] = []
    sources = {name: source.text for name, source in read_sources(path, problems).items()}
    if not sources:
        raise PackError(problems)
    return _load(sources, path, problems)


def load_sources(sources: Mapping[str, str], path: Path | None = None) -> Pack:
    """Load from each file's text, by its name within the pack. `path` is where messages say they are."""
    return _load(sources, path, [])


def require_known(pack: Pack, arc: str | None, area: str | None, prefix: str = "") -> None:
    """Raises BadInputError for an arc or area that the pack lacks. `prefix` goes before the option's name."""
    if not isinstance(pack, Pack):
        raise TypeError(f"expected a pack, not {pack!r}; load_pack(path) gives one")
    for option, name, known in (("arc", arc, pack.arcs), ("area", area, pack.areas)):
        if name is not None and name not in known:
            nearest = difflib.get_close_matches(name, known, 1, 0)[0]
            raise BadInputError(
                f"{prefix}{option}: no {option} is called '{name}'; did you mean '{nearest}'? "
                f"There are: {', '.join(known)}"
            )


def _load(sources: Mapping[str, str], path: Path | None, unread: list[Diagnostic]) -> Pack:
    ordered = {name: sources[name].removeprefix("\ufeff") for name in sorted(sources, key=in_order)}
    labelled = {_label(path, name, len(ordered)): text for name, text in ordered.items()}
    with _collector_paused():
        merged = merge(labelled)
        merged.problems += unread
        merged.complete &= not unread
        checked = ValidatedPack(merged)
        pack = with_locks(build(checked, next(iter(labelled), str(path or "pack"))), checked)
    return compile_locks(dataclasses.replace(pack, path=path, sources=ordered), seed=1)


def _label(path: Path | None, name: str, count: int) -> str:
    if path is None:
        return name
    return str(file_of(path, name) if count == 1 else path / name)


@contextlib.contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading makes many objects and no garbage; scanning them again and again would double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
