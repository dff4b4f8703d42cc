"""Where the lights and the camera that cues ask for are, in the frame being drawn."""

from game.pack.cues import BARRIER
from game.sim.state import RunState
from game.view.stage.actors import ActorLayer
from game.view.stage.beams import Beam
from game.view.stage.camera import Spot
from game.view.stage.endless_map import in_world
from game.view.stage.light import Lamp
from game.view.stage.standing import exit_taken
from game.view.staging.tableau import Anchor, Tableau


def anchored(run: RunState, actors: ActorLayer, anchor: Anchor | None) -> Spot | None:
    if anchor is None:
        return None
    place = anchor.place
    spot = actors.spot_of(place) if isinstance(place, str) else in_world(run, place)
    spot = exit_taken(run)[0] if place == BARRIER else spot
    return spot and (spot[0] + anchor.by[0], spot[1] + anchor.by[1])


def cue_lights(
    run: RunState, actors: ActorLayer, tableau: Tableau, tile: int
) -> tuple[list[Lamp], list[Beam]]:
    """The lamps of the figures and of the cues, and the beams. A cue's glow replaces a figure's own."""
    own = dict[object, Lamp](actors.lamps(tile).items())
    lamps, beams = dict(own), []
    for name, light in tableau.lights.items():
        if spot := anchored(run, actors, light.at):
            (x, y), (dx, dy) = spot, light.at.by
            if light.height is None and (lamp := own.get(light.at.place)):
                x, y = lamp.spot[0] + dx, lamp.spot[1] + dy
            spot = x, y - (light.height or 0)
            if light.beam:
                beams.append(Beam(spot, light.size, light.colour, anchored(run, actors, light.aim)))
            elif light.size >= 0.25:  # in steps, as each size is a new picture
                lamps[name] = Lamp(spot, round(light.size * 2) / 2, colour=light.colour)
            elif name in own:
                lamps[name] = own[name]._replace(reach=min(3, own[name].reach), flame=False)
    return list(lamps.values()), beams
