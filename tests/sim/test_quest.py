"""The quest of the endless world: regions, gates, keys, and never being shut in."""

import json
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from game.cli import main
from game.files import ASSETS, BadInputError
from game.lint.report import check
from game.pack.load import load_pack
from game.playtest.bots import DirectBot, Wayfarer, play_out
from game.playtest.personas import PERSONAS
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.endless import gates
from game.sim.endless.directions import bearing
from game.sim.history import Solution
from game.sim.run import Run
from game.storage.recording import MemoryRecorder
from game.storage.replay import Replay
from game.storage.saves import as_bytes, read_save
from game.world.endless_regions import border, region_of, side_of, way_outward
from game.world.grid import TILE, centre, flood, squared_gap
from tests.sim.playing import FIXTURES, act, acts, pack_of, text_of, walk
from tests.sim.test_endless import go

QUEST = FIXTURES / "quest.yaml"
ONLY_DOORS = ("    - {lock: river, won_in: pool, behind: island}\n    - wall\n    - dark\n", "")
ONLY_RIVERS = ("    - wall\n    - dark\n    - door\n", "")


def quest(*edits):
    return pack_of(text_of(QUEST, *edits))


def until(run, holds, bot=None):
    bot, events = bot or DirectBot(), []
    for _ in range(40_000):
        if holds(run):
            return events
        events += run.tick(bot.commands(run))
    raise AssertionError(f"it never came to that: {run.objective}")


def going_on(run):
    return Run(run.pack, seed=run.seed, snapshot=run.snapshot())


@cache
def at_the_first_opening():
    """The player stands at a river's gate with the ability, and has not used it."""
    run = Run(quest(ONLY_RIVERS), seed=1, endless=True)
    events = until(run, lambda it: it.opening_ahead and it.focus == it.opening_ahead.inputs[0])
    return run, events


@cache
def far_on():
    run = Run(quest(), seed=2, endless=True)
    tape = MemoryRecorder(run)
    play_out(run, Wayfarer(DirectBot(), 16))
    run.close()
    return run, tape.recording()


@pytest.mark.parametrize("seed", range(5))
def test_regions_are_in_one_piece_and_their_ways_outward_lead_on_for_ever(seed):
    tiles = set(product(range(-20, 21), repeat=2))
    for peak in {region_of(seed, at) for at in product(range(-6, 7), repeat=2)}:
        own = {at for at in tiles if region_of(seed, at) == peak}
        assert set(flood(peak, own)) == own
        pair = way_outward(seed, peak)
        (beyond,) = set(pair) - own
        assert pair in border(seed, pair)
        assert max(map(abs, beyond)) > max(abs(part) for at in own for part in at)


def test_a_key_comes_after_three_of_its_locks_and_the_player_is_sent_back():
    run, events = at_the_first_opening()
    notes = [it.text for it in events if isinstance(it, ev.GateMarked) and it.text]
    assert notes[0] == "Marked on your map: deep water. Learn to swim."
    assert notes[1:3] == ["Marked on your map: deep water."] * 2
    assert run.quest.counts() == {"met": len(run.quest.met()), "opened": 0, "keys": 1}
    assert all(lock.can_pass for lock in run.quest.met())
    assert run.objective.startswith("You can get past the deep water now. Go back to the ")
    assert "deep water" in going_on(run).do(cmd.AskHint())[0].text


def test_the_key_is_guarded_and_its_area_comes_for_nothing_else():
    run, _ = at_the_first_opening()
    (pool,) = [visit for visit in run.history if visit.area == "pool" and not visit.is_return]
    places = {key.partition("#")[0]: at for key, at in pool.beats[0].places.items()}
    assert (pool.site.key, pool.rules) == ("river", ("learn",))
    assert squared_gap(places["dog"], places["otter"]) <= (3 * TILE) ** 2
    assert "island" not in {visit.area for visit in run.history}


