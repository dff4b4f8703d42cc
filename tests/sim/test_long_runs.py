"""What keeps long runs and large packs quick must change no result."""

import json
from dataclasses import replace
from hashlib import sha256

import pytest

from game.files import DEMO
from game.pack import load
from game.pack.load import PackError, load_pack, load_sources
from game.playtest.bots import DirectBot
from game.puzzle.search import plan_run
from game.sim import commands as cmd
from game.sim import rescore, summary
from game.sim.decision_records import HistoryRevision
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.saves import read_save
from game.storage.session import Session
from game.storage.slots import autosave_path
from game.storage.source_edits import edited, edits_between
from tests.sim.playing import act, errand, finish, pack_of

BELFRY = """
items: {bell: {}, rope: {carryable: true}}
rules:
  ring: {inputs: bell, outputs: bell, repeatable: true, affect: [0.001, 0]}
  crack: {inputs: [bell, rope], outputs: [bell: {cracked: true}]}
areas: {belfry: {goal: [bell: {cracked: true}], scene: [bell]}}
"""


def rooms(count, *edits):
    """A file for each room, with a keeper who is met in all of them."""
    files = {
        "story.yaml": "drift: {half_life: 20, fade: 0.1}\nmemory: {staleness: 0.5}\n"
        "items: {keeper: {unique: true, talk: Hello, props: {follows: true}}}\n"
    }
    for n in range(count):
        files[f"room{n:02}.yaml"] = f"""
items: {{door{n}: {{}}, key{n}: {{carryable: true}}, lamp{n}: {{}}}}
rules:
  ask{n}: {{areas: room{n}, inputs: keeper, outputs: [key{n}, keeper], affect: [0.11, 0.1], text: Here.}}
  open{n}: {{areas: room{n}, inputs: [door{n}, key{n}], outputs: [door{n}: {{open: true}}], affect: [0.1, 0]}}
areas:
  room{n}: {{goal: [door{n}: {{open: true}}], scene: [door{n}, keeper], steps: [2, 2], target: [0.2, 0]}}
""".replace("carryable: true", "carryable: true, spawnable: false")
    for name, old, new in edits:
        assert old in files[name]
        files[name] = files[name].replace(old, new)
    return load_sources(files)


EDITS = {
    "an affect": ("room01.yaml", "[0.11, 0.1]", "[0.3, 0.2]"),
    "an affect's quadrant": ("room00.yaml", "[0.11, 0.1]", "[-0.2, -0.2]"),
    "a text": ("room01.yaml", "Here.", "There."),
    "a target": ("room02.yaml", "[0.2, 0]", "[-0.5, 0]"),
    "a label": ("room01.yaml", "text: Here.", "action: Beg"),
    "a scene": ("room01.yaml", "scene: [", "scene: [lamp1, "),
    "what is carried on": ("room01.yaml", "[key1, keeper]", "[key1, keeper: {asked: true}]"),
    "a rule that no longer applies": ("room02.yaml", "inputs: keeper", "inputs: [keeper, lamp2]"),
    "an item": ("room01.yaml", "door1: {}", "door1: {name: Hatch}"),
    "the drift": ("story.yaml", "half_life: 20", "half_life: 5"),
}


@pytest.fixture(scope="module")
def played():
    return finish(Run(rooms(5), seed=1)).snapshot()


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_sparing_the_visits_that_an_edit_leaves_alone_gives_the_same_history(played, edit):
    pack = rooms(5, edit)
    assert rescore.rescored(pack, played, before=rooms(5)) == rescore.rescored(pack, played)


@pytest.mark.parametrize("name", EDITS)
def test_a_reload_records_what_changed_and_replays_exactly(tmp_path, name):
    session = Session(rooms(5), path := tmp_path / "run.jsonl")
    run = finish(session.start(seed=1))
    size = path.stat().st_size
    run.reload(rooms(5, EDITS[name]))
    added = path.stat().st_size - size
    run.reload(rooms(5))
    session.close()

    replay = Replay(recording := read_recording(path))
    replay.seek(replay.length)
    assert (replay.failure, replay.exact, replay.run.state_hash()) == (None, True, run.state_hash())
    entry = next(it for it in recording.entries if isinstance(it.decision, HistoryRevision))
    assert entry.command.sources == rooms(5, EDITS[name]).sources
    if name in ("an affect", "a text", "a target"):
        assert not entry.decision.redone and added < size / 10


