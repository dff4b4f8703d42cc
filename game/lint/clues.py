"""Warnings about what a player is left to work out, but is given no way to."""

from collections.abc import Iterator

from game.lint.findings import Finding, quoted
from game.lint.references import References
from game.pack.rule import key_of
from game.rules.text import PLACEHOLDER


def clue_warnings(refs: References) -> Iterator[Finding]:
    pack = refs.pack
    lines = [(line, it) for it in refs.texts for line in it.prose]
    told = {name.rpartition(".")[::2] for line, _ in lines for name in PLACEHOLDER.findall(line.say)}
    told.update((term.kind, name) for line, _ in lines for term in line.when for name, _ in term.props)
    with_clues = {kind for kind, name in told if name.partition("_")[0] in ("answer", "clue")}
    for rule in pack.rules.values():
        tools = [term for term in rule.inputs if pack.items[term.kind].carryable]
        if rule.hidden and not (rule.shown_after or rule.tried_with or (tools and not rule.reply)):
            message = (
                f"{quoted(rule.id)} is hidden, and nothing in the bag can be used to find it, so only a hint "
                "will; give it `tried_with` or `shown_after`"
            )
            yield Finding(rule.place, "no-clue", message)
        if rule.asks and with_clues.isdisjoint(pack.items[rule.asks].kinds):
            message = (
                f"{quoted(rule.id)} asks for an answer that no text gives away; "
                f"write {{{rule.asks}.answer}} or {{{rule.asks}.answer_1}} in a clue"
            )
            yield Finding(rule.place, "no-clue", message)
    awaited = [(name, it.owner, it.place) for line, it in lines for name in line.after + line.before]
    awaited += [(name, rule.id, rule.place) for rule in pack.rules.values() for name in rule.shown_after]
    for name, owner, place in awaited:
        rule_id = name.rpartition("/")[0]
        if (
            name not in pack.items
            and name not in pack.rules
            and rule_id in pack.rules
            and not pack.rule(name)
        ):
            known = ", ".join(key_of(rule_id, it.name) for it in pack.rules[rule_id].outcomes)
            message = f"{quoted(owner)} waits for {quoted(name)}, which is no outcome; there are: {known}"
            yield Finding(place, "unknown-name", message)
