"""Carrying out what the director proposes."""

from dataclasses import replace

from game.pack.model import Pack
from game.rules.text import TextContext
from game.sim import actions, text
from game.sim import events as ev
from game.sim.decision_records import DirectorDecision
from game.sim.director.director import Proposal
from game.sim.director.visibility import Viewport
from game.sim.history import AreaVisit, DeadEnd, History, Replan, TriggeredEvent, Turn


def decide(pack: Pack, history: History, before: Turn, proposal: Proposal | None) -> DirectorDecision:
    """Work out where a proposal leaves things. `before` is the last turn, with everyone as they are now."""
    if proposal is None:
        raise actions.RefusalError("The director has nothing to do.")
    if proposal.deed is None:
        return DirectorDecision(proposal.note, way=proposal.way)
    visit, turn = history[-1], _turn(pack, history, before, proposal.deed, proposal.note.tick)
    view = Viewport.around(visit.grid, before.at)
    settled = actions.place_things(pack, visit, before, turn, shunned=view.shows)
    action, note = proposal.deed, proposal.note
    if isinstance(action, Replan) and not action.mend:
        shown = [thing.id for thing in action.puzzle.spawned if view.shows(settled.places[thing.id])]
        if shown:
            reason = f"A new plan would do better, but {text.listing(pack, shown)} would appear in view."
            return DirectorDecision(replace(note, kind="kept", reason=reason, miss=proposal.miss))
    return DirectorDecision(note, action, settled)


def _turn(pack: Pack, history: History, before: Turn, action: TriggeredEvent | Replan, tick: int) -> Turn:
    return replace(actions.perform(pack, history, action, tick), at=before.at)


def carry_out(
    context: TextContext, history: History, before: Turn, decision: DirectorDecision
) -> tuple[AreaVisit, list[ev.Event]]:
    pack = context.pack
    visit = replace(history[-1], notes=(*history[-1].notes, decision.note))
    if decision.deed is None or decision.settled is None:
        if decision.way is not None:
            visit = visit.with_way(decision.way)
        return visit, [ev.HintOffered()] if decision.note.kind == "hint" else []
    unplaced = _turn(pack, history, before, decision.deed, decision.note.tick)
    visit = actions.with_turn(visit, unplaced, decision.settled)
    turn = visit.now
    if isinstance(decision.deed, TriggeredEvent):
        did = actions.acted_event(context, before, turn)
        words = did.text or text.sentence(turn.label)
        happened = ev.Happened(did.step, words, did.before, did.after, did.position, did.feeling)
        return visit, [happened, ev.ExitOpened()] if turn.exit_open and not before.exit_open else [happened]
    view = Viewport.around(visit.grid, before.at)
    new = [thing.id for thing in decision.deed.puzzle.spawned]
    told = tuple(key for key in new if decision.deed.mend or view.shows(turn.places[key]))
    if not told and not decision.deed.mend:
        return visit, []
    return visit, [ev.Mended(text.mending_text(context, pack.areas[visit.area], turn, told), told)]


def dead_end(visit: AreaVisit, mended: bool) -> DeadEnd:
    fatal = text.fatal_turn(visit)
    return DeadEnd(visit.id, fatal.tick, fatal.step.rule if fatal.step else "", mended)
