"""Carrying out what the director proposes."""

from __future__ import annotations

from dataclasses import replace

from game.pack.model import Pack
from game.sim import deeds, words
from game.sim import events as ev
from game.sim.director.mind import Proposal
from game.sim.director.sight import View
from game.sim.story import Beat, Chapter, DeadEnd, Directed, Happen, Recast, Story


def decide(pack: Pack, story: Story, before: Beat, proposal: Proposal) -> Directed:
    """`before` is the present: the last beat, with everyone where they stand now."""
    if proposal.deed is None:
        return Directed(proposal.note, way=proposal.way)
    chapter, beat = story[-1], _beat(pack, story, before, proposal.deed, proposal.note.tick)
    view = View.around(chapter.grid, before.at)
    settled = deeds.settle(pack, chapter, before, beat, shunned=view.shows)
    return Directed(proposal.note, proposal.deed, settled)


def _beat(pack: Pack, story: Story, before: Beat, deed: Happen | Recast, tick: int) -> Beat:
    return replace(deeds.perform(pack, story, deed, tick), at=before.at)


def carry_out(pack: Pack, story: Story, before: Beat, turn: Directed) -> tuple[Chapter, list[ev.Event]]:
    chapter = replace(story[-1], notes=(*story[-1].notes, turn.note))
    if turn.deed is None or turn.settled is None:
        if turn.way is not None:
            chapter = replace(chapter, beats=(*chapter.beats[:-1], replace(chapter.now, way=turn.way)))
        return chapter, [ev.HintOffered()] if turn.note.kind == "hint" else []
    chapter = deeds.extended(chapter, _beat(pack, story, before, turn.deed, turn.note.tick), turn.settled)
    beat = chapter.now
    if isinstance(turn.deed, Happen):
        did = deeds.acted(pack, before, beat)
        happened = ev.Happened(
            did.step, did.text or words.sentence(beat.label), did.before, did.after, did.position
        )
        return chapter, [happened, ev.ExitOpened()] if beat.exit_open and not before.exit_open else [happened]
    view = View.around(chapter.grid, before.at)
    new = [thing.id for thing in turn.deed.puzzle.spawned]
    told = tuple(key for key in new if turn.deed.mend or view.shows(beat.places[key]))
    if not told and not turn.deed.mend:
        return chapter, []
    return chapter, [ev.Mended(words.mending(pack, pack.areas[chapter.area], beat, told), told)]


def dead_end(chapter: Chapter, mended: bool) -> DeadEnd:
    fatal = words.fatal(chapter)
    return DeadEnd(chapter.id, fatal.tick, fatal.step.rule if fatal.step else "", mended)
