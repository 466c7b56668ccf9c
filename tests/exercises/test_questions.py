"""The spoken questions. tests/lessons/test_translations.py holds their three languages together."""

import re
from itertools import combinations, product

import pytest

from tests.support.facts import establish, numbers_in, unsigned
from workbook.exercises.bank import exercises
from workbook.exercises.questions import LEVELS, PARTS, TOPICS, questions
from workbook.i18n import LANGUAGES, strings
from workbook.views.practice.spoken import as_html

each_question = pytest.mark.parametrize("question", questions(), ids=lambda question: question.id)


@each_question
def test_every_number_is_computed_or_given(question):
    computed, given = establish(question.facts)
    listed = unsigned(computed) - {"True", "False"} | given
    quoted = {number for part in PARTS for number in numbers_in(getattr(question, part)["en"])}
    assert quoted - {"0", "1"} <= listed
    assert listed <= quoted


@each_question
def test_an_answer_can_be_said_in_about_half_a_minute(question):
    assert 60 <= len(question.answer["en"].split()) <= 82
    assert len(question.follow_up_answer["en"].split()) <= 40


@each_question
def test_the_lesson_has_a_name(question):
    assert strings("lessons")[question.lesson].startswith(question.lesson[:2])


@each_question
def test_code_is_the_only_markup(question):
    for language in LANGUAGES:
        assert set(re.findall(r"</?(\w+)", "".join(as_html(question, language).values()))) <= {"code"}


def test_every_choice_of_topic_and_level_has_a_question():
    assert len({question.id for question in questions()}) == len(questions()) >= 50
    assert {(question.topic, question.level) for question in questions()} == set(product(TOPICS, LEVELS))


def test_no_question_repeats_another_or_an_exercise():
    asked = [each.question["en"] for each in (*questions(), *exercises().values())]
    words = [(text, set(re.findall(r"\w+", text.lower()))) for text in asked]
    ours = set(asked[: len(questions())])
    for (first, a), (second, b) in combinations(words, 2):
        assert first not in ours or len(a & b) / len(a | b) < 0.6, (first, second)
