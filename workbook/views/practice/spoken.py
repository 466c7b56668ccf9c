"""What the question list and the mock interview share: the spoken questions, chosen by topic and level."""

from collections.abc import Iterable
from typing import Any

import traitlets

from workbook.exercises.questions import LEVELS, PARTS, TOPICS, Question
from workbook.i18n import get_language, say, strings
from workbook.metrics.inputs import listed
from workbook.views.base import View
from workbook.views.practice.card import markdown

Topics = str | Iterable[str] | None
Levels = int | Iterable[int] | None

_CHOICES: dict[str, tuple[object, ...]] = {"topics": TOPICS, "levels": LEVELS}


def as_html(question: Question, language: str) -> dict[str, str]:
    return {part: markdown.renderInline(getattr(question, part)[language]) for part in PARTS}


def spoken_data(question: Question) -> dict[str, Any]:
    """All that ``drawAnswer`` in spoken.js needs, in the current language."""
    about = {name: getattr(question, name) for name in ("id", "topic", "level", "lesson")}
    return about | as_html(question, get_language())


class QuestionView(View):
    """`topics` and `levels` take one value or several, and hold a list. An empty list means all of them."""

    topics = traitlets.TraitType[list[Any], Any]([]).tag(sync=True)
    levels = traitlets.TraitType[list[Any], Any]([]).tag(sync=True)

    def __init__(self, data: dict[str, Any], topics: Topics, levels: Levels, **traits: Any) -> None:
        shared = {"choices": _CHOICES, "words": strings("spoken")}
        super().__init__(
            data | shared, topics=_chosen("topics", topics), levels=_chosen("levels", levels), **traits
        )

    @traitlets.validate("topics", "levels")
    def _among_the_choices(self, proposal: dict[str, Any]) -> list[object]:
        return _chosen(proposal["trait"].name, proposal["value"])


def _chosen(name: str, given: object) -> list[object]:
    if given is None:
        return []
    wanted = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for value in wanted:
        if value not in _CHOICES[name]:
            options = listed(_CHOICES[name])
            raise ValueError(say("errors.option", name=name, value=repr(value), options=options))
    return [choice for choice in _CHOICES[name] if choice in wanted]
