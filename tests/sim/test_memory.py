"""Drift, dulling, staleness, attachment, and what is remembered between runs."""

import pytest

from game.affect.plane import Point
from game.sim.run import Run
from game.storage.seen_rules import history_path
from game.storage.session import Session
from tests.sim.playing import act, acts, finish, pack_of, wait

CAMP = """
memory: {}
bag: [doll, cup]
items:
  toy: {abstract: true, carryable: true, spawnable: false}
  doll: {isa: toy}
  cup: {isa: toy}
  cook: {spawnable: false, talk: Hello.}
rules:
  sip: {inputs: [cup], outputs: [cup], affect: [0.2, 0], repeatable: true}
  hug: {inputs: [toy: {dearest: true}], outputs: [toy], affect: [0, -0.4]}
  joke: {inputs: [cook], outputs: [cook], affect: [0.1, 0]}
  pun: {inputs: [cook], outputs: [cook], affect: [0.1, 0]}
  quip: {inputs: [cook], outputs: [cook], affect: [0.1, 0]}
  nag: {inputs: [cook], outputs: [cook], affect: [-0.1, 0]}
  ask: {inputs: [cook], outputs: [player: {fed: true}], offer: planned}
  beg: {inputs: [cook], outputs: [player: {fed: true}], offer: planned, affect: [0.3, 0]}
areas:
  camp: {goal: {player: {fed: true}}, scene: [cook]}
"""
DRIFTING = CAMP.replace("memory: {}", "start: [0.8, 0.2]\ndrift: {rest: [0, -0.2], half_life: 10, step: 5}")


def scales(run):
    return [move.scale / 1e6 for move in run.chapter.moves]


def test_half_the_way_to_rest_goes_in_each_half_life():
    run = Run(pack_of(DRIFTING), seed=1)
    wait(run, 10)
    assert run.affect == Point.of(0.4, 0)
    run.do(acts(run, "cup#1")[0].command)
    wait(run, 10)
    assert run.summary()["areas"][0]["reached"] == (0.3, -0.1)


def test_the_walk_to_the_exit_does_not_undo_the_last_step_also_after_a_reload():
    pack = pack_of(DRIFTING)
    run = Run(pack, seed=1)
    act(run, "cook#1", run.puzzle.rules[0])
    reached = run.affect
    wait(run, 30)
    assert finish(run).chapter.reached == reached
    run.reload(pack)
    assert run.chapter.reached == reached


def test_a_plan_allows_for_drift_over_its_steps():
    aimed = ("scene: [cook]", "scene: [cook], target: [0.85, 0.1]")
    assert Run(pack_of(DRIFTING.replace(*aimed)), seed=1).puzzle.rules == ("beg",)
    still = DRIFTING.replace("half_life: 10", "half_life: 86400")
    assert Run(pack_of(still.replace(*aimed)), seed=1).puzzle.rules == ("ask",)


@pytest.mark.parametrize(
    ("text", "expected"), [(CAMP, [1, 0.5, 0.25]), (CAMP.replace("memory: {}", ""), [1, 1, 1])]
)
def test_a_repeat_is_dulled_only_with_memory(text, expected):
    run = Run(pack_of(text), seed=1)
    for _ in expected:
        act(run, "cup#1", "sip")
    assert (scales(run), run.affect) == (expected, Point.of(0.2 * sum(expected), 0))


def test_a_character_used_for_the_same_thing_grows_stale():
    run = Run(pack_of(CAMP), seed=1)
    for rule in ("joke", "pun", "quip", "nag"):
        act(run, "cook#1", rule)
    assert scales(run) == [1, 1, 0.8, 1]


def hugged(sips):
    run = Run(pack_of(CAMP), seed=1)
    for _ in range(sips):
        act(run, "cup#1", "sip")
    assert acts(run, "doll#1") == []
    act(run, "cup#1", "hug")
    return scales(run)[-1]


def test_the_dearest_thing_is_called_for_and_its_effect_grows_with_use():
    assert 0.5 < hugged(2) < hugged(9) < 1.5


def played(pack, seed, fresh):
    session = Session(pack)
    run = session.start(seed=seed, fresh=fresh)
    first = run.puzzle.rules
    if not fresh:
        finish(run)
    session.close()
    return first


def test_only_a_seed_that_nobody_chose_avoids_earlier_runs():
    pack = pack_of(CAMP)
    met = played(pack, 1, fresh=False)
    usual = [Run(pack, seed=seed).puzzle.rules for seed in range(20)]
    assert [played(pack, seed, fresh=True) for seed in range(20)].count(met) < usual.count(met) / 2
    assert played(pack, 1, fresh=False) == met


@pytest.mark.parametrize("text", ["nonsense", '{"moodwright": "history", "format": 9}'])
def test_a_history_that_cannot_be_read_is_reported_and_left_alone(text):
    pack = pack_of(CAMP)
    path = history_path(pack)
    path.parent.mkdir(parents=True)
    path.write_text(text)
    session = Session(pack)
    assert finish(session.start(seed=1, fresh=True)).finished
    session.close()
    assert (len(session.warnings), path.read_text()) == (1, text)
    assert str(path) in session.warnings[0]
