"""The settings and their file. A file that cannot be used is never lost, and never stops the game."""

import json
import zlib
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.files import user_folder, write_atomically
from game.storage import upgrade

_Volume = Annotated[int, Field(ge=0, le=100)]


class Settings(BaseModel):
    """Sizes, speeds and volumes are percentages."""

    model_config = ConfigDict(frozen=True, strict=True, extra="allow")

    format: Literal[4] = 4
    text_size: Annotated[int, Field(ge=100, le=150)] = 100
    speed: Annotated[int, Field(ge=50, le=200)] = 100
    sound: bool = True
    music: _Volume = 70
    effects: _Volume = 90
    steps: _Volume = 70
    reduced_motion: bool = False
    fixed_camera: bool = False
    full_detail: bool = False
    fullscreen: bool = False
    hud: bool = True
    plane: bool = True
    plain_prompts: bool = False
    gestures: bool = True
    keys: dict[str, Annotated[int, Field(gt=0, lt=512)]] = {}
    """The scancode of each action whose first key has been changed."""


class SettingsStore:
    """Reads the settings file, and writes each change to it at once."""

    def __init__(self) -> None:
        self.settings = Settings()
        self.trouble = ""
        """What to tell the player about the file."""
        self._path = user_folder() / "settings.json"
        self._writable = True
        try:
            self._read()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(f"cannot be used ({error.strerror or error})")

    def _read(self) -> None:
        data = self._path.read_bytes()
        try:
            match stored := json.loads(data):
                case {"format": int(version)} if version > upgrade.version("settings"):
                    self._leave_alone("is from a newer Moodwright")
                case {"format": int(version)} if version > 0:
                    self.settings = Settings.model_validate(
                        json.loads(upgrade.upgraded("settings", version, data))
                    )
                case _:
                    self.settings = Settings.model_validate(stored)
        except (ValueError, RecursionError):
            kept = self._path.with_stem(f"settings-damaged-{zlib.crc32(data):08x}")
            self._path.replace(kept)
            self.trouble = f"The settings file was damaged, so the defaults are in use. It is kept as {kept}"

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self.trouble = f"{self._path} {why}. It is left as it is, and your settings last until you quit."

    def change(self, **values: object) -> None:
        self.settings = self.settings.model_copy(update=values)
        if self._writable:
            try:
                write_atomically(self._path, json.dumps(self.settings.model_dump(), indent=2) + "\n")
                self.trouble = ""
            except OSError as error:
                self.trouble = f"The settings cannot be saved in {self._path}: {error.strerror or error}"
