"""Two versions compared: their edits, the changes in their stories, and a seed that shows them."""

from collections.abc import Sequence
from dataclasses import replace

from game.playtest.comparison.causes import EditedEntry, edited_entries, suspects
from game.playtest.comparison.changes import RunPair, TraitChange, changes_in
from game.playtest.comparison.edits import edits_between
from game.playtest.comparison.names import PresentNames
from game.playtest.comparison.traits import Trait, traits_of
from game.playtest.trials.playtest import Playtest
from game.playtest.trials.story import ending_lines
from game.playtest.trials.trial import TrialResult

_TO_SHOW = 6
"""The seed that is retold should show this many of the largest changes, if it can."""


class VersionComparison:
    """Of playtests that all have the older version's runs."""

    def __init__(self, playtests: Sequence[Playtest]) -> None:
        design = playtests[0].design
        assert design.older
        self.old, self.new = design.older, design.pack
        self.edits = edits_between(self.old, self.new, [each.design.arc for each in playtests])
        self.entries = edited_entries(self.edits, self.old, self.new)
        self.both = replace(
            self.new, items={**self.old.items, **self.new.items}, rules={**self.old.rules, **self.new.rules}
        )
        """For looking up a rule or an item that only one version may have."""
        self._names = PresentNames(self.new)
        self._reworded = self._reworded_endings()
        self.pairs = [self._pair(*runs) for it in playtests for runs in zip(it.older, it.runs, strict=True)]
        self.retold = [pair for pair in self.pairs if _words(pair.before) != _words(pair.after)]
        """The pairs whose words differ."""
        self.changes = changes_in(self.pairs, lambda trait: any(it.names(trait) for it in self.entries))
        self.real = [change for change in self.changes if change.real]
        self._suspects: dict[tuple[Trait, str | None], list[EditedEntry]] = {}

    def suspects(self, change: TraitChange) -> list[EditedEntry]:
        if (key := (change.trait, change.arc)) not in self._suspects:
            self._suspects[key] = suspects(change, self.entries)
        return self._suspects[key]

    def example(self, leading: Sequence[TraitChange]) -> RunPair | None:
        """The pair that shows the first of those changes, and most of the next, in the shortest story."""

        def merit(pair: RunPair) -> tuple[bool, int, int]:
            shows = [pair in change.showing for change in leading[:_TO_SHOW]]
            return any(shows[:1]), sum(shows), -len(pair.before.passages) - len(pair.after.passages)

        return max(self.retold, key=merit, default=None)

    def _pair(self, before: TrialResult, after: TrialResult) -> RunPair:
        before = self._names.run(before)
        if ending := before.ending:
            lines = tuple(self._reworded.get(line, line) for line in ending.lines)
            before = replace(before, ending=ending._replace(lines=lines))
        return RunPair(before, after, traits_of(before, self.both), traits_of(after, self.both))

    def _reworded_endings(self) -> dict[str, str]:
        """A line in new words is the same ending, if it is told on the same conditions."""
        old, new = ending_lines(self.old), ending_lines(self.new)
        kept = {line.say for line in old} & {line.say for line in new}
        fresh, reworded = [line for line in new if line.say not in kept], {}
        for line in (it for it in old if it.say not in kept):
            after, before = (tuple(map(self._names.key, it)) for it in (line.after, line.before))
            conditions = line.when, line.arc, after, before
            if same := next(
                (it for it in fresh if (it.when, it.arc, it.after, it.before) == conditions), None
            ):
                fresh.remove(same)
                reworded[line.say] = same.say
        return reworded


def _words(run: TrialResult) -> list[str]:
    return [passage.text for passage in run.passages]
