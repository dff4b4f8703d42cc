"""The progression of a story: the pack's areas, each left by one of its exits."""

from collections.abc import Callable, Collection, Mapping, Sequence

from game.pack.model import Area, Pack
from game.puzzle.jobs import Job
from game.puzzle.search import planned_arrival
from game.sim import area_setup, rescore
from game.sim.area_setup import PlannedArea
from game.sim.decision_records import HistoryRewrite
from game.sim.exits import exits_of, open_exits, way_on
from game.sim.history import AreaVisit, History, RunOptions, Snapshot
from game.sim.progression import Exit
from game.sim.salvage import salvaged
from game.world.grid import Cell, Position, cell_of, centre
from game.world.terrain import Terrain


class StoryProgression:
    """See `Progression` for what each method means."""

    seamless = False

    def __init__(self) -> None:
        self._ahead: dict[str, Job[PlannedArea]] = {}
        self._planned_from: tuple[Pack, Snapshot] | None = None

    def begin(self, pack: Pack, seed: int, first: str | None, options: RunOptions) -> Snapshot:
        return area_setup.begin(pack, seed, first, options)

    def exits(self, pack: Pack, visit: AreaVisit) -> Sequence[Exit]:
        return [Exit(centre(cell), way.to) for cell, way in open_exits(pack, visit).items()]

    def way_out(self, pack: Pack, history: History, seed: int) -> Position:
        visit = history[-1]
        chosen = way_on(pack, visit, seed)
        cells = (cell for cell, way in exits_of(pack, visit).items() if chosen and way[:3] == chosen[:3])
        return centre(next(cells, visit.grid.exit))

    def is_leaving(self, visit: AreaVisit, position: Position) -> bool:
        return cell_of(position) in visit.grid.exits

    def leave(
        self, pack: Pack, run: Snapshot, to: str | None, places: Mapping[str, Position]
    ) -> HistoryRewrite:
        assert to is not None
        begun, self._ahead = self._plans_after(pack, run).get(to), {}
        return area_setup.enter_area(pack, run, run.story, pack.areas[to], run.seed, begun=begun)

    def plan_ahead(self, pack: Pack, run: Snapshot, nodes: int) -> bool:
        ahead = self._plans_after(pack, run)
        for way in open_exits(pack, run.story[-1]).values():
            if way.to is not None and way.to not in ahead:
                ahead[way.to] = Job(area_setup.plan_area(pack, run, run.story, pack.areas[way.to], run.seed))
        return all(job.advance(nodes) for job in ahead.values())

    def _plans_after(self, pack: Pack, run: Snapshot) -> dict[str, Job[PlannedArea]]:
        """Those under way. They hold until the next turn, as the affect stays once the goal is met."""
        was = self._planned_from
        if not (was and was[0] is pack and _ends_alike(was[1], run)):
            self._ahead, self._planned_from = {}, (pack, run)
        return self._ahead

    def left_at(self, pack: Pack, history: History, index: int) -> Position:
        visit, to = history[index], next((it.area for it in history[index + 1 :]), None)
        exits = open_exits(pack, visit) or exits_of(pack, visit)
        return centre(next((cell for cell, way in exits.items() if way.to == to), visit.grid.exit))

    def restart(self, pack: Pack, run: Snapshot, seed: int | None) -> HistoryRewrite:
        last = run.story[-1]
        area, seed = pack.areas[last.area], last.seed if seed is None else seed
        brought = last.brought and Job(planned_arrival(pack, area, seed, run.arc)).outcome()
        return area_setup.enter_area(pack, run, run.story[:-1], area, seed, brought)

    def rescore(
        self, pack: Pack, run: Snapshot, *, salvage: bool = False, before: Pack | None = None
    ) -> HistoryRewrite:
        rewrite = rescore.rescored(pack, run, before)
        return salvaged(pack, run, rewrite) if salvage and rewrite.note else rewrite

    def prepare(self, pack: Pack, run: Callable[[], Snapshot]) -> None:
        return None

    def quest(self, pack: Pack, history: History, seed: int) -> None:
        return None

    def terrain(self, pack: Pack, history: History, seed: int, solids: Collection[Cell]) -> Terrain:
        return Terrain(history[-1].grid, solids, open_exits(pack, history[-1]))

    def origin(self, visit: AreaVisit) -> Position:
        return 0, 0

    def for_planning(self, pack: Pack, visit: AreaVisit) -> Pack:
        return pack

    def upcoming(self, pack: Pack, visit: AreaVisit) -> Sequence[Area]:
        return [pack.areas[name] for name in pack.routes.longest_from(visit.area)[1:]]

    def fraction_done(self, pack: Pack, visit: AreaVisit) -> float:
        passed, whole = _progress(pack, visit)
        return (passed + visit.now.exit_open) / whole

    def caption(self, pack: Pack, visit: AreaVisit) -> str:
        passed, whole = _progress(pack, visit)
        return f"Place {passed + 1} of {whole}"


def _ends_alike(was: Snapshot, run: Snapshot) -> bool:
    old, new = was.story[-1], run.story[-1]
    return old.beats is new.beats and (old.reached, was.rewinds) == (new.reached, run.rewinds)


def _progress(pack: Pack, visit: AreaVisit) -> tuple[int, int]:
    """How many areas came before a visit, and how many the story has by the longest route on."""
    passed = visit.now.situation.passed or pack.routes.depth[visit.area]
    return passed, passed + 1 + pack.routes.left[visit.area]
