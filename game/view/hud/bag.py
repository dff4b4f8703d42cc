"""The bag: a row of slots, with one for the player when they have rules of their own."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.pack.terms import PLAYER
from game.sim.commands import Act
from game.sim.offers import likeness
from game.sim.prompts import on_prompt
from game.sim.state import RunState
from game.sim.text import heading
from game.view.palette import GOLD, MIST, NIGHT, faded
from game.view.sprites import Sprites
from game.view.ui import widgets
from game.view.ui.cached_panel import CachedPanel
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action, cap
from game.view.ui.menu import Scroll
from game.view.ui.motion import ease
from game.view.ui.text import ASIDE, SMALL

HEIGHT = 70
_SLOT = 58
_ICON = 42
_GLOW_SECONDS = 1.6


def stacks(run: RunState) -> dict[str, list[str]]:
    """The things in the bag that cannot be told apart, under the first of them."""
    alike: dict[object, list[str]] = defaultdict(list)
    for key in run.bag:
        alike[likeness(run.situation.things[key])].append(key)
    return {keys[0]: keys for keys in alike.values()}


def slots(run: RunState) -> tuple[str, ...]:
    """What cannot be put down comes first, so that nothing else moves it."""
    fixed = _fixed(run)
    return (*fixed, *(it for it in stacks(run) if it not in fixed))


def _fixed(run: RunState) -> list[str]:
    kept = [it for it in stacks(run) if run.pack.items[run.situation.things[it].item].kept]
    return [*kept, PLAYER] if run.offers(PLAYER) else kept


def slot_of(run: RunState, thing: str | None) -> str | None:
    """The thing that stands for this one in the bag."""
    return next((first for first, keys in stacks(run).items() if thing in keys), thing)


def has_own_use(run: RunState, thing: str, *, plain: bool) -> bool:
    return any(isinstance(offer.command, Act) for offer in on_prompt(run, thing, plain=plain))


class Bag:
    """Draws what the player carries, and makes new things glow."""

    def __init__(self, choose: Callable[[str | None], None] | None) -> None:
        """`choose` gets the thing clicked, or None for the bag itself. Without it the bag is only shown."""
        self.places: dict[str, FRect] = {}
        self.plain = False
        """Whether hidden deeds are marked too."""
        self._choose = choose
        self._scroll = Scroll()
        self._cache = CachedPanel()
        self._ages: dict[str, float] = {}

    def update(self, dt: float, run: RunState) -> None:
        ages = {thing: self._ages.get(thing, 0) + dt for thing in (*slots(run), *run.bag)}
        self._ages = ages | {first: min(ages[key] for key in keys) for first, keys in stacks(run).items()}

    def likeliest(self, run: RunState) -> str:
        """The newest slot whose thing has a use of its own, or else the newest. There must be one."""
        things = list(reversed(stacks(run)))
        useful = (it for it in things if has_own_use(run, it, plain=self.plain))
        return next(useful, things[0] if things else PLAYER)

    def draw(self, canvas: Canvas, run: RunState, sprites: Sprites, room: FRect, chosen: str | None) -> FRect:
        """Draw the bag at the bottom left of `room`, keeping `chosen` or else the likeliest in view."""
        things = slots(run)
        fits = max(1, min(10, int((room.width - 130) // _SLOT)))
        fixed = min(len(_fixed(run)), fits - 1)
        follow = things.index(chosen if chosen in things else self.likeliest(run)) - fixed if things else -1
        turning = self._scroll.window(len(things) - fixed, fits - fixed, follow if follow >= 0 else None)
        shown = [*things[:fixed], *(things[fixed + index] for index in turning)]
        icons = [sprites.icon(run.situation.things[thing], canvas.px(_ICON)) for thing in shown]
        ages = [min(self._ages.get(thing, 0), _GLOW_SECONDS) for thing in things]
        key = (
            run.history,
            run.pack,
            run.attention.examined,
            self.plain,
            shown,
            icons,
            ages,
            chosen,
            room.bottomleft,
            cap(Action.BAG),
        )
        paint = partial(
            self._paint, run=run, sprites=sprites, room=room, shown=shown, turning=turning, chosen=chosen
        )
        return self._cache.draw(canvas, key, paint)

    def _paint(
        self,
        canvas: Canvas,
        run: RunState,
        sprites: Sprites,
        room: FRect,
        shown: list[str],
        turning: range,
        chosen: str | None,
    ) -> FRect:
        """`turning` is which of the slots that scroll are in view. Both arrows are at the far end."""
        things = slots(run)
        arrows = 30 * (len(shown) < len(things))
        rect = placed((60 + max(1, len(shown)) * _SLOT + 2 * arrows, HEIGHT), bottomleft=room.bottomleft)
        widgets.panel(canvas, rect)
        self._draw_label(canvas, rect)
        if not things:
            canvas.text("Empty", (rect.x + 58, rect.centery), ASIDE, MIST)
        if turning.start > 0:
            turn = partial(self._scroll.move, -len(turning))
            widgets.icon_button(canvas, "left", (rect.right - 50, rect.centery), turn)
        if arrows and shown[-1] != things[-1]:
            turn = partial(self._scroll.move, len(turning))
            widgets.icon_button(canvas, "right", (rect.right - 19, rect.centery), turn)
        self.places = {
            thing: FRect(rect.x + 55 + slot * _SLOT, rect.y + 8, 54, 54) for slot, thing in enumerate(shown)
        }
        for thing in self.places:
            self._draw_slot(canvas, run, sprites, thing, chosen)
        return rect

    def _draw_label(self, canvas: Canvas, rect: FRect) -> None:
        canvas.icon("bag", (rect.x + 29, rect.y + 22 if self._choose else rect.centery), 22, GOLD)
        if self._choose:
            widgets.key_cap(canvas, cap(Action.BAG), (rect.x + 18, rect.y + 49))
            canvas.hotspot(FRect(rect.x, rect.y, 50, rect.height), partial(self._choose, None))

    def _draw_slot(
        self, canvas: Canvas, run: RunState, sprites: Sprites, thing: str, chosen: str | None
    ) -> None:
        slot, age = self.places[thing], self._ages.get(thing, 0)
        pointed = canvas.hotspot(slot, partial(self._choose, thing) if self._choose else None)
        canvas.box(slot, widgets.POINTED if pointed or thing == chosen else widgets.WELL)
        with canvas.fading(1 - ease(age / _GLOW_SECONDS)):
            canvas.glow(slot.center, 48, faded(GOLD, 0.9))
        icon = sprites.icon(run.situation.things[thing], canvas.px(_ICON))
        canvas.image(icon, (slot.centerx, slot.centery - canvas.slide(16, age / 0.4)))
        if has_own_use(run, thing, plain=self.plain):
            canvas.circle((slot.right - 7, slot.y + 7), 9, NIGHT)
            canvas.icon("spark", (slot.right - 7, slot.y + 7), 15, GOLD)
        if (count := len(stacks(run).get(thing, ()))) > 1:
            badge = placed(
                (canvas.measure(str(count), SMALL) + 12, 20), bottomright=slot.move(3, 3).bottomright
            )
            canvas.box(badge, widgets.PILL)
            canvas.text(str(count), badge.center, SMALL, anchor="center")
        if pointed and chosen is None:
            name = heading(run.pack, thing)
            width = min(360, canvas.measure(name, SMALL)) + 24
            label = placed((width, 28), midbottom=(slot.centerx, slot.y - 14))
            label.clamp_ip(canvas.rect.inflate(-16, 0))
            canvas.box(label, widgets.PILL)
            canvas.text(name, label.center, SMALL, anchor="center", width=label.width - 24)
