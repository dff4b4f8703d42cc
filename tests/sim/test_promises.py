"""The game takes back nothing that it set out, and shows nothing new without a cause."""

import json
from random import Random

import pytest

from game.files import DEMO
from game.pack.load import load_pack
from game.playtest.personas import PERSONAS
from game.rules.state import open_rules, steps_of
from game.sim import events as ev
from game.sim.commands import Act
from game.sim.director.visibility import Viewport
from game.sim.history import Replan
from game.sim.run import Run
from tests.sim.playing import pack_of

FIELD = ["#" * 44, "#.*..*..*..*" + "." * 20 + "*..*..*..*.#", "#@" + "." * 41 + ">", "#" * 44]


def random_story(rng):
    """Two needs and a last step, with planned ways, props, outcomes, and side actions that spoil them."""

    def affect():
        return [rng.randint(-4, 4) / 10, rng.randint(-4, 4) / 10]

    def way(inputs, outputs):
        outcomes = {f"o{number}": {"affect": affect()} for number in range(rng.choice((0, 0, 2)))}
        tags = ["cruel"] * (len(rules) % 4 == 3)
        offer = rng.choice(("planned", "planned", "always"))
        rule = {"inputs": inputs, "outputs": outputs, "affect": affect()}
        return rule | {"outcomes": outcomes, "tags": tags, "offer": offer}

    items, rules = {"gate": {"spawnable": False}, "pit": {"spawnable": False}}, {}
    for need in ("a", "b"):
        items[need] = {"carryable": True, "spawnable": False}
        for number in range(4):
            items[f"{need}{number}"] = {"carryable": rng.random() < 0.5}
            rules[f"get_{need}{number}"] = way([f"{need}{number}"], [need])
    for number, needs in enumerate(("ab", "a", "b", "ab")):
        rules[f"open{number}"] = way([{"gate": {"open": False}}, *needs], [{"gate": {"open": True}}])
    rules |= {f"idle{n}": {"inputs": ["pit"], "outputs": ["pit"], "affect": affect()} for n in range(2)}
    rules["lose"] = {"inputs": ["pit", "a"], "outputs": ["pit"]}
    area = {"goal": {"gate": {"open": True}}, "scene": ["gate", "pit"], "target": affect(), "map": FIELD}
    settings = {"director": {}, "never_forced": ["cruel"], "ways": rng.choice((1, 1, 2))}
    return pack_of(json.dumps({**settings, "items": items, "rules": rules, "areas": {"field": area}}))


def in_a_prompt(run):
    offers = (offer.command for thing in run.situation.things for offer in run.offers(thing))
    return {command.step.rule for command in offers if isinstance(command, Act)}


def play_and_watch(run, bot):
    """Returns how many new plans there were."""
    promised, replans = set(), 0
    while not bot.done(run):
        visit, view = run.chapter, Viewport.around(run.grid, run.position)
        events = run.tick(bot.commands(run))
        if run.chapter.beats is visit.beats:
            continue
        if run.chapter.beats[0] is not visit.beats[0] or any(isinstance(it, ev.WentBack) for it in events):
            promised = set()
            continue
        promised.update(visit.on_offer)
        pack, now = run.pack, run.now
        earned = {
            rule.id
            for rule in open_rules(pack, run.area, now.situation)
            if rule.id in promised
            for step, _ in steps_of(pack, rule, now.situation)
            if all(
                key in now.bag or not pack.items[now.situation.things[key].item].carryable
                for key in step.inputs
            )
        }
        assert earned <= in_a_prompt(run)
        if isinstance(now.deed, Replan) and len(run.chapter.beats) > len(visit.beats):
            replans, before = replans + 1, run.chapter.beats[-2]
            assert before.situation.things.items() <= now.situation.things.items()
            assert all(pack.may_force(pack.rules[name]) for name in now.deed.puzzle.rules)
            new = [key for key in now.places if key not in before.places and view.shows(now.places[key], 0)]
            announced = [key for it in events if isinstance(it, ev.Mended) for key in it.things]
            assert not new or (before.way.in_doubt and set(new) <= set(announced))
        assert all(pack.may_force(pack.rules[step.rule]) for step in run.way.steps)
    return replans


@pytest.mark.parametrize("persona", ["reckless", "explorer"])
def test_no_earned_action_is_withdrawn_in_random_stories(persona):
    runs = ((Run(random_story(Random(seed)), seed=seed), PERSONAS[persona](seed)) for seed in range(30))
    assert sum(play_and_watch(*each) for each in runs) >= 8


@pytest.mark.parametrize(("persona", "arc"), [("reckless", "oedipus"), ("explorer", "cinderella")])
def test_nor_in_the_demo(persona, arc):
    run = Run(load_pack(DEMO), seed=5, arc=arc, area="chapel")
    play_and_watch(run, PERSONAS[persona](5))
    assert run.finished
