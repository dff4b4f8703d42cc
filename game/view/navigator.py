"""The ways between the screens, and the content that they share as it changes on disk."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.files import DEMO, ENDLESS, BadInputError
from game.pack.load import load_pack
from game.pack.model import Pack
from game.playtest.ratings.store import RatingStore
from game.puzzle.jobs import Job
from game.sim.run import Run
from game.storage import recent_packs
from game.storage.drafts import drafts_of
from game.storage.file_watcher import FileChange, FileWatcher
from game.storage.finished_arcs import note_finished
from game.storage.replay import Replay
from game.storage.session import Session, random_seed
from game.streams import stream
from game.view.app import App
from game.view.navigator_interface import Editor, Navigation
from game.view.options import Options
from game.view.rating_prompt import RatingPrompt
from game.view.run_view import RunView
from game.view.screens.dialog import Dialog
from game.view.screens.journey import EndingScreen
from game.view.screens.play import PlayScreen
from game.view.screens.story import StoryScreen
from game.view.screens.title import TitleScreen
from game.view.screenshots import Screenshots
from game.view.sprites import Sprites
from game.view.timestep import advance_for
from game.view.ui.controls import Action
from game.view.ui.menu import Entry

OpenEditor = Callable[[Navigation], Editor]

_POLL_SECONDS, _POLL_SLICE = 0.25, 0.001
_DESIGNING = Action.OVERLAY, Action.EDIT, Action.REGENERATE, Action.RESEED, Action.TAKE_OVER


class Navigator:
    """Starts runs, switches screens, and takes up changes to the pack's files."""

    def __init__(self, app: App, session: Session, options: Options, open_editor: OpenEditor) -> None:
        self._open_editor = open_editor
        self.app, self.session, self.options = app, session, options
        self.seed = random_seed() if options.seed is None else options.seed
        self._shuffled = self.seed if options.seed is None else None
        """The seed, while nobody has chosen it. Its puzzles may then avoid what the player met lately."""
        self.arc, self._area = options.arc, options.area
        self.shots = Screenshots(options.shots)
        self.editor: Editor | None = None
        """Once it has been opened, the game plays its document, and changed files go to it."""
        self.rating: RatingPrompt | None = None
        self._since_poll = 0.0
        self._story = DEMO
        self._watch_pack()
        shown = self.sprites.resources.theme.app
        self.shows_arc, self.shows_seed = (
            it or not options.for_players for it in (shown.show_arc, shown.show_seed)
        )
        if options.for_players:
            app.hidden = frozenset((*_DESIGNING, *[Action.JOURNEY] * (not self.shows_arc)))
        if options.notice:
            app.notices.say(options.notice, "warning")

    def _watch_pack(self) -> None:
        pack = self.session.pack
        self._load_resources()
        changes = pack.path and not self.options.for_players
        self._watcher = FileWatcher(pack, self.sprites.resources.watched()) if changes else None
        self._poll: Job[FileChange | None] | None = None
        self.errors: tuple[str, ...] = ()
        """What is wrong with the content on disk, while the last good content runs."""

    def _load_resources(self) -> None:
        self.sprites = Sprites(self.session.pack)
        self.app.resources = self.sprites.resources
        self.app.sounds.use(self.session.pack, self.sprites.resources)

    def watch(self, dt: float, view: RunView | None = None) -> None:
        if self.editor:
            self.editor.follow()
        self._since_poll += dt
        if self._watcher is None or self._since_poll < _POLL_SECONDS:
            return
        self._poll = poll = self._poll or Job(self._watcher.polling())
        if self.app.live and not advance_for(poll, _POLL_SLICE):
            return
        self._since_poll, self._poll = 0, None
        if (change := poll.outcome()) is None:
            return
        self.errors = change.errors
        if change.sprites:
            self._load_resources()
            if view:
                view.sprites.clear()
        if self.editor:
            self.editor.files_changed()
        elif change.pack:
            self.take_up(change.pack, view)

    def take_up(self, pack: Pack, view: RunView | None) -> None:
        moved, self.session.pack = pack.path != self.session.pack.path, pack
        self.arc = self.arc if pack.has_arc(self.arc) else None
        self._area = self._area if self._area in pack.areas else None
        if moved:
            self._watch_pack()
        if view:
            view.react(view.run.reload(pack))

    def edit(self) -> None:
        with self._error_dialog("The editor cannot open"):
            self.editor = self.editor or self._open_editor(self)
            self.editor.open()

    def save_arc(self, arc: str, then: Callable[[str], object]) -> None:
        with self._error_dialog("The arc cannot be saved"):
            self.editor = self.editor or self._open_editor(self)
            self.editor.save_arc(arc, then)

    def play_from(self, area: str, arc: str | None, seed: int) -> None:
        with self._error_dialog("This area cannot be played"):
            self._play(self.session.start(seed=seed, arc=arc, area=area), fresh=True)

    def start(self) -> None:
        if self.options.edit:
            self.edit()
        elif self.options.resume:
            self._resume()
        elif self.options.unattended:
            self._play(self.session.start(seed=self.seed, arc=self.arc, area=self._area), fresh=True)
        elif self.options.ask:
            self._begin()
        else:
            self.title()
        attended = not (self.options.unattended or self.options.ask or self.options.for_players)
        if attended and self.editor is None and drafts_of(self.session.pack):
            self.edit()

    def title(self) -> None:
        self.session.close()
        self.app.sounds.feel(self.session.pack.start)
        recent_packs.remember(self.session.pack)
        self.app.switch(TitleScreen(self))

    @contextmanager
    def _error_dialog(self, heading: str) -> Iterator[None]:
        try:
            yield
        except BadInputError as error:
            self.app.push(Dialog(self.app, heading, str(error), [Entry("Back", "left", self.app.pop)]))

    def open_pack(self, path: Path) -> None:
        self.app.leave(partial(self._open_pack, path, endless=path == ENDLESS))

    def change_journey(self) -> None:
        """From the story to the endless journey, or back. A pack with no `endless` key borrows the game's."""
        pack, endless = self.session.pack, not self.session.endless
        if endless and pack.endless is None:
            self._story = pack.path or DEMO
            self.open_pack(ENDLESS)
        elif not endless and pack.path == ENDLESS:
            self.open_pack(self._story)
        else:
            self.session.endless = endless
            self.title()

    def _open_pack(self, path: Path, endless: bool) -> None:
        with self._error_dialog("That pack cannot be opened"):
            self.session.pack, self.session.endless = load_pack(path), endless
            self.arc = self._area = self.editor = self.app.guard = None
            self._watch_pack()
            self.title()

    def begin(self) -> None:
        with self._error_dialog("This story cannot begin"):
            self._begin()

    def _begin(self) -> None:
        fresh, self._shuffled = self.seed == self._shuffled, None
        if not self.shows_arc and self.options.arc is None and (offered := self.session.pack.offered_arcs):
            self.arc = stream(self.seed, "arc").choice(offered)
        run = self.session.start(seed=self.seed, arc=self.arc, area=self._area, fresh=fresh)
        then, guide = (
            partial(self._play, run, fresh=True),
            None if self.options.ask or not self.shows_arc else run,
        )
        opening = StoryScreen(self, run.pack.title, run.opening, then, guide=guide)
        self._after_baseline(run, partial(self.app.switch, opening))

    def _after_baseline(self, run: Run, then: Callable[[], object]) -> None:
        """With `--ask`, each run is rated once before anything of it is shown."""
        if self.options.ask and (self.rating is None or self.rating.run is not run):
            recording = self.session.recording
            store = RatingStore(recording, self.options.rater) if recording else None
            self.rating = RatingPrompt(self.app, run, self.options.ask, store)
            self.rating.ask_baseline(then)
        else:
            then()

    def resume(self, save: Path | None = None) -> None:
        with self._error_dialog("The save cannot be opened"):
            self._resume(save)

    def _resume(self, save: Path | None = None) -> None:
        run, notes = self.session.resume(save)
        self._play(run, fresh=False)
        if notes and self.options.unattended:
            print(*notes, sep="\n", file=sys.stderr)
        elif notes:
            entries = [Entry("Go on", "play", self.app.pop)]
            words = "\n".join([*notes, "Until you act, the save stays as it was."])
            self.app.push(Dialog(self.app, "Since this was saved", words, entries))

    def take_over(self, replay: Replay) -> None:
        with self._error_dialog("You cannot take over here"):
            run = self.session.take_over(replay)
            self._watch_pack()
            self._play(run, fresh=False)
            if self.session.has_save():
                self.app.notices.say("Your saved game stays. This one goes under Other saves.", "book")

    def _play(self, run: Run, *, fresh: bool) -> None:
        self.seed, self.arc = run.seed, run.arc
        self._after_baseline(run, lambda: self.app.switch(PlayScreen(self, run, fresh=fresh)))

    def ways_out(self) -> list[Entry]:
        """The last entries of the pause menu."""
        return [
            Entry("Restart the story", "book", self._confirm_restart),
            *([] if self.rating else [Entry("Save and go to the title", "home", self.title)]),
            Entry("Save and quit", "door", self.app.leave),
        ]

    def _confirm_restart(self) -> None:
        entries = [Entry("Keep my place", "left", self.app.pop), Entry("Restart", "again", self.begin)]
        words = "The same telling begins again, and your save moves to Other saves."
        self.app.push(Dialog(self.app, "Restart the story?", words, entries))

    def finish(self, run: Run, words: str) -> None:
        """The ending lies over the game, which goes on taking up changed content."""
        self.sprites.use(run.pack)
        self.app.push(EndingScreen(self, run))
        if self.options.unattended:
            return
        note_finished(run.pack, run.arc)
        if words:
            self.app.push(StoryScreen(self, "The end", words, self.app.pop, ended=run))

    def shuffle(self) -> None:
        self.seed = self._shuffled = random_seed()

    def again(self) -> None:
        self.shuffle()
        self.begin()
