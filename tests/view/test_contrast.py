"""Text has 4.5:1 contrast, by WCAG's measure, with the pixels that it is really drawn on."""

import numpy as np
import pygame
import pytest

from game.playtest.bots import DirectBot, play_out
from game.view import palette
from game.view.hud import replies
from game.view.ui import text
from game.view.ui.canvas import Canvas
from game.view.ui.controls import Action


def luminance(colours):
    parts = np.asarray(colours)[..., :3] / 255
    linear = np.where(parts < 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722) + 0.05


def contrast(ink, grounds):
    ratio = luminance(ink) / luminance(grounds)
    return np.maximum(ratio, 1 / ratio)


@pytest.mark.parametrize(
    ("inks", "grounds"),
    [("CREAM MIST GOLD SKY LEAF ROSE LILAC", "NIGHT PANEL RAISED"), ("INK SEPIA RUST", "PARCHMENT GOLD")],
)
def test_each_ink_suits_its_grounds(inks, grounds):
    for ink in inks.split():
        for ground in grounds.split():
            assert contrast(getattr(palette, ink), getattr(palette, ground)) >= 4.5, (ink, ground)


def test_every_line_on_every_screen_stands_out_from_what_is_behind_it(offscreen, yard, monkeypatch):
    lines, worst = {}, {}
    render, blit = text.render.__wrapped__, Canvas._blit

    def rendering(line, style, colour):
        lines[image := render(line, style, colour)] = line, colour
        return image

    def blitting(canvas, image, pixel):
        box = image.get_rect(topleft=pixel)
        if (
            image in lines
            and image.width
            and canvas._opacity > 0.99
            and canvas.surface.get_rect().contains(box)
        ):
            behind = pygame.surfarray.array3d(canvas.surface.subsurface(box))
            inked = pygame.surfarray.array_alpha(image) > 127
            # A rule or a star may cross a few of a line's pixels.
            ratio = np.percentile(contrast(lines[image][1], behind[inked]), 3) if inked.any() else 21
            worst[lines[image]] = min(ratio, worst.get(lines[image], 21))
        blit(canvas, image, pixel)

    def visit(*steps):
        for step in steps:
            game.click(step) if isinstance(step, str) else game.press(step)
            game.wait(1)

    rendering.cache_clear = lines.clear
    monkeypatch.setattr(text, "render", rendering)
    monkeypatch.setattr(Canvas, "_blit", blitting)
    game = offscreen(yard, (1000, 640)).paint()
    visit(
        Action.RIGHT,
        "Settings",
        "Keys",
        Action.BACK,
        Action.BACK,
        "New story",
        Action.CONFIRM,
        Action.CONFIRM,
    )
    visit(Action.HINT, Action.CONFIRM, Action.JOURNAL, Action.BACK, Action.JOURNEY, Action.BACK, Action.BACK)
    visit("Restart the story", Action.BACK, Action.BACK, Action.BAG, Action.CONFIRM, Action.OVERLAY)
    visit(Action.CONFIRM, Action.UNDO)
    play_out(game.run, DirectBot())
    visit(Action.OVERLAY, Action.CONFIRM, Action.CONFIRM)
    assert len(worst) > 150
    outlines = ("The yard", palette.NIGHT), ("A MOODWRIGHT STORY", palette.NIGHT)
    assert {line: ratio for line, ratio in worst.items() if ratio < 4.5 and line not in outlines} == {}


@pytest.mark.parametrize(("ink", "page"), [((60, 50, 40), (245, 235, 210)), ((220, 230, 240), (20, 30, 45))])
def test_a_chosen_reply_can_be_read_even_if_the_accent_is_the_ink(ink, page):
    share = replies._CHOSEN.fill[3] / 255
    assert contrast(ink, share * np.array(ink) + (1 - share) * np.array(page)) >= 4.5
