"""The entries of a pack as the editor sees them: their fields, their errors, new ones, and their uses."""

import re
from functools import cache
from typing import Any, NamedTuple, get_args

from pydantic import WithJsonSchema

from game.affect.plane import Point
from game.authoring.document import PackDocument
from game.authoring.plain import point_to_yaml
from game.authoring.sources import Texts, joined
from game.editor.worker import DocumentWorker
from game.pack.diagnostics import Diagnostic
from game.pack.field_types import listed
from game.pack.forms import FormField, form_fields
from game.pack.merge import merge
from game.pack.schema import SECTIONS, PackSpec, SettingsSpec, Spec
from game.pack.terms import PLAYER
from game.pack.validate import ValidatedPack

_ABOUT = re.compile(r"(?:(\w+) '(.*?)'(?:, |(?=: )))?(\w*): (.*)", re.DOTALL)
_IN_OUTCOME = re.compile(r"^(rule '.*?', )(?=outcome ')")


class Ref(NamedTuple):
    """An entry of a section, or with no section the pack's settings."""

    section: str = ""
    id: str = ""

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.section, self.id) if self.section else ()

    @property
    def what(self) -> str:
        return self.section.removesuffix("s") or "pack"


class Fault(NamedTuple):
    """A diagnostic, split into the entry and key that it concerns and the rest of its message."""

    ref: Ref
    key: str
    words: str


def fault_of(problem: Diagnostic) -> Fault:
    """Parse the entry and key from the start of a diagnostic's message."""
    if not (about := _ABOUT.fullmatch(_IN_OUTCOME.sub(r"\1outcomes: ", problem.message, 1))):
        return Fault(Ref(), "", problem.message)
    what, name, key, words = about.groups()
    section = next((section for section in SECTIONS if section[:-1] == what), "")
    return Fault(Ref(section, name if section else ""), key, words)


@cache
def fields_of(section: str) -> tuple[FormField, ...]:
    """The form fields of a section's entries. A plain value, such as an emotion, is one keyless field."""
    if not section:
        return form_fields(SettingsSpec)
    info = PackSpec.model_fields[section]
    entry = (Any, *get_args(info.annotation))[-1]
    if isinstance(entry, type) and issubclass(entry, Spec):
        return form_fields(entry)
    marks = [mark.json_schema or {} for mark in get_args(entry) if isinstance(mark, WithJsonSchema)]
    kind = next((mark["x-form"]["kind"] for mark in marks if "x-form" in mark), "yaml")
    return (FormField("", kind, info.description or "", required=True),)


def new_entry(worker: DocumentWorker, ref: Ref, area: str | None, arc: str | None) -> Any:
    """A new entry that is valid as it stands, for a designer who is looking at that area and arc."""
    pack = worker.pack
    if ref.section == "rules":
        done = {PLAYER: {f"did_{ref.id}": True}}
        where = {"areas": [area]} if area and len(pack.areas) > 1 else {}
        return {"inputs": [PLAYER], "outputs": [done], "affect": [0.2, 0.2], **where}
    if ref.section == "areas":
        return {"goal": {PLAYER: {f"{ref.id}_done": True}}, "target": [0, 0]}
    if ref.section == "arcs":
        return {it.id: point_to_yaml(pack.target(it, arc) or pack.start) for it in pack.areas.values()}
    return [0, 0] if ref.section == "emotions" else {}


def file_with(sources: Texts, ref: Ref) -> str | None:
    for name, text in sources.items():
        if ref.id in (joined({name: text}).get(ref.section) or ()):
            return name
    return None


def file_for_rules(sources: Texts, area: str) -> str | None:
    """The file with the most rules that name an area, or else with the most that apply everywhere."""

    def counts(name: str) -> tuple[int, int]:
        rules = joined({name: sources[name]}).get("rules")
        written = rules.values() if isinstance(rules, dict) else ()
        homes = [listed(rule.get("areas")) for rule in written if isinstance(rule, dict)]
        return sum(area in it for it in homes), homes.count([])

    own = file_with(sources, Ref("areas", area))
    best = max(sources, key=lambda name: (counts(name), name == own))
    return best if any(counts(best)) else own


def references(document: PackDocument, ref: Ref) -> list[str]:
    """The places that refer to an entry, found as the errors that deleting it would cause."""
    whole, without = merge(document.sources), merge(document.sources)
    without.sections[ref.section].pop(ref.id.lower() if ref.section == "emotions" else ref.id, None)
    before = {(fault.ref, fault.key) for fault in map(fault_of, ValidatedPack(whole).merged.problems)}
    after = [
        fault for fault in map(fault_of, ValidatedPack(without).merged.problems) if fault[:2] not in before
    ]
    return list(dict.fromkeys(map(location_of, after)))


def location_of(fault: Fault) -> str:
    entry = f"{fault.ref.what} {fault.ref.id}" if fault.ref.section else "settings"
    return f"{entry} ({fault.key})" if fault.key else entry


def set_target(worker: DocumentWorker, area: str, arc: str | None, point: Point) -> None:
    """Write an area's target, in `arc` if given. A built-in or fitted arc is first written out by area."""
    if arc is None:
        worker.set(("areas", area, "target"), point_to_yaml(point))
        return
    own, areas = worker.get(("arcs", arc)), list(worker.pack.areas)
    if isinstance(own, dict):
        worker.set(("arcs", arc, area), point_to_yaml(point))
    elif isinstance(own, list) and len(own) == len(areas) and all(isinstance(it, list | str) for it in own):
        worker.set(("arcs", arc, areas.index(area)), point_to_yaml(point))
    else:
        targets = {**worker.pack.arcs[arc], area: point}
        worker.set(("arcs", arc), {name: point_to_yaml(target) for name, target in targets.items()})
