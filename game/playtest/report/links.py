"""How a reader gets from a report to one of its runs: by a command, or by a page beside the report."""

import os
import re
import shlex
import subprocess
from collections.abc import Sequence

from game.files import DEMO
from game.playtest.story_page import anchor
from game.playtest.trials.playtest import Design
from game.playtest.trials.trial import Trial, TrialResult

PAGE_NAME = re.compile(r"report-story-[a-z0-9_-]*seed-?\d+(-before)?\.html")


class RunLinks:
    """Gives commands and addresses for runs, and notes the pages whose address was asked for."""

    def __init__(self, designs: Sequence[Design], launcher: Sequence[str]) -> None:
        """`launcher` is the words that start this program."""
        self._designs, self._launcher = {design.arc: design for design in designs}, launcher
        self.pages: dict[str, Trial] = {}

    def href(self, run: TrialResult, area: str | None = None, before: bool = False) -> str:
        """`before` is for a run of the older version."""
        # An arc's name may be anything, so its number keeps the files apart.
        words = re.findall("[a-z0-9_]+", (run.arc or "").lower()[:24])
        number = [str(list(self._designs).index(run.arc) + 1)] * (len(self._designs) > 1)
        name = "-".join(["report-story", *number, *words, f"seed{run.seed}", *["before"] * before]) + ".html"
        self.pages[name] = self._designs[run.arc].trial(run.seed, run.persona, before)
        return f"{name}#{anchor(area)}" if area else name

    def watch(self, run: TrialResult) -> str:
        return self._command(["play", "--autoplay"], run)

    def read(self, run: TrialResult, before: bool = False) -> str:
        """`story` always has the director, so a run without it is watched instead."""
        design = self._designs[run.arc]
        undirected = not design.director and design.pack.director is not None
        return self._command(["play", "--autoplay"] if undirected else ["story"], run, before)

    def _command(self, verb: Sequence[str], run: TrialResult, before: bool = False) -> str:
        design = self._designs[run.arc]
        path = (design.older if before and design.older else design.pack).path
        named = {"pack": None if path == DEMO else path, "arc": run.arc, "area": design.area}
        words = [*self._launcher, *verb, "--persona", run.persona, "--seed", str(run.seed)]
        words += [f"--{option}={value}" for option, value in named.items() if value is not None]
        words += ["--no-director"] * (not design.director and "play" in verb)
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
