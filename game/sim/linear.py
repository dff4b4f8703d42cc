"""The progression of a story: the pack's areas in the order written, each left by its one exit."""

from collections.abc import Callable, Collection, Mapping, Sequence

from game.pack.model import Area, Pack
from game.sim import area_setup, rescore
from game.sim.history import AreaVisit, History, HistoryRewrite, RunOptions, Snapshot
from game.sim.progression import Exit
from game.sim.salvage import salvaged
from game.world.grid import Cell, Position, cell_of, centre
from game.world.terrain import Terrain


class LinearProgression:
    """See `Progression` for what each method means."""

    seamless = False

    def begin(self, pack: Pack, seed: int, first: str | None, options: RunOptions) -> Snapshot:
        return area_setup.begin(pack, seed, first, options)

    def exits(self, pack: Pack, visit: AreaVisit) -> Sequence[Exit]:
        to = next((area.id for area in self.upcoming(pack, visit)), None)
        return [Exit(centre(visit.grid.exit), to)] if visit.now.exit_open else []

    def way_out(self, history: History, seed: int) -> Position:
        return self.left_at(history, -1)

    def is_leaving(self, visit: AreaVisit, position: Position) -> bool:
        return cell_of(position) == visit.grid.exit

    def leave(self, pack: Pack, run: Snapshot, places: Mapping[str, Position]) -> HistoryRewrite:
        return area_setup.enter_area(pack, run, run.story, self.upcoming(pack, run.story[-1])[0], run.seed)

    def left_at(self, history: History, index: int) -> Position:
        return centre(history[index].grid.exit)

    def restart(self, pack: Pack, run: Snapshot, seed: int | None) -> HistoryRewrite:
        last = run.story[-1]
        seed = last.seed if seed is None else seed
        return area_setup.enter_area(pack, run, run.story[:-1], pack.areas[last.area], seed)

    def rescore(self, pack: Pack, run: Snapshot, *, salvage: bool = False) -> HistoryRewrite:
        rewrite = rescore.rescored(pack, run)
        return salvaged(pack, run, rewrite) if salvage and rewrite.note else rewrite

    def prepare(self, pack: Pack, run: Callable[[], Snapshot]) -> None:
        return None

    def chunks(self, history: History) -> None:
        return None

    def terrain(self, history: History, solids: Collection[Cell]) -> Terrain:
        return Terrain(history[-1].grid, solids, history[-1].now.exit_open)

    def origin(self, visit: AreaVisit) -> Position:
        return 0, 0

    def for_planning(self, pack: Pack, visit: AreaVisit) -> Pack:
        return pack

    def upcoming(self, pack: Pack, visit: AreaVisit) -> Sequence[Area]:
        return pack.areas_from(visit.area)[1:]

    def fraction_done(self, pack: Pack, visit: AreaVisit) -> float:
        return (list(pack.areas).index(visit.area) + visit.now.exit_open) / len(pack.areas)

    def caption(self, pack: Pack, visit: AreaVisit) -> str:
        return f"Place {list(pack.areas).index(visit.area) + 1} of {len(pack.areas)}"

    def archive(self, history: History) -> History:
        return ()
