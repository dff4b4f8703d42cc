"""Scoring a run again under changed content: the same puzzles, and the same actions by name."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from game.affect import plane
from game.pack.model import Area, Pack
from game.puzzle.puzzle import Puzzle, Verdict
from game.rules.apply import Thing, matches, meets, new_thing, rule_of
from game.rules.follow import follow_steps, pair_by_item, rebind
from game.rules.state import RuleState, next_id, open_rules
from game.sim import actions, area_setup, drift, lock_layout, memory, solution
from game.sim.actions import RefusalError
from game.sim.commands import Act
from game.sim.decision_records import HistoryRewrite
from game.sim.director import plans, player_model
from game.sim.exits import open_exits
from game.sim.history import Action, AreaVisit, History, Replan, Snapshot, TriggeredEvent, Turn
from game.sim.pack_changes import PackChanges
from game.sim.revision import with_affect
from game.streams import stream
from game.world import locks
from game.world.grid import Cell, Grid, Position, cell_of, centre, flood
from game.world.placement import place
from game.world.text_map import grew_from
from game.world.walker import Motion


def rescored(pack: Pack, old: Snapshot, before: Pack | None = None) -> HistoryRewrite:
    """The history under `pack`. If an action no longer applies it stops there, and the note says why.

    Given the pack that it was played under, only the visits that the edit bears on are done again.
    """
    changes, as_before = before and PackChanges(before, pack), True
    old = replace(old, arc=old.arc if pack.has_arc(old.arc) else None)
    history: History = ()
    renamed: dict[str, str] = {}
    note, at = None, old.motion.position
    ends = [visit.beats[0].tick for visit in old.story[1:]] + [old.ticks if old.finished else None]
    for visit, end in zip(old.story, ends, strict=True):
        if visit.area not in pack.areas:
            note, as_before = note or f"The area '{visit.area}' is gone.", False
            continue
        if changes and as_before and changes.spares(visit):
            redone, stopped = _felt_again(pack, old.arc, history, visit), None
            renamed.update((key, key) for turn in visit.beats for key in turn.situation.things)
        else:
            redone, stopped = _VisitRescorer(pack, old.arc, visit, renamed).after(history)
            as_before = _leaves_alike(visit, redone) and all(key == now for key, now in renamed.items())
        if end is not None and redone.now.exit_open and stopped is None:
            redone = drift.departed(pack, redone, visit.left.tick if visit.left else end)
        history += (redone,)
        if stopped is None and not redone.now.exit_open and (visit is not old.story[-1] or old.finished):
            stopped = f"The goal of '{visit.area}' is no longer met by what was done there.", redone.now.at
        if stopped is not None:
            note = stopped[0]
            at = at if visit is old.story[-1] else stopped[1]
            break
    if not history:
        return replace(area_setup.enter_area(pack, old, (), pack.areas_from(None)[0], old.seed), note=note)
    if old.story[-1].area not in pack.areas and at == old.motion.position:
        at = history[-1].now.at
    return HistoryRewrite(0, history, actions.standing_room(pack, history[-1], at), note)


def _leaves_alike(old: AreaVisit, new: AreaVisit) -> bool:
    """Whether all but the affect is the same at their ends."""
    was, now = old.now, new.now
    same = replace(now.situation, affect=was.situation.affect) == was.situation
    return same and (old.grid, was.places, was.bag) == (new.grid, now.places, now.bag)


def _felt_again(pack: Pack, arc: str | None, history: History, visit: AreaVisit) -> AreaVisit:
    """The same turns, with the affects that they now have."""
    turns: list[Turn] = []
    for turn in visit.beats:
        if not turns:
            turn = with_affect(turn, area_setup.arrival(pack, history, visit.brought)[0].affect)
        elif turn.step and pack.memory:
            past = memory.Memory(pack, (*history, replace(visit, beats=tuple(turns))), turns[-1].situation)
            turn = felt_after(pack, turns[-1], turn, past.scale(rule_of(pack, turn.step), turn.step))
        else:
            turn = felt_after(pack, turns[-1], turn, turn.scale)
        if isinstance(turn.deed, Replan):
            plan = retargeted(pack, arc, turn.deed.puzzle, turn.situation.affect, turn.situation.passed)
            turn = replace(turn, deed=replace(turn.deed, puzzle=plan))
        turns.append(turn)
    puzzle = retargeted(pack, arc, visit.puzzle, turns[0].situation.affect, turns[0].situation.passed)
    return replace(visit, puzzle=puzzle, beats=tuple(turns), left=None, flat=pack.flat)


def felt_after(pack: Pack, last: Turn, turn: Turn, scale: int) -> Turn:
    """A turn with the affect that it leads to from that of the one before."""
    affect = drift.since(pack, last, turn.tick)
    if turn.step is None:
        return with_affect(turn, affect)
    return with_affect(turn, *actions.felt(pack, rule_of(pack, turn.step), last, affect, scale), scale)


def gone(pack: Pack, old: Snapshot) -> list[str]:
    """A note for each thing that a run names and the pack lacks."""
    turns = [turn for visit in old.story for turn in visit.beats]
    named = {
        "arc": ({old.arc} if old.arc and not pack.has_arc(old.arc) else set(), pack.arcs.keys()),
        "area": ({visit.area for visit in old.story}, pack.areas.keys()),
        "rule": ({rule for visit in old.story for rule in visit.rules + visit.plan.rules}, pack.rules.keys()),
        "item": ({it.item for turn in turns for it in turn.situation.things.values()}, pack.items.keys()),
    }
    return [
        f"The {sort} '{name}' is no longer in the pack."
        for sort, (used, known) in named.items()
        for name in sorted(used - known)
    ]


def resumed(pack: Pack, old: Snapshot, rewrite: HistoryRewrite) -> Snapshot:
    """The run after `rescored`. Walking goes on undisturbed unless the ground has changed."""
    was, now = old.story[-1], rewrite.chapters[-1]
    same_ground = (was.grid, was.now.places, was.now.exit_open) == (
        now.grid,
        now.now.places,
        now.now.exit_open,
    )
    motion = old.motion
    if not same_ground or rewrite.at != motion.position:
        ground = now.grid.ground()
        followers = {
            k: at for k, at in motion.followers.items() if was.area == now.area and cell_of(at) in ground
        }
        motion = Motion(rewrite.at, motion.facing, motion.steering, followers=followers)
    over = (
        old.finished and now.now.exit_open and any(way.to is None for way in open_exits(pack, now).values())
    )
    arc = rewrite.arc or (old.arc if pack.has_arc(old.arc) else None)
    errands = old.errands if (was.area, was.grid) == (now.area, now.grid) else {}
    return replace(old, story=rewrite.chapters, motion=motion, finished=over, arc=arc, errands=errands)


def retargeted(pack: Pack, arc: str | None, puzzle: Puzzle, start: plane.Point, passed: int = 0) -> Puzzle:
    """The same puzzle with the pack's present target and deltas, less the steps whose rules are gone."""
    area = pack.areas[puzzle.area]
    kept = [index for index, step in enumerate(puzzle.steps) if step.rule in pack.rules]
    steps = tuple(puzzle.steps[index] for index in kept)
    needs = tuple(tuple(kept.index(need) for need in puzzle.needs[index] if need in kept) for index in kept)
    deltas = (rule_of(pack, step).affect for step in steps)
    trace = plans.predict_trace(pack, start, deltas, player_model.usual_step(pack))
    wants = tuple(entry for entry in puzzle.wants if all(term.kind in pack.items for term in entry[1]))
    new = replace(puzzle, target=pack.target(area, arc, passed), tolerance=area.tolerance, trace=trace)
    verdict: Verdict = "hit" if new.hit else "best_found"
    return replace(
        new, steps=steps, needs=needs, wants=wants, verdict=puzzle.verdict if new == puzzle else verdict
    )


