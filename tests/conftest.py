import gc
import os
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, settings

from game.files import ASSETS, DEMO
from game.pack import load
from game.pack.resources import Resources

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's spare threads spin, in every process

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

LARGE_PACK = 100_000  # characters


def pytest_configure(config):
    gc.set_threshold(100_000, 20, 20)  # the usual ones scan all that the suite holds, again and again
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    list_the_library_once(patch)
    load_large_packs_once(patch)


def list_the_library_once(patch):
    """Listing the bundled pictures is most of the time that a small pack takes to load."""
    listings, listing = {}, Resources._listing

    def remembered(resources, home, folder):
        if home != ASSETS:
            return listing(resources, home, folder)
        if folder not in listings:
            listings[folder] = listing(resources, home, folder)
        return listings[folder]

    patch.setattr(Resources, "_listing", remembered)


def load_large_packs_once(patch):
    """The demo and copies of its text, by what they say. Callers share the pack's parts, and only read."""
    packs, fresh = {}, load._load

    def remembered(sources, path, unread):
        if unread or path not in (None, DEMO) or sum(map(len, sources.values())) < LARGE_PACK:
            return fresh(sources, path, unread)
        if (key := (path, *sources.items())) not in packs:
            packs[key] = fresh(sources, path, unread)
        return replace(packs[key])

    patch.setattr(load, "_load", remembered)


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
