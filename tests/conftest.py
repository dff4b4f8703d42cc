import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep saves, recordings and settings out of the real user's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MOODWRIGHT_HOME", str(folder))
    return folder


@pytest.fixture
def make_link():
    """Make a symbolic link, or skip: Windows lets few users make them, and Wine only pretends to."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target, target_is_directory=target.is_dir())
        if not link.is_symlink():
            pytest.skip("needs symbolic links")

    return make