def test_a_gate_stops_the_player_until_it_is_opened_and_undo_shuts_it():
    run = going_on(at_the_first_opening()[0])
    here, beyond, step, felt = run.atlas.here, run.way_out, run.opening_ahead, run.affect
    side, ended = side_of(here, run.quest.onward[1]), run.summary()["areas"]
    walk(run, cmd.WalkTo(beyond))
    for _ in range(60):
        run.tick([cmd.Steer(*side)])
    assert run.atlas.here == here
    run.do(cmd.Steer(0, 0))
    walk(run, cmd.Approach(step.inputs[0]))
    run.do(cmd.Act(step))
    assert run.affect != felt and run.summary()["areas"] == ended
    assert run.objective == f"The way is open. Go on to the {bearing((0, 0), side)}"
    run.do(cmd.Undo())
    assert (run.quest.opened, run.opening_ahead) == ([], step)
    run.do(cmd.Act(step))
    walk(run, cmd.WalkTo(beyond))
    assert run.area.id == "island"
    assert run.situation.things[step.inputs[0]].props["open"]
    back = next(gate for pair, gate in gates.gates_of(run.chapter).items() if here in pair)
    x, y = centre(back.post)
    walk(run, cmd.WalkTo((x - 2 * TILE * side[0], y - 2 * TILE * side[1])))
    assert run.atlas.here == here and len(run.quest.opened) == 1


def test_the_goal_sends_the_player_to_see_a_gate_unless_the_map_has_shown_it():
    run = Run(quest(ONLY_RIVERS), seed=1, endless=True)
    until(run, lambda it: it.objective.startswith("Something bars the road to the "))
    assert run.quest.met() == []
    events = [event for mark in run.quest.on_the_map() for event in run.do(mark)]
    assert len(run.quest.met()) == len(events) > 0 and not any(event.text for event in events)
    assert run.objective == "All is done here. Somewhere new, there is a way past the deep water"


def test_a_player_who_has_seen_too_few_locks_is_not_left_waiting():
    run = Run(quest(("{guards: [dog]}", "{aims: {seen_first: 99}}")), seed=5, endless=True)
    until(run, lambda it: it.chapter.site.key)
    assert run.chapter.site.number <= 15


def test_without_the_key_a_gate_offers_nothing():
    run = Run(quest(ONLY_RIVERS), seed=1, endless=True)
    until(run, lambda it: it.quest.met())
    fords = [key for key in run.positions if key.startswith("ford")]
    assert fords and all([it.label for it in run.offers(key)] == ["Look"] for key in fords)


def test_edges_agree_and_only_borders_are_barred():
    run, _ = far_on()
    tiles, barred = run.atlas.tiles, 0
    for (at, grid), side in product(tiles.items(), ((1, 0), (0, 1))):
        if other := tiles.get(near := (at[0] + side[0], at[1] + side[1])):
            mine = [(it.lock, bool(it.gate)) for it in grid.edges if it.side == side]
            assert mine == [(it.lock, bool(it.gate)) for it in other.edges if it.side == side_of(near, at)]
            assert not mine or region_of(2, at) != region_of(2, near)
            barred += len(mine)
    assert barred > 10


def test_a_quest_replays_exactly_and_goes_on_the_same_from_a_save(tmp_path):
    run, recording = far_on()
    assert run.quest.counts()["opened"] and len({lock.gate.lock for lock in run.quest.met()}) >= 3
    replay = Replay(recording)
    replay.seek(replay.length)
    assert (replay.exact, replay.run.state_hash()) == (True, run.state_hash())
    assert replay.run.summary() == run.summary()

    live = going_on(at_the_first_opening()[0])
    until(live, lambda it: it.quest.opened and it.moving)
    (tmp_path / "save.json").write_bytes(as_bytes(live))
    loaded = Run(live.pack, seed=1, snapshot=read_save(tmp_path / "save.json", quest(ONLY_RIVERS)).run)
    for each in (live, loaded):
        play_out(each, Wayfarer(DirectBot(), len(each.atlas.visited) + 2))
    assert loaded.state_hash() == live.state_hash()


def test_doors_use_up_their_keys_and_more_come():
    run = Run(quest(ONLY_DOORS), seed=3, endless=True)
    until(run, lambda it: it.bag)
    assert isinstance(going_on(run).do(cmd.Drop(run.bag[0]))[0], ev.Refused)
    until(run, lambda it: len(it.quest.opened) == 2)
    assert (run.quest.counts()["keys"], run.bag) == (2, ())


def test_a_stretch_does_not_want_its_key_back_once_that_is_spent():
    """The key is spent in its own stretch, and in another from which the player then comes back."""
    run = Run(quest(ONLY_DOORS), seed=1, endless=True)
    until(run, lambda it: it.bag and it.exit_open)
    doors = [key for key in run.positions if key.startswith("door") and acts(run, key)]
    here, there = going_on(run), run.atlas.here
    act(here, doors[0], "door@the world")
    assert (here.bag, here.way) == ((), Solution())
    until(run, lambda it: it.quest.opened)
    for to in [visit.site.at for visit in run.history[-2::-1]]:
        if run.atlas.here != there:
            go(run, side_of(run.atlas.here, to))
    assert (run.atlas.here, run.chapter.is_return, run.bag, run.way) == (there, True, (), Solution())


