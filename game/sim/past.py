"""The names that a wording's `after` and `before` may find in a history."""

from collections.abc import Collection

from game.rules.apply import item_of, written_names
from game.sim.commands import Act
from game.sim.history import History, Turn, recent, shared_start


class Past:
    """Reads only the turns that are new since it was last asked."""

    def __init__(self) -> None:
        self._turns: list[Turn] = []
        self._first_turns: dict[str, int] = {}
        """Each name, in order, with the index of the turn that brought it."""

    def of(self, history: History) -> Collection[str]:
        """The rules and outcomes so far, and the items that the player has acted on."""
        turns = [turn for visit in recent(history) for turn in visit.beats]
        kept, names = shared_start(self._turns, turns), self._first_turns
        while names and next(reversed(names.values())) >= kept:
            names.popitem()
        for index, turn in enumerate(turns[kept:], kept):
            for name in written_names(turn.step) if turn.step else ():
                names.setdefault(name, index)
            if isinstance(turn.deed, Act):
                names.setdefault(item_of(turn.deed.step.inputs[0]), index)
        self._turns = turns
        return names.keys()
