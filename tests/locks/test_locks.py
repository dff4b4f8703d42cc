import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.affect.plane import Point
from game.files import ASSETS
from game.pack.load import PackError, load_pack, load_sources
from game.pack.locks.compile import compile_locks, entry_of
from game.pack.locks.evaluators import EVALUATORS, KeyFind, Tour, best, tuned
from game.playtest.bots import DirectBot, play_out
from game.playtest.personas import PERSONAS
from game.puzzle.puzzle import NoPuzzleError
from game.puzzle.search import plan_run
from game.puzzle.solvability import solvability
from game.sim.commands import Act, Approach, Drop, Look, PickUp, Undo, WalkTo
from game.sim.events import Refused
from game.sim.run import Run
from game.storage.recording import read_recording
from game.storage.replay import Replay
from game.storage.session import Session
from game.world.grid import cell_of, centre

MOAT = Path(__file__).with_name("moat.yaml").read_text("utf-8")
GENERATED = MOAT[: MOAT.index("    legend")] + "    layout: {candidates: 2}\n"
WELL = ASSETS / "examples" / "dry_well"
WRITTEN = (
    ("door: {key: key, affect: [0.1, 0]}", "door: {rule: unlock}"),
    ("  ring:", "  unlock: {inputs: [door, key], outputs: [door: {open: true}]}\n  ring:"),
    ("scene: [", "scene: [door, "),
)


def moat(*edits, text=MOAT):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return load_sources({"pack.yaml": text})


def walk(run, command):
    run.tick([command])
    while run.destination is not None:
        run.tick()


def do(run, thing, command):
    if thing in run.positions:
        walk(run, Approach(thing))
    assert not any(isinstance(event, Refused) for event in run.do(command))


def play_until(run, rule):
    bot = DirectBot()
    while rule not in run.situation.done:
        assert not bot.done(run)
        run.tick(bot.commands(run))


def region_of(run, thing):
    return run.grid.region(*cell_of(run.positions[thing]))


def test_openings_are_steps_whose_affect_the_plan_counts():
    ((_, puzzle),) = plan_run(moat(), seed=1)
    assert puzzle.rules == ("learn", "river@moat", "buy", "door@moat", "ring")
    assert puzzle.predicted == Point(500_000, 300_000)


def test_a_pack_without_locks_is_left_alone():
    pack = moat(("    locks: [river, door]\n", ""))
    assert compile_locks(pack, 5) is pack
    assert list(pack.rules) == ["learn", "buy", "eat", "ring"]


def test_a_gate_blocks_until_it_is_opened_and_again_after_undo():
    run, beyond = Run(moat(), seed=1), centre((9, 3))
    walk(run, WalkTo(beyond))
    assert run.grid.region(*cell_of(run.position)) == 0
    assert run.do(Look("ford#1"))[0].text == "Ford."
    assert "smith#1" not in run.approachable()
    play_until(run, "river@moat")
    walk(run, WalkTo(beyond))
    assert (run.opened, run.position) == ({0}, beyond)
    run.do(Undo())
    assert (run.opened, run.grid.region(*cell_of(run.position))) == (set(), 0)


def test_loose_things_are_spread_but_never_behind_a_lock_that_they_open():
    runs = [Run(moat(), seed=seed) for seed in range(8)]
    assert {region_of(run, "fish#1") for run in runs} == {0}
    assert {region_of(run, "coin#1") for run in runs} == {0, 1}


def test_a_key_drawn_behind_its_own_lock_leaves_no_puzzle():
    with pytest.raises(NoPuzzleError):
        Run(moat(("#.o...~~..s.#", "#.....~~o.s.#")), seed=1)


def test_the_dead_end_check_does_not_count_on_what_is_out_of_reach():
    second_teacher = "  watch: {inputs: [smith], outputs: [player: {swims: true}, smith]}\n  eat:"
    run = Run(moat(("  eat:", second_teacher)), seed=1)
    fed = run.situation.after(run.pack, run.offers("fish#1")[0].command.step)
    assert fed.done == ("eat",)
    assert solvability(run.pack, run.area, fed, run.puzzle.rules).answer == "no"


