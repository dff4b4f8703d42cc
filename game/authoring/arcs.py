"""Writing a drawn arc into a pack."""

from game.authoring.document import PackDocument
from game.authoring.plain import point_to_yaml
from game.encoding import folded
from game.files import BadInputError
from game.pack.model import Pack

_KEPT = "all"
"""What `playtest --arc` takes for every arc."""


def arc_id(pack: Pack, typed: str) -> str:
    """The id for a new arc's name. Raises BadInputError if it is not free."""
    name = "_".join(typed.split())
    if not name.strip("_") or not name.isprintable():
        raise BadInputError("It needs a name.")
    if folded(name) in map(folded, (*pack.arcs, _KEPT)):
        raise BadInputError("That name is taken. Choose another.")
    return name


def add_arc(document: PackDocument, pack: Pack, name: str, drawn: str) -> None:
    """Add it as one step of undo, so that it is offered, and told in the same words as when it was drawn."""
    with document.together():
        document.add(("arcs", name), [point_to_yaml(point) for point in pack.drawn_shape(drawn)])
        if (offered := document.get(("offered_arcs",))) is not None:
            document.set(("offered_arcs",), [*(offered if isinstance(offered, list) else [offered]), name])
        if like := pack.wording_arc(drawn):
            document.set(("told_like", name), like)
