"""Moods, emotions, regard and influences, as a player brings them about."""

import re
from pathlib import Path

import pytest

from game.affect.plane import UNIT
from game.minds import mood
from game.minds.mood import Baseline, MoodState
from game.pack.load import PackError
from game.pack.minds.pad import ORIGIN, Pad
from game.pack.minds.tables import DEFAULTS
from game.sim.commands import Talk, Undo
from game.sim.run import Run
from tests.minds.village import DOG, FERRYMAN, RIVAL, village, village_pack
from tests.sim.playing import act, at, finish, pack_of, wait


def strengths(levels):
    return {name: strength / UNIT for name, strength in levels}


def says(run):
    return at(run, FERRYMAN, Talk(FERRYMAN))[0].text


def test_the_published_resting_mood():
    ferryman = village().minds[FERRYMAN]
    assert [round(axis, 2) for axis in ferryman.resting.floats()] == [0.38, -0.08, 0.5]
    assert (ferryman.mood, ferryman.word) == (ferryman.resting, "relaxed")


def test_a_mood_is_pulled_then_pushed_and_returns_to_rest():
    run = village()
    act(run, DOG, "pet_dog")
    wait(run, 2)
    joy = DEFAULTS.emotions["joy"]
    assert 0 < run.minds[DOG].mood.pleasure < joy.pleasure
    wait(run, 17)
    assert run.minds[DOG].mood.pleasure > joy.pleasure
    wait(run, 80)
    assert (run.minds[DOG].mood, run.minds[DOG].emotions) == (ORIGIN, ())