@pytest.mark.parametrize("seed", range(3))
def test_a_repair_brings_things_to_the_players_side(seed):
    run = Run(moat(("title:", "director: {}\ntitle:")), seed=seed)
    do(run, "fish#1", PickUp("fish#1"))
    do(run, "fish#1", run.offers("fish#1")[0].command)
    play_until(run, "learn")
    assert [end.mended for end in run.dead_ends] == [True]
    play_out(run, DirectBot())
    assert run.finished


def test_what_is_dropped_in_a_gateway_lands_beside_it():
    run = Run(moat(), seed=1)
    play_until(run, "buy")
    walk(run, WalkTo(centre((7, 2))))
    do(run, "key#1", Drop("key#1"))
    assert region_of(run, "key#1") in (0, 1)
    play_out(run, DirectBot())
    assert run.finished


def test_a_written_opening_adds_nothing_to_rules_that_wait_for_it_already():
    waiting = "ring: {inputs: [bell, door: {open: true}], outputs: [bell: {rung: true}, door]"
    edits = (*WRITTEN, ("[river, door]", "[door]"), (".rr.", "...."))
    pack = moat(*edits, ("ring: {inputs: [bell], outputs: [bell: {rung: true}]", waiting))
    assert pack.rules == pack.written.rules
    assert moat(*edits).rules["ring"].inputs == pack.rules["ring"].inputs
    run = Run(pack, seed=1)
    play_out(run, DirectBot())
    assert (run.finished, run.chapter.rules) == (True, ("buy", "unlock", "ring"))


def test_a_rule_that_other_areas_share_is_held_back_only_where_the_lock_is():
    yard = "areas:\n  yard: {goal: key, scene: [smith]}\n"
    yard_puzzle, _ = (puzzle for _, puzzle in plan_run(moat(("areas:\n", yard)), seed=1))
    assert yard_puzzle.rules == ("buy",)


@pytest.mark.parametrize("seed", range(4))
def test_areas_with_locks_each_hold_back_a_shared_rule_by_their_own_flags(seed):
    again = "  again: {goal: {bell: {rung: true}}, scene: [bell], locks: [door, river], choose_locks: 2}\n"
    pack = compile_locks(moat(text=GENERATED + again), seed)
    for area in pack.areas.values():
        (ring,) = (r for r in pack.rules.values() if r.id.startswith("ring") and area.id in r.areas)
        assert ring.inputs[-1].props == ((f"past {area.ward.links[-1].name}", True),)
    assert entry_of(pack, "ring@moat") == ("rules", "ring")
    assert entry_of(pack, "river@again") == ("locks", "river")


def test_each_seed_chooses_its_locks_and_all_share_their_rule_ids():
    pack = moat(("    target:", "    choose_locks: 2\n    target:"), text=GENERATED)
    seeded = [compile_locks(pack, seed) for seed in range(8)]
    orders = {tuple(link.lock for link in each.areas["moat"].ward.links) for each in seeded}
    assert orders == {("river", "door"), ("door", "river")}
    assert all(each.rules.keys() == pack.rules.keys() for each in seeded)


def test_a_pack_altered_after_loading_stays_altered_for_another_seed():
    pack = moat(text=GENERATED)
    calmer = replace(pack.rules["ring"], affect=Point(0, -100_000))
    run = Run(replace(pack, rules={**pack.rules, "ring": calmer}, start=Point(100_000, 0)), seed=6)
    assert run.puzzle.predicted == Point(500_000, 100_000)


