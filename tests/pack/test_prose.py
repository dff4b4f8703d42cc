import pytest

from game.pack.load import load_sources
from game.rules.apply import new_thing
from game.rules.text import TextContext, Wordings

PACK = """
items:
  tool: {abstract: true}
  axe: {isa: tool, name: old axe}
  fawn: {props: {mood: shy}}
  lamp: {}
areas:
  g:
    goal: axe
    intro: %s
"""
STATEFUL = "[{when: {fawn: {sick: true}}, say: Sick}, {when: [lamp: {lit: true}], say: Lit}]"


def told(prose, present=(), involved=()):
    pack = load_sources({"p.yaml": PACK % prose})
    things = {name: new_thing(pack, name, item, props.items()) for name, item, props in present}
    involved = [new_thing(pack, name, item, props.items()) for name, item, props in involved]
    return Wordings(TextContext(pack), things, involved).of(pack.areas["g"].intro)


SICK, WELL, LIT = ("f1", "fawn", {"sick": True}), ("f2", "fawn", {}), ("l", "lamp", {"lit": True})


@pytest.mark.parametrize(
    ("present", "involved", "said"),
    [
        ([SICK, WELL, LIT], [], "Sick"),
        ([SICK, WELL, LIT], [WELL], "Lit"),
        ([SICK, WELL], [WELL], ""),
        ([WELL], [WELL, ("f2", "fawn", {"sick": True})], ""),
    ],
)
def test_the_first_line_that_applies_to_the_things_involved_is_used(present, involved, said):
    assert told(STATEFUL, present, involved) == said


def test_names_and_properties_are_filled_in_and_other_braces_stay():
    prose = "'{tool} {fawn.mood} {fawn.sick} {lamp} {what} {} {0.x}'"
    assert told(prose, [SICK], [("a", "axe", {})]) == "old axe shy true lamp {what} {} {0.x}"