def test_a_mood_in_another_octant_is_pulled_however_far_out_it_lies():
    dread, hope = Pad.of(-0.2, 0.9, -0.9), DEFAULTS.emotions["hope"]
    assert dread.dot(hope) > hope.dot(hope)
    after = mood.updated(DEFAULTS, MoodState(dread, {"hope": UNIT // 3}), Baseline(ORIGIN)).core
    assert after.length() < dread.length() and after.minus(hope).length() < dread.minus(hope).length()


@pytest.mark.parametrize("delay", [1, 25])
def test_someone_who_has_lost_a_friend_is_not_cheered_by_a_small_gift(delay):
    run = village()
    act(run, DOG, "lose_dog")
    wait(run, delay)
    act(run, FERRYMAN, "give_trinket")
    wait(run, 8)
    assert run.minds[FERRYMAN].mood.pleasure < -UNIT // 5


@pytest.mark.parametrize(
    ("rule", "friend", "foe"), [("pet_dog", "happy_for", "resentment"), ("kick_dog", "pity", "gloating")]
)
def test_witnesses_are_stirred_by_how_they_feel_about_the_one_it_happens_to(rule, friend, foe):
    run = village()
    before = run.minds[FERRYMAN].regard, run.minds[RIVAL].regard
    act(run, DOG, rule)
    assert [run.minds[key].emotions[0].name for key in (FERRYMAN, RIVAL)] == [friend, foe]
    kind = rule == "pet_dog"
    assert (run.minds[FERRYMAN].regard > before[0], run.minds[RIVAL].regard < before[1]) == (kind, kind)


def test_what_is_out_of_sight_stirs_nobody():
    run = village(("T.f.d.r................T", "T.f...r..............d.T"))
    act(run, DOG, "kick_dog")
    assert run.minds[FERRYMAN].emotions == ()


def test_lines_vary_with_feeling_and_a_grudge_outlasts_the_mood_and_the_area():
    run = village()
    assert says(run) == "Fine day."
    act(run, FERRYMAN, "thank")
    assert says(run) == "Bless you."
    run.do(Undo())
    assert says(run) == "Fine day."
    act(run, FERRYMAN, "insult")
    assert says(run) == "Go away."
    regard = run.minds[FERRYMAN].regard
    again = finish(run).minds["ferryman#2"]
    assert (again.mood, again.regard) == (again.resting, regard)


def test_the_json_gives_each_areas_characters_as_they_were_left():
    run = village()
    act(run, DOG, "kick_dog")
    bank, isle = (area["characters"] for area in finish(run).summary()["areas"])
    assert list(bank) == [FERRYMAN, DOG, RIVAL, "hen#1"] and list(isle) == ["ferryman#2"]
    assert bank[DOG]["resting"] == (0, 0, 0) and bank[DOG]["mood"][0] < -0.2


def test_a_dose_rises_decays_and_can_be_relieved():
    run = village()
    act(run, FERRYMAN, "pour")
    levels = []
    for seconds in (3, 3, 60):
        wait(run, seconds)
        levels.append(strengths(run.minds[FERRYMAN].influences)["drink"])
    assert levels == pytest.approx([0.5, 1, 0.5], abs=0.05)
    assert run.minds[FERRYMAN].mood.pleasure > run.minds[FERRYMAN].resting.pleasure
    act(run, FERRYMAN, "sober")
    assert run.minds[FERRYMAN].influences == ()


def test_influences_come_from_properties_things_places_weather_and_the_hour():
    run = village(
        ("[ferryman, dog,", "[ferryman, stove, dog: {sick: true},"),
        ("Ts..", "T..."),
        ("T.f.d.r", "Tsf...r"),
        ("T..@.....h.", "T..@.....hd"),
        ("    goal: fare\n", "    goal: fare\n    weather: rain\n    influences: {hostility: 0.4}\n"),
        top="clock: {start: 19, stop: 21, seconds_per_hour: 5}",
    )
    everywhere = {"cold": 0.6, "hostility": 0.4, "hunger": 0.4}
    assert strengths(run.minds[FERRYMAN].influences) == {**everywhere, "warmth": 1}
    assert strengths(run.minds[DOG].influences) == {**everywhere, "illness": 1}
    wait(run, 14)
    later = strengths(run.minds[DOG].influences)
    assert "hunger" not in later and later["fatigue"] == pytest.approx(0.1, abs=0.01)


def test_a_pack_overrides_the_tables():
    run = village(
        rules="awe: {inputs: dog, outputs: dog, stirs: {dog: Deep Awe}}",
        top="minds: {emotions: {deep awe: [0.1, 0.9, -0.9]}, times: {emotion: 2},"
        " resting: {pleasure: {openness: 1}}}",
    )
    assert run.minds[FERRYMAN].resting.pleasure == 779_000
    act(run, DOG, "awe")
    assert run.minds[DOG].shown == Pad.of(0.1, 0.9, -0.9)
    wait(run, 2.5)
    assert run.minds[DOG].emotions == ()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("stirs: {dog: gratitde}", "did you mean 'gratitude'"),
        ("stirs: {dog: {joy: 2}}", "outside the range"),
        ("influences: {dog: drinc}", "did you mean 'drink'"),
        ("actor: {who: dog, goal: flea}", "did you mean 'flee'"),
        ("actor: {who: hen, goal: flee}", "not among the inputs"),
        ("actor: {who: bun, goal: flee}", "not a character"),
        ("actor: {who: dog, goal: flee, rsk: 1}", "did you mean 'risk'"),
        ("actor: {who: dog, goal: flee}, trigger: near", "not both"),
        ("actor: dog", "expected keys with values"),
    ],
)
def test_mistakes_in_a_rule_are_named_with_their_line(keys, message):
    with pytest.raises(PackError, match=f"pack.yaml:21: rule 'bad'.*{message}"):
        village_pack(rules=f"bad: {{inputs: [dog, bun], outputs: dog, {keys}}}")


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("emotions: {awe: [0.1, 0.9]}", "three numbers"),
        ("times: {emotoin: 3}", "did you mean 'emotion'"),
        ("witness: {friend_lost: grief}", "unknown emotion 'grief'"),
        ("hours: {25: fatigue}", "from 0 to 23"),
        ("weather: {rain: damp}", "unknown influence 'damp'"),
        ("goals: {hide: {move: awya}}", "did you mean 'away'"),
    ],
)
def test_mistakes_in_the_tables_are_named(table, message):
    with pytest.raises(PackError, match=message):
        village_pack(top=f"minds: {{{table}}}")


def test_the_manuals_examples_do_what_it_says():
    manual = (Path(__file__).parents[2] / "docs" / "characters.md").read_text("utf-8")
    glade, _, tables = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert pack_of(glade + tables).minds.goals["hide"].move == "away"
    run = Run(
        pack_of(glade.replace("warden]}", "warden], map: ['@.......', '.*..*..>', '........']}")), seed=1
    )
    act(run, "fawn#1", "scare_fawn")
    wait(run, 2)
    assert run.minds["fawn#1"].choice.goal == "flee"
    assert at(run, "warden#1", Talk("warden#1"))[0].text == "I saw what you did."
