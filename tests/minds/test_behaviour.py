"""What characters choose and do, and that it neither harms the puzzles nor unsettles a replay."""

import re
from dataclasses import replace

import pytest

from game.files import ASSETS
from game.minds import mood
from game.minds.decision import Deliberation
from game.minds.mood import MoodState
from game.pack.load import load_pack
from game.puzzle.search import plan_run
from game.sim.commands import Approach, Undo, WalkTo
from game.sim.events import Behaved, Happened
from game.sim.run import Run
from game.storage.recording import MemoryRecorder
from game.storage.replay import Replay
from game.storage.saves import as_bytes, read_save
from game.streams import stream
from game.world.grid import TILE, cell_of, centre, squared_gap
from tests.minds.village import DOG, FERRYMAN, HEN, village, village_pack
from tests.sim.playing import act, acts, finish, pack_of, wait, walk

SCOUT = load_pack(ASSETS / "examples" / "scout.yaml")
OUTCOMES = {
    "send_neutral": ["resupply", "collect_friend", "capture"],
    "send_happy": ["collect_friend", "capture"],
    "send_angry": ["charge_alone"],
    "send_anxious": ["strike_friend", "charge_alone"],
}
CALM_FIRST = (
    ("[ferryman, dog,", "[ferryman: {mood: hostile}, dog,"),
    ("buy_fare: {inputs: ferryman,", "buy_fare: {inputs: [ferryman: {mood: calm}],"),
    ("  thank:", "  soothe: {inputs: ferryman, outputs: [ferryman: {mood: calm}]}\n  thank:"),
)


def done(events, kind=Behaved):
    return [e.rule if kind is Behaved else e.step.rule for e in events if isinstance(e, kind)]


def tiles_from_player(run, key):
    return squared_gap(run.positions[key], run.position) ** 0.5 / TILE


@pytest.mark.parametrize("send_off", OUTCOMES)
def test_hudlickas_four_outcomes(send_off):
    run = Run(SCOUT, seed=1)
    act(run, "scout#1", send_off)
    noticed = {each.thing: each.stance for each in run.minds["scout#1"].attending}
    assert done(wait(run, 30), Happened) == OUTCOMES[send_off]
    anxious = send_off == "send_anxious"
    assert ("supplies#1" not in noticed, noticed["friend#1"] == "foe") == (anxious, anxious)


def test_only_the_emotion_differs_between_the_four():
    plain = SCOUT.rules["send_neutral"]
    for name in OUTCOMES:
        assert (
            replace(SCOUT.rules[name], id=plain.id, action=plain.action, place=plain.place, stirs={}) == plain
        )
    own = [rule for rule in SCOUT.rules.values() if rule.actor]
    tested = {name for rule in own for term in (*rule.inputs, *rule.actor.when) for name, _ in term.props}
    assert tested.isdisjoint({"mood", "emotion", "regard"})


def test_the_second_model_is_noisier_when_aroused():
    run = village(("hen: {isa: folk,", "hen: {isa: folk, thinks: chance,"))
    scene, rules = run.cast().scene, [run.pack.rules["hen_follows"]]

    def spread(emotion):
        mind = mood.stirred(MoodState(run.minds[HEN].mood, memory=900_000), emotion, 1_000_000)
        thoughts = (
            Deliberation(run.pack, scene, scene.things[HEN], mind, stream(seed)) for seed in range(60)
        )
        appeals = [option.appeal for thought in thoughts for option in thought.options(rules)]
        return max(appeals) - min(appeals)

    assert spread("excited") > 3 * spread("relaxed") > 0


def test_a_frightened_hen_flees_and_says_why():
    run = village()
    assert done(wait(run, 5)) == []
    act(run, HEN, "shoo_hen")
    events = wait(run, 3)
    assert [e.text for e in events if isinstance(e, Behaved)] == ["Squawk!"]
    assert tiles_from_player(run, HEN) > 4
    assert re.fullmatch(r"With anxiety at .*, takes player for a foe: flee .*", run.minds[HEN].choice.reason)
    assert run.chapter.rules == ("shoo_hen",) and len(run.chapter.beats) == 2


@pytest.mark.parametrize(("rule", "answer"), [("feed_hen", "hen_follows"), ("tease_hen", "hen_pecks")])
def test_a_fond_hen_follows_and_an_angry_one_comes_after_you(rule, answer):
    run = village()
    act(run, HEN, rule)
    events = walk(run, WalkTo(centre((15, 3)))) + wait(run, 5)
    assert done(events) == [answer]
    if answer == "hen_follows":
        assert tiles_from_player(run, HEN) <= 2


@pytest.mark.parametrize("seed", range(3))
def test_a_character_on_the_run_can_always_be_reached_and_blocks_nothing(seed):
    run = village(("hen: {isa: folk,", "hen: {isa: folk, thinks: chance,"), seed=seed)
    for turn in range(8):
        for _ in range(3):
            if run.focus != HEN:
                walk(run, Approach(HEN))
        assert run.focus == HEN
        act(run, HEN, "shoo_hen")
        wait(run, 0.4 * turn)
        assert cell_of(run.positions[HEN]) in run.grid.ground()
    assert finish(run).finished


