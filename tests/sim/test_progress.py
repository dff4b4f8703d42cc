"""Nothing that was played is lost: not to an edit, a second window, a replay or a moved folder."""

import json
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.files import write_atomically
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, Wayfarer
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.run import Run
from game.storage import saves
from game.storage.recording import MemoryRecorder
from game.storage.replay import Replay
from game.storage.save_chunks import ChunkStore, Shelved
from game.storage.session import Session
from game.storage.slots import autosave_path
from tests.sim.playing import ERRAND, act, at, finish, text_of

SLIPS = [("  feed_dog:", "  feed_hound:"), ("hill", "fell"), ("  yard:", "  court:"), ("bone", "biscuit")]


def written(folder, *edits):
    folder.mkdir(exist_ok=True)
    (folder / "errand.yaml").write_text(text_of(ERRAND, *edits))
    return load_pack(folder)


def deeds(history):
    """What was done, told by when and how, which no renaming changes."""
    return tuple((at, turn.tick, turn.deed.kind) for at, visit in enumerate(history) for turn in visit.deeds)


def advance(run, count=1):
    """A bot does so many deeds, or finishes."""
    bot, enough = DirectBot(), len(deeds(run.history)) + count
    bot = Wayfarer(bot, 99) if run.atlas else bot
    while len(deeds(run.history)) < enough and not bot.done(run):
        run.tick(bot.commands(run))
    return run


def stored(path):
    save, version = saves.FORMAT.load(path)
    return deeds(ChunkStore(path).get(Shelved(save.shelved, save.turns, save.run.story), version))


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "story"


@pytest.fixture
def session(folder):
    """One deed into the second area."""
    session = Session(written(folder))
    advance(session.start(seed=1, arc="grim"), 4)
    assert session.run.area.id == "hill"
    yield session
    session.close()


@pytest.mark.parametrize("slip", [*SLIPS, ("grim:", "dour:")])
def test_a_slip_in_the_pack_is_undone_by_mending_it(session, folder, slip):
    run = session.run
    was = run.history, run.position, run.arc
    tape = MemoryRecorder(run)
    run.reload(written(folder, slip))
    for _ in range(400):
        run.tick()
    assert stored(autosave_path(run.pack)) == deeds(was[0])
    run.reload(written(folder, slip, ("Woof.", "Arf.")))
    run.reload(written(folder))
    assert (deeds(run.history), run.position, run.arc) == (deeds(was[0]), *was[1:])
    finish(run).close()
    replay = Replay(tape.recording())
    replay.seek(replay.length)
    assert (replay.exact, replay.run.finished, len(session.saves())) == (True, True, 1)


@pytest.mark.parametrize("slip", SLIPS)
def test_a_save_opened_under_a_slip_stays_whole_and_is_kept_once_the_player_acts(session, folder, slip):
    played = deeds(session.run.history)
    session.close()
    later = Session(written(folder, slip))
    later.resume()
    later.close()
    assert [stored(save.path) for save in later.saves()] == [played]
    finish(later.resume()[0]).close()
    mended = Session(written(folder))
    run, notes = mended.resume(mended.saves()[1].path)
    mended.close()
    assert (deeds(run.history), run.area.id, notes) == (played, "hill", [])


def test_an_edit_does_not_shorten_a_story_that_was_salvaged(session, folder):
    session.close()
    later = Session(written(folder, SLIPS[0]))
    run = advance(later.resume()[0])
    played = deeds(run.history)
    assert run.reload(written(folder, SLIPS[0], ("Woof.", "Arf."))) == [ev.Reloaded(None)]
    later.close()
    assert deeds(run.history) == played


@pytest.mark.parametrize("acts", [0, 1])
def test_taking_over_a_replay_leaves_the_real_save_for_continue(session, folder, acts):
    played, tape = deeds(session.run.history), MemoryRecorder(old := Run(session.pack, seed=2))
    session.close()
    advance(old, 2).close()
    replay = Replay(tape.recording(), written(folder))
    replay.seek(replay.length)
    taken = advance(session.take_over(replay), acts)
    session.close()
    assert [stored(save.path) for save in session.saves()] == [played, *[deeds(taken.history)] * acts]


def test_closing_an_idle_window_last_does_not_take_the_save_back(session):
    session.close()
    busy, idle = Session(session.pack), Session(session.pack)
    run, _ = busy.resume()
    idle.resume()[0].tick()
    advance(run).close()
    idle.close()
    assert [stored(save.path) for save in busy.saves()] == [deeds(run.history)]


def test_two_endless_games_keep_each_others_stretches(folder):
    games = [Session(written(folder), endless=True) for _ in range(2)]
    for seed, game in enumerate(games):
        assert len(advance(game.start(seed=seed), 5).history) > 1
    for game in games:
        game.close()
    assert {stored(save.path) for save in games[0].saves()} == {deeds(game.run.history) for game in games}


@pytest.mark.parametrize("edits", [(), (("Woof.", "Arf."),)])
def test_a_save_follows_its_pack_to_another_folder_and_back(session, folder, edits):
    session.journal.note(ev.Hinted("Look up."))
    session.close()
    played = session.run.history
    for old, new in [(folder, folder.with_name("moved")), (folder.with_name("moved"), folder)]:
        old.rename(new)
        moved = Session(written(new, *edits))
        moved.start(seed=9)  # and back out
        run, _ = moved.resume()
        assert deeds(run.history) == deeds(played)
        assert [clue.words for clue in moved.journal.of(run.chapter)] == ["Look up."]
        played = advance(run).history
        moved.close()
        assert len(moved.saves()) == 1


