"""Using the editor as a designer would: by clicks, drags and keys."""

import time
from pathlib import Path

import pygame

from game.affect.plane import Point

STARTER = (Path(__file__).parent / "garden.yaml").read_text()


class Designer:
    def __init__(self, game, file):
        self.game, self.file, self.shows, self.plane = game, file, game.shows, None

    @property
    def context(self):
        return self.game.navigator.editor.context

    @property
    def pack(self):
        return self.context.worker.pack

    def settle(self):
        self.game.wait()
        while self.context.worker.busy or (self.context.preview.busy and self.game.navigator.editor.on_top):
            time.sleep(0.001)
            self.context.worker.collect()  # the editor does so only as it draws
            self.game.app.update(0)
        self.game.wait()
        return self

    def spot(self, words):
        found = [rect.center for line, rect in self.game.texts if line == words]
        return found[-1] if found else next(r.center for line, r in self.game.texts if line.startswith(words))

    def click(self, *places):
        for place in places:
            self.game.click(self.spot(place) if isinstance(place, str) else place)
            self.settle()

    def key(self, name, mod=0):
        details = {"scancode": getattr(pygame, f"KSCAN_{name.upper()}"), "key": pygame.key.key_code(name)}
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.game.send(kind, mod=mod, **details)
        self.settle()

    def ctrl(self, letter):
        self.key(letter, pygame.KMOD_LCTRL)

    def type(self, text, then="return"):
        self.game.send(pygame.TEXTINPUT, text=text)
        self.settle()
        if then:
            self.key(then)

    def fill(self, where, text):
        self.click(where)
        self.ctrl("a")
        self.type(text)

    def under(self, label, rows=1):
        """The field below a label, scrolled to if need be."""
        self.game.send(pygame.MOUSEMOTION, pos=(400, 300), buttons=(0, 0, 0))
        self.game.send(pygame.MOUSEWHEEL, y=100)
        for _ in range(60):
            self.game.wait()
            places = [
                r for line, r in self.game.texts if line == label and 260 < r.x < 400 and 100 < r.y < 600
            ]
            if places:
                return places[0].x + 150, places[0].centery + 29 * rows
            self.game.send(pygame.MOUSEWHEEL, y=-3)
        raise AssertionError(f"no field {label}")

    def drag(self, start, end, drop=True):
        self.game.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.game.send(pygame.MOUSEMOTION, pos=end, buttons=(1, 0, 0))
        if drop:
            self.game.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
        self.settle()

    def at(self, valence, arousal):
        return self.plane.to_spot(Point.of(valence, arousal))

    def cell(self, x, y):
        painter = self.game.navigator.editor._painter
        return painter._map.x + (x + 0.5) * painter._side, painter._map.y + (y + 0.5) * painter._side

    def saved(self):
        self.ctrl("s")
        return self.file.read_text()
