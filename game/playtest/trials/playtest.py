"""A playtest: which runs are played, and their outcomes side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from game.pack.model import Area, Pack
from game.playtest.parallel import on_all_cores
from game.playtest.trials.trial import Trial, TrialResult, play


@dataclass(frozen=True)
class Design:
    """The settings of a playtest: the pack, seeds and personas, and which comparisons to make."""

    pack: Pack
    seeds: range
    personas: Sequence[str]
    """The bots, which take the seeds in turn."""
    director: bool = True
    arc: str | None = None
    area: str | None = None
    control: bool = False
    """Play each run again without the director, if there is one."""
    older: Pack | None = None
    """Play each run on this version too."""

    @property
    def areas(self) -> list[Area]:
        return self.pack.areas_from(self.area)

    @property
    def directed(self) -> bool:
        return self.director and self.pack.director is not None


@dataclass(frozen=True)
class Playtest:
    """The results of a playtest. Each list has one result for each seed, in order, or is empty."""

    design: Design
    runs: Sequence[TrialResult]
    undirected: Sequence[TrialResult] = ()
    older: Sequence[TrialResult] = ()

    @property
    def personas(self) -> Sequence[str]:
        return self.design.personas[: len(self.runs)]


def run_playtest(design: Design, cores: int | None = None) -> Playtest:
    def trials(pack: Pack, director: bool) -> list[Trial]:
        sources = tuple(pack.sources.items())
        return [
            Trial(sources, pack.path, seed, persona, director, design.arc, design.area)
            for seed, persona in zip(design.seeds, cycle(design.personas))
        ]

    groups = (
        trials(design.pack, design.director),
        trials(design.pack, False) if design.control and design.directed else [],
        trials(design.older, design.director) if design.older else [],
    )
    outcomes = iter(on_all_cores(play, [trial for group in groups for trial in group], "run", cores))
    return Playtest(design, *([next(outcomes) for _ in group] for group in groups))
