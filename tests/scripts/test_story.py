"""The `story` command."""

import json
import re

import pytest

from game.cli import main
from game.files import DEMO
from game.pack.load import load_pack
from game.sim import commands as cmd
from game.storage.session import Session
from tests.sim.office import OFFICE
from tests.sim.playing import ERRAND, act, at, errand, finish, pick_up, text_of

FIELDS = ["area", "tick", "kind", "rule", "outcome", "trigger", "text", "before", "after", "goal"]
PROSE = (
    ("title: The errand", "title: The errand\nopening: Off you go.\nending: Home again."),
    (
        "    scene: [dog, gate, bell]",
        "    scene: [dog, gate, bell]\n    intro: A yard.\n    outro: Under you go.",
    ),
)


def output(capsys, *words, status=0):
    assert main(list(map(str, words))) == status
    return capsys.readouterr().out


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "p.yaml").write_text(text_of(ERRAND, *PROSE))
    return tmp_path / "p.yaml"


def test_a_bots_story_is_its_run_and_its_recordings(capsys, tmp_path, home):
    options = "--seed", 4, "--arc", "tragedy", "--area", "lighthouse", "--persona", "reckless", "--json"
    story = json.loads(output(capsys, "story", *options))
    assert not home.exists()
    played = output(capsys, "play", "--autoplay", "--headless", "--record", tmp_path / "r.jsonl", *options)
    assert story == json.loads(played) | {"arc": "tragedy", "moments": story["moments"]}
    assert story == json.loads(output(capsys, "story", tmp_path / "r.jsonl", "--json"))

    moments, rules = story["moments"], load_pack(DEMO).rules
    assert all(list(moment) == FIELDS for moment in moments)
    assert [moment["tick"] for moment in moments] == sorted(moment["tick"] for moment in moments)
    for area in story["areas"]:
        own = [moment for moment in moments if moment["area"] == area["id"]]
        assert [m["rule"] for m in own if m["kind"] == "action"] == area["rules"]
        assert [m["rule"] for m in own if m["kind"] == "event"] == area["events"]
        assert [m["after"] for m in own if m["kind"] == "outro"] == [area["reached"]]
    events = [moment for moment in moments if moment["kind"] == "event"]
    assert events and all(moment["trigger"] == rules[moment["rule"]].trigger for moment in events)
    assert all(m["before"] == m["after"] for m in moments if m["kind"] not in ("action", "event"))


def test_moments_in_order_with_their_own_effect_and_the_goal(capsys, pack):
    moments = json.loads(output(capsys, "story", "--pack", pack, "--json"))["moments"]
    assert [(m["area"], m["kind"], m["text"], m["after"], m["goal"]) for m in moments] == [
        ("yard", "opening", "Off you go.", [0, 0], False),
        ("yard", "intro", "A yard.", [0, 0], False),
        ("yard", "action", "The dog wags.", [0.3, 0.1], False),
        ("yard", "action", "Dig under.", [0.4, 0.3], True),
        ("yard", "outro", "Under you go.", [0.4, 0.3], True),
        ("hill", "action", "Light.", [0.5, 0.2], False),
        ("hill", "action", "Explore.", [0.3, 0.5], True),
        ("hill", "ending", "Home again.", [0.3, 0.5], True),
    ]


def test_blind_keeps_the_words_and_nothing_that_gives_the_arc_away(capsys, pack):
    options = "story", "--pack", pack, "--arc", "grim"
    told, blind = output(capsys, *options), output(capsys, *options, "--blind")
    assert (
        "arc grim" in told
        and "(0.00, 0.00) -> (0.30, 0.10) " in told
        and "target (0.40, 0.30) hopeful" in told
    )
    assert "[Dog: Feed]\nThe dog wags." in blind
    assert not re.search(r"\d|grim|target|" + "|".join(errand().emotions), blind)
    assert not re.search(r"\d\.\d|grim", output(capsys, *options, "--blind", "--json"))


def test_a_persons_story_has_talk_and_what_was_undone_and_a_continued_one_says_so(capsys, pack, tmp_path):
    session = Session(load_pack(pack), tmp_path / "r.jsonl")
    run = session.start(seed=1)
    at(run, "dog#1", cmd.Talk("dog#1"))
    act(run, "bell#1", "ring_bell")
    run.do(cmd.Undo())
    pick_up(run, "bone#1")
    finish(session.resume()[0])
    session.close()
    before = output(capsys, "story", tmp_path / "r.jsonl", "--blind")
    assert before.endswith(
        "[Dog]\nWoof.\n\n[Bell: Ring]\nRing.\n\n(Undone: Ring (bell).)\n\n(The run stops here.)\n"
    )
    after = output(capsys, "story", session.recording)
    assert "Continued from a saved game." in after and "Off you go." not in after and "Home again." in after


def test_bad_input(capsys, pack):
    assert main(["story", str(pack)]) == 2
    assert "not a Moodwright recording" in capsys.readouterr().err
    assert main(["story", str(pack), "--seed", "2"]) == 2
    assert "a recording has its own pack" in capsys.readouterr().err


def test_a_speaker_is_not_named_again_under_their_own_heading(capsys, tmp_path):
    (path := tmp_path / "office.yaml").write_text(OFFICE)
    told = output(capsys, "story", "--pack", path, "--seed", 1, "--blind")
    assert (
        "[Porter: Plead]\nYou: My mother worked here for thirty years.\n\"Ada's girl? Why didn't you say?\""
        in told
    )
    assert "porter: Ada's girl?" in output(capsys, "story", "--pack", path, "--seed", 1, "--json")
