"""Faces where players and designers meet them: in texts, on the map, in the overlay and in the editor."""

import pygame
import pytest

from game.editor.entries import Ref
from game.sim import commands as cmd
from game.view.faces import body
from game.view.faces.emotes import sign_image
from game.view.faces.expressions import sign_at
from game.view.faces.portrait import Portrait
from game.view.faces.subjects import body_face
from game.view.ui.controls import Action

GREEN = """\
items:
  folk: {abstract: true, personality: {openness: 0.5}}
  wren: {isa: folk, spawnable: false, talk: Good day.}
  stone: {spawnable: false, description: Grey.}
rules:
  scare:
    action: Scare
    inputs: [wren: {scared: false}]
    outputs: [wren: {scared: true}]
    stirs: {wren: fear}
    text: Boo.
  bolt:
    actor: {who: wren, goal: flee, when: [wren: {scared: true}]}
    inputs: [player, wren]
    outputs: [player, wren]
    repeatable: true
    text: Keep away!
areas:
  green:
    goal: {wren: {scared: true}}
    scene: [wren, stone]
    legend: {w: wren, s: stone}
    map: |
      TTTTTTTTTTTTT
      T...........T
      T.s@w.......>
      T...........T
      TTTTTTTTTTTTT
"""


@pytest.fixture
def green(tmp_path):
    path = tmp_path / "green" / "pack.yaml"
    path.parent.mkdir()
    path.write_text(GREEN)
    return path


@pytest.fixture
def sitters(monkeypatch):
    """Each portrait drawn so far."""
    seen, draw = [], Portrait.draw

    def noting(portrait, canvas, rect, sitter, *rest):
        seen.append(sitter)
        draw(portrait, canvas, rect, sitter, *rest)

    monkeypatch.setattr(Portrait, "draw", noting)
    return seen


def test_a_slider_changes_the_face_as_it_moves_and_the_file_when_dropped(offscreen, green, sitters):
    game = offscreen(green, size=(1280, 720), edit=True)
    editor = game.navigator.editor
    editor.context.choose(Ref("items", "wren"))
    game.wait()
    editor._form.column.sought = "personality"
    for _ in range(3):
        game.wait()
    label = next(rect for line, rect in game.texts if line == "Agreeableness")
    game.send(pygame.MOUSEBUTTONDOWN, pos=(label.x + 60, label.centery + 17), button=pygame.BUTTON_LEFT)
    game.send(pygame.MOUSEMOTION, pos=(0, 0), buttons=(1, 0, 0))
    game.wait()
    assert sitters[-1].feeling[0] == pytest.approx(-0.59)
    assert game.shows("Disdainful")
    assert editor.context.worker.get(("items", "wren", "personality")) is None
    game.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)
    assert editor.context.worker.get(("items", "wren", "personality")) == {
        "openness": 0.5,
        "agreeableness": -1,
    }


def playing(offscreen, green):
    game = offscreen(green, size=(1280, 720))
    game.begin()
    game.wait(1)
    return (
        game,
        game.app.stack[-1].view,
        {thing.item: key for key, thing in game.run.situation.things.items()},
    )


def scare(game, scene, wren):
    scene.react(game.run.do(game.run.offers(wren)[0].command))
    game.wait(0.3)


def test_a_character_has_a_portrait_that_follows_their_mind_and_a_stone_has_none(offscreen, green, sitters):
    game, scene, ids = playing(offscreen, green)
    for command in (cmd.Look(ids["stone"]), cmd.Talk(ids["wren"])):
        assert not sitters
        scene.react(game.run.do(command))
        game.wait()
        assert scene.narrator.busy
        game.press(Action.CONFIRM)
    assert sitters[-1].feeling[0] == 0
    scare(game, scene, ids["wren"])
    assert game.shows("Boo.")
    assert sign_at(sitters[-1].feeling) == "sweat"


