"""Python in a browser has no scikit-learn, so three bug hunts bring stand-ins for what they call."""

import ast
import json
import sys
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from sklearn import metrics

from tests.support.running import run_cell
from workbook.exercises.bank import exercises, find
from workbook.exercises.checker.cases import define
from workbook.exercises.checker.judging import judge

FUNCTIONS = {key: exercise for key, exercise in exercises().items() if exercise.kind == "function"}
STAND_INS = {
    "13-bug-screening": ["confusion_matrix"],
    "13-bug-low-auc": ["roc_auc_score"],
    "13-bug-strong-baseline": ["precision_recall_curve", "auc"],
}
REPAIRS = {
    "13-bug-screening": ("tp, fp, fn, tn =", "tn, fp, fn, tp ="),
    "13-bug-low-auc": ("proba.argmax(axis=1)", "proba[:, 1]"),
    "13-bug-strong-baseline": ("auc(recall, precision)", "-(np.diff(recall) * precision[:-1]).sum()"),
}
FIRST_RELEASE = Path(__file__).parents[1] / "released" / "stored" / "lessons.json"

each_hunt = pytest.mark.parametrize("exercise_id", STAND_INS)


def codes(exercise):
    return [exercise.starter, exercise.answer, *(mistake.answer for mistake in exercise.mistakes)]


def definitions(code):
    return {node.name: ast.get_source_segment(code, node) for node in ast.parse(code).body}


def stand_in(exercise_id, name):
    return define(definitions(find(exercise_id).starter)[name])


def samples():
    """Labels of both classes, with scores that tie heavily, and with scores of either sign that never do."""
    rng = np.random.RandomState(0)
    for n in [*range(2, 20), 200]:
        for scores in (rng.randint(0, 4, n) / 4, rng.normal(size=n)):
            yield rng.permutation(np.r_[0, 1, rng.randint(0, 2, n - 2)]), scores


@pytest.mark.parametrize("options", [{}, {"labels": [1, 0]}])
def test_confusion_matrix(options):
    ours = stand_in("13-bug-screening", "confusion_matrix")
    for y, s in samples():
        for p in (s >= 0.5, (s >= 0.5).astype(int), np.zeros_like(y)):
            assert np.array_equal(ours(y, p, **options), metrics.confusion_matrix(y, p, **options))


def test_roc_auc_score():
    ours = stand_in("13-bug-low-auc", "roc_auc_score")
    for y, s in samples():
        for scores in (s, s >= 0.5, s.tolist(), s[:, None]):
            assert ours(y, scores) == approx(metrics.roc_auc_score(y, scores))


def test_roc_auc_score_refuses_both_columns_at_once():
    for function in (stand_in("13-bug-low-auc", "roc_auc_score"), metrics.roc_auc_score):
        with pytest.raises(ValueError, match="shape"):
            function(np.array([0, 1]), np.array([[0.9, 0.1], [0.6, 0.4]]))


@pytest.mark.parametrize("options", [{}, {"pos_label": 0}])
def test_precision_recall_curve(options):
    ours = stand_in("13-bug-strong-baseline", "precision_recall_curve")
    for y, s in samples():
        theirs = metrics.precision_recall_curve(y, s, **options)
        for got, expected in zip(ours(y, s, **options), theirs, strict=True):
            assert got == approx(expected)


def test_auc():
    ours = stand_in("13-bug-strong-baseline", "auc")
    for y, s in samples():
        precision, recall, _ = metrics.precision_recall_curve(y, s)
        for curve in ((recall, precision), (recall[::-1], precision[::-1])):
            assert ours(*curve) == approx(metrics.auc(*curve))


@each_hunt
def test_every_copy_of_a_stand_in_is_the_starters_and_comes_before_the_function(exercise_id):
    exercise = find(exercise_id)
    *helpers, (function, _) = definitions(exercise.starter).items()
    assert [name for name, _ in helpers] == STAND_INS[exercise_id]
    for code in codes(exercise):
        *copies, _ = definitions(code).items()
        assert set(copies) <= set(helpers)
        assert define(code).__name__ == function


@each_hunt
@pytest.mark.slow
def test_a_first_release_cell_and_its_repair_get_their_verdicts(exercise_id):
    cells = json.loads(FIRST_RELEASE.read_text("utf-8"))["13_interview"]
    (cell,) = (each for each in cells if f'check("{exercise_id}"' in each)
    assert cell.startswith("from sklearn.metrics import")

    def status(source):
        return run_cell(source, {"np": np, "check": lambda key, function: judge(find(key), function)}).status

    assert status(cell) == "unattempted"
    assert status(cell.replace(*REPAIRS[exercise_id])) == "right"


@each_hunt
@pytest.mark.slow
def test_scikit_learn_in_place_of_the_stand_ins_changes_no_verdict(exercise_id):
    exercise = find(exercise_id)
    for code in codes(exercise):
        *_, function = definitions(code).values()
        old = f"from sklearn.metrics import {', '.join(STAND_INS[exercise_id])}\n{function}"
        assert judge(exercise, define(old)) == judge(exercise, define(code))


@pytest.mark.parametrize("exercise", FUNCTIONS.values(), ids=FUNCTIONS)
def test_an_exercise_imports_only_numpy_and_the_standard_library(exercise):
    nodes = [node for code in codes(exercise) for node in ast.walk(ast.parse(code))]
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert {module.partition(".")[0] for module in modules} <= {"numpy", *sys.stdlib_module_names}
