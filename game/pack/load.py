"""Loading a pack from its files or their texts. Raises `PackError` with everything that is wrong."""

import contextlib
import dataclasses
import gc
from collections.abc import Iterator, Mapping
from pathlib import Path

from game.encoding import normal
from game.files import BadInputError
from game.pack.build import build
from game.pack.diagnostics import Diagnostic, PackError, nearest
from game.pack.folder import file_of, folder_of, in_order, pack_files, read_sources
from game.pack.locks.build import with_locks
from game.pack.locks.compile import compile_locks
from game.pack.merge import merge
from game.pack.model import Pack
from game.pack.resources import Resources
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


def require_known(
    pack: Pack, arc: str | None, area: str | None, prefix: str = ""
) -> tuple[str | None, str | None]:
    """The arc and the area as the pack spells them. Raises BadInputError, with `prefix` before the option."""
    arc, area = arc and normal(arc), area and normal(area)
    if not isinstance(pack, Pack):
        raise TypeError(f"expected a pack, not {pack!r}; load_pack(path) gives one")
    for option, name, known in (("arc", arc, pack.arcs), ("area", area, pack.areas)):
        if name is not None and name not in known:
            guess = f"; did you mean '{close}'?" if (close := nearest(name, known)) else "."
            raise BadInputError(
                f"{prefix}{option}: no {option} is called '{name}'{guess} There are: {', '.join(known)}"
            )
    return arc, area


def _load(sources: Mapping[str, str], path: Path | None, unread: list[Diagnostic]) -> Pack:
    ordered = {name: sources[name].removeprefix("\ufeff") for name in sorted(sources, key=in_order)}
    labelled = {_label(path, name, len(ordered)): text for name, text in ordered.items()}
    with _collector_paused():
        merged = merge(labelled)
        merged.problems += unread
        merged.complete &= not unread
        checked = ValidatedPack(merged)
        pack = with_locks(build(checked, next(iter(labelled), str(path or "pack"))), checked)
    flat = Resources(folder_of(path) if path else None).flat_items(pack)
    return compile_locks(dataclasses.replace(pack, path=path, sources=ordered, flat=flat), seed=1)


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