def test_a_key_that_is_walked_past_waits_and_the_goal_says_where():
    run = Run(quest(ONLY_RIVERS), seed=1, endless=True)
    until(run, lambda it: it.chapter.site.key)
    there = run.atlas.here
    x, y = run.position
    dx, dy = side_of(there, run.history[-2].site.at)
    walk(run, cmd.WalkTo((x + 3 * TILE * dx, y + 3 * TILE * dy)))
    assert run.objective == f"There is more to do to the {bearing(run.atlas.here, there)}: Pool"
    until(run, lambda it: it.quest.won)
    assert run.atlas.here == there


def test_if_no_key_can_be_won_a_gate_gives_way():
    pack = quest(ONLY_RIVERS, (", player: {swims: true}]", "]"))
    run = Run(pack, seed=1, endless=True)
    events = until(run, lambda it: it.chapter.site.gave_way)
    entered = len(run.atlas.visited)
    until(run, lambda it: len(it.atlas.visited) > entered)
    assert any(isinstance(it, ev.GateMarked) and "no longer bars the way" in it.text for it in events)
    assert run.quest.counts()["keys"] == 0
    assert [it.message for it in check(pack).warnings if it.kind == "unwinnable-key"] == [
        "on the endless journey, no puzzle in 'pool' wins the key to 'river'; add a rule whose first output "
        "is the key, or give it in an area's last step"
    ]


@pytest.mark.parametrize(
    "edit",
    [("  locks:\n    - {lock: river, won_in: pool, behind: island}\n", "  locks: []\n"), ("ring:", "toll:")],
)
def test_the_journey_goes_on_under_changed_content(edit):
    run = going_on(at_the_first_opening()[0])
    run.reload(quest(ONLY_RIVERS, edit))
    regions = len(run.quest.traveller.entered)
    until(run, lambda it: len(it.atlas.visited) > regions + 1)
    assert not any(visit.site.gave_way for visit in run.history)


def test_a_reckless_player_is_not_shut_in():
    run = Run(quest(), seed=4, endless=True)
    play_out(run, Wayfarer(PERSONAS["reckless"](4), 12))
    assert len(run.atlas.visited) == 12 and not any(visit.site.gave_way for visit in run.history)


def test_a_pack_whose_areas_all_have_locks_has_them_in_the_world(capsys):
    well = ASSETS / "examples" / "dry_well"
    command = ["play", "--endless", "--pack", str(well), "--autoplay", "--headless", "--json"]
    assert main([*command, "--seed", "1", "--stretches", "4"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert list(found["locks"]) == ["met", "opened", "keys"] and found["locks"]["met"] > 0
    assert all(area["rules"] for area in found["areas"])
    played = Run(load_pack(well), seed=1, endless=True).pack
    assert Run(played, seed=1).state_hash() == Run(load_pack(well), seed=1).state_hash()


def test_the_manuals_example_has_a_key_and_something_behind_its_lock():
    manual = (Path(__file__).parents[2] / "docs" / "endless.md").read_text(encoding="utf-8")
    pack = pack_of(manual.split("```yaml")[2].split("```")[0])
    run = Run(pack, seed=1, endless=True)
    until(run, lambda it: it.area.id == "island")
    assert (run.quest.counts()["keys"], check(pack).warnings) == (1, [])


def test_check_knows_what_the_quest_uses():
    assert check(quest()).warnings == []


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (("- wall\n", "- wal\n"), r"pack.yaml:6: .*did you mean 'wall'"),
        (("won_in: pool", "won_in: pol"), r"pack.yaml:5: .*did you mean 'pool'"),
        (
            ("{key: key, uses_up: true, affect: [0.1, 0]}", "{rule: ring, thing: bell}"),
            r":8: .*one gate only",
        ),
    ],
)
def test_mistakes_in_the_worlds_locks_are_named(edit, message):
    with pytest.raises(BadInputError, match=message):
        quest(edit)


@pytest.mark.parametrize(("to", "words"), [((0, 0), ""), ((3, 1), "east"), ((-1, -1), "north-west")])
def test_bearings(to, words):
    assert bearing((0, 0), to) == words
