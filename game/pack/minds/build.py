"""From the checked keys about characters to what a `Pack` holds, with the checks that need its tables."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from game.pack.diagnostics import Speller, shown
from game.pack.minds.tables import DEFAULTS, Tables, tables
from game.pack.model import Item
from game.pack.schema import OutcomeSpec, RuleSpec
from game.pack.terms import PLAYER
from game.pack.validate import ValidatedPack
from game.pack.yaml_nodes import Keys

_INHERITED = ("personality", "thinks", "likes", "feels", "spreads")


def tables_of(checked: ValidatedPack) -> Tables:
    overrides = checked.settings.minds
    if overrides is None and not checked.merged.sections["emotions"]:
        return DEFAULTS
    return tables(vars(overrides) if overrides else {}, checked.emotions)


def with_minds(checked: ValidatedPack, minds: Tables, items: Mapping[str, Item]) -> dict[str, Item]:
    """The items with what they inherit of a character, and with `walks` set. Reports what is wrong."""
    actors = [spec.actor for spec in checked.rules.values() if spec.actor and spec.actor.goal in minds.goals]
    walkers = {actor.who for actor in actors if minds.goals[actor.goal].move != "stay"}
    definers = {name for name, item in items.items() if any(getattr(item, key) for key in _INHERITED)}
    finished = dict(items)
    for name, item in items.items() if definers else ():
        if ancestors := [items[kind] for kind in item.kinds if kind in definers]:
            finished[name] = _with_inherited(item, ancestors, walks=not walkers.isdisjoint(item.kinds))
    _Checks(checked, minds, finished).run()
    return finished


def _with_inherited(item: Item, ancestors: list[Item], walks: bool) -> Item:
    """The item with what it inherits of a character. `ancestors` is nearest first, which wins."""
    personality = next((kind.personality for kind in ancestors if kind.personality), None)
    return replace(
        item,
        personality=None if item.id == PLAYER else personality,
        thinks=next((kind.thinks for kind in ancestors if kind.thinks), None),
        likes={name: liking for kind in reversed(ancestors) for name, liking in kind.likes.items()},
        feels={name: doses for kind in reversed(ancestors) for name, doses in kind.feels.items()},
        spreads={name: dose for kind in reversed(ancestors) for name, dose in kind.spreads.items()},
        walks=walks and personality is not None,
    )


class _Checks:
    def __init__(self, checked: ValidatedPack, minds: Tables, items: Mapping[str, Item]) -> None:
        self._checked, self._minds, self._speller = checked, minds, Speller()
        self._characters = {kind for item in items.values() if item.personality for kind in item.kinds}
        self._whole = checked.merged.complete and all(section != "items" for section, _ in checked.damaged)

    def run(self) -> None:
        checked, minds = self._checked, self._minds
        if "minds" in checked.merged.settings and checked.settings.minds is None:
            return  # its own names could not be read, so calling them unknown would only be noise
        for name, rule in checked.rules.items():
            self._effects(name, [], rule)
            for outcome, spec in rule.outcomes.items():
                self._effects(name, ["outcomes", outcome], spec)
            self._actor(name, rule)
        for name, item in checked.items.items():
            self._influences(("items", name), ["spreads"], item.spreads)
            for prop, doses in item.feels.items():
                self._influences(("items", name), ["feels", prop], doses)
        for name, area in checked.areas.items():
            self._influences(("areas", name), ["influences"], area.influences)
        self._known(("", ""), ["minds", "witness"], "emotion", minds.witness.values(), minds.emotions)
        for key, rows in (("weather", minds.weather.values()), ("hours", minds.hours.values())):
            self._influences(("", ""), ["minds", key], (name for row in rows for name in row))

    def _effects(self, rule: str, keys: Keys, spec: RuleSpec | OutcomeSpec) -> None:
        for kind, emotions in spec.stirs.items():
            self._known(("rules", rule), [*keys, "stirs", kind], "emotion", emotions, self._minds.emotions)
        for kind, doses in spec.influences.items():
            self._influences(("rules", rule), [*keys, "influences", kind], doses)

    def _influences(self, entry: tuple[str, str], keys: Keys, names: Iterable[str]) -> None:
        self._known(entry, keys, "influence", names, self._minds.influences)

    def _known(
        self, entry: tuple[str, str], keys: Keys, what: str, names: Iterable[str], known: Collection[str]
    ) -> None:
        for name in names:
            if name not in known and name not in self._checked.merged.excused:
                self._checked.report(*entry, keys, self._speller.unknown(what, name, known))

    def _actor(self, name: str, rule: RuleSpec) -> None:
        if rule.actor is None:
            return
        self._known(("rules", name), ["actor", "goal"], "goal", [rule.actor.goal], self._minds.goals)
        who = shown(rule.actor.who)
        if rule.trigger is not None:
            message = "a rule has a `trigger` or an `actor`, not both; remove one"
        elif rule.inputs and all(term.kind != rule.actor.who for term in rule.inputs):
            message = f"'{who}' is not among the inputs; add it to the inputs and the outputs"
        elif self._whole and rule.actor.who not in self._characters:
            message = f"'{who}' is not a character; give an item of that kind a `personality`"
        else:
            return
        self._checked.report("rules", name, ["actor"], message)
