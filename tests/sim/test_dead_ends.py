"""A dead end is never silent, and a rewind always leads to a moment from which the story can go on."""

import pytest

from game.pack.load import load_pack
from game.playtest.bots import DirectBot, Wayfarer, play_out
from game.sim import commands as cmd
from game.sim.run import Run
from game.storage.recording import MemoryRecorder
from game.storage.replay import Replay
from game.storage.session import Session
from tests.sim.playing import FAULTS, finish, pack_of, pick_up, text_of, wait, walk

MIDNIGHT = "trigger: hour, hour: 0, inputs: [candle]"


def stuck_then_rewound(run, seconds=61):
    wait(run, seconds)
    assert run.stuck
    run.do(cmd.Rewind())
    wait(run, 2)
    assert not run.stuck


def test_a_rewind_sets_the_clock_back_and_a_second_spares_the_player():
    run = Run(load_pack(FAULTS / "rewind_loop.yaml"), seed=1)
    tape = MemoryRecorder(run)
    stuck_then_rewound(run)
    assert run.time_of_day == (23, 2)
    stuck_then_rewound(run)
    assert finish(run).finished
    run.close()
    replay = Replay(tape.recording())
    replay.seek(replay.length)
    assert replay.exact and replay.run.finished


def test_a_last_action_at_one_minute_to_midnight_is_no_trap():
    run = Run(load_pack(FAULTS / "rewind_loop.yaml"), seed=1)
    wait(run, 58)
    run.do(cmd.Drop("candle#1"))
    pick_up(run, "candle#1")
    stuck_then_rewound(run, 3)
    assert finish(run).finished


@pytest.mark.parametrize(
    "event",
    [
        "trigger: enter, inputs: [candle]",
        "trigger: near, inputs: [candle]",
        "trigger: weather, weather: clear, inputs: [candle]",
    ],
)
def test_no_other_event_makes_a_rewind_go_round_in_circles(event):
    run = Run(pack_of(text_of(FAULTS / "rewind_loop.yaml", (MIDNIGHT, event))), seed=1)
    stuck_then_rewound(run, 10)
    assert finish(run).finished and run.rewinds == {"hill": 1}


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_and_nothing_is_left_behind_a_new_door(tmp_path, seed, live):
    path = tmp_path / "yard.yaml"
    path.write_text(text_of(FAULTS / "stranded_before.yaml"))
    session = Session(load_pack(path))
    run = session.start(seed=seed)
    wait(run, 20)
    walk(run, cmd.Approach("bell#1"))
    run.do(cmd.Drop("pebble#1"))
    wait(run, 20)
    path.write_text(text_of(FAULTS / "stranded_after.yaml"))
    session.pack = load_pack(path)
    run = run if live else session.resume()[0]
    run.reload(session.pack)
    assert {"smith#1", "pebble#1"} <= set(run.approachable())
    assert finish(run).finished
    session.close()


CAMPS = """
items: {fire: {spawnable: false}, well: {spawnable: false}, wood: {carryable: true}, pail: {carryable: true},
        gate: {}, key: {carryable: true}}
locks: {gate: {key: key}}
rules:
  light: {inputs: [fire, wood], outputs: [fire: {lit: true}]}
  draw: {inputs: [well, pail], outputs: [well: {drawn: true}]}
areas:
  camp: {goal: {fire: {lit: true}}, scene: [fire]}
  spring: {goal: {well: {drawn: true}}, scene: [well]}
"""


@pytest.mark.parametrize("edit", [("[fire]}", "[fire], locks: [gate]}"), ("[fire, wood]", "[fire, well]")])
def test_an_endless_stretch_that_an_edit_has_spoilt_is_mended_or_rewound(edit):
    run = Run(pack_of(CAMPS), seed=1, area="camp", endless=True)
    pick_up(run, "wood#1")
    run.reload(pack_of(CAMPS.replace(*edit)))
    play_out(run, Wayfarer(DirectBot(), 1), run.ticks + 6000)
    assert run.history[0].now.exit_open
