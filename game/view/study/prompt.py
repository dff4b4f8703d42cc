"""What a study asks and when: the ratings, and its own questions."""

from collections.abc import Callable
from functools import partial

from game.playtest.study.participation import Participation, Sitting
from game.playtest.study.results import When
from game.sim import events as ev
from game.view.app import App, Screen
from game.view.rating_prompt import Question, RatingPrompt
from game.view.study.questions import ChoiceScreen, ScaleScreen, TypingScreen

_AT_THE_END = "Now that the story is over. There is no right answer."


class StudyPrompt(RatingPrompt):
    """Asks nothing again that was answered in an earlier sitting."""

    def __init__(self, app: App, part: Participation, sitting: Sitting) -> None:
        super().__init__(app, sitting.run, part.study.spec.rate, part.ratings)
        self._part = part
        self._rated_before = sitting.unfinished and any(
            it.occasion == self._each and it.tick >= sitting.told_at for it in part.ratings.answers
        )

    def _questions(self, event: ev.Event) -> list[Question]:
        if isinstance(event, ev.AreaLeft) and self.run.finished:
            return []  # they wait for the ending, which is often what is felt most
        questions = super()._questions(event)
        if isinstance(event, ev.Acted | ev.AreaLeft) and self._rated_before:
            questions, self._rated_before = [], False
        if isinstance(event, ev.AreaLeft):
            questions += self._own("area", event.area)
        return questions

    def ask_baseline(self, then: Callable[[], object]) -> None:
        wanted = self._each != "never" and not self._part.ratings.answers
        self._ask_all([*self._own("before"), *[partial(self._grid, "baseline")] * wanted], then)

    def ask_afterwards(self, then: Callable[[], object]) -> None:
        run = self.run
        rated = any(it.occasion == "area" and it.tick == run.ticks for it in self._part.ratings.answers)
        grid = [partial(self._grid, "area", words=_AT_THE_END)] * (self._each != "never" and not rated)
        self._ask_all([*grid, *self._own("area", run.area.id), *self._own("after")], then)

    def _ask_all(self, questions: list[Question], then: Callable[[], object]) -> None:
        if questions:
            self._app.switch(questions[0](partial(self._ask_all, questions[1:], then)))
        else:
            then()

    def _own(self, when: When, area: str | None = None) -> list[Question]:
        return [partial(self._screen, name, when, area) for name in self._part.unanswered(when, area)]

    def _screen(self, name: str, when: When, area: str | None, then: Callable[[], object]) -> Screen:
        def reply(value: int | str | None) -> None:
            try:
                self._part.respond(name, when, area, self.run.ticks, value)
            except OSError as error:
                self._app.notices.say(f"Your answer is not saved yet: {error.strerror or error}", "warning")
            then()

        question = self._part.study.spec.questions[name]
        if question.scale:
            low, high = question.scale
            return ScaleScreen(self._app, question.text, reply, range(low, high + 1), question.ends)
        if question.choices:
            return ChoiceScreen(self._app, question.text, reply, question.choices)
        return TypingScreen(self._app, question.text, reply)
