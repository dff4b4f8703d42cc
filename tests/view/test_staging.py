"""Scenes, conversation, trying things, answers and gestures, as they are played."""

import json

import pygame
import pytest

from game.cli import main
from game.editor.entries import Ref
from game.files import DEMO
from game.pack import cue_spec, cues
from game.pack.load import PackError, load_pack, load_sources
from game.rules.answers import answer_of
from game.sim import commands as cmd
from game.view.faces.expressions import Pose
from game.view.faces.head import posed
from game.view.screens.answer import AnswerScreen
from game.view.screens.rehearsal import RehearsalScreen
from game.view.sprites import Sprites
from game.view.stage import particles
from game.view.staging import cue_kinds, gestures, poses
from game.view.staging.gestures import Hands
from game.view.ui.controls import KEYS, Action
from tests.sim.office import OFFICE, RIVER
from tests.view.conftest import YARD

SMALL = (640, 400)
BELL = "bell#1"


def ringing(written):
    return YARD.replace("text: It sings.", f"text: {{pages: [It sings., It stops.]}}, cues: [{written}]")


@pytest.fixture
def play(offscreen, tmp_path):
    def start(text, **settings):
        (path := tmp_path / "pack.yaml").write_text(text)
        game = offscreen(path, SMALL)
        game.app.change(**settings)
        game.view = game.begin().app.stack[-1].view
        return game

    return start


def go_to(game, thing):
    game.run.do(cmd.Approach(thing))
    while game.run.destination:
        game.run.tick()
    game.wait()


@pytest.fixture
def ring(play):
    """Call it with cues, to have just rung a bell that has them."""

    def start(written, **settings):
        game = play(ringing(written), **settings)
        go_to(game, BELL)
        game.click("Ring")
        return game

    return start


def test_all_that_can_be_written_can_be_played():
    assert set(cue_spec._TAKES) == set(cue_kinds.KINDS)
    assert (set(cues.POSES), set(cues.GESTURES)) == (set(poses.POSES), set(gestures.GESTURES))
    assert set(cues.BURSTS) == set(particles.BY_NAME)


def test_a_scene_shows_the_world_before_then_its_pages_and_then_puts_all_back(ring):
    game = ring("{move: bell, by: [0, -1], seconds: 1}, {wait: text}, {say: Oh!, seconds: 1}")
    view, ticks, home = game.view, game.run.ticks, game.view.stage.box_of(BELL).y
    assert game.run.exit_open and not view.shown.exit_open
    assert not game.shows("It sings") and not game.shows("Yard")
    game.wait(1.1)
    game.press(Action.CONFIRM, seconds=0.7)  # it came before the words were seen, so they stay
    assert view.shown.exit_open and game.shows("It sings")
    assert view.stage.box_of(BELL).y < home - 20
    game.press(Action.CONFIRM, seconds=0.2)
    assert game.shows("Oh!") and not game.shows("It stops")
    game.wait(1)
    game.wait(0.7)
    assert game.shows("It stops") and game.run.ticks == ticks
    game.press(Action.CONFIRM, seconds=0.1)
    assert not view.busy and view.stage.tableau.puppets == {}


def test_every_kind_of_cue_plays_with_absent_figures_and_can_be_skipped_to_the_same_picture(ring):
    written = (
        "{appear: bell#2, at: [7, 1], scale: 0.5}, {carry: stick}, {ride: bell#2},"
        "{ride: player, who: bell#2}, {move: bell#3, to: exit}, {move: bell#2, to: beyond, hop: 1},"
        "{pose: bell, how: swing}, {shake: bell}, {face: player, to: up}, {fall: bell, by: [1, 0]},"
        "{vanish: barrier}, {camera: start}, {shake: screen}, {light: bell, how: beam},"
        "{light: [2, 2], how: flash}, {burst: splash}, {sound: toll}, reveal,"
        "{fade: out, meanwhile: true}, {wait: 0.1}"
    )
    watched = ring(written)
    while watched.view.playing:
        watched.wait(0.3)
    seen = watched.view.stage.tableau
    watched.navigator.session.close()
    skipped = ring(written)
    skipped.press(Action.CONFIRM)
    assert skipped.view.playing  # that press was meant for the prompt
    skipped.press(Action.BACK)
    assert skipped.shows("It sings") and skipped.view.stage.tableau.puppets == seen.puppets
    assert seen.veil == 1 and seen.puppets["player"].mount.base == "+bell#2"
    assert "+bell#3" not in seen.puppets


def test_cues_change_nothing_in_a_run(tmp_path, capsys):
    states = []
    for text in (ringing(""), ringing("{move: player, to: exit, seconds: 0.2}, {vanish: bell}")):
        (path := tmp_path / "pack.yaml").write_text(text)
        arguments = [
            "--headless",
            "--autoplay",
            "--json",
            "--shots",
            str(tmp_path / "shots"),
            "--ticks",
            "130",
        ]
        assert main(["play", "--pack", str(path), *arguments]) == 0
        states.append(json.loads(capsys.readouterr().out))
    assert states[0] == states[1] and states[0]["areas"][0]["rules"] == ["ring"]


