"""Outcomes in play: who picks them, what the player is shown, and how they are kept."""

import json

import pytest

import game
from game.affect.plane import Point
from game.cli import main
from game.playtest.bots import play_out
from game.playtest.personas import PERSONAS
from game.playtest.ratings.people import read_people
from game.sim import commands as cmd
from game.sim import events as ev
from game.sim.feeling import word_at, word_now
from game.sim.run import Run
from game.storage.session import Session
from tests.sim.playing import FAWN, act, acts, fawn, finish, only, pack_of, text_of, wait

DIRECTED = ("items:", "director: {}\nitems:")
SULK = ("rules:\n", "rules:\n  sulk: {inputs: [player], outputs: [player], affect: [-0.7, -0.45]}\n")
GLOOMY = ("glad: {glade: [0.5, 0.3]}", "glad: {glade: [-0.2, -0.15]}")


def told(run):
    return [move.key for visit in run.history for move in visit.moves]


def test_the_prompt_shows_one_line_for_a_deed_and_the_cruel_way_beside_it():
    run = Run(fawn(), seed=1, arc="grief")
    assert only(act(run, "bush#1", "pick_herb"), ev.Acted).text == "The gale has left three bruised leaves."
    assert [offer.label for offer in acts(run, "fawn#1")] == ["Feed her the herb", "Roll fawn"]
    assert finish(run).situation.things["fawn#1"].props["dead"] is True


@pytest.mark.parametrize(
    ("director", "expected"),
    [(True, ["pick_herb/fresh", "dose_fawn/springs_up"]), (False, ["pick_herb/fresh", "dose_fawn/too_late"])],
)
def test_a_director_picks_from_the_real_affect_and_without_one_the_plan_stands(director, expected):
    run = Run(fawn(DIRECTED, SULK, GLOOMY), seed=1, arc="glad", director=director)
    assert [step.key for step in run.puzzle.steps] == ["pick_herb/fresh", "dose_fawn/too_late"]
    act(run, "player", "sulk")
    assert told(finish(run)) == ["sulk", *expected]


def test_a_script_cannot_choose_the_outcome():
    run = Run(fawn(), seed=1, arc="grief")
    act_on = acts(run, "bush#1")[0].command
    for outcome in ("fresh", None):
        run.do(cmd.Approach("bush#1"))
        wait(run, 10)
        assert (
            only(run.do(cmd.Act(act_on.step._replace(outcome=outcome))), ev.Acted).step.outcome == "trampled"
        )
        run.do(cmd.Undo())


def test_an_unplanned_deed_takes_its_first_outcome_that_applies():
    hum = "rules:\n  hum: {inputs: [player], outputs: [player], outcomes: {a: {when: [axe]}, b: {}, c: {}}}\n"
    run = Run(fawn(("rules:\n", hum)), seed=1, arc="glad")
    assert only(act(run, "player", "hum"), ev.Acted).step.outcome == "b"


FORD = """
director: {}
bag: [rope]
items: {rope: {carryable: true, spawnable: false}, ford: {spawnable: false}, cliff: {spawnable: false}}
rules:
  sulk: {inputs: [player], outputs: [player], affect: [-0.4, 0]}
  wade:
    inputs: [ford, rope]
    outputs: [ford: {crossed: true}, rope]
    outcomes:
      dry: {}
      swept: {affect: [0.4, 0], outputs: [ford: {crossed: true}]}
      turned_back: {affect: [0.4, 0], outputs: [ford]}
  climb: {inputs: [cliff, rope], outputs: [cliff: {climbed: true}], affect: [0.1, 0]}
areas:
  river: {goal: {ford: {crossed: true}}, scene: [ford], target: [0, 0]}
  crag: {goal: {cliff: {climbed: true}}, scene: [cliff]}
"""


@pytest.mark.parametrize(("needs", "outcome"), [("[cliff, rope]", "dry"), ("[cliff]", "swept")])
def test_the_director_gives_up_a_hit_to_keep_the_goal_and_later_areas_in_reach(needs, outcome):
    run = Run(pack_of(FORD.replace("[cliff, rope]", needs)), seed=1)
    act(run, "player", "sulk")
    assert told(finish(run)) == ["sulk", f"wade/{outcome}", "climb"]


def test_of_two_outcomes_that_hit_the_director_takes_the_one_that_keeps_the_next_target_in_reach():
    text = FORD.replace("[cliff, rope]", "[cliff]").replace("dry: {}", "dry: {affect: [0.3, 0]}")
    text = text.replace("target: [0, 0]", "target: [0, 0], tolerance: 0.15")
    run = Run(
        pack_of(text.replace("scene: [cliff]", "scene: [cliff], target: [0, 0], tolerance: 0.02")), seed=1
    )
    act(run, "player", "sulk")
    assert told(finish(run))[1] == "wade/dry"


def test_fade_comes_before_the_players_rules_and_is_no_part_of_a_moment():
    gust = (
        "rules:\n  gust: {trigger: enter, inputs: [player], outputs: [player], affect: [0.4, 0], text: Oh.}\n"
    )
    pack = fawn(("items:", "drift: {fade: 0.5, half_life: 86400}\nitems:"), ("rules:\n", gust))
    play = game.Playthrough(pack, seed=1, arc="glad")
    event, deed = (*play.wait(1), *play.do(play.actions()[0]))
    assert (event["after"][0], deed["before"][0], deed["after"][0]) == pytest.approx(
        (0.4, 0.2, 0.3), abs=1e-3
    )
    assert (event["outcome"], deed["outcome"]) == (None, "fresh")
    assert {action.rule: action.tags for action in play.actions()} == {
        "dose_fawn": (),
        "roll_fawn": ("cruel",),
    }


