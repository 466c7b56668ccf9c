"""The contents page's view of what is done, and the place to save or load the record."""

from dataclasses import asdict

import traitlets

from workbook.exercises.generators import KINDS
from workbook.exercises.questions import questions
from workbook.i18n import strings
from workbook.progress.course import steps
from workbook.progress.record import MOST_MB, NAME, Line
from workbook.views.practice.attempts import AnsweredView


class Progress(AnsweredView):
    _torn = traitlets.Int().tag(sync=True)

    def __init__(self) -> None:
        data = {
            "steps": [asdict(step) for step in steps()],
            "others": [*KINDS, *(question.id for question in questions())],
            "words": strings("lessons") | strings("book"),
        }
        super().__init__(data | {"file": NAME, "most": MOST_MB, "warn": True})

    def _concerns(self, line: Line) -> bool:
        return True

    def _follow(self, lines: list[Line]) -> None:
        super()._follow(lines)
        self._torn = self._file.torn


def progress() -> Progress:
    """What you have done in each lesson, where to go on, and buttons that save and load your record."""
    return Progress()
