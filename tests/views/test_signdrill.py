import re
from collections import Counter

import numpy as np
import pytest

import workbook as wb
from workbook.i18n import LANGUAGES, say, strings
from workbook.views import SignDrill
from workbook.views.signdrill import MISTAKES

ACTUAL = {"tp": "positive", "fn": "positive", "fp": "negative", "tn": "negative"}


def questions_of(drill):
    return drill.get_state()["_data"]["questions"]


def answers_to(drill, marks):
    """Answers that are right where `marks` has a +, and wrong elsewhere."""
    return [
        next(choice for choice in question["choices"] if (choice == question["answer"]) == (mark == "+"))
        for question, mark in zip(questions_of(drill) * 2, marks, strict=False)
    ]


@pytest.mark.parametrize("seed", range(5))
def test_every_story_comes_once_and_the_settings_take_turns(seed):
    questions = questions_of(SignDrill(seed=seed))
    settings = {question["setting"] for question in questions}
    told = Counter((q["setting"], q["cell"]) for q in questions if q["kind"] == "story")
    assert len(settings) == 12
    assert told == {(setting, cell): 1 for setting in settings for cell in ACTUAL}
    for start in range(len(questions) - 11):
        assert {question["setting"] for question in questions[start : start + 12]} == settings


@pytest.mark.parametrize("seed", range(5))
def test_the_answers(seed):
    questions = questions_of(SignDrill(seed=seed))
    for question in questions:
        cell = question["cell"]
        assert question["answer"] == (cell if question["kind"] == "story" else ACTUAL[cell])
    # Neither "always flip" nor "never flip" may beat a coin.
    assert Counter(q["cell"][0] for q in questions if q["kind"] == "reverse") == {"t": 12, "f": 12}


@pytest.mark.parametrize(
    ("kind", "cell", "remarks"),
    [
        ("story", "tp", {"tp": "agree", "fp": "slip_first", "fn": "slip_positive", "tn": "slip_positive"}),
        ("story", "tn", {"tn": "agree", "fn": "slip_first", "fp": "slip_positive", "tp": "slip_positive"}),
        ("story", "fn", {"fn": "differ", "tn": "slip_first", "fp": "slip_second", "tp": "slip_second"}),
        ("story", "fp", {"fp": "differ", "tp": "slip_first", "fn": "slip_second", "tn": "slip_second"}),
        ("reverse", "fn", {"positive": "flip", "negative": "slip_flip"}),
        ("reverse", "tn", {"negative": "keep", "positive": "slip_keep"}),
    ],
)
def test_each_slip_gets_its_cause(kind, cell, remarks):
    question = next(q for q in questions_of(SignDrill()) if (q["kind"], q["cell"]) == (kind, cell))
    assert question["remarks"] == remarks


def test_every_question_and_every_wrong_choice_has_an_id():
    questions = questions_of(SignDrill())
    assert len({question["id"] for question in questions}) == len(questions)
    for question in questions:
        for choice, remark in question["remarks"].items():
            assert (remark in MISTAKES) == (choice != question["answer"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_story_gives_its_name_away(language):
    stories = strings("stories", language)
    assert len(set(stories.values())) == len(stories) == 12 * 7
    assert not re.search("(?i)positive|negative|正例|负例|阳性|阴性|양성|음성", " ".join(stories.values()))


def test_the_seed_alone_fixes_the_order():
    first = questions_of(SignDrill(seed=3))
    wb.set_language("ko")
    assert questions_of(SignDrill(seed=np.int64(3))) == first
    assert questions_of(SignDrill(seed=4)) != first


@pytest.mark.parametrize(
    ("marks", "correct", "streak"),
    [("", 0, 0), ("+++", 3, 3), ("++-", 2, 0), ("+-++", 3, 2), ("-" + "+" * 79, 79, 79)],
)
def test_tally_and_streak(marks, correct, streak):
    drill = SignDrill()
    drill.answers = answers_to(drill, marks)
    assert (drill.correct, drill.streak) == (correct, streak)


def test_repr():
    assert repr(SignDrill(seed=1)) == "SignDrill(seed=1, answers=[], correct=0, streak=0)"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", [-1, 0.5, "7", None, [1]])
def test_a_bad_seed(seed, language):
    wb.set_language(language)
    with pytest.raises(ValueError) as caught:
        SignDrill(seed=seed)
    assert str(caught.value) == say("errors.seed", value=repr(seed))


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ("tp", "must be a list"),
        (None, "must be a list"),
        (["tp", "maybe"], r"answers\[1\] cannot be 'maybe'"),
        (["positive"], r"answers\[0\] cannot be 'positive'. Choose from 'tp', 'fn', 'fp', 'tn'"),
        ([np.ones(2)], r"answers\[0\] cannot be"),
    ],
)
def test_answers_must_fit_their_questions(answers, message):
    drill = SignDrill(seed=1)
    with pytest.raises(ValueError, match=message):
        drill.answers = answers
    assert drill.answers == []
