"""What a learner is told about functions that the exercise does not list."""

from functools import partial

import numpy as np
import pytest
from sklearn.metrics import recall_score

from tests.exercises import candidates as c
from workbook.exercises.bank import find
from workbook.exercises.checker.judging import judge
from workbook.practice import ask, check

RECALL = find("04-recall-at")


def with_a_loop(y, s, t):
    return sum(1 for label, score in zip(y, s, strict=True) if label and score >= t) / list(y).count(1)


def destructive(y, s, t):
    total = y.sum()
    y[s < t] = 0
    return np.float32(y.sum() / total)


@pytest.mark.parametrize("function", [with_a_loop, destructive])
def test_any_right_function_passes(function):
    assert judge(RECALL, function).status == "right"


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        (lambda y, s, t: None, "no_return"),
        (lambda y, s, t: y[99], "exception"),
        (lambda y: 1, "exception"),
        (lambda y, s, t: "1/3", "differs"),
        (lambda y, s, t: [1, [2]], "differs"),
        (lambda y, s, t: y, "differs"),
        (lambda y, s, t: {"recall": 1}, "differs"),
        (0.875, "not_a_function"),
    ],
)
def test_other_faults_get_plain_words(function, reason):
    verdict = judge(RECALL, function)
    assert (verdict.status, verdict.reason) == ("wrong", reason)


def test_the_first_failing_case_is_shown():
    assert judge(RECALL, lambda y, s, t: 0.5).evidence == {
        "given": "good = [1, 0, 1, 1]\nsugar = [0.4, 0.3, 0.2, 0.1]\nthreshold = 0.25",
        "expected": "0.333333",
        "got": "0.5",
    }


def test_a_known_mistake_is_named_however_it_is_written():
    def precision(y, s, t):
        picked = [int(label) for label, score in zip(y, s, strict=True) if score >= t]
        return sum(picked) / len(picked)

    assert judge(RECALL, precision).mistake == "precision"


@pytest.mark.parametrize("decimals", [1, 2, 3, 4])
@pytest.mark.parametrize(
    ("exercise_id", "function"),
    [
        ("04-recall-at", with_a_loop),
        ("13-code-auc-pairs", c.auc_by_loops),
        ("13-code-precision-recall-f1", c.prf_with_epsilon),
        ("13-code-precision-at-k", c.top_k_hopeful),
        ("13-code-ks", c.ks_from_infinity),
    ],
)
def test_a_rounded_result_is_told_not_to_round(exercise_id, function, decimals):
    verdict = judge(find(exercise_id), lambda *given: np.round(function(*given), decimals))
    assert (verdict.status, verdict.reason) == ("wrong", "rounded")


def test_rounding_is_named_when_it_comes_before_another_fault():
    verdict = judge(find("13-code-average-precision"), lambda y, s: round(c.ap_row_by_row(y, s), 3))
    assert verdict.reason == "rounded"
    assert list(verdict.evidence.items())[1:] == [("expected", "0.833333"), ("got", "0.833")]


def test_close_scores_are_shown_apart():
    verdict = judge(RECALL, lambda y, s, t: with_a_loop(y, s.round(8), t))
    assert verdict.reason == "close_scores"
    assert "sugar = [0.3, 0.2999999999999]" in verdict.evidence["given"]


def test_a_library_is_fine_where_the_task_does_not_rule_it_out():
    verdict = judge(RECALL, lambda y, s, t: recall_score(y, s >= t))
    assert (verdict.status, verdict.remark) == ("right", None)


@pytest.mark.slow
def test_listing_the_pairs_is_judged_by_its_result():
    exercise = find("06-auc-from-counts")
    assert judge(exercise, partial(c.auc_by_listing_pairs, tie=0)).mistake == "ties-lose"
    for function, remark in [(c.auc_by_listing_pairs, "quadratic"), (c.auc_by_pairs_of_scores, None)]:
        verdict = judge(exercise, function)
        assert (verdict.status, verdict.remark) == ("right", remark)


def test_the_wrong_call_says_which_is_right():
    with pytest.raises(ValueError, match="Did you mean '04-recall-at'"):
        ask("04-recall")
    with pytest.raises(ValueError, match="call check"):
        ask("04-recall-at")
    with pytest.raises(ValueError, match="call ask"):
        check("04-f1-by-hand", with_a_loop)
