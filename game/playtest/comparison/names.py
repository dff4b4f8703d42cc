"""An older version's runs in the names of the present one, so that a renaming is not taken for a change."""

from collections.abc import Iterable
from dataclasses import replace

from game.pack.model import Pack
from game.playtest.trials.trial import AreaResult, TrialResult
from game.sim.former_names import present_key


class PresentNames:
    """Follows a pack's `formerly`. A name that the pack still has stays as it is."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._areas = {old: area.id for area in pack.areas.values() for old in area.formerly}
        self._keys = {key: key for key in (*pack.rules, *(rule.key for rule in pack.variants()))}
        self._former = {old: it.key for it in pack.variants() if it.outcome for old in it.formerly}

    def area(self, name: str) -> str:
        return self._areas.get(name, name)

    def key(self, key: str) -> str:
        """Of a rule or an outcome. A rule may since have become another's outcome."""
        if key not in self._keys:
            self._keys[key] = present_key(self._pack, key)
        return self._keys[key]

    def rule(self, key: str) -> str:
        """The id of the rule that the key now belongs to."""
        found = self._pack.rule(present := self.key(key))
        return found.id if found else present

    def run(self, run: TrialResult) -> TrialResult:
        return replace(
            run,
            areas=tuple(map(self.area, run.areas)),
            visits=tuple(map(self._visit, run.visits)),
            behaviours=self._rules(run.behaviours),
            ending=run.ending and run.ending._replace(area=self.area(run.ending.area)),
            passages=tuple(
                it._replace(area=self.area(it.area), rule=it.rule and self.rule(it.rule))
                for it in run.passages
            ),
        )

    def _rules(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(map(self.rule, ids))

    def _visit(self, visit: AreaResult) -> AreaResult:
        plain = (it for it in visit.done if not any(key.startswith(f"{it}/") for key in visit.outcomes))
        became = (key for it in plain if (key := self._former.get(it)))
        return replace(
            visit,
            area=self.area(visit.area),
            puzzle=self._rules(visit.puzzle),
            done=self._rules(visit.done),
            outcomes=(*map(self.key, visit.outcomes), *became),
        )
