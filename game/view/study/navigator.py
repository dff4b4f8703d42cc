"""A participant's way through a study: code, consent, questions, the game, debriefing and their file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pygame

from game.files import BadInputError
from game.playtest.study.codes import Assignment
from game.playtest.study.participation import Participation
from game.playtest.study.study import Study
from game.sim.run import Run
from game.storage.session import Session
from game.view.app import App
from game.view.navigator import Navigator, OpenEditor
from game.view.options import Options
from game.view.screens.play import PlayScreen
from game.view.screens.story import StoryScreen
from game.view.study import words
from game.view.study.page import TextPages
from game.view.study.prompt import StudyPrompt
from game.view.study.questions import TypingScreen
from game.view.ui.menu import Entry

_UNKNOWN = "That is not one of this study's codes. Please check it, and try again."


class StudyNavigator(Navigator):
    """It never shows the title or the journey, which would give the condition away."""

    def __init__(
        self,
        app: App,
        session: Session,
        options: Options,
        open_editor: OpenEditor,
        *,
        study: Study,
        outbox: Path,
        pilot: Assignment | None = None,
    ) -> None:
        """A `pilot` needs no code, and always begins anew."""
        super().__init__(app, session, options, open_editor)
        self._study, self._outbox, self._pilot = study, outbox, pilot
        self.shows_arc = self.shows_seed = False

    def start(self) -> None:
        if self._pilot:
            Participation(self._study, self._pilot, self._outbox).withdraw()
            self._welcome(self._pilot)
        else:
            asked = f"{self._study.spec.title}\nPlease type your code, to begin or to go on."
            self.app.switch(TypingScreen(self.app, asked, self._take_code, 1, self._check_code))

    def _check_code(self, typed: str) -> str:
        return "" if self._study.assignment(typed) else _UNKNOWN

    def _take_code(self, typed: object) -> None:
        assignment = self._study.assignment(str(typed))
        assert assignment
        self._welcome(assignment)

    def _show(
        self, heading: str, text: str, *buttons: Entry, back: Callable[[], object] | None = None
    ) -> None:
        self.app.switch(TextPages(self.app, heading, text, buttons, back))

    @contextmanager
    def _or_say_why(self) -> Iterator[None]:
        try:
            yield
        except (BadInputError, OSError) as error:
            cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)
            back = self._welcome_back if self._part.has_consented else self._ask_consent
            self._show("That could not be done", cause, self._quit, back=back)

    @property
    def _quit(self) -> Entry:
        return Entry("Close", "door", self.app.leave)

    def _welcome(self, assignment: Assignment) -> None:
        self._part = Participation(self._study, assignment, self._outbox)
        if self._part.has_ended:
            self._debrief()
        elif self._part.has_consented:
            self._welcome_back()
        else:
            self._ask_consent()

    def _ask_consent(self) -> None:
        def decline() -> None:
            self._show("Thank you", "You are not taking part, and nothing has been recorded.", self._quit)

        def agree() -> None:
            with self._or_say_why():
                self._part.consent()
                self._sit()

        def on_data() -> None:
            no, yes = Entry("I do not agree", "close", decline), Entry("I agree to take part", "tick", agree)
            self._show("Your data", words.on_data(self._part), no, yes, back=self._ask_consent)

        self._show(self._study.spec.title, self._study.spec.consent, Entry("Read on", "right", on_data))

    def _welcome_back(self) -> None:
        leave = Entry("Leave the study", "door", self._offer_leaving)
        text = f"You began this study with the code {self._part.code}, and can go on from where you stopped."
        self._show("Welcome back", text, leave, Entry("Go on", "play", self._sit))

    def _sit(self) -> None:
        with self._or_say_why():
            self.session.close()
            sitting = self._part.sit()
            self.session.run, self.session.journal = run, _ = sitting[:2]
            self.rating = self._prompt = StudyPrompt(self.app, self._part, sitting)

            def play() -> None:
                self.app.switch(PlayScreen(self, run, fresh=not run.ticks, retold=sitting.unfinished))

            if run.ticks:
                play()
            else:
                opening = StoryScreen(self, run.pack.title, run.opening, play)
                self._prompt.ask_baseline(partial(self.app.switch, opening))

    def finish(self, run: Run, words: str) -> None:
        """The ending has the title's picture: a glad or bleak one would prompt the last rating."""
        self.sprites.use(run.pack)
        ask = partial(self._prompt.ask_afterwards, partial(self._end, finished=True))
        if words:
            self.app.switch(StoryScreen(self, "The end", words, ask))
        else:
            ask()

    def ways_out(self) -> list[Entry]:
        return [
            Entry("Stop, and go on later", "pause", self._stop),
            Entry("Leave the study", "door", self._offer_leaving),
        ]

    def _stop(self) -> None:
        self.session.close()
        text = (
            f"Your place is kept. To go on, open the game on this computer and type {self._part.code} again."
        )
        self._show("See you soon", text, self._quit)

    def _offer_leaving(self) -> None:
        text = (
            "You can leave now, and need give no reason.\n"
            "If you finish early, what you have done so far goes into your file for the study.\n"
            "If you withdraw, it is deleted from this computer."
        )
        buttons = [
            Entry("Stay", "left", self.app.pop),
            Entry("Finish early", "flag", partial(self._end, finished=False)),
            Entry("Withdraw", "bin", self._confirm_withdrawal),
        ]
        self.app.push(TextPages(self.app, "Leave the study?", text, buttons))

    def _end(self, *, finished: bool) -> None:
        with self._or_say_why():
            self.session.close()
            self._part.end(finished=finished)
            self._debrief()

    def _debrief(self) -> None:
        def copy_path() -> None:
            with suppress(pygame.error):  # the path is on the screen too
                pygame.scrap.put_text(str(file))
                self.app.notices.say("Copied. Paste it where a file is asked for.", "tick")

        def hand_over() -> None:
            copy = Entry("Copy its path", "copy", copy_path)
            withdraw = Entry("Withdraw", "bin", self._confirm_withdrawal)
            text = words.on_file(self._part, file)
            self._show("Thank you", text, withdraw, copy, self._quit, back=self._debrief)

        file = self._part.file_to_send()
        self._show("About this study", self._study.spec.debriefing, Entry("Read on", "right", hand_over))

    def _confirm_withdrawal(self) -> None:
        text = words.on_withdrawing(self._part)

        def withdraw() -> None:
            with self._or_say_why():
                self.session.close()
                self._part.withdraw()
                done = text.replace("will be deleted", "has been deleted", 1)
                self._show("You have withdrawn", done, Entry("About this study", "book", about), self._quit)

        def about() -> None:
            self._show("About this study", self._study.spec.debriefing, self._quit)

        buttons = [Entry("Keep my data", "left", self.app.pop), Entry("Delete my data", "bin", withdraw)]
        self.app.push(TextPages(self.app, "Withdraw?", text, buttons))
