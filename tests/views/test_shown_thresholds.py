"""A threshold as shown, typed into NumPy or into `curves.at`, gives the counts shown beside it."""

import math
import re
from fractions import Fraction

import numpy as np
import pytest
from sklearn.metrics import confusion_matrix

import workbook as wb
from tests.views.awkward import AWKWARD
from workbook import data, views

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def typed(label):
    """The number that Python makes of a label."""
    text = label.replace("−", "-").replace("∞", "inf")
    return int(text) if re.fullmatch(r"-?\d+", text) else float(text)


def checker(y_true, scores):
    c, actual = wb.curves(y_true, scores), np.asarray(y_true) == 1

    def check(label, tp, fp):
        if label.startswith("above "):
            assert (tp, fp, (scores > typed(label.removeprefix("above "))).sum()) == (0, 0, 0), label
            return
        picked, counts = scores >= typed(label), c.at(typed(label))
        assert (tp, fp) == ((picked & actual).sum(), (picked & ~actual).sum()) == (counts.tp, counts.fp), (
            label
        )

    return check


def check_table(view, check):
    table = view._table
    assert len(set(table["label"])) == len(table["label"])
    for row in zip(table["label"], table["tp"], table["fp"], strict=True):
        check(*row)


def check_current(view, check):
    counts = view._table["tp"][view._row], view._table["fp"][view._row]
    assert counts == (view.confusion.tp, view.confusion.fp)
    assert view.shown_threshold().isascii()
    in_repr = re.search(r"\bthreshold=([^,]+)", repr(view))[1]
    for label in (view._table["label"][view._row], view.shown_threshold(), in_repr, repr(view.threshold)):
        check(label, *counts)


def random_scores(seed, n):
    """Scores of any type, size and sign, some as close together as their type allows."""
    rng = np.random.default_rng(seed)
    dtype = [np.float64, np.float32, np.float16, np.int64, np.uint64][seed % 5]
    if np.issubdtype(dtype, np.integer):
        centre = int(rng.choice([1, -1] if dtype is np.int64 else [1])) * 2 ** int(rng.integers(0, 63))
        scores = dtype(centre) + rng.integers(0, 10 ** rng.integers(1, 18), n).astype(dtype)
    else:
        info = np.finfo(dtype)
        size = 2.0 ** rng.uniform(info.minexp - info.nmant, info.maxexp - 4) if seed % 2 else 1
        scores = size * (rng.normal() + rng.normal(size=n) * 10 ** -rng.uniform(0, info.precision))
        scores = scores.astype(dtype)
        scores[:3] = np.nextafter(scores[3:6], dtype(np.inf))
    return np.arange(n) % 2, scores


def test_every_stop_of_the_caravan_view_against_scikit_learn():
    y_true, scores = data.caravan()
    table = views.ThresholdExplorer(y_true, scores, threshold=0.1)._table
    assert scores.max() <= typed(table["label"][0].removeprefix("above "))
    for label, tp, fp in list(zip(table["label"], table["tp"], table["fp"], strict=True))[1:]:
        assert confusion_matrix(y_true, scores >= float(label))[:, 1].tolist() == [fp, tp], label


@pytest.mark.parametrize("name", [name for name in AWKWARD if "million" not in name])
def test_awkward_scores(name):
    y_true, scores = AWKWARD[name]()
    check_table(views.CostCurve(y_true, scores, fp_cost=1, fn_cost=9), checker(y_true, scores))


@pytest.mark.parametrize("seed", range(20))
def test_thinned_stops_and_the_cheapest_threshold(seed):
    y_true, scores = random_scores(seed, 3000)
    view, check = views.CostCurve(y_true, scores, fp_cost=2, fn_cost=2.5), checker(y_true, scores)
    check_table(view, check)
    table = view._table
    view._row = table["best"][table["fp_cost"].index(2)][table["fn_cost"].index(2.5)]
    check_current(view, check)
    check(re.search(r"best_threshold=(.+)\)", repr(view))[1], view.confusion.tp, view.confusion.fp)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100))
def test_every_small_view_and_the_table(seed):
    y_true, scores = random_scores(seed, 12)
    c, check = wb.curves(y_true, scores), checker(y_true, scores)
    for make in (views.MelonStall, views.PRSweep, views.ThresholdExplorer):
        view = make(y_true, scores, threshold=math.inf)
        check_table(view, check)
        for row in range(len(view._stops)):
            view._row = row
            check_current(view, check)
    for score in scores[:6].tolist():
        for threshold in (float(score), math.nextafter(score, math.inf), score * 1.00001, score * 0.9999999):
            view.threshold = threshold
            assert view.confusion == c.at(threshold)
            check_current(view, check)
            check_table(view, check)

    grid = views.PairGrid(y_true, scores)._data
    for label, stop in zip(grid["scores"], grid["stops"][1:], strict=True):
        check(label, stop["tp"], stop["fp"])
    for landscape in views.FBetaMap(y_true, scores)._data["landscapes"]:
        check(landscape["threshold"], c.tp[landscape["best"]], c.fp[landscape["best"]])
    rows = re.findall(r"<tr><td>(.+?)</td><td>(\d+)</td><td>(\d+)</td>", c._repr_html_())
    assert len(rows) == len(set(scores))
    for label, tp, fp in rows:
        check(label, int(tp), int(fp))


@pytest.mark.parametrize(
    ("scores", "labels"),
    [
        *(
            (np.array([0.7, 0.2, -0.0, -0.1], dtype), ["above 0.7", "0.7", "0.2", "0", "−0.1"])
            for dtype in (np.float16, np.float32, np.float64)
        ),
        (
            [2 / 3, 0.1596871, 0.159683, -1 / 3],
            ["above 0.66667", "0.66666", "0.159687", "0.15968", "−0.33334"],
        ),
        ([1e300, 1234567.8, 3, 1.5e-300], ["above 1e+300", "1e+300", "1234567", "3", "1.5e−300"]),
        ([2**62 + 1, 2**62, 7, 0], ["above 4.6117e+18", "4611686018427387905", "4.6116e+18", "7", "0"]),
    ],
)
def test_labels_are_short(scores, labels):
    assert views.PRSweep([1, 0, 1, 0], scores)._table["label"] == labels


@pytest.mark.parametrize(
    ("threshold", "text"),
    [(0.2, "0.2"), (np.float32(0.25), "0.25"), (Fraction(1, 3), "0.33333"), (-7, "-7"), (math.inf, "inf")],
)
def test_the_shown_threshold_is_plain_text(threshold, text):
    assert views.ThresholdExplorer(*data.twelve_samples(), threshold=threshold).shown_threshold() == text
