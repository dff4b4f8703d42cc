"""Playing the cues of a form's field."""

from collections.abc import Callable
from functools import partial

from game.editor.context import EditorContext
from game.files import BadInputError
from game.pack.yaml_nodes import Keys
from game.sim import rehearsal
from game.sim.rehearsal import Rehearsal
from game.sim.run import Run
from game.view.screens.rehearsal import RehearsalScreen


def preview_scene(context: EditorContext, keys: Keys) -> None:
    try:
        if context.faults or context.worker.busy or context.area is None:
            raise BadInputError("The pack must be free of errors, with the last change taken up.")
        context.app.push(RehearsalScreen(context.app, _moment(context, keys, context.area.id)))
    except BadInputError as error:
        context.show_error(error)


def _moment(context: EditorContext, keys: Keys, area: str) -> Callable[[], Rehearsal]:
    """A rule's own cues are shown with the outcome that is open, or else with its first."""
    pack, name = context.pack, str(keys[1]) if keys[1:] else ""
    rule = (pack.rules.get(f"{name}@{area}") or pack.rules.get(name)) if keys[0] == "rules" else None
    if rule and rule.areas and area not in rule.areas:
        area = rule.areas[0]
    elif keys[0] == "areas":
        area = name
    elif keys[0] == "ending_cues":
        area = pack.routes.longest_from(area)[-1]
    start = Run(pack, seed=context.seed, arc=context.shown_arc, area=area, director=False)
    if rule:
        chosen = (it for it in rule.variants if it.outcome == context.outcome)
        return partial(rehearsal.deed, start, next(chosen, rule.variants[0]))
    if keys[-1] in ("intro_cues", "dressing"):
        return partial(rehearsal.arrival, start)
    ends = (index for index, way in enumerate(start.area.exits) if way.to is None)
    return partial(rehearsal.departure, start, way=next(ends, 0) if keys[-1] == "ending_cues" else 0)
