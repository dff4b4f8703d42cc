"""Loading a pack from its files or their texts. Raises `PackError` with everything that is wrong."""

import contextlib
import dataclasses
import gc
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from game.affect.names import FEELINGS
from game.encoding import normal
from game.files import BadInputError
from game.pack import drawn_arcs
from game.pack.build import build
from game.pack.build_tiled import add_floor_plans
from game.pack.diagnostics import Diagnostic, PackError, nearest, shown
from game.pack.digest import DIGEST, digest_of, stored_digest
from game.pack.folder import file_of, folder_of, in_order, pack_files, read_sources
from game.pack.locks.build import with_locks
from game.pack.locks.compile import compile_locks
from game.pack.merge import merge
from game.pack.model import Pack, SeededPack
from game.pack.resources import Resources
from game.pack.reuse import Reuse
from game.pack.validate import ValidatedPack

__all__ = ["PackError", "load_pack", "load_sources", "pack_files", "require_known"]

_last_load: Reuse | None = None


def load_pack(path: Path | str) -> Pack:
    """Read one YAML file, or a folder or zip of them. Its locks, if any, are compiled for seed 1."""
    path = Path(path)
    problems: list[Diagnostic] = []
    sources = {name: source.text for name, source in read_sources(path, problems).items()}
    if not sources:
        raise PackError(problems)
    return _load(sources, path, problems)


def load_sources(sources: Mapping[str, str], path: Path | None = None) -> Pack:
    """Load from each file's text, by its name within the pack. `path` is where messages say they are."""
    return _load(sources, path, [])


def with_art(pack: Pack, art: Path | None) -> Pack:
    """A pack from a recording, told where its other files are."""
    if art and isinstance(pack, SeededPack):
        pack = dataclasses.replace(pack, written=with_art(pack.written, art))
    return dataclasses.replace(pack, art=art) if art else pack


def require_known(
    pack: Pack, arc: str | None, area: str | None, prefix: str = ""
) -> tuple[str | None, str | None]:
    """The arc and the area as the pack spells them. Raises BadInputError, with `prefix` before the option."""
    arc, area = arc and normal(arc), area and normal(area)
    if not isinstance(pack, Pack):
        raise TypeError(f"expected a pack, not {pack!r}; load_pack(path) gives one")
    if arc is not None and arc not in pack.arcs and not pack.is_control(arc):
        arc = _drawn(pack, arc, prefix)
    if area is not None and area not in pack.areas:
        raise BadInputError(prefix + _unknown("area", area, pack.areas, nearest(area, pack.areas)))
    return arc, area


def _drawn(pack: Pack, typed: str, prefix: str) -> str:
    """A drawn arc in its one spelling."""
    try:
        arc = drawn_arcs.spelled(drawn_arcs.read(typed, pack.emotions))
    except ValueError as error:
        forms = 'emotions or points, as in "calm, fearful, happy" or "0.5,0.3 -0.4,0.6"'
        close = nearest(typed, pack.arcs)
        if re.fullmatch(r"([^\W\d][\w-]*)?", typed) or (close and re.fullmatch(r"[\w -]+", typed)):
            close = close or nearest(typed, [*pack.emotions, *FEELINGS])
            message = f"{_unknown('arc', typed, pack.arcs, close)}. Or give {forms}."
        else:
            cause = str(error) if str(error).endswith("?") else f"{error}."
            message = f"arc: in '{shown(typed)}', {cause} Give one arc's name, or {forms}."
        raise BadInputError(prefix + message) from None
    return f"[{arc}]" if arc in pack.arcs else arc


def _unknown(what: str, name: str, known: Iterable[str], close: str | None) -> str:
    guess = f"; did you mean '{close}'?" if close else "."
    return f"{what}: no {what} is called '{shown(name)}'{guess} There are: {', '.join(known)}"


def _load(sources: Mapping[str, str], path: Path | None, unread: list[Diagnostic]) -> Pack:
    global _last_load
    names = sorted(sources.keys() - {DIGEST}, key=in_order)
    ordered = {name: sources[name].removeprefix("\ufeff") for name in names}
    home = folder_of(path) if path else None
    digest = stored_digest(sources[DIGEST]) if DIGEST in sources else digest_of(home)
    labelled = {_label(path, name, len(ordered)): text for name, text in ordered.items()}
    with _collector_paused():
        merged = merge(labelled, Reuse(_last_load))
        merged.problems += unread
        merged.complete &= not unread
        checked = ValidatedPack(merged, digest.scenery)
        add_floor_plans(checked, digest, home)
        pack = with_locks(build(checked, next(iter(labelled), str(path or "pack"))), checked)
    _last_load = merged.reuse.finish()
    flat, kept = Resources(home).flat_items(pack), ordered | digest.as_sources()
    return compile_locks(dataclasses.replace(pack, path=path, sources=kept, flat=flat), seed=1)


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
