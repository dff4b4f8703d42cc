"""How a reader gets from a report to one of its runs: by a command, or by a page beside the report."""

import os
import re
import shlex
import subprocess
import zlib
from collections.abc import Sequence

from game.files import DEMO
from game.playtest.story_page import anchor
from game.playtest.trials.playtest import Design
from game.playtest.trials.trial import TrialResult

PAGE_NAME = re.compile(r"report-story-[a-z0-9_-]*seed-?\d+(-before)?(-new)?\.html")


class RunLinks:
    """Gives commands and addresses for runs, and gathers the pages whose address was asked for."""

    def __init__(self, designs: Sequence[Design], launcher: Sequence[str]) -> None:
        """`launcher` is the words that start this program."""
        self._design, self._launcher = designs[0], launcher
        self._arcs = [design.arc for design in designs]
        self.pages: dict[str, bytes] = {}

    def href(self, run: TrialResult, area: str | None = None, before: bool = False) -> str:
        """`before` is for a run of the older version."""
        # An arc's name may be anything, so its number keeps the files apart.
        words = re.findall("[a-z0-9_]+", (run.arc or "").lower()[:24])
        number = [str(self._arcs.index(run.arc) + 1)] * (len(self._arcs) > 1)
        name = "-".join(["report-story", *number, *words, f"seed{run.seed}", *["before"] * before]) + ".html"
        self.pages[name] = zlib.decompress(run.page)
        return f"{name}#{anchor(area)}" if area else name

    def watch(self, run: TrialResult) -> str:
        return self._command(["play", "--autoplay"], run)

    def read(self, run: TrialResult, before: bool = False) -> str:
        """`story` always has the director, so a run without it is watched instead."""
        undirected = not self._design.director and self._design.pack.director is not None
        return self._command(["play", "--autoplay"] if undirected else ["story"], run, before)

    def _command(self, verb: Sequence[str], run: TrialResult, before: bool = False) -> str:
        design = self._design
        path = (design.older if before and design.older else design.pack).path
        named = {"pack": None if path == DEMO else path, "arc": run.arc, "area": design.area}
        words = [*self._launcher, *verb, "--persona", run.persona, "--seed", str(run.seed)]
        words += [f"--{option}={value}" for option, value in named.items() if value is not None]
        words += ["--no-director"] * (not design.director and "play" in verb)
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
