"""What the question list and the mock interview share: the spoken questions, chosen by topic and level."""

from collections.abc import Iterable
from typing import Any

from workbook.exercises.questions import LEVELS, PARTS, TOPICS, Question
from workbook.i18n import get_languages, say, strings
from workbook.views.base import Option, View
from workbook.views.practice.wording import worded

Topics = str | Iterable[str] | None
Levels = int | Iterable[int] | None


def as_html(question: Question, language: str) -> dict[str, str]:
    return {part: worded(getattr(question, part), [language], inline=True) for part in PARTS}


def spoken_data(question: Question) -> dict[str, Any]:
    """All that ``drawAnswer`` in spoken.js needs, in the current languages."""
    about = {name: getattr(question, name) for name in ("id", "topic", "level", "lesson")}
    texts = {part: getattr(question, part) for part in PARTS}
    texts["wrong"] = {each: say("spoken.quoted", each, text=question.wrong[each]) for each in get_languages()}
    return about | {part: worded(text, inline=True) for part, text in texts.items()}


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
        words = strings("spoken") | strings("lessons")
        super().__init__(data | {"words": words}, topics=topics, levels=levels, **traits)