def test_a_format_1_save_is_found_again_by_its_packs_text(session, folder):
    session.close()
    path = autosave_path(session.pack)
    old = {
        key: it for key, it in json.loads(path.read_text()).items() if key not in ("pack", "title", "caption")
    }
    path.write_text(json.dumps(old | {"format": 1}, separators=(",", ":")))
    assert Session(load_pack(folder.rename(folder.with_name("moved")))).has_save()


def test_a_copy_of_a_pack_does_not_take_its_save(session, folder):
    assert not Session(load_pack(shutil.copytree(folder, folder.with_name("copy")))).has_save()


@pytest.mark.parametrize("other", [{}, {"endless": True}, {"bot": True}])
@pytest.mark.parametrize("acts", [0, 1])
def test_a_journal_stays_with_its_save_whatever_else_is_begun(session, other, acts):
    session.journal.note(ev.Hinted("Look up."))
    session.close()
    new = Session(session.pack, **other)
    new.start(seed=1, arc="grim")
    new.journal.note(ev.Hinted("Something else."))
    advance(new.run, acts).close()
    run, _ = session.resume(session.saves()[-1].path)
    assert [clue.words for clue in session.journal.of(run.chapter)] == ["Look up."]


def test_a_save_that_cannot_be_read_is_set_aside_and_not_replaced(session):
    session.close()
    autosave_path(session.pack).write_bytes(newer := b'{"moodwright":"save","format":9}')
    run = session.start(seed=1)
    at(run, "bell#1", cmd.Look("bell#1"))
    act(run, "bell#1", "ring_bell")
    assert session.saves()[1].path.read_bytes() == newer


def test_what_a_killed_write_left_behind_is_swept_up(tmp_path):
    litter, theirs = tmp_path / f".{'0a' * 16}.tmp", tmp_path / ".notes.tmp"
    litter.touch()
    theirs.touch()
    write_atomically(tmp_path / "save.json", "{}")
    assert sorted(path.name for path in tmp_path.iterdir()) == [".notes.tmp", "save.json"]


class TwoWindows(RuleBasedStateMachine):
    """`owed` has the deeds that must be in some save. Only going on from them, or back, releases them."""

    endless, homes = False, None
    windows = st.integers(0, 1)

    def __init__(self):
        super().__init__()
        home = Path(tempfile.mkdtemp(dir=self.homes))
        self.patch = pytest.MonkeyPatch()
        self.patch.setenv("MOODWRIGHT_HOME", str(home))
        self.folder, self.slip, self.owed = home / "story", (), set()
        self.games = [Session(written(self.folder), endless=self.endless) for _ in range(2)]
        self.came_from = [None, None]
        for window in range(2):
            self.begin(window, window)

    def teardown(self):
        for game in self.games:
            game.close()
        self.patch.undo()

    def _acted(self, window, do):
        run = self.games[window].run
        was, shortened = run.history, run.as_played is not None
        do(run)
        if (deeds(run.history), len(run.history)) != (deeds(was), len(was)):
            if not shortened:
                self.owed.discard(self.came_from[window])
            self.came_from[window] = deeds(run.history)
            self.owed.add(deeds(run.history))

    @rule(window=windows, seed=st.integers(0, 2))
    def begin(self, window, seed):
        self.games[window].start(seed=seed)
        self.came_from[window] = None
        self.play(window, 4)

    @rule(window=windows, count=st.integers(1, 3))
    def play(self, window, count):
        self._acted(window, lambda run: advance(run, count))

    @rule(window=windows)
    def undo(self, window):
        self._acted(window, lambda run: run.do(cmd.Undo()))

    @rule(window=windows)
    def ruin_and_rewind(self, window):
        def ruin(run):
            for thing in run.bag[-1:]:
                run.do(cmd.Drop(thing))
            run.tick()
            run.do(cmd.Rewind())

        self._acted(window, ruin)

    @rule(slip=st.sampled_from([(), *((slip,) for slip in SLIPS)]))
    def edit(self, slip):
        pack = written(self.folder, *slip)
        for game in self.games:
            game.pack = pack
            game.run.reload(pack)
        self.slip = slip

    @precondition(lambda self: not self.slip)
    @rule(slip=st.sampled_from(SLIPS))
    def slip_and_mend(self, slip):
        before = [deeds(game.run.history) for game in self.games]
        self.edit((slip,))
        self.edit(())
        assert [deeds(game.run.history) for game in self.games] == before

    @rule(window=windows, which=st.integers(0, 2), killed=st.booleans())
    def quit_and_continue(self, window, which, killed):
        game = self.games[window]
        if killed:
            del game.run.keepers[1:]
        game.close()
        found = game.saves()
        path = found[which % len(found)].path
        game.resume(path)
        self.came_from[window] = stored(path)

    @rule(window=windows)
    def take_over(self, window):
        game = self.games[window]
        tape = MemoryRecorder(old := Run(game.pack, seed=7, endless=self.endless))
        advance(old).close()
        replay = Replay(tape.recording(), game.pack)
        replay.seek(replay.length)
        game.take_over(replay)
        self.came_from[window] = None

    @invariant()
    def no_deed_is_lost(self):
        assert self.owed - {()} <= {stored(save.path) for save in self.games[0].saves()}


@pytest.mark.parametrize(("endless", "examples"), [(False, 6), (True, 2)])
def test_no_deed_is_lost_unless_the_player_gave_it_up(tmp_path, endless, examples):
    machine = type("Windows", (TwoWindows,), {"endless": endless, "homes": tmp_path})
    run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=12))
