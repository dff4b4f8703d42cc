"""Reading and writing one of the stored JSON formats: its header, its version and its shape."""

import json
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.files import BadInputError, read_limited, write_atomically
from game.storage import upgrade

_T = TypeVar("_T")


class Format(Generic[_T]):
    """A kind of file in `upgrade.STEPS`, and the class that it holds. Reading raises BadInputError."""

    def __init__(self, kind: str, shape: type[_T], *, noun: str = "", tagged: bool = True) -> None:
        """`noun` is what messages call it. A `tagged` file names its kind in a `moodwright` field."""
        self.kind, self.shape, self._noun, self._tagged = kind, TypeAdapter(shape), noun or kind, tagged

    @property
    def version(self) -> int:
        return upgrade.version(self.kind)

    def write(self, path: Path, value: _T) -> None:
        write_atomically(path, self.shape.dump_json(value))

    def load(self, path: Path) -> tuple[_T, int]:
        """What a file holds, upgraded, and the version that it was written in."""
        data = self.read(path)
        version = self.version_in(path, data)
        return self.parse(data, version, str(path)), version

    def read(self, path: Path) -> bytes:
        return read_limited(path, self._noun).removeprefix(b"\xef\xbb\xbf")

    def version_in(self, path: Path, data: bytes) -> int:
        """The version in a header. Refuses a file that is not ours, of another kind, newer, or cut short."""
        what = self._noun
        try:
            header = json.loads(data)
        except (ValueError, RecursionError):
            if data.startswith(b'{"moodwright"'):
                raise BadInputError(
                    f"{path}:1: the {what} is cut short or damaged at its very start"
                ) from None
            header = None
        kind = isinstance(header, dict) and (header.get("moodwright") if self._tagged else self.kind)
        if not isinstance(kind, str) or kind not in upgrade.STEPS:
            raise BadInputError(
                f"{path}: not a Moodwright {what}{'' if data.strip() else ': the file is empty'}"
            )
        if kind != self.kind:
            raise BadInputError(
                f"{path}: this is a {kind.replace('ratings', 'file of ratings')}, not a {what}"
            )
        version = header.get("format")
        if not isinstance(version, int) or version < 1:
            raise self.damaged(f"{path}:1", "it has no format number")
        if version > self.version:
            raise BadInputError(
                f"{path}: the {what} is from a newer Moodwright (format {version}; this one reads "
                f"{self.version}). Update Moodwright to open it"
            )
        return version

    def parse(self, data: bytes, version: int, place: str) -> _T:
        try:
            return self.shape.validate_json(upgrade.upgraded(self.kind, version, data))
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise self.damaged(place, f"{where}: {first['msg']}" if where else first["msg"]) from None
        except ValueError as error:
            raise self.damaged(place, str(error)) from None

    def damaged(self, place: str, cause: str) -> BadInputError:
        return BadInputError(f"{place}: the {self._noun} is damaged: {cause}")
