"""Where a pack's saves are: its latest, the others that were set aside, and any under a former path."""

import contextlib
import json
import os
import re
import shutil
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.files import DEMO, user_folder, write_atomically
from game.pack.memo import per_pack
from game.pack.model import Pack

_OTHERS_KEPT = 20
_OTHERS, _ENDLESS = ".others", "-endless"
_HEADER_BYTES = 20_000


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


@per_pack
def content_of(pack: Pack) -> str:
    """A digest of the pack's text, to tell whether it has been edited."""
    return digest(json.dumps(sorted(pack.sources.items())).encode())


def pack_name(pack: Pack) -> str:
    """A name for a pack's files that stays the same when it is edited, and differs between packs."""
    if pack.path is None:
        return f"recorded-{content_of(pack)[:8]}"
    path = pack.path.resolve()
    if path == DEMO:
        return "demo"
    return f"{re.sub(r'[^A-Za-z0-9]+', '_', path.stem)[:32]}-{digest(bytes(path))[:8]}"


def autosave_path(pack: Pack, bot: bool = False, endless: bool = False) -> Path:
    """The latest save, which Continue opens."""
    name = pack_name(pack) + _ENDLESS * endless
    return user_folder() / "saves" / ("bots" if bot else "") / f"{name}.json"


def latest_of(save: Path) -> Path:
    """The latest save of the same slot, which may be this one."""
    return save.parent.with_suffix(".json") if save.parent.suffix == _OTHERS else save


def other_path(latest: Path, data: bytes) -> Path:
    """Where a save is set aside. It is named for its content, so a game can find its own again."""
    return latest.with_suffix(_OTHERS) / f"{digest(data)}.json"


def journal_path(save: Path) -> Path:
    return user_folder() / "journals" / save.name if latest_of(save) == save else save.with_suffix(".journal")


def in_slot(latest: Path) -> list[Path]:
    """The saves of one slot that exist."""
    return [*filter(os.path.isfile, [latest]), *latest.with_suffix(_OTHERS).glob("*.json")]


def set_aside(save: Path, data: bytes) -> None:
    """Keep a copy of the latest save and its journal, before it is replaced. Raises OSError."""
    copy = other_path(save, data)
    write_atomically(copy, data)
    shutil.copystat(save, copy)
    with contextlib.suppress(FileNotFoundError):
        write_atomically(journal_path(copy), journal_path(save).read_bytes())
    for old in sorted(set(copy.parent.glob("*.json")) - {copy}, key=_age)[_OTHERS_KEPT - 1 :]:
        remove(old)


def remove(save: Path) -> None:
    for path in (save, journal_path(save)):
        with contextlib.suppress(OSError):
            path.unlink()


class SaveHeader(NamedTuple):
    """What a save says of itself. Format 1 has only `content`."""

    path: Path
    content: str
    pack: str
    title: str
    caption: str
    saved: float

    @property
    def is_orphan(self) -> bool:
        """Whether its pack is no longer where it was."""
        return bool(self.pack) and not os.path.exists(self.pack)


def header_of(save: Path) -> SaveHeader:
    """Reads only the start of the file. One that is unreadable says nothing, until it is opened."""
    fields = {}
    with contextlib.suppress(OSError, ValueError, TypeError), save.open("rb") as file:
        fields = dict(json.loads(file.read(_HEADER_BYTES).partition(b',"run":')[0] + b"}"))
    content, pack, title, caption = (str(fields.get(key, "")) for key in SaveHeader._fields[1:-1])
    return SaveHeader(save, content, pack, title, caption, -_age(save))


def saves_of(pack: Pack, bot: bool, endless: bool) -> list[SaveHeader]:
    """Every save that can be continued: the latest, and then the others, newest first.

    A bot may continue a person's. A save from elsewhere counts if it was of a pack with this text or title
    that has since been moved.
    """
    own = {autosave_path(pack, by_bot, endless) for by_bot in (False, bot)}
    names = (path for latest in own for path in latest.parent.glob("*") if path.suffix in (".json", _OTHERS))
    slots = {path.with_suffix(".json") for path in names if path.stem.endswith(_ENDLESS) == endless}
    content = content_of(pack)

    def is_ours(save: SaveHeader) -> bool:
        if latest_of(save.path) in own:
            return True
        if save.is_orphan:
            return save.content == content or save.title == pack.title
        return not save.pack and save.content == content and not latest_of(save.path).name.startswith("demo.")

    found = filter(is_ours, (header_of(path) for latest in slots for path in in_slot(latest)))
    return sorted(found, key=lambda it: (it.path not in own, latest_of(it.path) != it.path, -it.saved))


def _age(path: Path) -> float:
    try:
        return -os.path.getmtime(path)
    except OSError:  # another game has just removed it
        return 0
