"""`import game`, as a script uses it."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

import game
from game.cli import main
from game.files import ASSETS, DEMO
from tests.sim.playing import CASES, ERRAND, PUZZLES, case, errand

ROOT = Path(__file__).parents[2]
BOT = Path(__file__).with_name("curious_bot.py")


def printed(capsys, *words):
    main(list(map(str, words)))
    return json.loads(capsys.readouterr().out)


def first(play, kind, **fields):
    return next(a for a in play.actions() if a.kind == kind and fields.items() <= vars(a).items())


def finish(play):
    for _ in range(200):
        if not play.finished:
            play.do(play.actions()[0])
    return play


def test_generate_and_check_are_what_the_commands_print(capsys):
    pack, options = game.load_pack(str(ERRAND)), ("--pack", ERRAND, "--json", "--seed", 3, "--arc", "grim")
    assert game.generate(pack, seed=3, arc="grim") == printed(capsys, "generate", *options)
    assert game.check(pack, seed=3, arc="grim") == printed(capsys, "check", *options)


def test_bad_input_says_what_is_wrong(tmp_path):
    with pytest.raises(game.PackError, match="no such file"):
        game.load_pack(tmp_path / "missing")
    for call in (game.generate, game.check, game.Playthrough):
        with pytest.raises(game.BadInputError, match="no arc is called 'grin'; did you mean 'grim'"):
            call(errand(), arc="grin")
        with pytest.raises(TypeError, match="load_pack"):
            call("content")
    with pytest.raises(TypeError, match="integer"):
        game.Playthrough(errand(), seed="2")
    with pytest.raises(ValueError, match="'Feed' cannot be done now"):
        game.Playthrough(errand()).do("Feed")


def test_the_manuals_bot_finishes_the_demo_with_no_pygame_and_no_file(home, tmp_path):
    assert BOT.read_text() in (ROOT / "docs" / "scripting.md").read_text()
    assert len(BOT.read_text().splitlines()) <= 20
    check = "import sys; assert not {'pygame', 'pygame_gui'} & set(sys.modules)"
    script = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{BOT.read_text()}{check}"
    done = subprocess.run([sys.executable, "-c", script, DEMO], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-1].startswith("Finished at")
    assert list(tmp_path.iterdir()) == []


def test_an_action_is_walked_to_takes_time_and_tells_its_moments():
    play = game.Playthrough(errand(), seed=1)
    assert (play.area, play.affect, play.target, play.finished) == ("yard", (0, 0), (0.4, 0.3), False)
    assert [(a.kind, a.rule) for a in play.actions()] == [("take", None), ("rule", "ring_bell")]
    take = first(play, "take")
    assert play.do(take) == []
    with pytest.raises(ValueError, match="'Pick up bone' cannot be done now"):
        play.do(take)
    with pytest.raises(ValueError, match="wants no answer"):
        play.do(first(play, "rule", rule="feed_dog"), answer=3)
    (moment,) = play.do(first(play, "rule", rule="feed_dog", label="Feed", tags=()))
    assert (moment["text"], moment["after"], play.affect) == ("The dog wags.", [0.3, 0.1], (0.3, 0.1))
    ticks = play.story()["ticks"]
    assert ticks > moment["tick"] > 60
    assert (play.wait(2), play.story()["ticks"]) == ([], ticks + 120)
    play.do(first(play, "rule", rule="dig_under"))
    play.do(first(play, "leave", to="hill"))
    assert play.area == "hill"
    assert (finish(play).finished, play.actions(), play.wait(1)) == (True, [], [])


@pytest.mark.parametrize(
    "path", [PUZZLES / "fork_and_return.yaml", ASSETS / "examples" / "dry_well", CASES / "locked_room.yaml"]
)
def test_the_first_action_always_leads_to_the_end(path):
    assert finish(game.Playthrough(game.load_pack(path), seed=2)).finished


def test_any_action_on_offer_gets_done_and_nothing_behind_a_lock_is_offered():
    play, chance = (
        game.Playthrough(game.load_pack(ASSETS / "examples" / "dry_well"), seed=5),
        random.Random(1),
    )
    for _ in range(40):
        action, area = chance.choice(play.actions()), play.area
        done = [moment["rule"] for moment in play.do(action) if moment["kind"] == "action"]
        assert done == [action.rule] * (action.kind == "rule")
        assert (play.area != area or play.finished) == (action.kind == "leave")
        assert action.kind != "take" or action not in play.actions()
        if play.finished:
            break


@pytest.mark.parametrize("mendable", [True, False])
def test_a_dead_end_is_mended_or_offers_a_rewind(mendable):
    edits = [] if mendable else [("rope: {carryable: true", "rope: {spawnable: false, carryable: true")]
    play = game.Playthrough(case("burnt_ladder", *edits), seed=1)
    play.do(first(play, "take"))
    kinds = [moment["kind"] for moment in play.do(first(play, "rule", rule="burn_ladder"))]
    assert (kinds, play.actions()[0].kind) == (
        (["action", "mending"], "take") if mendable else (["action"], "rewind")
    )
    assert finish(play).finished


def test_leaving_after_a_rewind_leaves_behind_what_was_in_the_way():
    pack = errand(
        ("lantern: {carryable", "lantern: {unique: true, carryable"),
        ("scene: [cave]", "scene: [cave, lantern: {lit: true}]"),
        ("[lantern, flint]", "[lantern, bell]"),
        ("  light: {", "  light: {areas: [hill], "),
    )
    story = finish(game.Playthrough(pack, seed=1)).story()
    assert (story["finished"], [area["rewinds"] for area in story["areas"]]) == (True, [0, 1])
