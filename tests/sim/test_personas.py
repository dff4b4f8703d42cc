"""The personas, and that whatever the director does for them replays and continues exactly."""

from dataclasses import replace
from functools import cache

import pytest

from game.files import DEMO
from game.pack.load import load_pack, load_sources
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from tests.sim.playing import case

PACK = load_pack(DEMO)
LATE = "sands"


def played(run, persona, last_tick=None):
    play_out(run, PERSONAS[persona](run.seed), last_tick)
    return run


def test_the_reckless_bot_gets_over_the_wall_by_the_rope_once_the_ladder_is_burnt():
    runs = [played(Run(case("burnt_ladder"), seed=seed), "reckless") for seed in range(25)]
    assert all(run.finished and not run.rewinds for run in runs)
    assert {run.chapter.rules for run in runs} == {("climb_ladder",), ("burn_ladder", "climb_rope")}


@pytest.fixture(scope="module")
def directed(tmp_path_factory):
    """Call it with a persona to get its run of the demo's last areas and the recording, each made once."""

    @cache
    def play(persona):
        path = tmp_path_factory.mktemp(persona) / "run.jsonl"
        session = Session(PACK, path, bot=True)
        run = played(session.start(seed=3, area=LATE), persona)
        session.close()
        return run, path

    return play


def test_the_explorer_sees_everything_and_tries_side_actions(directed):
    run, _ = directed("explorer")
    assert set(run.attention.visited) >= set(run.positions)
    assert len(run.chapter.rules) >= len(run.chapter.puzzle.rules) + 2


@pytest.mark.parametrize("persona", PERSONAS)
def test_a_directed_run_replays_exactly_with_no_search(directed, persona, monkeypatch):
    run, recording = directed(persona)
    assert run.finished and all(move.outcome for move in run.chapter.moves if not move.event)
    monkeypatch.setattr("game.puzzle.jobs.Job.advance", None)
    replay = Replay(read_recording(recording))
    replay.seek(replay.length)
    assert (replay.failure, replay.exact, replay.run.summary()) == (None, True, run.summary())


def test_a_run_saved_in_the_middle_of_a_thought_ends_on_the_same_hash():
    """The targets are out of reach from the start, so that the director has something to think about."""
    persona, options = "reckless", {"seed": 3, "arc": "far"}
    pack = load_sources({**PACK.sources, "far.yaml": "arcs: {far: [[-1, -1]]}"})
    pack = replace(pack, areas={"glade": pack.areas["glade"]})
    whole, session = played(Run(pack, **options), persona), Session(pack, bot=True)
    notes = [
        note for chapter in whole.history for note in chapter.notes if note.kind in ("replanned", "kept")
    ]
    assert played(session.start(**options), persona, notes[0].tick - 1).attention.thinking
    run, _ = session.resume()
    assert played(run, persona).state_hash() == whole.state_hash()
    session.close()


def test_scoring_a_directed_run_again_under_the_same_content_changes_nothing(directed):
    whole, _ = directed("reckless")
    run, before = Run(PACK, seed=whole.seed, snapshot=whole.snapshot()), whole.summary()["areas"]
    run.reload(PACK)
    assert run.summary()["areas"] == before
