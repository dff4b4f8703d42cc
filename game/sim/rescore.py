"""Scoring a run again under changed content: the same puzzles, and the same deeds by name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.affect import plane
from game.pack.model import Area, Pack
from game.puzzle.puzzle import Puzzle, Verdict
from game.puzzle.situation import Situation, next_id
from game.puzzle.things import Thing, holds, matches, new_thing
from game.sim import deeds, drifting, siting, staging, ways
from game.sim.commands import Act
from game.sim.deeds import RefusalError
from game.sim.director import habits, plans
from game.sim.endless import reloading
from game.sim.story import Beat, Change, Chapter, Happen, Recast, Retold, Snapshot, Story
from game.streams import stream
from game.world.drawn import grew_from
from game.world.grid import Grid, Position, cell_of, centre
from game.world.placement import place
from game.world.walker import Motion


def reloaded(pack: Pack, old: Snapshot) -> Retold:
    """The whole story under `pack`. If a deed no longer applies it stops there, and the note says why."""
    old = replace(old, arc=old.arc if old.arc in pack.arcs else None)
    if old.story[-1].site:
        return reloading.reloaded(pack, old)
    story: Story = ()
    renamed: dict[str, str] = {}
    note, at = None, old.motion.position
    ends = [chapter.beats[0].tick for chapter in old.story[1:]] + [old.ticks if old.finished else None]
    for chapter, end in zip(old.story, ends, strict=True):
        if chapter.area not in pack.areas:
            note = note or f"The area '{chapter.area}' is gone."
            continue
        redone, stopped = _Redo(pack, old.arc, chapter, renamed).after(story)
        if end is not None and redone.now.exit_open and stopped is None:
            redone = drifting.departed(pack, redone, chapter.left.tick if chapter.left else end)
        story += (redone,)
        if stopped is None and not redone.now.exit_open and (chapter is not old.story[-1] or old.finished):
            stopped = f"The goal of '{chapter.area}' is no longer met by what was done there.", redone.now.at
        if stopped is not None:
            note = stopped[0]
            at = at if chapter is old.story[-1] else stopped[1]
            break
    if not story:
        return replace(staging.opened(pack, old, (), pack.areas_from(None)[0], old.seed), note=note)
    return Retold(0, story, deeds.standing_room(pack, story[-1], at), note)


def resumed(pack: Pack, old: Snapshot, retold: Retold) -> Snapshot:
    """The run after `reloaded`. Walking goes on undisturbed unless the ground has changed."""
    was, now = old.story[-1], retold.chapters[-1]
    same_ground = (was.grid, was.now.places, was.now.exit_open) == (
        now.grid,
        now.now.places,
        now.now.exit_open,
    )
    motion = old.motion
    if not same_ground or retold.at != motion.position:
        ground = now.grid.ground()
        followers = {
            k: at for k, at in motion.followers.items() if was.area == now.area and cell_of(at) in ground
        }
        motion = Motion(retold.at, motion.facing, motion.steering, followers=followers)
    over = old.finished and now.now.exit_open and staging.area_after(pack, now.area) is None
    arc = old.arc if old.arc in pack.arcs else None
    errands = old.errands if was.area == now.area else {}
    return replace(old, story=retold.chapters, motion=motion, finished=over, arc=arc, errands=errands)


def retargeted(pack: Pack, arc: str | None, puzzle: Puzzle, start: plane.Point) -> Puzzle:
    """The same puzzle with the pack's present target and deltas, less the steps whose rules are gone."""
    area = pack.areas[puzzle.area]
    kept = [index for index, step in enumerate(puzzle.steps) if step.rule in pack.rules]
    steps = tuple(puzzle.steps[index] for index in kept)
    needs = tuple(tuple(kept.index(need) for need in puzzle.needs[index] if need in kept) for index in kept)
    trace = plans.course(
        pack, start, (pack.rules[step.rule].affect for step in steps), habits.usual_step(pack)
    )
    new = replace(puzzle, target=pack.target(area, arc), tolerance=area.tolerance, trace=trace)
    verdict: Verdict = "hit" if new.hit else "best_found"
    return replace(new, steps=steps, needs=needs, verdict=puzzle.verdict if new == puzzle else verdict)