def test_a_revision_of_another_history_stops_the_replay(tmp_path):
    session = Session(rooms(3), path := tmp_path / "run.jsonl")
    finish(session.start(seed=1)).reload(rooms(3, EDITS["an affect"]))
    session.close()
    path.write_text(path.read_text().replace('"length":3', '"length":4'))
    replay = Replay(read_recording(path))
    replay.seek(replay.length)
    assert "reload" in replay.failure


@pytest.mark.parametrize(
    "new", [{"a": "one two", "b": ""}, {"a": "one one two two"}, {"a": "o"}, {"a": ""}, {"c": "é\r\n"}, {}]
)
def test_edits_give_the_new_text(new):
    old = {"a": "one two", "b": "gone"}
    assert edited(old, edits_between(old, new)) == new


@pytest.mark.parametrize(
    "edit",
    [
        *EDITS.values(),
        ("story.yaml", "keeper:", "warden:"),
        ("room00.yaml", "text: Here.", "excludes: open2"),
        ("room00.yaml", "rules:", "rules: ["),
    ],
)
def test_a_load_that_reuses_the_last_gives_what_a_first_load_would(monkeypatch, edit):
    def outcome():
        try:
            return {key: it for key, it in vars(rooms(3, edit)).items() if "routes" not in key}
        except PackError as error:
            return str(error)

    rooms(3)
    again = outcome()
    monkeypatch.setattr(load, "_last_load", None)
    assert again == outcome()


def rung(times):
    session = Session(pack_of(BELFRY))
    run = session.start(seed=1)
    for _ in range(times):
        act(run, "bell#1", "ring")
    return session, run, autosave_path(run.pack)


def test_a_long_visit_is_saved_in_parts_until_it_is_closed():
    session, run, save = rung(100)
    for _ in range(30):
        run.do(cmd.Undo())
    act(run, "bell#1", "ring")
    assert len(json.loads(save.read_bytes())["run"]["story"][0]["beats"]) <= 8
    assert read_save(save, run.pack).run.story == run.history

    session.close()
    assert not list(save.with_suffix(".stretches").iterdir())
    assert read_save(save, run.pack).run.story == run.history


def test_parts_that_another_game_has_tidied_away_are_written_again():
    session, run, save = rung(80)
    for part in save.with_suffix(".stretches").iterdir():
        part.unlink()
    act(run, "bell#1", "ring")
    assert read_save(save, run.pack).run.story == run.history
    session.close()


def test_a_visit_hashed_turn_by_turn_has_the_digest_of_its_json():
    run, hasher = finish(Run(errand(), seed=1)), summary.Hasher()
    first, last = run.history[0], run.history[-1]
    for visit in (first.until(1), first, first.until(2), replace(first, spared=("x",)), last):
        whole = summary._CHAPTER.dump_json(visit, exclude_defaults=True)
        assert hasher._of_visit(visit) == sha256(whole).digest()


def test_planning_ahead_changes_no_result():
    def state(nodes):
        run, bot, early = Run(load_pack(DEMO), seed=2, arc="icarus"), DirectBot(), False
        while len(run.history) < 3:
            run.tick(bot.commands(run))
            early |= bool(nodes) and run.plan_ahead(nodes) and run.exit_open
        return run.state_hash(), early

    assert [state(0), state(1), state(500)] == [(whole := state(0)[0], False), (whole, False), (whole, True)]


def test_a_need_is_seen_from_many_areas_before_it():
    pack = rooms(
        12,
        ("room00.yaml", "lamp0: {}", "lamp0: {carryable: true, spawnable: false}"),
        ("room00.yaml", "scene: [", "scene: [lamp0, "),
        ("room11.yaml", "[door11, key11]", "[door11, key11, lamp0]"),
    )
    assert "lamp0#1" in list(plan_run(pack, seed=1))[-1][1].steps[-1].inputs
