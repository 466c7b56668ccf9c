"""The card under an exercise: where to answer, the feedback, and the hint and solution on request."""

import inspect
from fractions import Fraction
from html import escape
from typing import Any

import traitlets
from markdown_it import MarkdownIt

from workbook.exercises.attempts import Attempt
from workbook.exercises.bank import Exercise, find
from workbook.exercises.checker.judging import Verdict, judge
from workbook.exercises.checker.running import Function
from workbook.i18n import get_language, say, strings
from workbook.views.practice.attempts import AnsweredView

markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


def question_data(exercise: Exercise, language: str | None = None) -> dict[str, Any]:
    """All that ``drawQuestion`` in question.js needs, by default in the current language."""
    language = language or get_language()
    solution = exercise.solution[language]
    data: dict[str, Any] = {"id": exercise.id, "kind": exercise.kind, "words": strings("card", language)}
    if exercise.kind == "function":
        solution += f"\n\n```python\n{exercise.answer.strip()}\n```"
    else:
        value = str if exercise.kind == "choice" else lambda number: float(Fraction(number))
        data |= {
            "options": [
                [key, markdown.renderInline(text[language])] for key, text in exercise.options.items()
            ],
            "answer": value(exercise.answer),
            "mistakes": [
                {"id": m.id, "answer": value(m.answer), "says": markdown.render(m.says[language])}
                for m in exercise.mistakes
            ],
        }
    texts = {"question": exercise.question[language], "hint": exercise.hint[language], "solution": solution}
    return data | {part: markdown.render(text) for part, text in texts.items()}


def verdict_data(exercise: Exercise, verdict: Verdict) -> dict[str, Any]:
    """A verdict in the words of the current language. The evidence stays plain text."""

    def words(key: str) -> str:
        return say(f"checking.{key}", **verdict.values)

    named = {mistake.id: mistake.says[get_language()] for mistake in exercise.mistakes}
    return {
        "status": verdict.status,
        "message": markdown.render(named[verdict.mistake] if verdict.mistake else words(verdict.reason)),
        "remark": markdown.render(words(verdict.remark)) if verdict.remark else "",
        "evidence": [(words(label), text) for label, text in verdict.evidence.items()],
    }


class Card(AnsweredView):
    """Choices and numbers are checked in the browser, so they need no kernel. Functions are checked here."""

    _shown = ("exercise_id", "status")

    status = traitlets.Enum(["unattempted", "right", "wrong"], "unattempted").tag(sync=True)
    """That of the latest attempt."""

    def __init__(self, exercise: Exercise, verdict: Verdict | None = None, source: str = "") -> None:
        self.exercise_id = exercise.id
        data = question_data(exercise) | ({"verdict": verdict_data(exercise, verdict)} if verdict else {})
        if verdict and verdict.status != "unattempted":
            # Not sent to the browser: its time would make every build of a page differ.
            self.attempts = (Attempt(exercise.id, source, verdict.status, verdict.mistake),)
        super().__init__(data)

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
