"""Turning the bytes of a file that a person saved into text, and back."""

import logging
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import chardet


class Source(NamedTuple):
    """A file's text, line ends untouched, and the encoding that it was stored in."""

    text: str
    encoding: str = "utf-8"

    def encoded(self) -> bytes:
        """In that encoding; in UTF-8 if it would not be read back as the same text."""
        data = self.text.encode(self.encoding, errors="replace")
        return data if data.decode(_encoding_of(data), "replace") == self.text else self.text.encode()


def decode(data: bytes, path: Path) -> Source:
    """Raises UnicodeDecodeError. An encoding other than UTF is a guess, so the user is told of it."""
    encoding = _encoding_of(data)
    if not encoding.startswith(("utf", "ascii")):
        _warn_once(f"{path}: read as {encoding}; if its letters look wrong, save it as UTF-8")
    return Source(data.decode(encoding), encoding)


def normal(text: str) -> str:
    """In the one form (NFC) in which names are compared: macOS and some editors write é as two characters."""
    return unicodedata.normalize("NFC", text)


def folded(name: str) -> str:
    """A name as file names are compared: Windows and macOS do not tell case apart."""
    return normal(name).casefold()


@lru_cache(maxsize=256)  # a reload reads every file again
def _encoding_of(data: bytes) -> str:
    found = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)
    return (found["encoding"] or "utf-8").lower()


_warn_once = cache(logging.getLogger("moodwright").warning)
