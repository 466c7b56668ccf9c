"""The review. Python words every question, and the browser deals those that the record shows as missed."""

from typing import Any

from workbook.exercises.bank import Exercise, answer_cell, find
from workbook.exercises.generators import KINDS
from workbook.exercises.mistakes import mistake_names
from workbook.exercises.questions import questions
from workbook.i18n import get_language, say, strings
from workbook.progress.course import Step, steps
from workbook.progress.record import Line
from workbook.views.practice.attempts import AnsweredView
from workbook.views.practice.spoken import spoken_data
from workbook.views.practice.wording import calculation_data, question_data

_SEEDS = range(1000, 1006)
"""Of the problems that stand in for a missed calculation. The least tried is dealt."""
_IMPORTS = "import numpy as np\nfrom workbook.practice import check\n\n\n"


class Review(AnsweredView):
    _page = "review"

    def __init__(self) -> None:
        names = mistake_names().items()
        data = {
            "exercises": [_exercise(step, find(step.id)) for step in steps()],
            "spoken": [spoken_data(question) for question in questions()],
            "sums": [calculation_data(kind, seed) for kind in KINDS for seed in _SEEDS],
            "names": [[key, each.name[get_language()], each.lesson] for key, each in names],
        }
        super().__init__(data | {"words": strings("spoken") | strings("lessons"), "warn": True})

    def _concerns(self, line: Line) -> bool:
        return True


def _exercise(step: Step, exercise: Exercise) -> dict[str, Any]:
    return question_data(exercise) | {
        "lesson": step.lesson,
        "name": say("book.exercise", n=step.number) if step.number else say("book.guess"),
        "cell": _IMPORTS + answer_cell(exercise) if step.is_code else "",
    }


def review() -> Review:
    """Deal again what you missed, and name the mistakes that you keep making."""
    return Review()
