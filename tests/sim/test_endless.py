"""The endless journey: growing, crossing, coming back, saving and replaying."""

import json
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from game.affect import plane
from game.cli import main
from game.files import ENDLESS, BadInputError
from game.pack.load import load_pack, load_sources
from game.playtest.bots import DirectBot, Wayfarer, play_out
from game.puzzle.jobs import Job
from game.sim import commands as cmd
from game.sim.endless.bias import areas_to_try, biome_bias
from game.sim.run import Run
from game.storage.recording import MemoryRecorder, read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.storage.slots import autosave_path
from game.streams import stream
from game.world.endless import ORIGIN, shifted
from game.world.grid import TILE, centre, squared_gap
from game.world.land.chunks import port, tile
from game.world.walker import SPEED
from tests.sim.playing import case, pack_of, pick_up, walk

EAST, WEST, NORTH, SOUTH = (1, 0), (-1, 0), (0, -1), (0, 1)

PEBBLES = """\
endless: {carry: 1}
items: {pile: {spawnable: false}, pebble: {carryable: true}}
rules:
  stack: {inputs: [pile, pebble, pebble], outputs: [pile: {high: true}, pebble, pebble], affect: [0.2, 0]}
areas:
  beach: {goal: {pile: {high: true}}, scene: [pile]}
"""


@cache
def road():
    return load_pack(ENDLESS)


def go(run, side):
    """By the road, onto the next tile."""
    here = run.atlas.here
    to = here[0] + side[0], here[1] + side[1]
    walk(run, cmd.WalkTo(centre(port(run.seed, here, side))))
    walk(run, cmd.WalkTo(shifted(centre(port(run.seed, to, (-side[0], -side[1]))), to, here)))
    assert run.atlas.here == to


def travelled(run, count):
    play_out(run, Wayfarer(DirectBot(), count))
    return run


def test_the_json_has_an_area_for_each_stretch_and_no_note_twice(capsys):
    assert main(["play", "--endless", "--autoplay", "--headless", "--stretches", "4", "--json"]) == 0
    areas = json.loads(capsys.readouterr().out)["areas"]
    assert len({area["id"] for area in areas}) == len(areas) == 4
    assert all(len(area["rules"]) >= 3 and area["miss"] < 0.2 for area in areas)
    for one, other in pairwise(areas):
        assert plane.miss(*(plane.Point.of(*area["target"]) for area in (one, other))) >= 0.35
        assert one["id"].split("@")[0] != other["id"].split("@")[0]


@pytest.mark.parametrize("side", [EAST, WEST, NORTH, SOUTH])
def test_land_is_there_before_it_is_seen_and_crossing_is_one_more_step(side):
    run = Run(road(), seed=5, endless=True)
    assert side not in run.atlas.tiles or side[1]
    walk(run, cmd.WalkTo(centre(port(5, ORIGIN, side))))
    assert side in run.atlas.tiles
    trail = []
    for _ in range(20):
        run.tick([cmd.Steer(*side)])
        trail.append(shifted(run.position, run.atlas.here, ORIGIN))
    assert run.atlas.here == side
    assert {squared_gap(a, b) for a, b in pairwise(trail)} == {SPEED**2}
    assert all(squared_gap(at, run.position) > (6 * TILE) ** 2 for at in run.positions.values())


def test_a_stretch_is_found_as_it_was_left_and_can_then_be_finished():
    run = Run(road(), seed=2, endless=True)
    while not run.bag:
        run.tick(DirectBot().commands(run))
    things, places, done = run.situation.things, dict(run.positions), run.chapter.rules
    go(run, EAST)
    go(run, WEST)
    assert (run.situation.things, run.positions) == (things, places)
    while not run.exit_open:
        run.tick(DirectBot().commands(run))
    first, second = run.summary()["areas"]
    assert first["rules"][: len(done)] == done and len(first["rules"]) > len(done)
    assert (first["repairs"], second["rules"]) == (0, ())


def test_what_is_over_the_limit_stays_by_the_edge():
    run = Run(pack_of(PEBBLES), seed=1, endless=True)
    for pebble in ("pebble#1", "pebble#2"):
        pick_up(run, pebble)
    go(run, NORTH)
    assert run.bag == ("pebble#2",)
    go(run, SOUTH)
    assert squared_gap(run.positions["pebble#1"], run.position) < (3 * TILE) ** 2


