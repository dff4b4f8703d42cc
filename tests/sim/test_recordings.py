import json
from pathlib import Path
from random import Random

import pytest

from game.files import BadInputError
from game.pack.terms import PLAYER
from game.sim import commands as cmd
from game.sim import events as ev
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from tests.sim.playing import errand, finish, only

EDITS = [
    (),
    [("[0.3, 0.1]", "[-0.4, 0.1]")],
    [("  dig_under:", "  tunnel:")],
    [("#...*......#", "#...*.~~~~~#")],
    [("[dog, gate, bell]", "[flint, dog, bell, gate, bell]")],
    [("bone: {carryable: true}", "bone: {}")],
]


def whim(run, rng, packs):
    """Do anything that a person might."""
    thing = rng.choice([run.focus or PLAYER, *run.bag])
    roll = rng.random()
    if roll < 0.03:
        run.reload(rng.choice(packs))
    elif roll < 0.2:
        finish(run, run.ticks + rng.randint(50, 300))
    elif roll < 0.5 and run.offers(thing):
        run.do(rng.choice(run.offers(thing)).command)
    else:
        choices = [
            cmd.Steer(rng.randint(-1, 1), rng.randint(-1, 1)),
            cmd.WalkTo((rng.randint(0, 5000), rng.randint(0, 3000))),
            cmd.Approach(rng.choice(list(run.positions))),
            cmd.AskHint(),
            cmd.Undo(),
            cmd.Rewind(),
            cmd.Regenerate(rng.choice([None, 7])),
        ]
        run.do(rng.choices(choices, (3, 2, 8, 2, 2, 2, 0.4))[0])
    for _ in range(rng.randint(0, 50)):
        run.tick()


def to_the_end(path):
    replay = Replay(read_recording(path))
    replay.seek(replay.length)
    return replay


@pytest.fixture
def played(tmp_path):
    session = Session(errand(), tmp_path / "run.jsonl")
    finish(session.start(seed=3))
    session.close()
    return session


@pytest.mark.parametrize("seed", range(6))
def test_whatever_a_person_does_replays_exactly_with_no_search(seed, tmp_path, monkeypatch):
    rng, packs = Random(seed), [errand(*edits) for edits in EDITS]
    session = Session(packs[0], tmp_path / "run.jsonl")
    run = session.start(seed=seed)
    for _ in range(90):
        whim(run, rng, packs)
    session.close()
    for name in (
        "area_setup.planning",
        "area_setup.place",
        "area_setup.map_for",
        "actions.place",
        "solution.solvability",
    ):
        monkeypatch.setattr(f"game.sim.{name}", None)
    replay = to_the_end(session.recording)
    assert (replay.failure, replay.exact, replay.run.summary()) == (None, True, run.summary())


def test_seeking_either_way_matches_playing_through(played):
    replay, hashes = Replay(read_recording(played.recording)), {}
    while not replay.ended:
        hashes[replay.tick] = replay.run.state_hash()
        replay.step()
    for tick in Random(1).sample(sorted(hashes), 30) + [mark.tick for mark in replay.marks]:
        replay.seek(tick)
        assert replay.run.state_hash() == hashes[tick]
    assert [mark.kind for mark in replay.marks] == ["area", "action", "action"] * 2


def test_taking_over_records_on_from_the_start(played):
    replay = Replay(read_recording(played.recording))
    replay.seek(replay.length // 2)
    session = Session(replay.run.pack)
    run = session.take_over(replay)
    run.do(cmd.Undo())
    finish(run)
    session.close()
    again = to_the_end(session.recording)
    assert (again.exact, again.length, again.run.state_hash()) == (True, run.ticks, run.state_hash())


def test_another_walking_speed_falls_back_on_the_named_actions(played, monkeypatch):
    monkeypatch.setattr("game.world.walker.SPEED", 7)
    replay = to_the_end(played.recording)
    assert (replay.failure, replay.exact, replay.run.summary()) == (None, False, played.run.summary())


def test_a_crash_loses_at_most_the_last_second(tmp_path):
    session = Session(errand(), tmp_path / "run.jsonl")
    run = finish(session.start(seed=3), 400)
    crashed = tmp_path / "crashed.jsonl"
    crashed.write_bytes(session.recording.read_bytes() + b'{"tick":40')
    session.close()
    assert read_recording(crashed).cut_short
    replay = to_the_end(crashed)
    assert replay.run.history == run.history
    assert replay.length >= 340


def test_damage_anywhere_gives_a_message_or_a_replay(played):
    lines, rng, refused = played.recording.read_text().splitlines(), Random(2), 0

    def mutate(value):
        if isinstance(value, dict | list) and value and rng.random() < 0.93:
            key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
            value[key] = mutate(value[key])
            return value
        return rng.choice([None, -1, 0, 10**12, "x", "bell#1", [], {}])

    for _ in range(150):
        index = rng.choice([0, rng.randrange(len(lines))])
        changed = [*lines[:index], json.dumps(mutate(json.loads(lines[index]))), *lines[index + 1 :], ""]
        played.recording.write_text("\n".join(changed))
        try:
            to_the_end(played.recording).run.summary()
        except BadInputError as error:
            assert str(error).startswith(str(played.recording))
            refused += 1
    assert 50 < refused < 150


def test_an_unwritable_folder_warns_and_the_game_goes_on(home):
    home.write_text("a file where the folder should be")
    session = Session(errand())
    run = session.start(seed=1)
    assert "not recorded" in only(run.tick(), ev.Warned).text
    assert finish(run).finished
    assert len(session.warnings) == 2  # once for the recording and once for the save


def test_a_disk_that_fills_up_warns_once(tmp_path, monkeypatch):
    def full(_recorder, _entry):
        raise OSError(28, "No space left on device")

    session = Session(errand(), tmp_path / "run.jsonl")
    run = finish(session.start(seed=1), 200)
    monkeypatch.setattr("game.storage.recording.Recorder._line", full)
    assert finish(run).finished
    assert session.warnings == [f"{session.recording}: the recording stops here: No space left on device"]
    assert to_the_end(session.recording).length > 100


def test_only_bots_recordings_are_pruned(home, monkeypatch):
    monkeypatch.setattr("game.storage.session._BOT_RECORDINGS_KEPT", 2)
    for bot in (False, True):
        session = Session(errand(), bot=bot)
        for _ in range(4):
            session.start(seed=1)
        session.close()
    found = [path.parent for path in Path(home, "recordings").rglob("*.jsonl")]
    assert (found.count(home / "recordings"), found.count(home / "recordings" / "bots")) == (4, 2)
