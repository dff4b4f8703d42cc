"""The title screen, where the arc and the seed are chosen."""

import time
from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.affect.arcs import fit
from game.affect.names import GISTS
from game.pack.model import Pack
from game.sim.feeling import word_at
from game.storage.finished_arcs import finished_arcs
from game.storage.recent_packs import recent_packs
from game.view.app import Screen
from game.view.arc_chart import arc_label, curve, draw_strip
from game.view.backdrop import draw_backdrop
from game.view.drawing.from_title import draw_own_arc
from game.view.hud.cards import draw_errors_aside
from game.view.navigator_interface import Navigation
from game.view.palette import CREAM, GOLD, LEAF, MIST, NIGHT
from game.view.plane import LIVED, PLANNED, legend
from game.view.screens.dialog import Dialog
from game.view.settings.screen import SettingsScreen
from game.view.ui import widgets
from game.view.ui.canvas import Canvas, placed
from game.view.ui.controls import Action, digit_of, on_gamepad
from game.view.ui.menu import Entry, Menu
from game.view.ui.motion import ease
from game.view.ui.text import DISPLAY, LABEL, SMALL, Style, humanise

_WIDTH = 380
_ARC_CARD = 190
_OUTLINE = (-1, -1), (1, -1), (-1, 1), (1, 1)
_LONGEST_SEED = 10**9


