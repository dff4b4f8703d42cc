"""A playtest: which runs are played, and their outcomes side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from game.lint.runs import held_arcs
from game.pack.model import Area, Pack
from game.parallel import on_all_cores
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

    @property
    def aimless(self) -> bool:
        """Whether its arc is a study's control, which has no target to hit or miss."""
        return self.pack.is_control(self.arc)

    def trial(self, seed: int, persona: str, before: bool = False) -> Trial:
        """`before` asks for the older version's run."""
        pack = self.older if before and self.older else self.pack
        sources, compared = tuple(pack.sources.items()), self.older is not None
        return Trial(sources, pack.path, seed, persona, self.director, self.arc, self.area, compared)


@dataclass(frozen=True)
class Playtest:
    """The results of a playtest. Each list has one result for each arc and seed, in order, or is empty."""

    design: Design
    runs: Sequence[TrialResult]
    undirected: Sequence[TrialResult] = ()
    older: Sequence[TrialResult] = ()

    @property
    def personas(self) -> Sequence[str]:
        return self.design.personas[: len(self.design.seeds)]


def every_arc(pack: Pack) -> list[str | None]:
    """The arcs that the pack writes, and those that a player can choose. Failing any, no arc."""
    return [*(pack.arcs if pack.offered_arcs is None else held_arcs(pack))] or [None]


def run_playtests(designs: Sequence[Design], cores: int | None = None) -> list[Playtest]:
    plans = [_trials(design) for design in designs]
    every = [trial for groups in plans for group in groups for trial in group]
    results = iter(on_all_cores(play, every, "run", cores))
    return [
        Playtest(design, *([next(results) for _ in group] for group in groups))
        for design, groups in zip(designs, plans, strict=True)
    ]


def _trials(design: Design) -> tuple[list[Trial], ...]:
    turns = list(zip(design.seeds, cycle(design.personas)))
    trials = [design.trial(*turn) for turn in turns]
    return (
        trials,
        [
            it._replace(director=False, keep_words=False)
            for it in trials
            if design.control and design.directed
        ],
        [design.trial(*turn, before=True) for turn in turns if design.older],
    )


def pooled(playtests: Sequence[Playtest]) -> Playtest:
    """The runs of several arcs as one playtest. It has the older version's only if every arc does."""
    if len(playtests) == 1:
        return playtests[0]
    design, compared = playtests[0].design, all(each.older for each in playtests)
    return Playtest(
        replace(design, arc=None, older=design.older if compared else None),
        [run for each in playtests for run in each.runs],
        [run for each in playtests for run in each.undirected],
        [run for each in playtests for run in each.older if compared],
    )
