"""Where the panels, the bag, the tips and the prompt go during play."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.pack.terms import PLAYER
from game.view.hud import bag
from game.view.interaction import Interaction
from game.view.ui import controls, widgets
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action
from game.view.ui.widgets import MARGIN, Tip

_TIPS = {
    Action.HINT: "Hint",
    Action.MAP: "Map",
    Action.JOURNAL: "Journal",
    Action.JOURNEY: "Feelings",
    Action.BACK: "Menu",
}
_OVERLAY_TIPS = {Action.REGENERATE: "Same seed", Action.RESEED: "New seed", Action.OVERLAY: "Hide"}


class PlayHud:
    """Draws all that lies over the world. Its buttons call `act`, and `hidden` actions have none."""

    def __init__(
        self, interaction: Interaction, act: Callable[[Action], None], hidden: Sequence[Action]
    ) -> None:
        self._interaction, self._act, self._hidden = interaction, act, hidden
        self._view, self._prompt, self._bag = interaction.view, interaction.prompt, interaction.bag
        self._bar = CachedPanel()

    def draw(self, canvas: Canvas, errors: Sequence[str]) -> None:
        view, bottom = self._view, canvas.rect.bottom - MARGIN
        journey = partial(self._act, Action.JOURNEY)
        covered = view.draw_panels(canvas, bottom, journey, self._tips(_OVERLAY_TIPS), errors)
        if not view.telling:
            covered += self._draw_controls(canvas, bottom, covered)
        view.draw_pointers(canvas, covered, self._bag.places)

    def _tips(self, labels: dict[Action, str]) -> list[Tip]:
        return [
            Tip((action,), words, partial(self._act, action))
            for action, words in labels.items()
            if controls.at_hand(action) and action not in self._hidden
        ]

    def _draw_bag_and_tips(self, canvas: Canvas, bottom: float) -> list[FRect]:
        view, run = self._view, self._view.run
        tips = self._tips(_TIPS)
        corner = canvas.rect.right - MARGIN, bottom
        key = corner, [(tip.said, *map(controls.cap, tip.actions)) for tip in tips]
        bar = self._bar.draw(canvas, key, lambda sheet: widgets.tip_bar(sheet, tips, corner, "bottomright"))
        chosen = self._interaction.slot or (
            bag.slot_of(self._view.run, view.hint.thing) if view.hint else None
        )
        chosen = chosen if chosen in bag.slots(run) else None
        mine = [bar, self._bag.draw(canvas, run, view.sprites, FRect(MARGIN, 0, bar.x - 28, bottom), chosen)]
        if not self._interaction.slot:
            mine += self._interaction.tutorial.draw(canvas, (canvas.rect.centerx, bottom - bag.HEIGHT - 14))
        return mine

    def _draw_controls(self, canvas: Canvas, bottom: float, covered: list[FRect]) -> list[FRect]:
        view, run = self._view, self._view.run
        mine = (
            self._draw_bag_and_tips(canvas, bottom)
            if self._view.app.settings.hud or self._interaction.slot
            else []
        )
        if self._interaction.slot in self._bag.places:
            slot, y = self._bag.places[self._interaction.slot], mine[1].top - 8
            sides = [("bottomleft", (slot.left - 8, y)), ("bottomright", (slot.right + 8, y))]
            mine.append(self._prompt.draw(canvas, run, sides, [*covered, *mine]))
        elif (thing := self._prompt.thing) and thing in run.positions:
            pair = view.figure(canvas, thing).union(view.figure(canvas, PLAYER))
            sides = [
                ("midleft", pair.midright),
                ("midright", pair.midleft),
                ("midtop", pair.midbottom),
                ("midbottom", pair.midtop),
            ]
            things = {key: box for key, box in view.things(canvas).items() if key != thing}
            others = list(things.values())
            others += (placed((150, 130), center=view.spot(canvas, at, 0.5)) for at, _ in run.exits)
            avoid = [*covered, *mine, pair.inflate(-4, -4), *others, *view.people(canvas)]
            mine.append(rect := self._prompt.draw(canvas, run, sides, avoid))
            if self._prompt.just_appeared:
                for key, box in things.items():
                    canvas.hotspot(box.clip(rect), partial(self._interaction.walk_to, key))
        return mine
