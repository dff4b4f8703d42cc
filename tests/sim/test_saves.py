import pytest

from game.affect.plane import Point
from game.files import BadInputError
from game.pack.load import load_pack
from game.sim import commands as cmd
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.storage.slots import autosave_path
from tests.sim.playing import ERRAND, act, errand, finish, leave, pick_up, text_of


@pytest.fixture
def on_disk(tmp_path):
    def write(*edits):
        (tmp_path / "errand.yaml").write_text(text_of(ERRAND, *edits))
        return load_pack(tmp_path / "errand.yaml")

    return write


@pytest.fixture
def saved(on_disk):
    """A person's run, just into the second area, whose process has not closed it."""
    session = Session(on_disk())
    run = session.start(seed=1, arc="grim")
    act(run, "bell#1", "ring_bell")
    pick_up(run, "bone#1")
    act(run, "dog#1", "feed_dog")
    act(run, "gate#1", "dig_under")
    leave(run)
    yield run
    session.close()


@pytest.mark.parametrize("share", [0.1, 0.3, 0.5, 0.9])
def test_a_continued_run_ends_like_an_unbroken_one_and_replays(share):
    pack = errand()
    unbroken, first, second = finish(Run(pack, seed=2)), Session(pack), Session(pack)
    finish(first.start(seed=2), int(unbroken.ticks * share))
    first.close()
    run, notes = second.resume()
    finish(run).close()
    replay = Replay(read_recording(second.recording))
    replay.seek(replay.length)
    assert (notes, replay.exact) == ([], True)
    assert run.state_hash() == replay.run.state_hash() == unbroken.state_hash()


def test_a_killed_game_has_saved_its_last_action_and_can_still_undo(saved):
    run, _ = Session(saved.pack).resume()
    assert run.history == saved.history
    run.do(cmd.Undo())
    assert run.area.id == "yard"


def test_neither_a_bot_nor_an_untouched_new_game_replaces_the_save(saved):
    before = autosave_path(saved.pack).read_bytes()
    finish(Session(saved.pack, bot=True).resume()[0]).close()
    Session(saved.pack).start(seed=5).close()
    assert autosave_path(saved.pack).read_bytes() == before


def test_a_full_disk_keeps_the_previous_save(saved, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    before = autosave_path(saved.pack).read_bytes()
    monkeypatch.setattr("os.fsync", full)
    assert finish(saved).finished
    assert autosave_path(saved.pack).read_bytes() == before
    assert len(saved.warnings) == 1


def test_a_save_takes_up_edited_values(saved, on_disk):
    run, notes = Session(on_disk(("[0.3, 0.1]", "[0, 0.1]"))).resume()
    assert (notes, run.affect, run.position) == ([], Point.of(0.1, 0.4), saved.position)


@pytest.mark.parametrize(
    ("edits", "gone", "area"),
    [
        ([("  feed_dog:", "  treat_dog:")], ["rule 'feed_dog'"], "hill"),
        ([("dog", "hound")], ["rule 'feed_dog'", "item 'dog'"], "hill"),
        ([("grim:", "dour:")], ["arc 'grim'"], "hill"),
        ([("  yard:", "  court:")], ["area 'yard'"], "hill"),
        ([("hill", "fell")], ["area 'hill'"], "yard"),
        ([("hill", "fell"), ("  yard:", "  court:")], ["area 'hill'", "area 'yard'"], "court"),
        ([("flint", "match")], ["item 'flint'"], "hill"),
    ],
)
def test_a_save_says_just_what_is_gone_and_can_be_finished(saved, on_disk, edits, gone, area):
    session = Session(on_disk(*edits))
    run, notes = session.resume()
    assert (notes, run.area.id) == ([f"The {what} is no longer in the pack." for what in gone], area)
    finish(run).close()
    replay = Replay(read_recording(session.recording))
    replay.seek(replay.length)
    assert replay.run.finished


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "empty"),
        (lambda data: b"\x89PNG\xff", "not a Moodwright save"),
        (lambda data: data.replace(b'"format":', b'"format":9', 1), "newer"),
        (lambda data: data.replace(b'"bag":["lantern#1"', b'"bag":["ghost#1"'), "damaged"),
    ],
)
def test_a_bad_save_is_refused_and_left_alone(saved, spoil, cause):
    saved.close()
    path = autosave_path(saved.pack)
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    with pytest.raises(BadInputError, match=cause):
        Session(saved.pack).resume()
    assert path.read_bytes() == spoilt
