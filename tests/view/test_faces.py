"""Portraits and bodies, from a feeling alone."""

import math
import re
from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from game.files import ASSETS, DEMO
from game.pack.load import load_pack
from game.pack.resources import LIBRARY
from game.streams import stream
from game.view.faces.body import Body
from game.view.faces.emotes import SIGNS, sign_image
from game.view.faces.expressions import EXPRESSIONS, Pose, pose_at, sign_at, weights
from game.view.faces.head import Head, posed
from game.view.faces.idle_motion import LISTENER, IdleMotion, Sight
from game.view.faces.portrait import Portrait, PortraitSubject
from game.view.pictures import Picture, image_of
from game.view.sprites import Sprites
from game.view.ui.canvas import Canvas

FRAME = 1 / 60
AT = {name: each.at for name, each in EXPRESSIONS.items()}
DOCUMENTED = re.search(r"```svg\n(.*?)```", (ASSETS.parent / "docs/faces.md").read_text(), re.S)[1]


@pytest.fixture(autouse=True)
def _window():
    pygame.display.init()
    pygame.display.set_mode((8, 8))


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def lived(feeling, sights=(LISTENER,), seconds=200):
    life = IdleMotion("someone", feeling)
    return [(life.advance(feeling, sights, 0.05), life.sight) for _ in range(seconds * 20)]


def changes(values):
    return sum(a != b for a, b in pairwise(values))


def heads_of(folder, items, **files):
    for name, text in files.items():
        (folder / "faces").mkdir(exist_ok=True)
        (folder / "faces" / f"{name}.svg").write_text(text)
    (folder / "pack.yaml").write_text(f"items: {items}\nareas: {{a: {{goal: player}}}}\n")
    sprites = Sprites(load_pack(folder))
    return {
        name: sprites.heads.of(item, {}) for name, item in sprites.pack.items.items()
    }, sprites.resources.problems


def test_an_expression_is_worn_whole_at_its_own_point():
    for each in EXPRESSIONS.values():
        assert pose_at(each.at) == pytest.approx(each.pose, abs=1e-6)
        assert sign_at(each.at) == each.sign


def test_a_hint_of_anger_grows_on_the_way_to_it():
    way = [tuple(axis * step / 10 for axis in AT["angry"]) for step in range(0, 11, 2)]
    shares = [weights(point).get("angry", 0) for point in way]
    assert shares == sorted(shares)
    assert 0 < shares[-2] < shares[-1]


def test_the_face_never_jumps():
    rng = stream(1, "walk")
    for _ in range(20):
        start, end = ([rng.uniform(-0.8, 0.8) for _ in range(3)] for _ in range(2))
        way = [tuple(a + (b - a) * n / 500 for a, b in zip(start, end, strict=True)) for n in range(500)]
        assert max(abs(a.smile - b.smile) for a, b in pairwise(map(pose_at, way))) < 0.25


def test_arousal_quickens_blinking_fidgeting_and_the_gaze():
    sights = [LISTENER, Sight(1, 0, 1), Sight(-1, 0, 1)]
    low, high = lived((0, -0.4, 0.3), sights), lived((0, 0.8, 0.3), sights)
    for seen in (lambda pose, _: pose.lids < 0.1, lambda pose, _: pose.tilt, lambda _, sight: sight):
        slow, quick = (changes([seen(*moment) for moment in life]) for life in (low, high))
        assert quick > 1.3 * slow > 0


def test_the_gaze_prefers_what_is_interesting():
    dull, bright = Sight(-1, 0, 0.3), Sight(1, 0, 1.2)
    poses = [pose for pose, _ in lived((0, 0.3, 0), [dull, bright])]
    assert sum(pose.glance == 1 for pose in poses) > 3 * sum(pose.glance == -1 for pose in poses) > 0


def test_the_dominant_meet_the_eye_and_the_meek_look_down():
    bold, meek = lived((0, 0.3, 0.7)), lived((0, 0.3, -0.7))
    assert sum(sight is LISTENER for _, sight in bold) > len(bold) / 2
    assert not any(pose.peer > 0.5 for pose, _ in bold)
    assert sum(pose.peer > 0.5 for pose, _ in meek) > len(meek) / 2


@pytest.mark.parametrize(("still", "moves"), [(True, False), (False, True)])
def test_reduced_motion_holds_a_portrait_still(still, moves):
    portrait, frames = Portrait(), set()
    sitter = PortraitSubject("mam", Head(Picture(ASSETS / "faces/mam.svg")), AT["afraid"])
    for _ in range(20):
        canvas = Canvas(pygame.Surface((64, 64)), 1)
        canvas.still = still
        portrait.draw(canvas, FRect(0, 0, 64, 64), sitter, 0.1, speaking=True)
        frames.add(pixels(canvas.surface))
    assert (len(frames) > 1) == moves


