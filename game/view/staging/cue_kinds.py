"""What each kind of cue does. Each yields once a frame: how far through it is, or None if that is unknown."""

import math
from collections.abc import Callable, Iterator

from game.pack import cues
from game.pack.cues import StageCue
from game.pack.terms import PLAYER
from game.view.staging.film_set import FilmSet
from game.view.staging.gestures import GESTURES
from game.view.staging.tableau import Mount, Puppet, Spot, StageLight, facing

Playing = Iterator[float | None]

_TILES_A_SECOND = 3.2
_BESIDE = 2
_SILENCE = 20
_LIGHT_SIZES = {False: 6, True: 14}


def _seconds(cue: StageCue, usual: float) -> float:
    return usual if cue.seconds is None else cue.seconds


def _between(start: float, end: float, part: float) -> float:
    return start + (end - start) * part


def _facing(start: Spot, end: Spot, otherwise: str | None) -> str | None:
    return otherwise if math.dist(start, end) < 0.05 else facing(start, end)


def _set_down(film: FilmSet, key: str) -> Puppet:
    """The figure, off whatever it was on, and where it was."""
    spot, height, puppet = film.spot(key), film.tableau.height_of(key), film.tableau.puppet(key)
    puppet.spot, puppet.height, puppet.mount = spot, height, None
    return puppet


def move(film: FilmSet, cue: StageCue) -> Playing:
    key = film.figure(cue.subject)
    start, anchor = film.spot(key), film.anchor(cue.to or "here", cue.by, key)
    end = film.place(cue.to or "here", cue.by, key)
    if isinstance(anchor.place, str) and cue.by is None:  # it stops beside a figure
        gap = (film.size(anchor.place)[0] + film.size(key)[0]) * 0.42
        end = end[0] + math.copysign(gap, start[0] - end[0]), end[1] + 0.1
    was_on = film.tableau.puppet(key).mount
    puppet = _set_down(film, key)
    height, scale = puppet.height, puppet.scale
    top = (0 if was_on else height) if cue.height is None else cue.height
    puppet.facing = _facing(start, end, puppet.facing)
    for part in film.over(_seconds(cue, max(0.4, math.dist(start, end) / _TILES_A_SECOND))):
        puppet.spot = _between(start[0], end[0], part), _between(start[1], end[1], part)
        puppet.height = _between(height, top, part) + 4 * cue.hop * part * (1 - part)
        puppet.scale = _between(scale, cue.scale or scale, part)
        yield part


def face(film: FilmSet, cue: StageCue) -> Playing:
    key = film.figure(cue.subject)
    puppet = film.tableau.puppet(key)
    puppet.facing = _facing(film.spot(key), film.place(cue.to or "here", who=key), puppet.facing)
    yield from film.over(_seconds(cue, 0))


def pose(film: FilmSet, cue: StageCue) -> Playing:
    puppet = film.tableau.puppet(film.figure(cue.subject))
    puppet.pose, puppet.props = cue.how or puppet.pose, {**puppet.props, **dict(cue.props)}
    puppet.tilt = 0 if cue.how == "stand" else puppet.tilt
    yield from film.over(_seconds(cue, 0))


def _mount(film: FilmSet, cue: StageCue, key: str, mount: Mount, usual: float) -> Playing:
    """Get there in a small leap, and stay. `by` shifts the seat."""
    if film.tableau.bears(key, mount.base):
        return
    across, down = cue.by or (0, 0)
    mount = mount._replace(across=mount.across + across, height=mount.height - down)
    seconds = _seconds(cue, usual) * film.in_view(key)
    start, puppet = film.spot(key), _set_down(film, key)
    height, puppet.alpha, puppet.tilt = puppet.height, 1, 0
    puppet.thing = puppet.thing or (film.changed(key) if film.is_new(key) else None)
    for part in film.over(seconds):
        x, y = film.spot(mount.base)
        puppet.spot = _between(start[0], x + mount.across, part), _between(start[1], y + 0.02, part)
        top = film.tableau.height_of(mount.base) + mount.height
        puppet.height = _between(height, top, part) + 1.6 * part * (1 - part)
        puppet.mount = mount if part == 1 and not film.tableau.bears(key, mount.base) else None
        yield part


def carry(film: FilmSet, cue: StageCue) -> Playing:
    who, key = film.figure(cue.who), film.figure(cue.subject, conjure=film.is_carryable(cue.subject))
    return _mount(film, cue, key, Mount(who, 0, 0.25 * film.size(who)[1], held=True), 0.3)


def ride(film: FilmSet, cue: StageCue) -> Playing:
    who, base = film.figure(cue.who), film.figure(cue.subject)
    return _mount(film, cue, who, Mount(base, 0, 0.38 * film.size(base)[1], held=False), 0.5)


def appear(film: FilmSet, cue: StageCue) -> Playing:
    spot = film.place(cue.to, cue.by) if cue.to else None
    key = film.figure(cue.subject, conjure=True)
    alpha, puppet = float(film.in_view(key) and film.tableau.puppet(key).alpha > 0), film.tableau.puppet(key)
    puppet.thing, puppet.props = film.changed(key) or puppet.thing, dict(cue.props)
    if (
        cue.to
        and isinstance(at := film.anchor(cue.to).place, str)
        and math.hypot(*cue.by or (0, 0)) < _BESIDE
    ):
        puppet.part_of = at
    if spot or cue.by or not alpha:
        puppet.spot, puppet.mount = spot or film.place("here", cue.by, key), None
    puppet.height = puppet.height if cue.height is None else cue.height
    puppet.scale = cue.scale or puppet.scale
    for part in film.over(_seconds(cue, 0.3)):
        puppet.alpha = _between(alpha, 1, part)
        yield part