def test_an_ability_opens_nooks_and_a_key_opens_the_shortcut():
    more = "    nooks: [river]\n    finds: [shell]\n    shortcuts: 1\n    target:"
    shell = "  shell: {carryable: true}\n  fish:"
    run = Run(moat(("    target:", more), ("  fish:", shell), text=GENERATED), seed=1)
    assert "shell#1" not in run.approachable()
    play_until(run, "buy")
    affect = run.affect
    for gate in ("ford#2", "door#2"):
        do(run, gate, next(offer.command for offer in run.offers(gate) if isinstance(offer.command, Act)))
    do(run, "shell#1", PickUp("shell#1"))
    assert (run.opened, run.affect) == ({0, 2, 3}, affect)


@pytest.mark.parametrize("persona", ["explorer", "reckless"])
def test_wandering_bots_finish(persona):
    run = Run(moat(("title:", "director: {}\ntitle:")), seed=2)
    play_out(run, PERSONAS[persona](2))
    assert run.finished


def test_a_reload_keeps_the_land_and_what_is_open():
    run = Run(moat(text=GENERATED), seed=3)
    play_until(run, "river@moat")
    grid, places = run.grid, run.now.places
    run.reload(moat(("affect: [0.2, 0.1]", "affect: [0.3, 0.1]"), text=GENERATED))
    assert (run.grid, run.now.places, run.opened) == (grid, places, {0})
    assert run.affect == Point(400_000, 100_000)


def test_the_example_is_finished_on_foot_and_replays(tmp_path):
    session = Session(load_pack(WELL), tmp_path / "run.jsonl", bot=True)
    run = session.start(seed=4)
    play_out(run, DirectBot())
    session.close()
    opened = {gate.barrier for chapter in run.history for gate in chapter.grid.gates}
    assert run.finished
    assert opened == {"river", "wall", "flame", "dark", "door"}
    replay = Replay(read_recording(tmp_path / "run.jsonl"))
    replay.seek(replay.length)
    assert (replay.failure, replay.run.state_hash()) == (None, run.state_hash())


_PLAIN = Tour(100, 60, (("river", 30),), (KeyFind("river", 10, 5, False),), 0.9, 0.2)
_BETTER = {
    "seen_first": {"sightings": (("river", 5),)},
    "early_variety": {"sightings": (("river", 20),)},
    "key_distance": {"keys": (KeyFind("river", 10, 25, False),)},
    "key_delay": {"keys": (KeyFind("river", 25, 5, False),)},
    "backtracking": {"retraced": 20},
    "guarded_key": {"keys": (KeyFind("river", 10, 5, True),)},
    "arc_fit": {"closeness": 0.3},
}


@pytest.mark.parametrize("name", _BETTER)
def test_each_evaluator_prefers_what_it_stands_for_unless_it_is_off(name):
    tours, off = [_PLAIN, _PLAIN._replace(**_BETTER[name])], dict.fromkeys(EVALUATORS, 0)
    assert best(tours, tuned(off | {name: 1}, {})) == 1
    assert best(tours, tuned(off, {})) == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[river, door]", "[rivr, door]", "did you mean 'river'"),
        ("barrier: river", "barrier: lava", "one of: river, wall, flame, dark, door"),
        ("{key: key, ", "{", "say what opens it"),
        ("  door: {}\n", "  door: {carryable: true}\n", "cannot stand in a barrier"),
        ("inputs: [bell]", "inputs: [bell, ford]", "the rule 'ring' names 'ford' too"),
        ("#.o...~~", "#.o.....", "shuts nothing off"),
        ("....d", "....#", "cannot be walked to"),
        ("....d", ".....", "'door' is not on the map"),
        ("    target:", "    shortcuts: 1\n    target:", "this is for generated land"),
        ("title:", "layout: {weights: {backtraking: 1}}\ntitle:", "did you mean 'backtracking'"),
        ("title:", "layout: {candidates: 0}\ntitle:", "from 1 to 60"),
    ],
)
def test_mistakes_are_refused_with_a_line(old, new, message):
    with pytest.raises(PackError, match=r"pack.yaml:\d+: .*" + re.escape(message)):
        moat((old, new))
