import os

import pytest

from game.affect.plane import Point
from game.pack.load import load_pack
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.run import Run
from game.storage.file_watcher import FileChange, FileWatcher
from game.world.grid import cell_of
from tests.sim.playing import ERRAND, act, errand, finish, leave, only, pick_up, text_of, wait


@pytest.fixture
def run():
    """With the yard's puzzle done."""
    run = Run(errand(), seed=1)
    pick_up(run, "bone#1")
    act(run, "dog#1", "feed_dog")
    act(run, "gate#1", "dig_under")
    return run


def stopped(run, *edits):
    return only(run.reload(errand(*edits)), ev.Reloaded).stopped


def test_the_same_content_changes_nothing(run):
    finish(run, run.ticks + 300)
    before = run.state_hash()
    assert stopped(run, ("title: The errand", "title: Another")) is None
    assert (run.state_hash(), run.ghost) == (before, {})


def test_earlier_areas_are_scored_again_and_the_player_stays_put(run):
    leave(run)
    position, places, rules, lived = run.position, dict(run.positions), run.puzzle.rules, run.history[0].lived
    assert stopped(run, ("[0.3, 0.1]", "[-0.3, 0.1]"), ("target: [0.3, 0.5]", "target: sad")) is None
    assert run.affect == run.puzzle.trace[0] == Point.of(-0.2, 0.3)
    assert run.puzzle.target == run.pack.emotions["sad"]
    assert (run.position, run.positions, run.puzzle.rules, run.ghost["yard"]) == (
        position,
        places,
        rules,
        lived,
    )
    assert finish(run).finished


def test_props_texts_and_new_scenery_take_effect(run):
    places = dict(run.positions)
    stopped(
        run,
        (" bell: {", " bell: {props: {cracked: true}, "),
        ("[dog, gate, bell]", "[bone, dog, gate, bell]"),
    )
    assert only(run.do(cmd.Look("bell#1")), ev.Looked).text == "Bell (cracked)."
    assert run.chapter.rules == ("feed_dog", "dig_under")
    assert {key: run.positions[key] for key in places} == places
    assert len(run.positions) == len(places) + 1


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (("  dig_under:", "  tunnel:"), "no such rule"),
        (("inputs: [gate, dog: {follows: true}]", "inputs: [gate, dog: {brave: true}]"), "dog {brave: true}"),
        (("action: Dig under", "areas: [hill]"), "not on offer"),
    ],
)
def test_it_stops_at_an_action_that_no_longer_applies(run, edit, cause):
    leave(run)
    note = stopped(run, edit)
    assert "'dig_under' in 'yard'" in note
    assert cause in note
    assert (run.area.id, run.chapter.rules, run.exit_open) == ("yard", ("feed_dog",), False)
    stopped(run)
    assert finish(run).finished


def test_it_stops_where_a_changed_goal_is_no_longer_met(run):
    leave(run)
    assert "goal of 'yard'" in stopped(run, ("goal: {gate: {open: true}}", "goal: {lantern: {lit: true}}"))
    only(wait(run), ev.Mended)
    assert run.puzzle.rules == ("light",)


def test_a_redrawn_map_moves_only_what_it_must(run):
    bell = run.positions["bell#1"]
    stopped(
        run,
        ("#..........#", "#.g........#"),
        ("#.d...*..g.#", "#.d...*.~~~#"),
        ("#@.........>", "#@......~~~#"),
        ("#...*......#", "#...*......>"),
    )
    assert (run.positions["bell#1"], cell_of(run.positions["gate#1"])) == (bell, (2, 1))
    assert cell_of(run.position) in run.grid.ground()
    assert finish(run).finished


def test_the_game_goes_on_when_every_area_is_renamed(run):
    assert "'yard' is gone" in stopped(run, ("  yard:", "  court:"))
    assert finish(run).finished


def test_of_several_areas_that_are_gone_the_first_is_named(run):
    leave(run)
    assert "'yard' is gone" in stopped(run, ("  yard:", "  court:"), ("hill:", "moor:"))


def test_regenerating_with_the_same_seed_or_a_new_one(run):
    leave(run)
    grid, places = run.grid, dict(run.now.places)
    pick_up(run, "flint#1")
    run.do(cmd.Regenerate())
    assert (run.grid, run.positions, len(run.history)) == (grid, places, 2)
    run.do(cmd.Regenerate(99))
    assert run.grid != grid
    assert finish(run).finished


def polled(watcher):
    changes = [change for change in (watcher.poll(), watcher.poll(), watcher.poll()) if change]
    assert len(changes) <= 1
    return changes[0] if changes else None


def test_the_watcher_sees_renames_new_files_errors_and_sprites(tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    main, extra, draft = folder / "main.yaml", folder / "more.yaml", folder / ".draft"
    main.write_text(text_of(ERRAND))
    watcher = FileWatcher(load_pack(folder), [folder / "sprites"])
    assert polled(watcher) is None

    draft.write_text(text_of(ERRAND, ("[0.3, 0.1]", "[0.5, 0.1]")))
    os.utime(draft, ns=(main.stat().st_atime_ns, main.stat().st_mtime_ns))
    main.unlink()
    assert watcher.poll() is None
    draft.rename(main)
    assert polled(watcher).pack.rules["feed_dog"].affect == Point.of(0.5, 0.1)

    extra.write_text("items: {cat: {isa: nothing}}")
    broken = polled(watcher)
    assert broken.pack is None
    assert "more.yaml:1" in broken.errors[0]
    extra.unlink()
    assert polled(watcher) == FileChange(None, (), False)

    (folder / "sprites").mkdir()
    (folder / "sprites" / "dog.svg").write_text("<svg/>")
    assert polled(watcher) == FileChange(None, (), True)