class _VisitRescorer:
    """Does one visit's actions again. Things may get other ids on the way: `renamed` maps old to new."""

    def __init__(self, pack: Pack, arc: str | None, old: AreaVisit, renamed: dict[str, str]) -> None:
        self._pack, self._arc, self._old, self._renamed = pack, arc, old, renamed
        self._area: Area = pack.areas[old.area]

    def after(self, history: History) -> tuple[AreaVisit, tuple[str, Position] | None]:
        """The visit; and if it stops short, why, and where the player then stood."""
        visit = replace(
            self._opening(history), notes=self._old.notes, spared=self._old.spared, shunned=self._old.shunned
        )
        for old in self._old.beats[1:]:
            try:
                visit = self._again((*history, visit), old)
            except RefusalError as refusal:
                if isinstance(old.deed, TriggeredEvent):  # an event that no longer applies is simply left out
                    continue
                what = f"'{old.deed.step.rule}'" if isinstance(old.deed, Act) else f"'{old.label}'"
                return visit, (f"{what} in '{visit.area}' no longer applies. {refusal}", old.at)
        return replace(visit, take=self._ids(self._old.take), shed=self._ids(self._old.shed)), None

    def _ids(self, keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(self._renamed.get(key, key) for key in keys)

    def _opening(self, history: History) -> AreaVisit:
        pack, first = self._pack, self._old.beats[0]
        brought = None if history else self._old.brought
        situation, bag = area_setup.entered(pack, self._area, history, brought)
        arriving = area_setup.arrival(pack, history, brought)[0]
        carried = (
            {*arriving.things, *(it.id for it in arriving.left_behind.get(self._area.home, ()))}
            if history
            else ()
        )
        spawned_ids = [thing.id for thing in self._old.puzzle.spawned]
        scene = [key for key in first.situation.things if key not in spawned_ids and key not in self._renamed]
        self._renamed.update(pair_by_item(scene, [k for k in situation.things if k not in carried]))
        spawned = self._spawned(situation, self._old.puzzle)
        situation = situation.with_things(spawned)

        turn = replace(
            first,
            situation=situation,
            bag=bag,
            exit_open=meets(pack, situation.things, self._area.alternatives),
        )
        grid, turn = self._placed(turn, history)
        grid = area_setup.with_all_exits(self._area, grid, turn)
        puzzle = retargeted(
            pack, self._arc, replace(self._old.puzzle, spawned=spawned), situation.affect, situation.passed
        )
        visit = AreaVisit(
            self._area.id,
            self._old.seed,
            grid,
            self._rebound(puzzle, situation),
            (turn,),
            flat=pack.flat,
            brought=brought,
        )
        return visit.with_way(solution.first_solution(pack, visit))

    def _spawned(self, situation: RuleState, puzzle: Puzzle) -> tuple[Thing, ...]:
        """What the puzzle spawned, with present props. Each keeps its id unless the scene took that."""
        pack, spawned = self._pack, []
        serials = dict(situation.with_things(puzzle.spawned).serials)
        present = {thing.item: key for key, thing in situation.things.items()}
        for old in puzzle.spawned:
            if old.item not in pack.items or pack.items[old.item].abstract:
                continue
            if pack.items[old.item].unique and old.item in present:
                self._renamed[old.id] = present[old.item]
                continue
            used = int(old.id.rpartition("#")[2]) <= situation.serials.get(old.item, 0)
            present[old.item] = self._renamed[old.id] = next_id(serials, old.item) if used else old.id
            spawned.append(new_thing(pack, self._renamed[old.id], old.item))
        return tuple(spawned)

    def _rebound(self, puzzle: Puzzle, situation: RuleState) -> Puzzle:
        steps = follow_steps(
            self._pack,
            self._area.wanting(puzzle.wants),
            situation,
            puzzle.rules,
            puzzle.steps,
            dict(self._renamed),
        )
        return replace(puzzle, steps=steps) if steps and len(steps) == len(puzzle.steps) else puzzle

    def _placed(self, turn: Turn, history: History) -> tuple[Grid, Turn]:
        """The map and first turn. Things stay put, unless their ground is gone or their letter has moved."""
        old, things = self._old, actions.on_ground(turn)
        if earlier := area_setup.last_time_here(self._pack, self._area, history):
            stood = {**self._places(old.beats[0]), **earlier.now.places}
            grid, sites = area_setup.as_left(self._pack, turn, earlier, stood, old.seed)
            return grid, replace(turn, places=sites, at=centre(grid.start))
        if self._area.ward:
            grid, sites = lock_layout.lay_out_again(self._pack, turn, old, self._places(old.beats[0]))
            return grid, replace(turn, places=sites, at=centre(grid.start))
        # With the old mood, so that trying another target does not move the land under the player.
        grid = area_setup.map_for(self._pack, self._area, old.seed, len(old.beats[0].places), old.grid.mood)
        grid = old.grid if grew_from(old.grid, grid) else grid
        start = centre(grid.start)
        places = self._places(old.beats[0])
        moved = {kind for kind, _ in set(grid.legend) ^ set(old.grid.legend)}
        requests = [
            actions.placement_request(
                self._pack,
                thing,
                places.get(thing.id) if moved.isdisjoint(self._pack.items[thing.item].kinds) else None,
            )
            for thing in things
        ]
        grid, new_places = place(grid, requests, start, stream(old.seed, "placement", old.area))
        return grid, replace(turn, places=new_places, at=start)

    def _places(self, old: Turn) -> Mapping[str, Position]:
        return dict(zip(self._ids(old.places), old.places.values(), strict=True))

    def _again(self, history: History, old: Turn) -> AreaVisit:
        assert old.deed is not None
        pack, visit, now = self._pack, history[-1], history[-1].now
        turn = actions.perform(pack, history, self._deed(now, old.deed), old.tick)
        turn = replace(turn, at=actions.standing_room(pack, visit, old.at), hints=old.hints, lag=old.lag)
        formerly = self._places(old)
        if visit.grid != self._old.grid:
            formerly = self._not_cut_off(visit, turn, formerly)
        trailed = {key: formerly[key] for key in actions.roamers_of(pack, now) if key in formerly}
        before = replace(now, places={**now.places, **trailed})
        settled = actions.place_things(pack, visit, before, turn, formerly)
        as_played = old.exit_open and not old.held and old.drifted is not None  # in format 1, it drifted on
        return actions.with_turn(visit, turn, replace(settled, held=settled.held and not as_played))

    def _not_cut_off(
        self, visit: AreaVisit, turn: Turn, places: Mapping[str, Position]
    ) -> dict[str, Position]:
        """The places that no new wall or gate parts from where that thing, or else the player, has been."""
        ground = visit.grid.ground() - set(
            locks.shut_cells(visit.grid, actions.open_gates(self._pack, visit))
        )
        regions: dict[Cell, Collection[Cell]] = {}

        def region(at: Position) -> Collection[Cell]:
            if cell_of(at) not in regions:
                found = flood(cell_of(at), ground)
                regions.update(dict.fromkeys((*found, cell_of(at)), found))
            return regions[cell_of(at)]

        was = visit.now.places
        return {key: at for key, at in places.items() if cell_of(at) in region(was.get(key, turn.at))}

    def _recast(self, situation: RuleState, action: Replan) -> Replan:
        spawned = self._spawned(situation, action.puzzle)
        puzzle = retargeted(
            self._pack, self._arc, replace(action.puzzle, spawned=spawned), situation.affect, situation.passed
        )
        puzzle = self._rebound(puzzle, situation.with_things(spawned))
        return replace(action, puzzle=puzzle, withdrawn=self._ids(action.withdrawn))

    def _deed(self, now: Turn, action: Action) -> Action:
        if isinstance(action, Replan):
            return self._recast(now.situation, action)
        if not isinstance(action, Act | TriggeredEvent):
            return replace(action, thing=self._renamed.get(action.thing, action.thing))
        rule = self._pack.rules.get(action.step.rule)
        if rule is None:
            raise RefusalError("There is no such rule now.")
        is_open = open_rules(self._pack, self._area, now.situation, events=not rule.by_player, only=rule.id)
        found = rebind(self._pack, is_open or rule.variants, now.situation, action.step, self._renamed)
        if found is None:
            things = now.situation.things.values()
            lacking = [term for term in rule.inputs if not any(matches(self._pack, t, term) for t in things)]
            raise RefusalError(f"It needs {lacking[0]}." if lacking else "Its inputs and outputs do not fit.")
        return replace(action, step=found[0])
