"""Taking up changed content in a live run, so that a slip in the pack costs nothing that was played."""

from dataclasses import replace

from game.pack.model import Pack
from game.sim.decision_records import HistoryRevision, HistoryRewrite
from game.sim.former_names import with_present_names
from game.sim.history import Snapshot
from game.sim.progression import Progression
from game.sim.rescore import gone
from game.sim.revision import revision_of


class Reloading:
    """One reload. It starts from the run as it was played, if an earlier reload has shortened that."""

    def __init__(self, before: Pack, pack: Pack, run: Snapshot, as_played: Snapshot | None) -> None:
        whole = with_present_names(pack, as_played) if as_played else run
        same_place = (len(whole.story), whole.story[-1].id) == (len(run.story), run.story[-1].id)
        self._whole = replace(whole, motion=run.motion) if same_place else whole
        self._pack = pack
        self._arc = whole.arc if whole.arc != run.arc and pack.has_arc(whole.arc) else None
        # A run from a save may name what had gone already. It cannot be done again, and stays as it is.
        lacked = set(gone(before, run))
        long_gone = lacked and lacked & set(gone(pack, run))
        self._salvage = bool(long_gone)
        self._run, self._before = run, None if as_played or lacked else before
        self._loses = not set(gone(pack, whole)) <= (set() if as_played else long_gone)

    def revision(self, progression: Progression) -> HistoryRevision:
        rewrite = progression.rescore(self._pack, self._whole, salvage=self._salvage, before=self._before)
        note = None if self._salvage and not self._loses else rewrite.note
        return revision_of(self._run.story, replace(rewrite, arc=self._arc, note=note))

    def to_keep(self, rewrite: HistoryRewrite) -> Snapshot | None:
        """The run as it was played, if the rewrite lacks some of it."""
        return self._whole if rewrite.note or self._loses else None