@pytest.mark.parametrize("still", [False, True])
def test_reduced_motion_stills_shaking_and_poses(ring, still):
    game = ring("{pose: bell, how: swing}, {camera: bell}, {shake: screen, seconds: 9}", reduced_motion=still)
    boxes = set()
    game.wait(2)
    for _ in range(3):
        game.wait(0.13)
        boxes.add(tuple(game.view.stage.box_of(BELL)))
    assert (len(boxes) == 1) == still


def test_silence_keeps_the_markers_away_for_a_while(ring):
    game = ring("{sound: silence, seconds: 2}")
    game.press(Action.CONFIRM, Action.CONFIRM, seconds=0.5)
    assert not game.view.busy and not game.shows("The way on")
    game.wait(2)
    assert game.shows("The way on")


@pytest.mark.parametrize(
    ("affect", "pose"), [("[0.5, 0.5]", "stand"), ("[-0.3, -0.1]", "slump"), ("[-0.3, 0.3]", "tremble")]
)
def test_the_last_picture_shows_that_a_deed_hurt(play, affect, pose):
    game = play(ringing("{pose: player, how: stand}").replace("affect: [0.5, 0.5]", f"affect: {affect}"))
    go_to(game, BELL)
    game.click("Ring")
    assert game.view.stage.tableau.puppets["player"].pose == pose


def test_undo_in_a_scene_ends_it(ring):
    game = ring("{fade: out, seconds: 9}")
    game.press(Action.UNDO)
    assert not game.view.busy and not game.run.exit_open and game.view.stage.tableau.veil == 0


def test_changed_content_ends_a_scene_and_its_words_are_still_told(play):
    game = play(ringing("{appear: moth}, {carry: moth}, {wait: 9}").replace("items:", "items:\n  moth: {}"))
    go_to(game, BELL)
    game.click("Ring")
    game.wait(1)
    game.view.react(game.run.reload(load_sources({"pack.yaml": ringing("")})))
    game.wait()
    assert game.shows("It sings") and game.view.stage.box_of("+moth") is None


def test_a_deed_without_cues_has_a_gesture_that_holds_nothing_up(play):
    game = play(YARD)
    go_to(game, BELL)
    game.click("Ring")
    puppets = game.view.stage.tableau.puppets
    assert game.shows("It sings") and (puppets["player"].pose, puppets["stick#1"].mount.base) == (
        "reach",
        "player",
    )


def test_dressing_follows_the_state(play):
    dressed = "    dressing: [{appear: stick#2, at: [3, 1], when: [bell: {rung: false}]}]\n    legend:"
    game = play(YARD.replace("    legend:", dressed))
    box = game.view.stage.box_of("+stick#2")
    assert box and game.view.stage.thing_at(box.center) is None
    go_to(game, BELL)
    game.click("Ring")
    assert game.view.stage.box_of("+stick#2") is None


@pytest.mark.parametrize("kind", cues.GESTURES)
def test_a_gesture_is_quick_if_done_well_and_ends_if_left_alone(kind):
    def seconds(hands_for):
        gesture, frames = gestures.GESTURES[kind](cues.StageCue("gesture", kind), ""), 0
        while gesture.progress < 1:
            gesture.update(1 / 60, hands_for(gesture))
            frames += 1
        return frames / 60

    def well(gesture):
        on_beat = kind == "rhythm" and abs(gesture.clock / poses.BEAT % 1 - poses.IMPACT) < 0.05
        return Hands(on_beat, True, -1 if getattr(gesture, "_off", 0) > 0 else 1)

    assert seconds(well) < 4 < seconds(lambda _: Hands()) < 15.1


@pytest.mark.parametrize("how", ["key", "mouse", "pad", "setting"])
def test_a_gesture_takes_any_device_and_a_setting_skips_it(ring, how):
    game = ring("{gesture: hold, text: Lean on it}", gestures=how != "setting")
    game.wait(1.3)
    assert game.shows("Lean on it") == (how != "setting") and not game.shows("It sings")
    if how == "key":
        game.send(pygame.KEYDOWN, scancode=KEYS[Action.CONFIRM][0])
    elif how == "mouse":
        game.send(pygame.MOUSEBUTTONDOWN, pos=(300, 150), button=pygame.BUTTON_LEFT)
    elif how == "pad":
        game.send(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)
    game.wait(2.1)
    assert game.shows("It sings")


