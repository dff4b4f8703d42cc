"""The stack of screens, and the routing of input to the one on top."""

from __future__ import annotations

from collections.abc import Callable

import pygame

from game.pack.resources import LIBRARY
from game.storage.settings import Settings, SettingsStore
from game.view.resolution import Resolution
from game.view.sound import Sounds
from game.view.ui import controls, look
from game.view.ui.canvas import SMALLEST, Canvas, Click, Spot
from game.view.ui.controls import Action
from game.view.ui.gamepad import Gamepads
from game.view.ui.motion import ease
from game.view.ui.notices import Notices

_SECONDS_NEW = 0.4


class Screen:
    """The base class of screens. Override what you need, and `app.push` it."""

    opaque = True
    """If false, the screen under this one is drawn first."""
    themed = True
    """If false, it and what lies over it keep the default colours and typeface."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.age = 0.0

    @property
    def on_top(self) -> bool:
        return self.app.stack[-1:] == [self]

    @property
    def is_new(self) -> bool:
        """Whether a key or a click may still have been meant for what came before."""
        return self.age < _SECONDS_NEW

    @property
    def clock(self) -> float:
        """The time for decorative animation, in seconds. It stays at 0 with reduced motion."""
        return 0 if self.app.settings.reduced_motion else self.age

    def handle(self, event: pygame.Event) -> bool:
        """The top screen sees each event first. True keeps it from becoming an action or a click."""
        return False

    def act(self, action: Action) -> None:
        """Respond to an action. Only the top screen gets it."""

    def click(self, pixel: Spot) -> None:
        """Respond to a click that hit no hotspot."""

    def update(self, dt: float) -> None:
        """Advance by `dt` seconds. Called for every screen on the stack; see `on_top`."""

    def linger(self, dt: float) -> bool:
        """Called on the top screen during a long search. Move only what decorates; True has it drawn."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw everything, and say with `canvas.hotspot` what can be clicked."""

    def closed(self) -> None:
        """Called when the screen leaves the stack, as all do before the window closes."""


