"""The endless journey on screen."""

import math

from game.files import ENDLESS
from game.sim import commands as cmd
from game.view.ui.controls import Action
from game.world.grid import centre
from game.world.land.chunks import port


def test_from_the_title_over_a_seam_without_a_jump_or_a_stop(offscreen, yard):
    game = offscreen(yard).paint()
    game.click("Endless journey")
    assert game.navigator.session.pack.path == ENDLESS
    game.click("New journey")
    game.press(Action.BACK)
    run, scene = game.run, game.app.stack[-1].view
    run.do(cmd.WalkTo(centre(port(run.seed, (0, 0), (1, 0)))))
    while run.destination:
        game.wait(1)
    game.wait(1)
    before = scene.stage.to_screen(run.position)
    while run.atlas.here == (0, 0):
        game.press(Action.RIGHT)
    assert math.dist(before, scene.stage.to_screen(run.position)) < 30
    assert math.dist(scene.stage.to_world(scene.stage.to_screen(run.position)), run.position) < 10
    game.wait(1)
    assert game.shows("Stretch 2") and not scene.busy
    game.press(Action.MAP, Action.MAP, Action.JOURNEY)
    assert all(game.shows(run.pack.areas[chapter.area].name[:8]) for chapter in run.history)
    game.navigator.title()
    game.wait()
    game.click("The story")
    assert (game.navigator.session.pack.path, game.navigator.session.endless) == (yard, False)
