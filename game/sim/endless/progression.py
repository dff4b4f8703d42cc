"""The progression of the endless journey: each area is a chunk of one map, made as it is needed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from game.pack.model import Area, Pack
from game.sim.commands import Grow, MarkGate
from game.sim.decision_records import HistoryRewrite
from game.sim.endless import crossing
from game.sim.endless.chunk_map import site_of
from game.sim.endless.chunk_visit import with_only_area
from game.sim.endless.quest import Quest
from game.sim.endless.rescore import rescored
from game.sim.endless.streaming import ChunkStreamer
from game.sim.history import AreaVisit, History, RunOptions, Snapshot
from game.sim.progression import Exit
from game.world.endless import ORIGIN, EndlessTerrain, shifted, tile_of
from game.world.grid import Cell, Position
from game.world.terrain import Terrain


class EndlessProgression:
    """See `Progression` for what each method means."""

    seamless = True

    def __init__(self) -> None:
        self._streamer = ChunkStreamer()
        self._quest: Quest | None = None

    def begin(self, pack: Pack, seed: int, first: str | None, options: RunOptions) -> Snapshot:
        return crossing.begin(pack, seed, first, options)

    def exits(self, pack: Pack, visit: AreaVisit) -> Sequence[Exit]:
        return ()

    def way_out(self, pack: Pack, history: History, seed: int) -> Position:
        return self.quest(pack, history, seed).way_out

    def is_leaving(self, visit: AreaVisit, position: Position) -> bool:
        return tile_of(ORIGIN, position) != ORIGIN

    def leave(
        self, pack: Pack, run: Snapshot, to: str | None, places: Mapping[str, Position]
    ) -> HistoryRewrite:
        quest = self.quest(pack, run.story, run.seed)
        return crossing.cross(quest, run, places, partial(self._streamer.selection, quest, run))

    def plan_ahead(self, pack: Pack, run: Snapshot, nodes: int) -> bool:
        return True  # `prepare` has seen to it

    def left_at(self, pack: Pack, history: History, index: int) -> Position:
        following = history[index + 1 : index + 2]
        return site_of(following[0]).came if following else history[index].now.at

    def restart(self, pack: Pack, run: Snapshot, seed: int | None) -> HistoryRewrite:
        return crossing.restart(pack, run, seed)

    def rescore(
        self, pack: Pack, run: Snapshot, *, salvage: bool = False, before: Pack | None = None
    ) -> HistoryRewrite:
        return rescored(pack, run)

    def prepare(self, pack: Pack, run: Callable[[], Snapshot]) -> Grow | MarkGate | None:
        now = run()
        quest = self.quest(pack, now.story, now.seed)
        return self._streamer.advance(quest, now) or quest.mark_due(now.motion.position)

    def quest(self, pack: Pack, history: History, seed: int) -> Quest:
        if self._quest is None or self._quest.atlas.history is not history or self._quest.pack is not pack:
            self._quest = Quest(pack, history, seed)
        return self._quest

    def terrain(self, pack: Pack, history: History, seed: int, solids: Collection[Cell]) -> Terrain:
        quest = self.quest(pack, history, seed)
        return EndlessTerrain(quest.atlas.tiles, quest.atlas.here, {*solids, *quest.shut_nearby()})

    def origin(self, visit: AreaVisit) -> Position:
        return shifted((0, 0), site_of(visit).at, ORIGIN)

    def for_planning(self, pack: Pack, visit: AreaVisit) -> Pack:
        return with_only_area(pack, visit.area, visit.target, site_of(visit).key)

    def upcoming(self, pack: Pack, visit: AreaVisit) -> Sequence[Area]:
        return ()

    def fraction_done(self, pack: Pack, visit: AreaVisit) -> float:
        return 0

    def caption(self, pack: Pack, visit: AreaVisit) -> str:
        return f"Stretch {site_of(visit).number}"