def test_the_office_is_solved_from_the_screen(play):
    long = "My mother worked here for thirty years, " + "and never once was late, " * 6 + "sir."
    game = play(OFFICE.replace("My mother worked here for thirty years.", long))
    go_to(game, "porter#1")
    game.click("Talk")
    assert not game.shows("My mother")
    game.press(Action.CONFIRM)
    assert game.shows("We are shut") and game.shows(long)
    game.press(pygame.KSCAN_1)
    assert game.shows("Ada's girl?")
    game.press(Action.CONFIRM)
    go_to(game, "oil#1")
    game.click("Pick up")
    go_to(game, "safe#1")
    assert not game.shows("Oil dials")
    for words in ("Use something", "Stone"):
        game.click(words)
    assert game.shows("dent the dials")
    game.press(Action.CONFIRM)
    go_to(game, "porter#1")
    game.run.do(cmd.WalkTo(game.run.positions["safe#1"]))
    game.wait(4)
    game.press(Action.BAG)
    for words in ("Use it on", "Safe"):
        game.click(words)
    game.wait(2)
    game.click("Open safe")
    assert isinstance(game.app.stack[-1], AnswerScreen) and game.shows("Set the dials")
    game.press(pygame.KSCAN_0, pygame.KSCAN_0, Action.CONFIRM)
    assert game.shows("Nothing clicks")
    game.press(Action.CONFIRM)
    game.click("Open safe")
    first, second = answer_of(game.run.pack, "safe", game.run.seed).entry
    game.click(first)
    game.press(*[Action.RIGHT] * ((int(second) - int(first)) % 10), Action.CONFIRM, Action.CONFIRM)
    assert game.run.exit_open


@pytest.mark.parametrize("answer", ["words: [Weed]", "order: [oil, stone, note]"])
def test_a_word_is_typed_even_with_the_walking_keys_and_an_order_is_picked(play, answer):
    text = OFFICE.replace("digits: 2", answer).replace(
        "{oiled: true}, porter: {friendly: true}]", "{}, porter]"
    )
    game = play(text)
    go_to(game, "safe#1")
    game.click("Open safe")
    for part in answer_of(game.run.pack, "safe", 1).entry:
        if len(part) == 1:
            game.send(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{part.upper()}"), unicode=part.lower())
        else:
            game.click(part)
    game.press(pygame.KSCAN_RETURN)
    assert game.run.exit_open


def test_plain_prompts_list_everything(play):
    game = play(OFFICE, plain_prompts=True)
    go_to(game, "porter#1")
    assert game.shows("Plead") and game.shows("Free the dials") and not game.shows("Use something")


@pytest.mark.parametrize(
    ("entry", "said"), [(("rules", "launch"), "She slides off"), (("areas", "river"), "You pole")]
)
def test_the_editor_previews_cues(edit, entry, said):
    designer = edit(RIVER)
    game, context = designer.game, designer.context
    context.choose(Ref(*entry))
    context.sought = "cues" if entry[0] == "rules" else "outro_cues"
    for _ in range(3):
        game.wait()
    game.click("Preview")
    screen = game.app.stack[-1]
    assert isinstance(screen, RehearsalScreen) and screen.view.playing
    screen.view.skip()
    game.wait()
    assert game.shows(said) and game.run is None
    game.press(Action.BACK)
    assert screen not in game.app.stack


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("{move: bel, to: exit}", "did you mean 'bell'"),
        ("{move: bell, fall: bell}", "one thing"),
        ("{seconds: 1}", "one of these keys"),
        ("{mvoe: bell}", "did you mean 'move'"),
        ("{fade: out, to: bell}", "`to` means nothing to `fade`"),
        ("{pose: bell, how: beam}", "one of: stand"),
        ("{move: bell}", "add `to`"),
        ("{move: bell, by: [1]}", "[x, y]"),
        ("{wait: soon}", "seconds"),
        ("shake", "a cue such as"),
    ],
)
def test_a_bad_cue_is_explained(written, words):
    with pytest.raises(PackError) as caught:
        load_sources({"yard.yaml": ringing(written)})
    (problem,) = caught.value.problems
    assert words in problem.message and "rule 'ring', cues" in problem.message and problem.place.line == 11


def test_a_deed_that_comes_to_light_moves_no_other_line_and_the_last_one_offers_the_way_on(play):
    game = play(YARD.replace("{action: Ring,", "{action: Ring, shown_after: bell,"))
    go_to(game, BELL)
    assert game.shows("A closer look")
    for _ in range(2):
        game.press(pygame.KSCAN_1)
        assert game.shows("Bell.") and not game.run.exit_open
        game.click("Not now")
    assert not game.shows("A closer look")
    game.press(pygame.KSCAN_3, Action.CONFIRM)
    assert game.run.exit_open
    game.press(pygame.KSCAN_3, seconds=3)
    assert game.shows("The note fades")


def test_a_click_on_an_exits_label_walks_out(ring):
    game = ring("{weather: fog}")
    game.press(Action.CONFIRM, Action.CONFIRM, seconds=0.7)
    game.click("The way on")
    game.wait(3)
    assert game.shows("The note fades")


def test_a_packs_own_state_of_a_library_character_keeps_the_librarys_face():
    sprites = Sprites(pack := load_pack(DEMO))
    pip = pack.items["pip"]
    assert sprites.resources.is_own(sprites.resources.for_item(pack, "pip", {"mood": "anxious"}))
    frightened, calm = (sprites.heads.of(pip, {"mood": mood}) for mood in ("anxious", False))
    assert pygame.image.tobytes(posed(frightened, Pose(), 64), "RGBA") == pygame.image.tobytes(
        posed(calm, Pose(), 64), "RGBA"
    )