def test_what_a_character_does_is_never_a_step_or_a_prompt():
    run = village(rules="gift: {actor: {who: dog, goal: remark}, inputs: dog, outputs: [fare, dog]}")
    assert {puzzle.rules for seed in range(8) for _, puzzle in plan_run(run.pack, seed=seed)} == {
        ("buy_fare",),
        (),
    }
    assert "gift" not in [offer.command.step.rule for offer in acts(run, DOG)]
    assert done(wait(run, 2), Happened) == ["gift"]
    assert run.exit_open and run.chapter.rules == ()


def test_the_search_plans_with_a_mood_and_the_mind_keeps_it():
    run = village(*CALM_FIRST)
    assert (run.puzzle.rules, run.minds[FERRYMAN].word) == (("soothe", "buy_fare"), "hostile")
    act(run, FERRYMAN, "soothe")
    act(run, FERRYMAN, "insult")
    for _ in range(4):
        wait(run, 10)
        now = run.minds[FERRYMAN]
        assert now.word == "calm" and now.mood.pleasure > 0 > now.mood.arousal
    assert finish(run).finished


@pytest.mark.parametrize("repeatable", [True, False])
def test_a_character_may_lengthen_the_way_but_never_takes_the_last_one(repeatable):
    sulk = (
        "sulk: {actor: {who: ferryman, goal: refuse}, inputs: [player, ferryman: {mood: calm}], "
        "outputs: [ferryman: {mood: hostile}]}"
    )
    run = village(*CALM_FIRST, ("soothe: {", f"soothe: {{repeatable: {repeatable}, "), rules=sulk)
    act(run, FERRYMAN, "soothe")
    act(run, FERRYMAN, "insult")
    assert done(wait(run, 3), Happened) == ["sulk"] * repeatable
    assert ("no way on" in run.minds[FERRYMAN].choice.reason) != repeatable
    assert finish(run).finished and not run.dead_ends


def test_personality_and_stirs_alone_change_neither_the_puzzles_nor_the_player():
    text = """
        items: {herb: {carryable: true}, axe: {carryable: true, spawnable: false}, fawn: {%s}}
        rules: {heal: {inputs: [fawn, herb], outputs: [axe, fawn], affect: [0.4, 0.2], %s}}
        areas: {glade: {goal: axe, scene: fawn}}
    """
    plain, feeling = (
        finish(Run(pack_of(text % keys), seed=3))
        for keys in (("", ""), ("personality: {neuroticism: 1}", "stirs: {fawn: gratitude}"))
    )
    assert plain.state_hash() == feeling.state_hash()
    assert (len(plain.minds), len(feeling.minds)) == (0, 1)


def seen(run):
    minds = {key: replace(each, attending=()) for key, each in run.cast().items()}
    return run.state_hash(), dict(run.positions), minds


def eventful(run):
    """Yields while someone is on the move."""
    act(run, "scout#1", "send_anxious")
    wait(run, 4)
    yield
    run.do(Undo())
    act(run, "scout#1", "send_neutral")
    for _ in range(4):
        wait(run, 1.7)
        yield
    run.reload(pack_of(SCOUT.sources["scout.yaml"].replace("The Scout", "A Scout")))
    wait(run, 5)
    yield


def test_a_replay_is_exact_at_any_tick_in_any_order():
    run = Run(SCOUT, seed=1)
    tape = MemoryRecorder(run)
    moments = {}
    for _ in eventful(run):
        moments[run.ticks] = seen(run)
        run.tick()
    run.close()
    replay = Replay(tape.recording())
    for tick in [*moments, *reversed(moments)]:
        replay.seek(tick)
        assert seen(replay.run) == moments[tick]
    assert replay.exact and replay.failure is None


def test_a_save_goes_on_exactly_as_the_run_would_have(tmp_path):
    run = Run(SCOUT, seed=1)
    act(run, "scout#1", "send_neutral")
    for _ in range(6):
        (tmp_path / "save.json").write_bytes(as_bytes(run))
        resumed = Run(SCOUT, seed=1, snapshot=read_save(tmp_path / "save.json", SCOUT)[0])
        assert wait(resumed, 1.9) == wait(run, 1.9)
        assert seen(resumed) == seen(run)


def test_undo_takes_back_what_characters_did_and_felt():
    run = Run(SCOUT, seed=1)
    before = dict(run.positions), run.situation, run.minds["friend#1"].mood
    act(run, "scout#1", "send_anxious")
    wait(run, 10)
    run.do(Undo())
    assert (dict(run.positions), run.situation, run.minds["friend#1"].mood) == before


def test_changed_content_is_felt_from_the_start_and_ends_errands_that_are_gone():
    run = village()
    act(run, HEN, "shoo_hen")
    wait(run, 1)
    run.reload(village_pack(("stirs: {hen: fear}", "stirs: {hen: pride}"), ("hen_flees:", "hen_runs:")))
    assert (run.minds[HEN].emotions[0].name, run.minds[HEN].choice) == ("pride", None)
    assert finish(run).finished


def test_a_busy_crowd_leaves_the_player_time_to_act():
    gossip = "{actor: {who: folk, goal: remark, pause: 1}, inputs: folk, outputs: folk, stirs: {folk: joy}"
    run = village(rules=f"gossip: {gossip}, repeatable: true}}")
    assert 7 <= len(done(wait(run, 10), Happened)) <= 10
    assert finish(run, last_tick=3000).finished