def vanish(film: FilmSet, cue: StageCue) -> Playing:
    puppet = film.tableau.puppet(film.figure(cue.subject))
    alpha = puppet.alpha
    for part in film.over(_seconds(cue, 0.4)):
        puppet.alpha = alpha * (1 - part)
        yield part


def fall(film: FilmSet, cue: StageCue) -> Playing:
    key = film.figure(cue.subject)
    start, end, puppet = film.spot(key), film.place(cue.to or "here", cue.by, key), _set_down(film, key)
    away = end[0] - start[0] or start[0] - film.spot(PLAYER)[0] or 1
    height, tilt = puppet.height, puppet.tilt
    for part in film.over(_seconds(cue, 0.7)):
        puppet.spot = _between(start[0], end[0], part), _between(start[1], end[1], part**2)
        puppet.height = height * (1 - part**2)
        puppet.tilt = _between(tilt, math.copysign(86, away), part**2)
        yield part


def camera(film: FilmSet, cue: StageCue) -> Playing:
    film.tableau.camera = film.anchor(cue.subject, cue.by)
    yield from film.over(_seconds(cue, 1))


def fade(film: FilmSet, cue: StageCue) -> Playing:
    tableau, veil = film.tableau, film.tableau.veil
    tableau.veil_colour = cue.colour or tableau.veil_colour
    for part in film.over(_seconds(cue, 0.8)):
        tableau.veil = _between(veil, cue.subject == "out", part)
        yield part


def shake(film: FilmSet, cue: StageCue) -> Playing:
    shaken = film.tableau if cue.subject == cues.SCREEN else film.tableau.puppet(film.figure(cue.subject))
    for part in film.over(_seconds(cue, 0.5)):
        shaken.shake = 1 - part
        yield part


def light(film: FilmSet, cue: StageCue) -> Playing:
    at, beam, lights = film.anchor(cue.subject, cue.by), cue.how == "beam", film.tableau.own_lights
    name = at.place if cue.how in (None, "glow") else (at.place, cue.how)
    size = _LIGHT_SIZES[beam] if cue.size is None else cue.size
    was = film.tableau.lights.get(name)
    start, end = (size, 0.0) if cue.how == "flash" else (was.size if was else 0, size)
    lights[name] = lamp = StageLight(
        at, start, cue.colour, cue.height, beam, film.anchor(cue.to) if cue.to else None
    )
    for part in film.over(_seconds(cue, 0.5)):
        lamp.size = _between(start, end, part)
        yield part


def burst(film: FilmSet, cue: StageCue) -> Playing:
    x, y = film.place(cue.to or PLAYER, cue.by)
    if not film.skipping:
        film.tableau.bursts.append((str(cue.subject), (x, y - (cue.height or 0))))
    yield from film.over(_seconds(cue, 0))


def weather(film: FilmSet, cue: StageCue) -> Playing:
    film.tableau.own_weather = str(cue.subject)
    yield from film.over(_seconds(cue, 0))


def sound(film: FilmSet, cue: StageCue) -> Playing:
    if cue.subject == cues.SILENCE:
        film.audience.hush(_seconds(cue, _SILENCE))
        return
    if not film.skipping:
        film.audience.sound(str(cue.subject))
    yield from film.over(_seconds(cue, 0))


def say(film: FilmSet, cue: StageCue) -> Playing:
    puppet, words = film.tableau.puppet(film.figure(cue.who)), film.wordings.filled(str(cue.subject))
    for part in film.over(_seconds(cue, 1 + len(words) / 22)):
        puppet.words = words if part < 1 else ""
        yield part


def gesture(film: FilmSet, cue: StageCue) -> Playing:
    """With nobody to do it, the pose just goes on for a moment."""
    if not film.audience.gestures:
        yield from film.over(1.4)
        return
    film.gesture = asked = GESTURES[str(cue.subject)](cue, film.wordings.filled(cue.text))
    player = film.tableau.puppet(PLAYER)
    yield None  # the press that began the deed is no part of it
    while asked.progress < 1 and not film.skipping:
        if asked.update(film.dt, film.hands):
            film.audience.sound("choose")
        player.clock = asked.clock
        yield None
    film.gesture = player.clock = None


def wait(film: FilmSet, cue: StageCue) -> Playing:
    if isinstance(cue.subject, float):
        yield from film.over(cue.subject)
        return
    film.audience.next_page()
    while film.audience.reading():
        yield None


def reveal(film: FilmSet, cue: StageCue) -> Playing:
    film.audience.reveal()
    yield from film.over(_seconds(cue, 0))


KINDS: dict[str, Callable[[FilmSet, StageCue], Playing]] = {
    kind.__name__: kind
    for kind in (
        *(move, face, pose, carry, ride, appear, vanish, fall, camera, fade, shake, light, burst, sound, say),
        *(weather, gesture, wait, reveal),
    )
}
