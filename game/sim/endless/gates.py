"""The things that stand in the gates of a tile, and what a stay there did with keys and gates."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from math import isqrt

from game.pack.locks.world import opens_a_gate, world_locks
from game.pack.model import Pack
from game.rules.apply import Thing, at_hand, new_thing, shortfall
from game.sim.endless.chunk_map import site_of
from game.sim.endless.chunk_visit import Leg
from game.sim.endless.traveller import TO_A_GATE
from game.sim.history import AreaVisit, Turn
from game.world.endless_regions import TilePair, next_to, pair_of
from game.world.grid import TILE, Cell, Grid, PlacedGate, Position, centre, squared_gap


def gates_on(at: Cell, grid: Grid) -> dict[TilePair, PlacedGate]:
    return {pair_of(at, next_to(at, side)): gate for side, gate in grid.edge_gates.items()}


def gates_of(visit: AreaVisit) -> dict[TilePair, PlacedGate]:
    return gates_on(visit.site.at, visit.grid) if visit.site else {}


def thing_id(pack: Pack, pair: TilePair, gate: PlacedGate) -> str | None:
    """A gate's thing has one number from either side. It has no thing if its lock is gone from the pack."""
    if gate.lock not in world_locks(pack):
        return None
    x, y = (2 * abs(total) - (total < 0) for total in map(sum, zip(*pair, strict=True)))
    return f"{pack.locks[gate.lock].thing}#{(x + y) * (x + y + 1) // 2 + y}"


def things_in(
    pack: Pack, gates: Mapping[TilePair, PlacedGate], is_shut: Callable[[TilePair], object]
) -> Iterator[tuple[Thing, Position]]:
    for pair, gate in gates.items():
        if key := thing_id(pack, pair, gate):
            props = () if is_shut(pair) else (("open", True),)
            yield new_thing(pack, key, pack.locks[gate.lock].thing, props), centre(gate.post)


def with_things(visit: AreaVisit, standing: Iterable[tuple[Thing, Position]]) -> AreaVisit:
    """The visit with those things in every turn."""
    found = list(standing)

    def with_them(turn: Turn) -> Turn:
        things = {**turn.situation.things, **{thing.id: thing for thing, _ in found}}
        places = {**turn.places, **{thing.id: at for thing, at in found}}
        return replace(turn, situation=replace(turn.situation, things=things), places=places)

    return replace(visit, beats=tuple(map(with_them, visit.beats))) if found else visit


def thing_ids(pack: Pack, visit: AreaVisit) -> set[str | None]:
    return {thing_id(pack, pair, gate) for pair, gate in gates_of(visit).items()}


def blocked_cells(pack: Pack, visit: AreaVisit) -> Iterator[Cell]:
    """The cells of the tile's gates that are shut."""
    for pair, gate in gates_of(visit).items():
        thing = visit.now.situation.things.get(thing_id(pack, pair, gate) or "")
        yield from gate.cells if thing and not thing.props.get("open") else ()


def keys_held(pack: Pack, turn: Turn) -> list[str]:
    """The locks that the player can open."""
    held = at_hand(pack, turn.situation.things, turn.bag)
    return [name for name in world_locks(pack) if not shortfall(pack, held, pack.locks[name].key)]


def leg_of(pack: Pack, visit: AreaVisit, end: Position) -> Leg:
    """What a visit has added to the quest by the time that the player stands at `end`."""
    spots = pairwise((*(turn.at for turn in visit.beats), end))
    used = [turn.step.inputs[0] for turn in visit.beats if turn.step and opens_a_gate(turn.step.rule)]
    held = [keys_held(pack, turn) for turn in visit.beats]
    return Leg(
        sum(isqrt(squared_gap(*pair)) for pair in spots) // TILE
        + TO_A_GATE * len(gates_of(visit).keys() & site_of(visit).met),
        tuple(pair for pair, gate in gates_of(visit).items() if thing_id(pack, pair, gate) in used),
        tuple(name for before, after in pairwise(held) for name in after if name not in before),
    )
