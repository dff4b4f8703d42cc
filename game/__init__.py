"""Moodwright's interface for scripts: `load_pack`, `generate`, `check` and `Playthrough`.

See docs/scripting.md. They are imported on first use, so that a command pays only for what it needs.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.api import BadInputError, PackError, Playthrough, check, generate, load_pack

__all__ = ["BadInputError", "PackError", "Playthrough", "check", "generate", "load_pack"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'game' has no attribute '{name}'")
    return getattr(importlib.import_module("game.api"), name)