class _Redo:
    """One chapter done again. Things may get other ids on the way: `renamed` takes old ids to new."""

    def __init__(self, pack: Pack, arc: str | None, old: Chapter, renamed: dict[str, str]) -> None:
        self._pack, self._arc, self._old, self._renamed = pack, arc, old, renamed
        self._area: Area = pack.areas[old.area]

    def after(self, story: Story) -> tuple[Chapter, tuple[str, Position] | None]:
        """The chapter; and if it stops short, why, and where the player then stood."""
        chapter = replace(self._opening(story), notes=self._old.notes)
        for old in self._old.beats[1:]:
            try:
                chapter = self._again((*story, chapter), old)
            except RefusalError as refusal:
                if isinstance(old.deed, Happen):  # an event that no longer applies is simply left out
                    continue
                what = f"'{old.deed.step.rule}'" if isinstance(old.deed, Act) else f"'{old.label}'"
                return chapter, (f"{what} in '{chapter.area}' no longer applies. {refusal}", old.at)
        return replace(chapter, take=self._ids(self._old.take), shed=self._ids(self._old.shed)), None

    def _ids(self, keys: Iterable[str]) -> tuple[str, ...]:
        return tuple(self._renamed.get(key, key) for key in keys)

    def _opening(self, story: Story) -> Chapter:
        pack, first = self._pack, self._old.beats[0]
        situation, bag = staging.entered(pack, self._area, story)
        carried = staging.arrival(pack, story)[0].things if story else {}
        spawned_ids = [thing.id for thing in self._old.puzzle.spawned]
        scene = [key for key in first.situation.things if key not in spawned_ids and key not in self._renamed]
        self._renamed.update(ways.pair_by_item(scene, [k for k in situation.things if k not in carried]))
        spawned = self._spawned(situation, self._old.puzzle)
        situation = situation.with_things(spawned)

        beat = replace(
            first, situation=situation, bag=bag, exit_open=holds(pack, situation.things, self._area.goals)
        )
        grid, beat = self._placed(beat)
        puzzle = retargeted(pack, self._arc, replace(self._old.puzzle, spawned=spawned), situation.affect)
        chapter = Chapter(self._area.id, self._old.seed, grid, self._rebound(puzzle, situation), (beat,))
        return replace(chapter, beats=(replace(beat, way=ways.first_way(pack, chapter)),))

    def _spawned(self, situation: Situation, puzzle: Puzzle) -> tuple[Thing, ...]:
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

    def _rebound(self, puzzle: Puzzle, situation: Situation) -> Puzzle:
        steps = ways.followed(
            self._pack, self._area, situation, puzzle.rules, puzzle.steps, dict(self._renamed)
        )
        return replace(puzzle, steps=steps) if steps and len(steps) == len(puzzle.steps) else puzzle

    def _placed(self, beat: Beat) -> tuple[Grid, Beat]:
        """Things stay where they were, unless the ground is gone or their letter on the map has moved."""
        old, things = self._old, deeds.on_ground(beat)
        if self._area.ward:
            grid, sites = siting.relaid(self._pack, beat, old, self._places(old.beats[0]))
            return grid, replace(beat, places=sites, at=centre(grid.start))
        # With the old mood, so that trying another target does not move the land under the player.
        grid = staging.map_for(self._pack, self._area, old.seed, len(old.beats[0].places), old.grid.mood)
        grid = old.grid if grew_from(old.grid, grid) else grid
        start = centre(grid.start)
        places = self._places(old.beats[0])
        moved = {kind for kind, _ in set(grid.legend) ^ set(old.grid.legend)}
        wants = [
            deeds.want(
                self._pack,
                thing,
                places.get(thing.id) if moved.isdisjoint(self._pack.items[thing.item].kinds) else None,
            )
            for thing in things
        ]
        grid, new_places = place(grid, wants, start, stream(old.seed, "placement", old.area))
        return grid, replace(beat, places=new_places, at=start)

    def _places(self, old: Beat) -> Mapping[str, Position]:
        return dict(zip(self._ids(old.places), old.places.values(), strict=True))

    def _again(self, story: Story, old: Beat) -> Chapter:
        assert old.deed is not None
        pack, chapter, now = self._pack, story[-1], story[-1].now
        beat = deeds.perform(pack, story, self._deed(now, old.deed), old.tick)
        beat = replace(beat, at=deeds.standing_room(pack, chapter, old.at), hints=old.hints)
        formerly = self._places(old)
        trailed = {key: formerly[key] for key in deeds.roamers_of(pack, now) if key in formerly}
        before = replace(now, places={**now.places, **trailed})
        return deeds.extended(chapter, beat, deeds.settle(pack, chapter, before, beat, formerly))

    def _recast(self, situation: Situation, deed: Recast) -> Recast:
        spawned = self._spawned(situation, deed.puzzle)
        puzzle = retargeted(self._pack, self._arc, replace(deed.puzzle, spawned=spawned), situation.affect)
        puzzle = self._rebound(puzzle, situation.with_things(spawned))
        return replace(deed, puzzle=puzzle, withdrawn=self._ids(deed.withdrawn))

    def _deed(self, now: Beat, deed: Change) -> Change:
        if isinstance(deed, Recast):
            return self._recast(now.situation, deed)
        if not isinstance(deed, Act | Happen):
            return replace(deed, thing=self._renamed.get(deed.thing, deed.thing))
        rule = self._pack.rules.get(deed.step.rule)
        if rule is None:
            raise RefusalError("There is no such rule now.")
        step = ways.rebound(self._pack, rule, now.situation, deed.step, self._renamed)
        if step is None:
            things = now.situation.things.values()
            lacking = [term for term in rule.inputs if not any(matches(self._pack, t, term) for t in things)]
            raise RefusalError(f"It needs {lacking[0]}." if lacking else "Its inputs and outputs do not fit.")
        return replace(deed, step=step)