def test_every_bundled_head_tells_expressions_apart():
    for path in (ASSETS / "faces").glob("**/*.svg"):
        if path.parent.name != "signs":
            head, poses = Head(Picture(path)), [Pose(smile=1), Pose(smile=-1), Pose(smile=1, lids=0)]
            assert len({pixels(posed(head, pose, 48)) for pose in poses}) == 3, path


def test_signs_differ_in_outline():
    assert {each.sign for each in EXPRESSIONS.values()} - {None} <= SIGNS
    masks = {name: pygame.mask.from_surface(sign_image(LIBRARY, name, 28)) for name in SIGNS}
    for name, mask in masks.items():
        for other in (masks[key] for key in masks if key < name):
            assert mask.overlap_area(other, (0, 0)) < 0.9 * max(mask.count(), other.count()), name


def test_everyone_alive_in_the_demo_has_a_head_of_their_own():
    sprites = Sprites(load_pack(DEMO))
    for item in sprites.pack.items.values():
        sprite = ASSETS / f"sprites/{item.id}.svg"
        if sprite.exists() and (item.talk or item.personality or "alive" in Picture(sprite).classes):
            assert (ASSETS / f"faces/{item.id}.svg").exists(), item.id


def test_strangers_get_heads_that_differ_and_stay_the_same(tmp_path):
    items = "{" + ", ".join(f"s{n}: {{talk: Hello.}}" for n in range(8)) + ", anvil: {}}"
    first, second = (heads_of(tmp_path, items)[0] for _ in range(2))
    assert first.pop("anvil") is None
    looks = {name: pixels(posed(head, Pose(), 48)) for name, head in first.items()}
    assert len(set(looks.values())) == len(looks)
    assert all(pixels(posed(second[name], Pose(), 48)) == look for name, look in looks.items())


def test_the_documented_head_works_in_a_pack_and_is_inherited(tmp_path):
    heads, problems = heads_of(tmp_path, "{bear: {}, cub: {isa: bear}}", bear=DOCUMENTED)
    assert not problems
    assert heads["cub"].anchors.mouth == 19
    assert pixels(posed(heads["cub"], Pose(ears=1), 48)) != pixels(posed(heads["cub"], Pose(ears=-1), 48))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</svg>", "", "not a valid SVG"),
        ('id="head"', "", 'needs a <g id="head">'),
        ("0 0 100 100", "0 0 64 64", "viewBox"),
        ('data-mouth="19"', 'data-mouth="nan"', "data-mouth must be a number"),
        ('data-mouth="19"', 'data-brows="&quot;/&gt;"', "data-brows must be a colour"),
        ("</svg>", "<g>" * 300 + "</g>" * 300 + "</svg>", "at most"),
    ],
)
def test_a_broken_head_is_named_and_replaced(tmp_path, old, new, cause):
    heads, problems = heads_of(tmp_path, "{bear: {talk: Grr.}}", bear=DOCUMENTED.replace(old, new))
    assert len(problems) == 1
    assert "bear.svg" in problems[0]
    assert cause in problems[0]
    assert heads["bear"].anchors.mouth != 19


def figures(feeling, pace=0.0, still=False):
    body, image, seen = Body(0), image_of(LIBRARY, "sprites/fawn", 48), []
    for _ in range(300):
        if body.advance(3 * pace * FRAME, FRAME, still):
            body.feel(feeling)
        seen.append(body.figure(image, False, pace))
    return seen[120:]


def test_the_sad_stoop_and_trudge_and_the_happy_bounce():
    sad, happy = figures(AT["sad"], 1), figures(AT["happy"], 1)
    assert max(each.stretch for each in sad) < 0 < min(each.stretch for each in happy)
    assert max(each.lift for each in happy) > 3 * max(each.lift for each in sad)


def test_a_walker_moves_its_legs():
    assert len({pixels(each.image) for each in figures(AT["neutral"])}) == 1
    assert len({pixels(each.image) for each in figures(AT["neutral"], 1)}) >= 4


def test_reduced_motion_keeps_the_posture_and_stops_the_shivering():
    assert len(set(figures(AT["afraid"]))) > 1
    (held,) = set(figures(AT["afraid"], still=True))
    assert not math.isclose(held.stretch, 0)
