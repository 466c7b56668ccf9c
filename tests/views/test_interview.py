"""The Python side of the question list and the mock interview. tests/browser/test_interview.py plays them."""

import numpy as np
import pytest

import workbook as wb
from workbook.exercises.generators import KINDS
from workbook.exercises.questions import TOPICS, questions
from workbook.i18n import strings
from workbook.practice import browse, interview


def pile(view, name):
    return view.get_state()["_data"][name]


def ids(view):
    return [item["id"] for name in ("spoken", "sums") for item in pile(view, name)]


def test_a_seed_gives_the_same_piles_in_every_language():
    english = ids(interview(seed=7))
    wb.set_language("ko")
    assert ids(interview(seed=np.int64(7))) == english != ids(interview(seed=8))
    assert len(set(english)) == len(english)


def test_an_interview_with_no_seed_can_be_repeated():
    first = interview()
    assert ids(interview(seed=first.seed)) == ids(first)


def test_the_piles_hold_every_question_and_take_the_topics_in_turn():
    view = interview(seed=3)
    assert {item["id"] for item in pile(view, "spoken")} == {question.id for question in questions()}
    assert {item["topic"] for item in pile(view, "spoken")[: len(TOPICS)]} == set(TOPICS)
    assert {item["family"] for item in pile(view, "sums")} == set(KINDS)
    with_sums = set(KINDS.values())
    assert {item["topic"] for item in pile(view, "sums")[: len(with_sums)]} == with_sums
    assert {item["lesson"] for item in pile(view, "sums")} <= set(strings("lessons"))


@pytest.mark.parametrize("make", [browse, interview])
def test_one_choice_or_several(make):
    view = make("roc", np.array([3, 1, 3]))
    assert (view.topics, view.levels) == (["roc"], [1, 3])
    view.topics, view.levels = {"practice", "matrix"}, None
    assert (view.topics, view.levels) == (["matrix", "practice"], [])
    with pytest.raises(ValueError, match="topics cannot be 'auc'"):
        view.topics = ["roc", "auc"]
    assert view.topics == ["matrix", "practice"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"topics": "ROC"}, "topics cannot be 'ROC'. Choose from 'matrix', .* 'practice'"),
        ({"topics": 2}, "topics cannot be 2"),
        ({"levels": 4}, "levels cannot be 4. Choose from 1, 2, 3"),
        ({"levels": "1"}, "levels cannot be '1'"),
        ({"length": 0}, "from 1 to 30, not 0"),
        ({"length": 10**9}, "from 1 to 30"),
        ({"length": 2.5}, "whole number"),
        ({"seed": -1}, "seed"),
        ({"seed": "friday"}, "seed"),
    ],
)
def test_a_bad_argument_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        interview(**arguments)
