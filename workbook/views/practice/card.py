"""The card under an exercise: where to answer, the feedback, and the hint and solution on request."""

import inspect
from dataclasses import asdict
from html import escape
from typing import Any

import traitlets

from workbook.exercises.attempts import Attempt
from workbook.exercises.bank import Exercise, find
from workbook.exercises.checker.judging import Verdict, judge
from workbook.exercises.checker.running import Function
from workbook.i18n import say
from workbook.progress.record import Line, line_of, standing_answer
from workbook.views.practice.attempts import AnsweredView
from workbook.views.practice.wording import question_data


class Card(AnsweredView):
    """Choices and numbers are checked in the browser, so they need no kernel. Functions are checked here."""

    _shown = ("exercise_id", "status")

    status = traitlets.Enum(["unattempted", "right", "wrong"], "unattempted").tag(sync=True)
    """That of the answer on show."""

    def __init__(self, exercise: Exercise, verdict: Verdict | None = None, source: str = "") -> None:
        self.exercise_id, self._verdict = exercise.id, verdict
        self._lines: list[Line] = []
        self._attempt = None
        if verdict and verdict.status != "unattempted":
            self._attempt = Attempt(exercise.id, source, verdict.status, verdict.mistake)
        data = question_data(exercise) | {"warn": self._attempt is not None}
        super().__init__(data | ({"verdict": asdict(verdict)} if verdict else {}))
        if attempt := self._attempt:
            self.attempts = (attempt,)
            rerun = {"rerun": True} if self._repeats(attempt) else {}
            self._keep(line_of(attempt, **self._data["origin"], **rerun))

    def _repeats(self, attempt: Attempt) -> bool:
        """Run All Cells checks old code again, which shows nothing about what was learnt.

        Once the card is cleared, as the review does, the same code has been written anew.
        """
        earlier = ((line.fields.get("given"), line.status) for line in self._lines)
        return bool(standing_answer(self._lines)) and (attempt.given, attempt.status) in earlier

    def _concerns(self, line: Line) -> bool:
        return line.id == self.exercise_id

    def _follow(self, lines: list[Line]) -> None:
        if not self._attempt:  # else the new verdict is on show
            super()._follow(lines)
        self._lines = lines
        if not self._verdict:
            self.status = last.status if (last := standing_answer(lines)) else "unattempted"

    @traitlets.observe("attempts")
    def _follow_attempts(self, change: Any) -> None:
        self.status = change.new[-1].status if change.new else "unattempted"

    def _repr_html_(self) -> str:
        """What a reader sees where widgets don't run, as on GitHub."""
        options = "".join(f"<li>{text}</li>" for _, text in self._data.get("options", []))
        folded = (
            f"<details><summary>{escape(self._setup['text'][part])}</summary>{self._data[part]}</details>"
            for part in ("hint", "solution")
        )
        return (f"<ul>{options}</ul>" if options else "") + "".join(folded)


def ask(exercise_id: str) -> Card:
    """The options or the answer box of a choice or number exercise."""
    exercise = find(exercise_id)
    if exercise.kind == "function":
        raise ValueError(say("checking.use_check", id=exercise_id))
    return Card(exercise)


def check(exercise_id: str, function: Function) -> Card:
    """Try your function on the exercise's cases."""
    exercise = find(exercise_id)
    if exercise.kind != "function":
        raise ValueError(say("checking.use_ask", id=exercise_id))
    try:
        source = inspect.getsource(function)
    except Exception:  # it is no plain function, or its file is missing or has changed
        source = ""
    return Card(exercise, judge(exercise, function), source)
