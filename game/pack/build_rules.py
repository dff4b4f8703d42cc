"""From checked specs to a pack's rules and their outcomes, with the checks that need them all."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.pack.diagnostics import Speller, shown
from game.pack.model import Item
from game.pack.rule import Outcome, Rule, key_of, pair_up
from game.pack.schema import OutcomeSpec, RuleSpec
from game.pack.spec import as_heading, from_spec
from game.pack.terms import PLAYER, Term
from game.pack.validate import ValidatedPack

_OF_THE_PLAYER = ("reply", "hidden", "shown_after", "tried_with", "not_yet", "asks")
_INHERITED = ("outputs", "affect", "text", "feeling", "stirs", "influences", "sound")


def build_rules(
    checked: ValidatedPack, items: Mapping[str, Item], concrete: Mapping[str, Sequence[str]]
) -> dict[str, Rule]:
    excludes, rules, reuse = _exclusions(checked), {}, checked.merged.reuse
    for name, spec in checked.rules.items():
        terms = (*spec.inputs, *(term for it in spec.outcomes.values() for term in it.when))
        kinds = [items[it.kind].kinds for it in terms if it.kind in items] if spec.outcomes else ()
        barred = [tuple(excludes.get(key_of(name, outcome), ())) for outcome in (None, *spec.outcomes)]
        key = "rule", name, id(spec), *barred, *kinds
        _, rules[name] = reuse.get(key, partial(_rule, checked, items, name, excludes))
        _check_event(checked, name, spec)
        _check_players_keys(checked, name, spec)
    if checked.merged.complete and all(section != "items" for section, _ in checked.damaged):
        for rule in rules.values():  # else the missing descendant may be among what could not be read
            _check_outputs(checked, rule, items, concrete)
            _check_unless(checked, rule, items, concrete)
    return rules


def _rule(
    checked: ValidatedPack, items: Mapping[str, Item], name: str, excludes: Mapping[str, Mapping[str, None]]
) -> tuple[RuleSpec, Rule]:
    """With its spec, which is kept so that its `id` stays its own."""
    spec = checked.rules[name]
    outcomes = (_outcome(checked, items, name, it, excludes[key_of(name, it)]) for it in spec.outcomes)
    return spec, from_spec(
        Rule,
        spec,
        id=name,
        action=spec.action or as_heading(name),
        pairs=pair_up(tuple(spec.inputs), tuple(spec.outputs)),
        excludes=tuple(excludes[name]),
        outcomes=tuple(outcomes),
        place=checked.node("rules", name).place,
    )


def _outcome(
    checked: ValidatedPack, items: Mapping[str, Item], rule: str, name: str, excludes: Mapping[str, None]
) -> Outcome:
    spec = checked.rules[rule]
    own = spec.outcomes[name]
    inherited = {key: getattr(spec, key) for key in _INHERITED if key not in own.model_fields_set}
    return from_spec(
        Outcome,
        own.model_copy(update=inherited),
        name=name,
        when=tuple(_about_input(items, spec.inputs, term) for term in own.when),
        excludes=tuple(excludes),
        place=checked.node("rules", rule).nearest(["outcomes", name]).place,
    )


def _about_input(items: Mapping[str, Item], inputs: Sequence[Term], term: Term) -> tuple[int | None, Term]:
    """The input that a term of `when` is about, if any, and the term with the narrower of their kinds."""
    if term.kind in items and all(had.kind != term.kind for had in inputs):
        for slot, had in enumerate(inputs):
            if had.kind in items[term.kind].kinds:
                return slot, term
            if had.kind in items and term.kind in items[had.kind].kinds:
                return slot, Term(had.kind, term.props)
    return None, term


def _entries(checked: ValidatedPack) -> Iterator[tuple[str, str | None, RuleSpec | OutcomeSpec]]:
    """Each rule and each outcome, after the rule's id and the outcome's name."""
    for name, spec in checked.rules.items():
        yield name, None, spec
        yield from ((name, *entry) for entry in spec.outcomes.items())


def _keys(outcome: str | None, *keys: str | int) -> list[str | int]:
    return [*(() if outcome is None else ("outcomes", outcome)), *keys]


def _exclusions(checked: ValidatedPack) -> Mapping[str, Mapping[str, None]]:
    """For each rule and outcome by key, all that it excludes or that excludes it."""
    excludes: dict[str, dict[str, None]] = defaultdict(dict)
    for name, outcome, spec in _entries(checked):
        for other in spec.excludes:
            rule, _, wanted = (other, "", "") if other in checked.rules else other.rpartition("/")
            if rule == name:
                message = "a rule cannot exclude itself; remove its own id from the list"
            elif rule not in checked.rules or ("rules", rule) in checked.damaged:
                continue
            elif other != rule and wanted not in (known := checked.rules[rule].outcomes):
                message = f"in '{shown(rule)}', {Speller().unknown('outcome', wanted, known)}"
            else:
                excludes[key_of(name, outcome)][other] = excludes[other][key_of(name, outcome)] = None
                continue
            checked.report("rules", name, _keys(outcome, "excludes"), message)
    return excludes


def _check_outputs(
    checked: ValidatedPack, rule: Rule, items: Mapping[str, Item], concrete: Mapping[str, Sequence[str]]
) -> None:
    for variant in rule.variants if rule.inputs else ():
        for index, (term, pair) in enumerate(zip(variant.outputs, variant.pairs, strict=True)):
            if pair is None and items[term.kind].abstract and concrete[term.kind] in ((), (PLAYER,)):
                kind = shown(term.kind)
                message = (
                    f"'{kind}' is abstract and has no concrete descendant to make; give an item `isa: {kind}`"
                )
                checked.report("rules", rule.id, _keys(variant.outcome, "outputs", index), message)


def _check_unless(
    checked: ValidatedPack, rule: Rule, items: Mapping[str, Item], concrete: Mapping[str, Sequence[str]]
) -> None:
    for term in rule.unless:
        for item in (name for name in concrete[term.kind] if items[name].kept and items[name].carryable):
            message = f"'{shown(item)}' is `kept`, so the player could not put it down; test it as an input"
            checked.report("rules", rule.id, ["unless"], message)


def _check_event(checked: ValidatedPack, name: str, spec: RuleSpec) -> None:
    if ("rules", name) in checked.damaged:
        return
    for key, example in (("hour", "22"), ("weather", "rain")):
        if spec.trigger == key and getattr(spec, key) is None:
            checked.report("rules", name, ["trigger"], f"say which {key}, as in `{key}: {example}`")
        elif spec.trigger is None and getattr(spec, key) is not None:
            checked.report("rules", name, [key], f"only an event can wait for this; add `trigger: {key}`")
    if spec.hour is not None and "clock" not in checked.merged.settings:
        checked.report("rules", name, ["hour"], "the pack has no clock; add `clock: {start: 20}`")
    if spec.actor and spec.outcomes:
        message = "a character's own rule turns out in one way; write a rule for each outcome"
        checked.report("rules", name, ["outcomes"], message)


def _check_players_keys(checked: ValidatedPack, name: str, spec: RuleSpec) -> None:
    for key in _OF_THE_PLAYER if spec.trigger or spec.actor else ():
        if getattr(spec, key):
            message = "this is for the player's own deeds, and the rule happens by itself; remove it"
            checked.report("rules", name, [key], message)
    if spec.reply and spec.inputs and spec.inputs[0].kind == PLAYER:
        checked.report("rules", name, ["reply"], "a reply is said to the first input; put the listener first")
    asked = checked.items.get(spec.asks or "")
    if spec.asks and ("items", spec.asks) not in checked.damaged and not (asked and asked.answer):
        message = f"'{shown(spec.asks)}' has no `answer`; give it one, as in answer: {{digits: 3}}"
        checked.report("rules", name, ["asks"], message)


def check_former_names(checked: ValidatedPack, rules: Mapping[str, Rule]) -> None:
    """An old name must lead to one place. An outcome may claim its rule's id, from before it had others."""
    claims = [("rules", name, outcome, spec.formerly) for name, outcome, spec in _entries(checked)]
    claims += [("areas", name, None, spec.formerly) for name, spec in checked.areas.items()]
    owners = {("rules", each.key): each.key for rule in rules.values() for each in (rule, *rule.variants)}
    owners |= {("areas", name): name for name in checked.areas}
    for section, name, outcome, former in claims:
        for old in former:
            owner = owners.get((section, old))
            if owner is None or (outcome is not None and owner == old == name):
                owners[section, old] = key_of(name, outcome)
                continue
            clash = "is still in use" if owner == old else f"is also a former name of '{shown(owner)}'"
            checked.report(section, name, _keys(outcome, "formerly"), f"'{shown(old)}' {clash}; remove it")