def test_a_bystander_is_not_the_face_of_a_deed(offscreen, green, sitters):
    kick = "  kick: {inputs: [stone, wren], outputs: [stone, wren], affect: [-0.2, 0], text: Ow.}\n  bolt:"
    green.write_text(GREEN.replace("  bolt:", kick))
    game = offscreen(green).begin()
    game.app.stack[-1].view.react(game.run.do(game.run.offers("stone#1")[0].command))
    game.wait()
    assert game.shows("Ow.") and sitters[-1].name == "player" and sitters[-1].feeling[0] < 0


def kicked(offscreen, green, effect):
    kick = f"  kick: {{inputs: [stone], outputs: [stone], text: Ow., {effect}}}\n  bolt:"
    green.write_text("start: [-0.3, -0.3]\n" + GREEN.replace("  bolt:", kick))
    game = offscreen(green, size=(1280, 720)).begin()
    game.app.stack[-1].view.react(game.run.do(game.run.offers("stone#1")[0].command))
    game.wait(1)
    return game


def test_a_heavy_heart_is_neither_bored_nor_asleep(offscreen, green, sitters):
    game = kicked(offscreen, green, "affect: [-0.35, -0.32]")
    assert sign_at(sitters[-1].feeling) == "tear" and not game.shows("Bored")


def test_the_word_and_the_face_follow_a_named_feeling(offscreen, green, sitters):
    game = kicked(offscreen, green, "affect: [0, -0.2], feeling: relief")
    assert game.shows("Relief") and game.shows("You feel relief") and sitters[-1].feeling[0] > 0


@pytest.mark.parametrize(("feeling", "face"), [("joy", "wren#1"), ("grief", "player")])
def test_a_smiling_character_is_not_the_face_of_grief(offscreen, green, sitters, feeling, face):
    kicked(offscreen, green, f"feeling: {feeling}, stirs: {{wren: joy}}")
    assert sitters[-1].name == face


def test_the_plane_can_be_hidden_without_the_goal(offscreen, green):
    game = offscreen(green, size=(1280, 720)).begin()
    game.wait(1)
    assert game.shows("valence")
    game.app.change(plane=False)
    game.wait()
    assert game.shows("Green") and not game.shows("valence")


def test_a_remark_does_not_stop_play_and_the_overlay_says_why_it_was_made(offscreen, green):
    game, scene, ids = playing(offscreen, green)
    scare(game, scene, ids["wren"])
    game.press(Action.CONFIRM)
    game.wait(1.5)
    assert game.shows("Keep away!")
    assert not scene.busy
    game.press(Action.OVERLAY)
    wren = game.run.minds[ids["wren"]]
    for words in ("Emotions fear", f"{wren.word} now", "at rest", "bolt (flee)", wren.choice.reason):
        assert game.shows(words), words
    game.wait(5)
    assert not game.shows("Keep away!")


def test_a_fright_shows_on_the_map(offscreen, green, monkeypatch):
    signs = []
    monkeypatch.setattr(body, "sign_image", lambda *wanted: signs.append(wanted[1]) or sign_image(*wanted))
    game, scene, ids = playing(offscreen, green)
    upright = scene.stage.box_of(ids["wren"]).height
    assert not signs
    scare(game, scene, ids["wren"])
    game.wait(1)
    assert set(signs) == {"sweat"}
    assert scene.stage.box_of(ids["wren"]).height < upright


@pytest.mark.parametrize(
    ("emotion", "valence", "face"), [("fear", 0.5, "troubled"), ("joy", 0.5, "glad"), ("joy", -0.5, None)]
)
def test_a_sprite_frowns_with_its_portrait_and_smiles_only_in_a_glad_scene(
    offscreen, green, emotion, valence, face
):
    green.write_text(f"start: [{valence}, 0]\n" + GREEN.replace("wren: fear", f"wren: {emotion}"))
    game, scene, ids = playing(offscreen, green)
    assert body_face(game.run, ids["wren"]) is None
    scare(game, scene, ids["wren"])
    assert body_face(game.run, ids["wren"]) == face