class TitleScreen(Screen):
    """The main menu, and a card that shows the chosen arc."""

    def __init__(self, navigator: Navigation) -> None:
        super().__init__(navigator.app)
        self._navigator = navigator
        navigator.arc = navigator.arc or self._as_written()
        self._saves = navigator.session.saves()
        self._saved = bool(self._saves)
        here = navigator.session.pack.path
        self._others = {
            path: title for path, title in recent_packs().items() if not here or path != here.resolve()
        }
        self._others = {} if navigator.options.for_players else self._others
        self._finished = finished_arcs(navigator.session.pack)
        self._drawn: str | None = None
        self._seed_row = self._saved + 1 + navigator.shows_arc + self._can_draw()
        self._typing, self._told = False, ""
        self._menu = Menu(self.app.sounds.play, 38)
        self._menu.entries = self._entries()

    def _entries(self) -> list[Entry]:
        navigator = self._navigator
        seed = f"{navigator.seed}|" if self._typing else f"{navigator.seed}"
        if self._menu.index == self._seed_row and not self._typing:
            seed = f"shuffle{'' if on_gamepad() else ', or type'}  ·  {seed}"
        arc = arc_label(navigator.session.pack, navigator.arc)
        journey = "The story" if navigator.session.endless else "Endless journey"
        return [
            *[Entry("Continue", "play", navigator.resume)] * self._saved,
            Entry("New journey" if navigator.session.endless else "New story", "book", navigator.begin),
            *[Entry("Arc", "journey", partial(self._turn_arc, 1), arc)] * navigator.shows_arc,
            *[Entry("Draw your own", "brush", partial(draw_own_arc, navigator))] * self._can_draw(),
            *[Entry("Seed", "dice", self._shuffle, seed)] * navigator.shows_seed,
            *[Entry(journey, "flag", navigator.change_journey)] * self._has_journey(),
            *[Entry("Other saves", "undo", self._offer_saves)] * (len(self._saves) > 1),
            *[Entry("Recent packs", "home", self._offer_others)] * bool(self._others),
            Entry("Settings", "sliders", lambda: self.app.push(SettingsScreen(self.app))),
            Entry("Quit", "door", self.app.leave),
        ]

    def _can_draw(self) -> bool:
        """Not for the endless journey, which has no set places to plan."""
        return self._navigator.shows_arc and not self._navigator.session.endless

    def _has_journey(self) -> bool:
        """A pack with none borrows the game's, unless it is an app or has a title picture of its own."""
        pack, borrows = self._navigator.session.pack, not self._navigator.options.for_players
        return pack.endless is not None or (
            borrows and not self._navigator.sprites.resources.own("backdrop", "title")
        )

    def _arcs(self) -> list[str | None]:
        """Those that the pack offers, one that was drawn, and one that was asked for by name."""
        pack, chosen = self._navigator.session.pack, self._navigator.arc
        offered = pack.arcs if pack.offered_arcs is None else pack.offered_arcs
        self._drawn = chosen if pack.drawn_shape(chosen) else self._drawn
        drawn = [self._drawn] * pack.has_arc(self._drawn)
        return list(dict.fromkeys((self._as_written(), *offered, *drawn, chosen)))

    def _as_written(self) -> str | None:
        """The offered arc that has the areas' own targets, if any, so that it is not offered twice."""
        pack = self._navigator.session.pack
        alike = (
            it
            for it in pack.offered_arcs or ()
            if all(pack.target(area, it) == area.target for area in pack.areas.values())
        )
        return next(alike, None)

    def _turn_arc(self, step: int) -> None:
        arcs = self._arcs()
        self._navigator.arc = arcs[(arcs.index(self._navigator.arc) + step) % len(arcs)]

    def _shuffle(self) -> None:
        self._navigator.shuffle()
        self._typing = False

    def _offer_saves(self) -> None:
        entries = [
            Entry(
                save.caption or "A saved game",
                "play",
                partial(self._navigator.resume, save.path),
                time.strftime("%d %b, %H:%M", time.localtime(save.saved)),
            )
            for save in self._saves[1:]
        ]
        self.app.push(Dialog(self.app, "Other saves", "", entries))

    def _offer_others(self) -> None:
        entries = [
            Entry(title, "book", partial(self._navigator.open_pack, path), f"{path.parent.name}/{path.name}")
            for path, title in self._others.items()
        ]
        self.app.push(Dialog(self.app, "Recent packs", "", entries))

    def handle(self, event: pygame.Event) -> bool:
        """Digits type a seed, wherever the menu is."""
        navigator, digit = self._navigator, digit_of(event)
        if not navigator.shows_seed:
            return False
        if digit is not None:
            typed = navigator.seed * 10 + digit if self._typing else digit
            navigator.seed = typed if typed < _LONGEST_SEED else navigator.seed
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_BACKSPACE:
            navigator.seed = abs(navigator.seed) // 10
        else:
            return False
        self._typing = True
        self._menu.index = self._seed_row
        return True

    def act(self, action: Action) -> None:
        typed, self._typing = self._typing, False
        if typed and action is Action.CONFIRM:
            self._menu.index = int(self._saved)  # Enter ends the typing, and must not shuffle it away
        elif action is Action.EDIT:
            self._navigator.edit()
        elif action in (Action.LEFT, Action.RIGHT) and self._navigator.shows_arc:
            self.app.sounds.play("move")
            self._turn_arc(1 if action is Action.RIGHT else -1)
        else:
            self._menu.act(action)

    def update(self, dt: float) -> None:
        self._navigator.watch(dt)

    def linger(self, dt: float) -> bool:
        self.age += dt
        return True

    def draw(self, canvas: Canvas) -> None:
        with self.app.resolution.reduced(canvas.surface) as behind:
            draw_backdrop(behind, self._navigator.sprites, self.clock)
        if not self.on_top:
            return
        self._menu.entries = self._entries()
        x, title = canvas.rect.width * 0.07, self._navigator.session.pack.title
        room = canvas.rect.width * 0.46
        style, lines = _headline(canvas, title, room)
        card = _ARC_CARD * self._navigator.shows_arc
        menu = self._menu.height(canvas.rect.height - len(lines) * style.leading - 72 - card)
        height = 34 + len(lines) * style.leading + menu + 34 + card
        y = (canvas.rect.height - height) * 0.45 + canvas.slide(14, self.age / 0.7)
        with canvas.fading(ease(self.age / 0.5)):
            subtitle = self._navigator.sprites.resources.theme.subtitle
            for dx, dy in _OUTLINE:  # so that it can be read on any picture
                widgets.caption(canvas, subtitle, (x + 4 + dx, y + 10 + dy), NIGHT, room)
                canvas.lines(lines, (x + 1.5 * dx, y + 17 + 2 * dy), style, NIGHT)
            widgets.caption(canvas, subtitle, (x + 4, y + 10), GOLD, room)
            rect = FRect(x, canvas.lines(lines, (x, y + 16), style, CREAM) + 18, _WIDTH, menu + 24)
            canvas.box(rect, widgets.PANEL)
            self._menu.draw(canvas, rect.inflate(-24, -24))
            if card:
                self._draw_arc(canvas, FRect(x, rect.bottom + 10, _WIDTH, _ARC_CARD))
        draw_errors_aside(canvas, self._navigator.errors)
        problems = self._navigator.sprites.resources.problems
        if problems and problems[-1] != self._told:
            self._told = problems[-1]
            self.app.notices.say(self._told, "warning")

    def _draw_arc(self, canvas: Canvas, card: FRect) -> None:
        pack, arc = self._navigator.session.pack, self._navigator.arc
        canvas.box(card, widgets.PANEL)
        name = arc_label(pack, arc)
        canvas.text(name, (card.centerx, card.y + 23), LABEL, GOLD, "center", card.width - 40)
        canvas.text(
            self._navigator.sprites.resources.theme.arcs.get(arc or "")
            or _gist(pack, arc, len(self._arcs()) > 1),
            (card.centerx, card.y + 45),
            SMALL,
            CREAM,
            "center",
            card.width - 24,
        )
        self._draw_choices(canvas, FRect(card.x + 20, card.bottom - 32, card.width - 40, 24))
        strip = FRect(card.x + 46, card.y + 61, card.width - 92, card.height - 118)
        inner = draw_strip(canvas, strip)
        if len(self._arcs()) > 1:
            widgets.icon_button(canvas, "left", (card.x + 24, strip.centery), partial(self._turn_arc, -1))
            widgets.icon_button(canvas, "right", (card.right - 24, strip.centery), partial(self._turn_arc, 1))
        targets = pack.route_targets(arc)
        if not targets:
            canvas.text(
                "No targets: any feeling will do", (card.centerx, card.bottom - 44), SMALL, MIST, "center"
            )
            return
        targets = [pack.start, *targets] if len(targets) < 3 else targets
        timed = [(index / (len(targets) - 1), target) for index, target in enumerate(targets)]
        PLANNED.draw(canvas, curve(inner, timed, 1))
        LIVED.draw(canvas, curve(inner, timed, 0), 1.3)
        for spot in curve(inner, timed, 0):
            canvas.circle(spot, 3.5, CREAM)
        marks = [("how pleasant", LIVED), ("how stirred", PLANNED)]
        legend(canvas, marks, (card.x + 78, card.bottom - 44))

    def _draw_choices(self, canvas: Canvas, row: FRect) -> None:
        """A bead for each arc, ticked if it has been played to the end."""
        arcs = self._arcs()
        step = min(26, row.width / len(arcs))
        for index, arc in enumerate(arcs):
            bead = placed(
                (step, row.height), center=(row.centerx + (index - (len(arcs) - 1) / 2) * step, row.centery)
            )
            pointed = canvas.hotspot(bead, partial(setattr, self._navigator, "arc", arc))
            done = arc in self._finished
            canvas.circle(bead.center, 7 if done else 3, LEAF if done else MIST)
            if done:
                canvas.icon("tick", bead.center, 11, NIGHT)
            if pointed or arc == self._navigator.arc:
                canvas.circle(bead.center, 10, None, GOLD, 1.6)


def _gist(pack: Pack, arc: str | None, others: bool) -> str:
    if arc is None:
        return (
            "Choose an arc to hear the story told another way." if others else "This story is told one way."
        )
    if shape := pack.drawn_shape(arc):
        words = [word for word, _ in groupby(word_at(pack, it) for it in fit(shape, min(4, len(shape))))]
        return humanise(", then ".join(words)) + "."
    return GISTS.get(arc, "One of this story's own arcs.")


def _headline(canvas: Canvas, title: str, width: float) -> tuple[Style, tuple[str, ...]]:
    """The largest type in which the title fits its room."""
    for size, most in ((64, 1), (52, 1), (42, 2), (34, 2), (27, 3)):
        style = DISPLAY._replace(size=size)
        if len(canvas.wrap(title, style, width)) <= most:
            break
    return style, canvas.wrap(title, style, width, most)
