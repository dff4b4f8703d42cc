"""Which cues are in force: a place's dressing, and over it the scene of whatever is being told."""

import math

from game.affect.plane import NEUTRAL
from game.affect.tone import JOLT
from game.pack.cues import Cues, StageCue
from game.pack.terms import PLAYER
from game.playtest.scenes import scene_wordings
from game.rules.apply import Thing, item_of
from game.rules.text import Wordings
from game.sim import events as ev
from game.sim.state import RunState
from game.view.sprites import Sprites
from game.view.stage.camera import FOOT
from game.view.staging.cutscene import Cutscene
from game.view.staging.film_set import Audience, FilmSet
from game.view.staging.gestures import Gesture, Hands
from game.view.staging.tableau import WALK_BACK, Tableau

_UNSKIPPABLE = 0.8
"""The seconds after a scene begins, a page or a gesture in which a press was meant for that."""
_CURTAIN = (StageCue("fade", "out", seconds=0.35),)
_IN_THE_DARK = (StageCue("wait", 0.4, seconds=0.4),)
"""Time for the camera to come back."""


def _usual_gesture(run: RunState, event: ev.Event) -> Cues:
    """What the player does for a deed that has no cues."""
    if isinstance(event, ev.PickedUp | ev.Dropped):
        return (StageCue("pose", PLAYER, how="crouch", seconds=0.25),)
    if not isinstance(event, ev.Acted):
        return ()
    first, *others = event.step.inputs
    tools = [key for key in others if key in run.bag][:1]
    return (
        StageCue("face", PLAYER, to=item_of(first)),
        *(StageCue("carry", item_of(key)) for key in tools),
        StageCue("pose", PLAYER, how="reach", seconds=0.6),
    )


class StageManager:
    """Runs the scene that holds up play, if any, and says what the stage should draw."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self.scene: Cutscene | None = None
        self.silence = 0.0
        """Seconds of free play for which the music and the markers stay away."""
        self._flourish: Cutscene | None = None
        self._tableau: Tableau | None = None
        self._dressed: tuple[object, Tableau] | None = None
        self._undisturbed, self._change = 0.0, NEUTRAL

    @property
    def gesture(self) -> Gesture | None:
        return self.scene.film.gesture if self.scene else None

    @property
    def may_skip(self) -> bool:
        return self._undisturbed > _UNSKIPPABLE

    def tableau(self, shown: RunState) -> Tableau:
        if self._dressed is None or self._dressed[0] is not shown.context:
            self._dressed = shown.context, Tableau()
            wordings = Wordings(shown.context, shown.situation.things)
            film = FilmSet(self._dressed[1], self._sprites, wordings, shown, shown)
            Cutscene(film, shown.pack.dressing + shown.area.dressing).skip()
        if self._tableau is None:
            return self._dressed[1]
        self._tableau.base = self._dressed[1]
        return self._tableau

    def begin(
        self, cues: Cues, event: ev.Event, before: RunState, after: RunState, audience: Audience
    ) -> None:
        """A scene goes on from the picture that the last one left, unless that has been struck."""
        if self._flourish or self._tableau is None:
            self._flourish, self._tableau = None, Tableau()
        audience.hush = lambda seconds: setattr(self, "silence", seconds)
        film = FilmSet(
            self.tableau(before), self._sprites, scene_wordings(event, before, after), before, after, audience
        )
        self.scene, self._undisturbed = Cutscene(film, cues), 0
        self._change = (
            event.after.minus(event.before) if isinstance(event, ev.Acted | ev.Happened) else NEUTRAL
        )

    def take_it_hard(self) -> None:
        """A deed that is done looks like a success, so after one that hurt, the last picture says so."""
        if self._tableau and self._change.valence <= -JOLT:
            player, stirred = self._tableau.puppet(PLAYER), self._change.arousal >= JOLT
            player.sign = "sweat" if stirred else "tear"
            if player.pose == "stand":
                player.pose = "tremble" if stirred else "slump"

    def close(self, run: RunState) -> None:
        """End the scene. If the player could not simply walk back from it, a fade hides the return."""
        scene, tableau, self.scene, self._change = self.scene, self._tableau, None, NEUTRAL
        if scene is None or tableau is None or not _stranded(run, scene.film):
            return
        if tableau.veil < 1:
            self.scene = Cutscene(scene.film, _CURTAIN)
        else:
            self._tableau = scene.film.tableau = Tableau(
                tableau.base, veil=1, veil_colour=tableau.veil_colour
            )
            self.scene = Cutscene(scene.film, _IN_THE_DARK)

    def flourish(self, run: RunState, event: ev.Event) -> None:
        """Have the player make the usual gesture, which holds nothing up."""
        if cues := _usual_gesture(run, event):
            self._tableau = Tableau()
            film = FilmSet(
                self.tableau(run),
                self._sprites,
                Wordings(run.context, run.situation.things, _involved(run, event)),
                run,
                run,
            )
            self._flourish = Cutscene(film, cues)

    def update(self, dt: float, hands: Hands, *, free: bool) -> None:
        """`free` is whether the player is free to walk about."""
        self.silence = max(0, self.silence - dt * free)
        if self.scene:
            self.scene.film.hands = hands
            self.scene.advance(dt)
            self._undisturbed = (
                0 if self.gesture or self.scene.film.audience.reading() else self._undisturbed + dt
            )
        if self._flourish:
            self._flourish.advance(dt)
            if self._flourish.over:
                self._flourish = self._tableau = None

    def strike(self) -> None:
        """Put everything back as the run has it."""
        self.scene = None
        if self._flourish is None:
            self._tableau = None


def _stranded(run: RunState, film: FilmSet) -> bool:
    """Whether a scene has left the player far away, out of sight, or where nobody can walk."""
    tableau = film.tableau
    if (puppet := tableau.own_puppets.get(PLAYER)) is None:
        return False
    (x, y), home = film.spot(PLAYER), (tableau.base or Tableau()).spot_of(PLAYER, film.home)
    gap = math.hypot(math.dist((x, y), home or (x, y)), tableau.height_of(PLAYER))
    afoot = not run.grid.tile(math.floor(x), math.floor(y - FOOT)).solid
    return gap > (WALK_BACK if afoot else WALK_BACK / 2) or abs(puppet.scale - 1) > 0.1 or puppet.alpha < 0.5


def _involved(run: RunState, event: ev.Event) -> list[Thing]:
    things = run.situation.things
    return [things[key] for key in event.step.inputs if key in things] if isinstance(event, ev.Acted) else []