def test_no_hint_or_mending_depends_on_a_cruel_deed_but_the_player_may_still_do_it():
    eat = "rules:\n  eat: {inputs: [herb], outputs: [player]}\n"
    run = Run(fawn(("rules:\n", eat)), seed=1, arc="glad")
    act(run, "bush#1", "pick_herb")
    act(run, "herb#1", "eat")
    wait(run)
    assert "Rewind" in only(run.do(cmd.AskHint()), ev.Hinted).text
    act(run, "fawn#1", "roll_fawn")
    assert (run.stuck, finish(run).finished) == (None, True)


def test_the_kind_persona_takes_every_way_but_the_cruel_one():
    beg = "rules:\n  beg: {inputs: [bush], outputs: [herb, bush]}\n"
    pack, done = fawn(("rules:\n", beg)), set()
    for seed in range(12):
        run = Run(pack, seed=seed, arc="glad")
        play_out(run, PERSONAS["kind"](seed))
        done.add(run.chapter.rules)
    assert done == {("beg", "dose_fawn"), ("pick_herb", "dose_fawn")}


def test_the_word_follows_the_scene_and_then_the_plane():
    named = ("trampled: {", "trampled: {feeling: dismay, ")
    run = Run(fawn(named, ("items:", "start: [0.9, 0.4]\nitems:")), seed=1, arc="grief")
    act(run, "bush#1", "pick_herb")
    assert word_now(run, run.affect) == "dismay"
    wait(run, 45)
    assert word_now(run, run.affect) == "grateful"
    act(run, "fawn#1", "dose_fawn")
    assert (run.affect.valence > 0, word_now(run, run.affect)) == (True, "lonely")


def test_a_pack_chooses_its_words_and_grief_is_not_boredom():
    low = Point.of(-0.65, -0.62)
    assert word_at(fawn(), low) == "lonely"
    assert word_at(fawn(("items:", "plane_words: [joy, grief]\nitems:")), low) == "grief"
    assert word_at(fawn(("items:", "plane_words: [bored, sad]\nitems:")), low) == "bored"


@pytest.fixture
def recorded(tmp_path):
    """A pack's file, and a recording and a save in which the director chose against the plan."""
    path = tmp_path / "pack.yaml"
    fading = ("items:", "drift: {fade: 0.02, half_life: 86400}\nitems:")
    path.write_text(text_of(FAWN, DIRECTED, SULK, GLOOMY, fading))
    session = Session(game.load_pack(path))
    run = session.start(seed=1, arc="glad")
    act(run, "player", "sulk")
    assert told(finish(run))[-1] == "dose_fawn/springs_up"
    session.close()
    return path, session.recording


def edit(path, *edits):
    path.write_text(text_of(path, *edits))


def test_a_replay_under_changed_content_keeps_the_outcomes_and_scores_them_again(recorded, capsys):
    path, recording = recorded
    edit(path, ("[0.4, 0.25]", "[0.9, 0.25]"))
    assert main(["replay", str(recording), "--pack", str(path), "--headless", "--json"]) == 0
    (area,) = json.loads(capsys.readouterr().out)["areas"]
    assert area["outcomes"] == area["before"]["outcomes"] == [None, "fresh", "springs_up"]
    assert area["reached"][0] - area["before"]["reached"][0] == pytest.approx(0.5)


RENAMES = [
    ("  dose_fawn:\n", "  cure:\n    formerly: dose_fawn\n"),
    ("fresh: {", "green: {formerly: pick_herb/fresh, "),
    ("  glade: {goal", "  dell: {formerly: glade, goal"),
    ("{glade: ", "{dell: "),
]


def test_former_names_lead_a_save_a_recording_and_its_ratings_to_the_present_ones(recorded, capsys):
    path, recording = recorded
    edit(path, *RENAMES)
    session = Session(game.load_pack(path))
    run, notes = session.resume()
    session.close()
    present = ["sulk", "pick_herb/green", "cure/springs_up"]
    assert (run.area.id, told(run), run.bag, notes) == ("dell", present, ("axe#1",), [])
    assert main(["replay", str(recording), "--pack", str(path), "--headless", "--json"]) == 0
    (area,) = json.loads(capsys.readouterr().out)["areas"]
    assert (area["id"], area["reached"]) == ("dell", area["before"]["reached"])
    (person,), _ = read_people(run.pack, [recording], cores=1)
    assert list(person.rated.deltas) == present


def test_the_report_gives_tone_and_each_outcomes_use(tmp_path, capsys):
    arguments = ["--pack", str(FAWN), "--arc", "grief", "--persona", "kind", "--runs", "2"]
    assert main(["playtest", *arguments, "--jobs", "1", "--out", str(tmp_path / "out")]) == 0
    assert "0% of areas have a jolt, and 0% of those with a clear target" in capsys.readouterr().out
    rules = (tmp_path / "out" / "report-rules.csv").read_text(encoding="utf-8-sig")
    assert "dose_fawn/too_late,outcome,all,1" in rules and "dose_fawn/springs_up,outcome,all,0" in rules
    assert "glade,-0.3" in (tmp_path / "out" / "report-tone.csv").read_text(encoding="utf-8-sig")
