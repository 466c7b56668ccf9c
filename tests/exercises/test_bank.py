"""Every function exercise passes its solution and names each of its mistakes.

Choices and numbers are checked in the browser: see tests/browser/test_cards.py.
"""

import re

import pytest

from workbook.exercises.bank import exercises
from workbook.exercises.checker.cases import define
from workbook.exercises.checker.judging import judge
from workbook.i18n import LANGUAGES, speaking
from workbook.views.practice.wording import markdown, verdict_data

FUNCTIONS = {key: exercise for key, exercise in exercises().items() if exercise.kind == "function"}


@pytest.mark.parametrize("exercise", exercises().values(), ids=exercises())
def test_each_mistake_has_words_of_its_own(exercise):
    assert len(exercise.mistakes) >= 2
    for language in LANGUAGES:
        assert len({mistake.says[language] for mistake in exercise.mistakes}) == len(exercise.mistakes)
    if exercise.kind == "choice":
        assert sorted(exercise.options) == sorted([exercise.answer, *(m.answer for m in exercise.mistakes)])


@pytest.mark.parametrize("exercise", FUNCTIONS.values(), ids=FUNCTIONS)
@pytest.mark.slow
def test_function(exercise):
    assert judge(exercise, define(exercise.starter)).status == "unattempted"
    assert judge(exercise, define(exercise.answer)).status == "right"
    for mistake in exercise.mistakes:
        verdict = judge(exercise, define(mistake.answer))
        assert (verdict.status, verdict.mistake) == ("wrong", mistake.id)
        for language in LANGUAGES:
            with speaking(language):
                assert verdict_data(exercise, verdict)["message"] == markdown.render(mistake.says[language])


CHOICES = [exercise for exercise in exercises().values() if exercise.kind == "choice"]
HEDGE = re.compile(
    r"\b(may|might|could|probably|perhaps|seems?|depends|(can't|cannot|don't) tell|check)\b", re.IGNORECASE
)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("extreme", [max, min])
def test_picking_an_option_by_its_length_does_no_better_than_chance(language, extreme):
    by_length = by_chance = 0
    for exercise in CHOICES:
        lengths = {key: len(option[language]) for key, option in exercise.options.items()}
        picked = [key for key in lengths if lengths[key] == extreme(lengths.values())]
        by_length += (exercise.answer in picked) / len(picked)
        by_chance += 1 / len(lengths)
    assert by_length <= by_chance


def test_no_key_is_the_only_option_that_hedges():
    def hedged(exercise):
        return [key for key, option in exercise.options.items() if HEDGE.search(option["en"])]

    assert [exercise.id for exercise in CHOICES if hedged(exercise) == [exercise.answer]] == []