class App:
    """Holds the screens, settings, sounds and input state, and updates and draws the screens."""

    def __init__(self, sounds: Sounds) -> None:
        self.stack: list[Screen] = []
        self.sounds = sounds
        self.resources = LIBRARY
        """Those of the pack that is open."""
        self.hidden: frozenset[Action] = frozenset()
        """The actions that this player is not offered."""
        look.use(LIBRARY)
        self.live = False
        """Whether every frame is drawn and watched, so that slow work is worth spreading over several."""
        self.resolution = Resolution()
        self.notices = Notices()
        self.held: set[int] = set()
        """The scancodes of the keys that are down."""
        self.mouse_held: Spot | None = None
        """The pixel at which the left button is down."""
        self.guard: Callable[[Click], object] | None = None
        """Asks before unsaved work is lost, and then does what it was given."""
        self._pointer: Spot | None = None
        self._pointer_moved = False
        self._drawn: Canvas | None = None
        self.gamepads = Gamepads()
        self._store = SettingsStore()
        controls.show_buttons({})
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self._store.settings

    def change(self, **values: object) -> None:
        """Change some settings, and remember them."""
        told = self._store.trouble
        self._store.change(**values)
        self._apply_settings(told)

    def _apply_settings(self, told: str = "") -> None:
        settings, level = self.settings, self.settings.sound / 100
        controls.bind(settings.keys)
        self.sounds.set_volumes(
            music=settings.music * level, effects=settings.effects * level, steps=settings.steps * level
        )
        if self._store.trouble not in ("", told):
            self.notices.say(self._store.trouble, "warning")

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self._drawn = None

    def pop(self) -> None:
        self._drawn = None
        self.stack.pop().closed()

    def quit(self) -> None:
        while self.stack:
            self.pop()

    def leave(self, then: Click | None = None) -> None:
        """Quit, or do something else that would lose unsaved work, once `guard` agrees."""
        then = then or self.quit
        if self.guard:
            self.guard(then)
        else:
            then()

    def switch(self, screen: Screen) -> None:
        """Make this the only screen."""
        self.quit()
        self.push(screen)

    def handle(self, event: pygame.Event) -> None:
        self._track(event)
        pressed = self._track_gamepads(event)
        if not self.stack or self.stack[-1].handle(event):
            return
        if pressed:
            self._act(pressed)
        elif event.type == pygame.KEYDOWN and (action := controls.action_for(event)):
            self._act(action)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self._act(Action.UP if event.y > 0 else Action.DOWN)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._act(Action.BACK)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._click(event.pos)

    def _track(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.leave()
            case pygame.KEYDOWN if not controls.is_shortcut(event):
                self.held.add(event.scancode)
            case pygame.KEYUP:
                self.held.discard(event.scancode)
            case pygame.WINDOWFOCUSLOST:
                self.held.clear()
                self.mouse_held = None
                self.gamepads.release_all()
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.mouse_held = event.pos if event.type == pygame.MOUSEBUTTONDOWN else None
            case pygame.MOUSEMOTION:
                self.mouse_held = self.mouse_held and event.pos
                self._pointer_moved |= self._pointer not in (None, event.pos)
                self._pointer = event.pos
            case pygame.WINDOWLEAVE | pygame.WINDOWSIZECHANGED | pygame.WINDOWMOVED:
                self._pointer = None  # the next motion may only say where it now is in the window
            case pygame.KEYMAPCHANGED:
                controls.layout_changed()

    def _track_gamepads(self, event: pygame.Event) -> Action | None:
        """The action of a gamepad event, if any. Also makes prompts name the device that was used last."""
        if pressed := self.gamepads.action_of(event):
            controls.show_buttons(self.gamepads.labels(event.instance_id))
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            controls.show_buttons({})
        elif event.type == pygame.CONTROLLERDEVICEADDED and self.gamepads.plug(event.device_index):
            self.notices.say("Gamepad connected", "pad")
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self.gamepads.unplug(event.instance_id)
            controls.show_buttons({})
            self.notices.say("Gamepad disconnected", "pad")
        return pressed

    def _act(self, action: Action) -> None:
        self._drawn = None  # a key may change what the last frame's hotspots meant
        if action is Action.MUTE:
            self.change(sound=not self.settings.sound)
            self.notices.say("Sound on" if self.settings.sound else "Sound off", "sound")
        elif action is Action.FULLSCREEN:
            self.change(fullscreen=not self.settings.fullscreen)
        elif action not in self.hidden:
            self.stack[-1].act(action)

    def _click(self, pixel: Spot) -> None:
        """Send a click to its hotspot. A frame takes only one, so that none lands on what has gone."""
        drawn, self._drawn = self._drawn, None
        if drawn is None:
            return
        hotspot = drawn.hotspot_at(pixel)
        if hotspot is None:
            self.stack[-1].click(pixel)
        elif hotspot[1]:
            hotspot[1]()

    def update(self, dt: float) -> None:
        self.notices.update(dt)
        self.sounds.update(dt)
        for screen in list(self.stack):
            if screen in self.stack:
                screen.age += dt
                screen.update(dt)

    def draw(self, surface: pygame.Surface) -> None:
        if not self.stack:
            return
        if surface.width < SMALLEST[0] or surface.height < SMALLEST[1]:  # a tiling desktop may insist
            self.draw(larger := pygame.Surface([*map(max, surface.size, SMALLEST)]))
            surface.blit(larger, (0, 0))
            return
        self.resolution.adapts = self.live and not self.settings.full_detail
        canvas = Canvas(surface, text_size=self.settings.text_size / 100)
        canvas.pointer_moved, self._pointer_moved = self._pointer_moved, False
        canvas.still = self.settings.reduced_motion
        lowest = max((index for index, screen in enumerate(self.stack) if screen.opaque), default=0)
        look.use(self.resources if self.stack[lowest].themed else LIBRARY)
        for screen in self.stack[lowest:]:
            canvas.forget_hotspots()
            if screen.on_top and self._pointer:
                canvas.pointer = canvas.from_pixel(self._pointer)
            with canvas.fading(1 if screen.opaque else ease(screen.age / 0.2)):
                screen.draw(canvas)
        self.notices.draw(canvas)
        self._drawn = canvas