def test_undo_steps_back_over_the_edge_and_a_stretch_can_begin_again():
    run = Run(road(), seed=3, endless=True)
    go(run, SOUTH)
    first, there = run.chapter, shifted(run.position, SOUTH, ORIGIN)
    run.do(cmd.Regenerate())
    assert (run.chapter.id, run.puzzle, run.chapter.site) == (first.id, first.puzzle, first.site)
    run.do(cmd.Undo())
    assert run.atlas.here == ORIGIN and squared_gap(run.position, there) < (2 * TILE) ** 2


def test_it_saves_continues_and_replays_exactly():
    session = Session(road(), bot=True, endless=True)
    run = travelled(session.start(seed=4), 2)
    session.close()
    replay = Replay(read_recording(session.recording))
    replay.seek(replay.length)
    assert (replay.exact, replay.failure, replay.run.state_hash()) == (True, None, run.state_hash())
    resumed, notes = session.resume()
    assert (resumed.state_hash(), notes) == (run.state_hash(), [])
    assert travelled(resumed, 3).state_hash() == travelled(run, 3).state_hash()
    session.close()
    assert not Session(road(), bot=True).has_save()

    next(autosave_path(road(), bot=True, endless=True).with_suffix(".stretches").iterdir()).unlink()
    with pytest.raises(BadInputError, match="cannot read the save"):
        session.resume()


def test_changed_content_keeps_the_land_and_scores_again():
    run = Run(pack_of(PEBBLES), seed=1, endless=True)
    tape, tiles = MemoryRecorder(run), dict(travelled(run, 2).atlas.tiles)
    run.reload(pack_of(PEBBLES.replace("[0.2, 0]", "[0, -0.3]")))
    assert run.affect.floats() == (0, -0.6)
    run.reload(pack_of(PEBBLES.replace("stack", "heap")))
    assert (run.atlas.tiles, run.exit_open, run.positions) == (tiles, True, {})
    assert travelled(run, 3).chapter.rules == ("heap",)
    run.close()
    replay = Replay(tape.recording())
    replay.seek(replay.length)
    assert replay.exact and replay.run.state_hash() == run.state_hash()


def test_deeds_bias_the_land_and_the_puzzles():
    story = Run(road(), seed=1, area="bell", endless=True).history
    now, player = story[0].now, story[0].now.situation.things["player"]
    cold = replace(now, situation=now.situation.with_things([player._replace(props={"heart": "cold"})]))
    assert (biome_bias(road(), now), biome_bias(road(), cold)) == ({}, {"ash": 300, "heath": 300})

    def harsh(beat):
        after = (replace(story[0], beats=(beat,)),)
        return sum(
            areas_to_try(road(), after, stream(seed))[0].id in ("toll", "burial") for seed in range(200)
        )

    assert harsh(cold) > 2 * harsh(now) > 0


@pytest.mark.parametrize("name", ["glade", "one_coin", "companion"])
def test_a_pack_with_no_endless_key_goes_round_again(name):
    run = travelled(Run(case(name), seed=1, endless=True), 3)
    assert [bool(chapter.rules) for chapter in run.history] == [True] * 3


def test_a_pack_with_no_puzzle_is_refused():
    with pytest.raises(BadInputError, match="pile"):
        Run(pack_of(PEBBLES.replace(", scene: [pile]", "")), seed=1, endless=True)


def test_mistakes_in_the_key_are_named():
    with pytest.raises(BadInputError, match="did you mean 'meadow'"):
        load_sources({"a.yaml": PEBBLES.replace("carry: 1", "leanings: [{biomes: medow}]")})


def test_the_bundled_rules_cover_the_plane():
    rules = road().variants()
    corners = [(rule.affect.valence > 0, rule.affect.arousal > 0) for rule in rules]
    assert len(corners) >= 40 and all(corners.count(corner) >= 10 for corner in corners)
    assert all(rule.text and rule.hint for rule in rules)


def test_the_manuals_example_plays():
    manual = (Path(__file__).parents[2] / "docs" / "endless.md").read_text(encoding="utf-8")
    run = travelled(Run(pack_of(manual.split("```yaml")[1].split("```")[0]), seed=1, endless=True), 3)
    ways = [chapter.rules[0] for chapter in run.history]
    assert ways[0] == ways[2] != ways[1]


@pytest.mark.parametrize("side", [EAST, WEST, NORTH, SOUTH])
def test_a_neighbours_biome_runs_on_into_a_tile_with_another_bias(side):
    old = Job(tile(road(), 1, side, {"snow": 10**6}, neighbours={})).outcome()
    new = Job(tile(road(), 1, ORIGIN, {"ash": 10**6}, neighbours={side: old})).outcome()
    near, far = (port(1, ORIGIN, way) for way in (side, (-side[0], -side[1])))
    assert (new.biome(*near), new.biome(*far)) == ("snow", "ash")
