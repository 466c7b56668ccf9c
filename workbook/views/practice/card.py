"""The card under an exercise: where to answer, the feedback, and the hint and solution on request."""

from dataclasses import asdict
from fractions import Fraction
from html import escape
from typing import Any

import traitlets
from markdown_it import MarkdownIt

from workbook.exercises.bank import Exercise, find
from workbook.exercises.checker.judging import Verdict, judge
from workbook.exercises.checker.running import Function
from workbook.i18n import get_language, say, strings
from workbook.views.base import View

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
            "mistakes": [[value(m.answer), markdown.render(m.says[language])] for m in exercise.mistakes],
        }
    texts = {"question": exercise.question[language], "hint": exercise.hint[language], "solution": solution}
    return data | {part: markdown.render(text) for part, text in texts.items()}


class Card(View):
    """Choices and numbers are checked in the browser, so they need no kernel. Functions are checked here."""

    _shown = ("exercise_id", "status")

    status = traitlets.Enum(["unattempted", "right", "wrong"], "unattempted").tag(sync=True)

    def __init__(self, exercise: Exercise, verdict: Verdict | None = None) -> None:
        self.exercise_id = exercise.id
        data = question_data(exercise)
        if verdict:
            message, remark = map(markdown.render, [verdict.message, verdict.remark])
            data["verdict"] = asdict(verdict) | {"message": message, "remark": remark}
        super().__init__(data, status=verdict.status if verdict else "unattempted")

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
    return Card(exercise, judge(exercise, function))
