"""What the question list and the mock interview share: the spoken questions, chosen by topic and level."""

from collections.abc import Iterable
from typing import Any

from workbook.exercises.questions import LEVELS, PARTS, TOPICS, Question
from workbook.i18n import get_language, strings
from workbook.views.base import Option, View
from workbook.views.practice.card import markdown

Topics = str | Iterable[str] | None
Levels = int | Iterable[int] | None


def as_html(question: Question, language: str) -> dict[str, str]:
    return {part: markdown.renderInline(getattr(question, part)[language]) for part in PARTS}


def spoken_data(question: Question) -> dict[str, Any]:
    """All that ``drawAnswer`` in spoken.js needs, in the current language."""
    about = {name: getattr(question, name) for name in ("id", "topic", "level", "lesson")}
    return about | as_html(question, get_language())


class _Several(Option[Any]):
    """A trait that takes one of its values or several, and holds a list. An empty list means all of them."""

    def validate(self, obj: object, value: Any) -> list[Any]:
        if value is None:
            return []
        given = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        wanted = [Option.validate(self, obj, each) for each in given]
        return [option for option in self.values if option in wanted]


class QuestionView(View):
    topics = _Several(TOPICS, [])
    levels = _Several(LEVELS, [])

    def __init__(self, data: dict[str, Any], topics: Topics, levels: Levels, **traits: Any) -> None:
        super().__init__(data | {"words": strings("spoken")}, topics=topics, levels=levels, **traits)
