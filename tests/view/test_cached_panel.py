"""A kept panel looks and clicks like one that is drawn anew."""

import pygame
from pygame import FRect

from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas

BUTTON = FRect(40, 40, 60, 30)


def click():
    pass


def frame(kept, colour, painted, pointer=None):
    def paint(sheet):
        painted.append(colour)
        sheet.surface.fill("white" if sheet.hotspot(BUTTON, click) else colour, BUTTON)
        return BUTTON.copy()

    canvas = Canvas(pygame.Surface((200, 120)), 1)
    canvas.pointer = pointer
    kept.draw(canvas, colour, paint)
    assert canvas.hotspot_at(BUTTON.center) == (BUTTON, click)
    return canvas.surface.get_at((50, 50))


def test_a_settled_panel_is_copied_but_still_answers_to_the_pointer_and_to_change():
    kept, painted = CachedPanel(), []
    for _ in range(20):
        frame(kept, "red", painted)
    painted.clear()
    assert frame(kept, "red", painted) == pygame.Color("red")
    assert not painted
    assert frame(kept, "red", painted, BUTTON.center) == pygame.Color("white")
    assert frame(kept, "red", painted) == pygame.Color("red")
    assert frame(kept, "blue", painted) == pygame.Color("blue")
