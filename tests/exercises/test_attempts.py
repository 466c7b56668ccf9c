"""Mistakes' ids, verdicts in any language, and the attempt that a function check makes.

The attempts made in a browser are in tests/browser/test_attempts.py.
"""

import inspect
import json
import re
from dataclasses import FrozenInstanceError, asdict
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from workbook.classroom.problems import PLAN, problems
from workbook.exercises.attempts import Attempt
from workbook.exercises.bank import exercises, find
from workbook.exercises.checker.cases import define
from workbook.exercises.checker.judging import judge
from workbook.exercises.generators import KINDS, generate
from workbook.i18n import LANGUAGES, say, speaking
from workbook.practice import ask, check, drill, interview
from workbook.views import SignDrill
from workbook.views.practice.wording import markdown, verdict_data

RECALL = find("04-recall-at")


def recall(y, s, t):
    return y[s >= t].sum() / y.sum()


def precision(y, s, t):
    return y[s >= t].mean()


def failing(y, s, t):
    print("here")
    return y[99]


def test_a_mistakes_id_is_its_options_key_or_kebab_case_and_unique_in_its_exercise():
    generated = [generate(kind, seed) for kind in KINDS for seed in range(20)]
    on_paper = [problem.exercise for lesson in PLAN for problem in next(problems(lesson, 0))]
    for exercise in [*exercises().values(), *generated, *on_paper]:
        assert len({mistake.id for mistake in exercise.mistakes}) == len(exercise.mistakes), exercise.id
        for mistake in exercise.mistakes:
            is_key = exercise.kind == "choice" and mistake.id == mistake.answer
            assert is_key or re.fullmatch(r"[a-z][a-z\d]*(-[a-z\d]+)*", mistake.id), exercise.id


@pytest.mark.parametrize(
    ("kind", "exercise_id"), [("auc", "06-count-pairs"), ("base_rate", "03-fraud-precision")]
)
def test_a_generator_and_the_bank_name_a_mistake_alike(kind, exercise_id):
    generated, written = ({m.id for m in each.mistakes} for each in (generate(kind, 0), find(exercise_id)))
    assert len(generated & written) >= 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_one_verdict_is_shown_in_any_language(language):
    verdict, line = judge(RECALL, failing), failing.__code__.co_firstlineno + 2
    with speaking(language):
        assert judge(RECALL, failing) == verdict
        shown = verdict_data(RECALL, verdict)
    assert shown["message"] == markdown.render(say("checking.exception", language))
    keys = ("given", "expected", "raised", "line", "printed")
    labels = [say(f"checking.{key}", language, line=line) for key in keys]
    assert shown["evidence"] == list(zip(labels, verdict.evidence.values(), strict=True))
    assert str(line) in labels[3]


def test_a_verdicts_values_fill_its_words():
    exercise = find("13-code-auc-ranks")
    model = define(exercise.answer)
    limited = verdict_data(exercise, judge(exercise, lambda y, s: model(y[:100], s[:100])))
    assert "fails on 512 samples" in limited["message"]
    shortcut = verdict_data(exercise, judge(exercise, define("from workbook import roc_auc")))
    assert re.search(r"in all \d+ cases", shortcut["message"])
    assert "<code>workbook</code>" in shortcut["remark"]


@pytest.mark.parametrize(
    ("function", "status", "mistake"),
    [(recall, "right", None), (precision, "wrong", "precision"), (failing, "wrong", None)],
)
def test_a_check_is_an_attempt(function, status, mistake):
    card = check(RECALL.id, function)
    (attempt,) = card.attempts
    assert attempt == Attempt(RECALL.id, inspect.getsource(function), status, mistake, attempt.time)
    assert card.status == card.get_state()["status"] == status
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", attempt.time)
    assert abs(datetime.now(UTC) - datetime.fromisoformat(attempt.time)) < timedelta(minutes=1)
    with pytest.raises(FrozenInstanceError):
        attempt.status = "right"


@pytest.mark.parametrize("function", [define(RECALL.answer), partial(recall), 0.875])
def test_code_with_no_source_is_still_an_attempt(function):
    assert [attempt.given for attempt in check(RECALL.id, function).attempts] == [""]


@pytest.mark.parametrize("exercise", [RECALL, find("13-bug-lazy-model")], ids=lambda each: each.id)
def test_the_starter_is_no_attempt(exercise):
    card = check(exercise.id, define(exercise.starter))
    assert (card.attempts, card.status) == ((), "unattempted")


def test_a_cards_status_follows_its_attempts_and_can_be_observed():
    card, seen = ask("04-basket-precision"), []
    card.observe(lambda change: seen.append(change.new), "status")
    made = (Attempt(card.exercise_id, "5/9", "wrong", "recall"), Attempt(card.exercise_id, "5/6", "right"))
    for n in (1, 2):
        card.set_state({"_attempts": [asdict(attempt) for attempt in made[:n]]})
    assert (card.attempts, seen) == (made, ["wrong", "right"])
    assert repr(card) == "Card(exercise_id='04-basket-precision', status='right')"
    assert ask("04-basket-precision").attempts == ()


@pytest.mark.parametrize(
    "make",
    [
        partial(check, RECALL.id, precision),
        partial(ask, "04-basket-precision"),
        partial(drill, seed=1),
        partial(interview, seed=1),
        SignDrill,
    ],
)
def test_a_new_views_state_has_no_clock_in_it(make):
    first, second = (json.dumps(make().get_state() | {"layout": ""}) for _ in range(2))
    assert first == second
    assert not re.search(r"\dT\d\d:", first)
