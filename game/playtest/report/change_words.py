"""Edits and changes in the stories, put into words."""

from game.affect.plane import Point
from game.pack.model import Pack
from game.pack.terms import every_line
from game.playtest.comparison.causes import EditedEntry
from game.playtest.comparison.changes import TraitChange
from game.playtest.comparison.edits import Edit
from game.playtest.comparison.traits import Trait
from game.playtest.comparison.versions import VersionComparison
from game.playtest.report.endings import ending_name
from game.playtest.report.table import clipped, listed, shown

_HAPPENS = {
    "unfinished": "the run stops in {}",
    "character": "{} appears",
    "companion": "{} is with the player at the end",
    "ending": "the ending {} is told",
    "route": "the road leads through {}",
    "deed": "{} is done",
    "outcome": "{} happens",
    "thing": "{} appears",
    "event": "{} happens",
    "miss": "{} misses its target",
    "jolt": "{} has a jolt",
}
_SHORT_VALUE = 40


def entry_name(entry: EditedEntry) -> str:
    return entry.id if entry.kind in ("rule", "file") else f"{entry.kind} {entry.id}"


def edit_sentence(entry: EditedEntry) -> str:
    """What was done to one entry, without a full stop."""
    name = f"{entry.kind} {entry.id}"
    if entry.kind == "file":
        return "The maps or the scenery were changed"
    for edit in entry.edits:
        if edit.id == entry.id and edit.changed in (f"{entry.kind} added", f"{entry.kind} removed"):
            return f"The {name} was {edit.changed.split()[-1]}"
    edits = [it for it in entry.edits if it.reach == "play"] or entry.edits
    keys = list(dict.fromkeys(map(_what, edits)))
    first, outcome = edits[0], entry.kind == "rule" and edits[0].id != entry.id
    if len(edits) == 1:
        subject = f"{first.id} in arc {entry.id}" if entry.kind == "arc" else first.id
        if first.changed == "renamed":
            return f"{first.before} was renamed {first.after}"
        if first.changed in ("rule added", "rule removed"):
            return f"The outcome {subject} was {first.changed.split()[-1]}"
        what = f"The pack's `{first.id}`" if first.changed == first.id else f"The {keys[0]} of {subject}"
        values = _values(first)
        if first.reach == "play" and all(len(it) <= _SHORT_VALUE for it in values):
            return "{} went from {} to {}".format(what, *values)
        return (
            f"{what} {'were' if first.changed.endswith('s') and first.changed != first.id else 'was'} changed"
        )
    if len(keys) == 1 and first.changed in ("affect", "target"):
        now = {_values(it)[1] for it in edits}
        whose = f"{len(edits)} outcomes of {entry.id}" if outcome else f"{len(edits)} areas in {name}"
        return f"The {keys[0]} of {whose} " + (f"went to {now.pop()}" if len(now) == 1 else "was changed")
    return f"The {name} was edited ({clipped(', '.join(keys), 60)})"


def _axis(edit: Edit) -> int | None:
    """The one axis on which an affect was changed, if it is only one."""
    if edit.changed == "affect" and isinstance(edit.before, Point) and isinstance(edit.after, Point):
        moved = [axis for axis in (0, 1) if edit.before[axis] != edit.after[axis]]
        return moved[0] if len(moved) == 1 else None
    return None


def _what(edit: Edit) -> str:
    axis = _axis(edit)
    return edit.changed.replace("rule ", "outcome ") if axis is None else ("valence", "arousal")[axis]


def _values(edit: Edit) -> list[str]:
    axis = _axis(edit)
    return [
        shown(it.floats()[axis], "signed")
        if isinstance(it, Point) and axis is not None
        else str(it or "none")
        for it in (edit.before, edit.after)
    ]


def trait_name(versions: VersionComparison, trait: Trait) -> str:
    pack = versions.both
    if trait.ending:
        is_new = any(trait in pair.has for pair in versions.pairs)
        return ending_name(versions.new if is_new else versions.old, trait.ending)
    if trait.kind in ("character", "companion", "thing"):
        name = pack.items[trait.id].name if trait.id in pack.items else trait.id
        return "the " * (name[0].islower() and name.split()[0] not in ("the", "a", "an", "your")) + name
    return trait.id if trait.kind in ("deed", "outcome", "event") else f"'{trait.id}'"


def gloss(pack: Pack, trait: Trait) -> str:
    """A rule's action or an outcome's first words, for a reader who does not know the ids by heart."""
    if trait.kind not in ("deed", "outcome", "event") or not (rule := pack.rule(trait.id)):
        return ""
    plainest = (line.say for line in every_line(rule.text[-1:]) if line.say.strip())
    return clipped(rule.action if trait.kind == "deed" else next(plainest, ""), 48)


def change_clause(versions: VersionComparison, change: TraitChange) -> str:
    what = _HAPPENS[change.trait.kind].format(trait_name(versions, change.trait))
    stories = f"{change.after} of {change.runs} {'story' if change.runs == 1 else 'stories'}"
    clause = f"{what} in {stories}{f' of {change.arc}' * bool(change.arc)}"
    return f"{clause}, {'up' if change.net > 0 else 'down'} from {change.before}"


def cause_of(versions: VersionComparison, change: TraitChange) -> str:
    names = [entry_name(entry) for entry in versions.suspects(change)]
    return f"one of {len(names)} edits" if len(names) > 3 else listed(names, "or") or "not known"
