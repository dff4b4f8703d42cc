"""The menus from which a player acts on things, and what choosing each line leads to."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

from game.pack.terms import PLAYER
from game.sim import commands as cmd
from game.sim import prompts
from game.sim.director.visibility import Viewport
from game.sim.exits import open_exits, signpost
from game.sim.offers import Offer
from game.sim.text import heading
from game.storage.journal import Journal
from game.view.app import App
from game.view.hud import bag
from game.view.hud.replies import Replies
from game.view.run_view import RunView
from game.view.screens.answer import AnswerScreen
from game.view.ui.canvas import Click
from game.view.ui.menu import Entry
from game.world.grid import centre, squared_gap

_ICONS = {"act": "spark", "pick_up": "take", "talk": "talk", "look": "look", "drop": "drop"}


class Choices:
    """Makes the entries of the prompt and of a conversation. `ask` turns the prompt into a further menu."""

    def __init__(
        self,
        app: App,
        view: RunView,
        do: Callable[[cmd.Command], None],
        ask: Callable[[str, list[Entry]], None],
        journal: Journal,
        open_journal: Click,
    ) -> None:
        self._app, self._view, self._run = app, view, view.run
        self._do, self._ask, self._journal = do, ask, journal
        self._open_journal = open_journal
        self._listed: set[cmd.Command] = set()
        """The replies that have been listed under a text."""
        self.times_told = 0
        """How many texts have been spoken to the player. Each may put replies on the prompt."""
        self.on_the_way: tuple[str, str] | None = None
        """What is to be used on what, once the player has walked there."""

    @property
    def _plain(self) -> bool:
        return self._app.settings.plain_prompts

    def entries(self, thing: str) -> list[Entry]:
        """Where deeds come to light, they are listed last, so that no other line changes its number."""
        run, offers = self._run, prompts.on_prompt(self._run, thing, plain=self._plain)
        if self._plain:
            return list(map(self._entry, offers))
        said = self._heard_replies(thing)
        if not run.pack.invites_trying:
            return [*map(self._entry, offers), *said]
        deeds = [self._entry(it) for it in offers if isinstance(it.command, cmd.Act)]
        others = [self._entry(it) for it in offers if not isinstance(it.command, cmd.Act)]
        if thing in run.bag:
            return [*deeds, Entry("Use it on…", "bag", partial(self._ask_target, thing)), *others, *said]
        use = [Entry("Use something from the bag…", "bag", partial(self._ask_tool, thing))] * bool(run.bag)
        return [*deeds, *use] if thing == PLAYER else [*others, *use, *deeds, *said, *self._ways_on(thing)]

    def _heard_replies(self, thing: str) -> list[Entry]:
        """Those that need no talk to be read again. The journal knows what was heard before a save."""
        run, name = self._run, heading(self._run.pack, thing)
        heard = [it.words for it in self._journal.of(run.chapter) if (it.kind, it.heading) == ("talk", name)]
        at_once = prompts.replies_at_once(run, thing, heard, self._listed)
        return [
            Entry(
                it.label,
                "warning" if prompts.is_grave(run, it) else "talk",
                partial(self._choose, it.command),
            )
            for it in at_once
        ]

    def _ways_on(self, thing: str) -> list[Entry]:
        """A player may well expect to leave by the boat that they have just launched."""
        run = self._run
        last = next((turn.step for turn in run.chapter.beats if turn.exit_open), None)
        ways = open_exits(run.pack, run.chapter) if run.exits and last and thing in last.inputs[:1] else {}
        return [
            Entry(signpost(run.pack, run.chapter, way), "door", partial(self._do, cmd.WalkTo(centre(cell))))
            for cell, way in ways.items()
        ]

    def notes(self, thing: str) -> list[str]:
        closer = ["A closer look may give you an idea."] * (
            not self._plain and prompts.repays_a_look(self._run, thing)
        )
        return closer + [lack.label for lack in prompts.lacking(self._run, thing, plain=self._plain)]

    def replies(self, thing: str, causes: Collection[str], talking: bool) -> Replies | None:
        """What goes under a text about a thing: any replies, then the deeds that `causes` revealed."""
        run, narrator = self._run, self._view.narrator

        def choose(offer: Offer) -> None:
            narrator.advance()
            self._choose(offer.command)

        said = prompts.replies(run, thing, plain=self._plain) if talking else []
        self._listed.update(it.command for it in said)
        self.times_told += talking
        near = thing not in run.positions or run.reaches(thing)
        deeds = prompts.brought_to_light(run, thing, causes) if near and not self._plain else []
        deeds.sort(key=partial(prompts.is_grave, run))
        entries = [
            Entry(it.label, "warning" if prompts.is_grave(run, it) else icon, partial(choose, it))
            for offers, icon in ((said, "talk"), (deeds, "spark"))
            for it in offers
        ]
        leave = Entry("Say nothing." if said else "Not now.", "", narrator.advance)
        return Replies([*entries, leave], self._app.sounds.play, spoken=bool(said)) if entries else None

    def update(self) -> None:
        if self.on_the_way and self._run.destination is None:
            (thing, target), self.on_the_way = self.on_the_way, None
            if thing in self._run.bag and target in self._run.positions and self._run.reaches(target):
                self._use(thing, target)

    def _entry(self, offer: Offer) -> Entry:
        grave = self._run.pack.invites_trying and prompts.is_grave(self._run, offer)
        icon = "warning" if grave else _ICONS[offer.command.kind]
        return Entry(offer.label, icon, partial(self._choose, offer.command))

    def _choose(self, command: cmd.Command) -> None:
        rule = self._run.pack.rules.get(command.step.rule) if isinstance(command, cmd.Act) else None
        if not (isinstance(command, cmd.Act) and rule and rule.asks):
            self._do(command)
            return
        step = command.step
        self._app.push(
            AnswerScreen(
                self._app,
                self._run,
                step,
                self._view.sprites,
                lambda given: self._do(cmd.GiveAnswer(step, given)),
                self._open_journal,
            )
        )

    def _things(self, keys: Iterable[str], choose: Callable[[str], object]) -> list[Entry]:
        run, icon = self._run, self._view.sprites.icon
        return [
            Entry(
                heading(run.pack, key),
                "",
                partial(choose, key),
                picture=partial(icon, run.situation.things[key]),
            )
            for key in keys
        ]

    def _ask_tool(self, target: str) -> None:
        """The newest is the likeliest, so it comes first."""
        self._ask(
            "Use what?", self._things(reversed(bag.stacks(self._run)), lambda thing: self._use(thing, target))
        )

    def _ask_target(self, thing: str) -> None:
        run = self._run
        view = Viewport.around(run.grid, run.position)
        near = [key for key in run.approachable() if view.shows(run.positions[key], 0)]
        near.sort(key=lambda key: squared_gap(run.positions[key], run.position))
        others = (
            key for key, alike in bag.stacks(run).items() for key in [it for it in alike if it != thing][:1]
        )
        self._ask("On what?", self._things((*near, *others, PLAYER), partial(self._use, thing)))

    def _use(self, thing: str, target: str) -> None:
        """A deed that the story would never force is named first, so that it is not done by accident."""
        run = self._run
        target = prompts.meant_target(run, thing, target)
        if target in run.positions and not run.reaches(target):
            self._do(cmd.Approach(target))
            self.on_the_way = thing, target
            return
        offers = prompts.uses(run, thing, target)
        if len(offers) > 1 or any(prompts.is_grave(run, it) for it in offers):
            self._ask("How?", list(map(self._entry, offers)))
        else:
            self._choose(offers[0].command if offers else cmd.Try(thing, target))
