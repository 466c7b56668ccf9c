import dataclasses
import enum
import pickle
import time
import tracemalloc

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics

import workbook as wb
from workbook.i18n import LANGUAGES

NAMES = st.one_of(
    st.lists(st.integers(-5, 30), min_size=1, max_size=8, unique=True),
    st.lists(st.integers(-(2**62), 2**62), min_size=1, max_size=8, unique=True),
    st.lists(st.text("ab1 _$<猫狗개", min_size=1, max_size=3), min_size=1, max_size=8, unique=True),
)


@st.composite
def predictions(draw):
    label = st.sampled_from(draw(NAMES))
    y_true, y_pred = zip(*draw(st.lists(st.tuples(label, label), min_size=1, max_size=60)), strict=True)
    return list(y_true), list(y_pred)


@pytest.mark.filterwarnings("ignore::UserWarning:sklearn")
@given(predictions())
def test_agrees_with_scikit_learn(case):
    r = wb.class_report(*case)
    assert list(r.labels) == sorted({*case[0], *case[1]})
    assert_array_equal(r.matrix, metrics.confusion_matrix(*case))
    per_class = metrics.precision_recall_fscore_support(*case, average=None, zero_division=np.nan)
    assert_allclose([r.precision, r.recall, r.f1, r.support], per_class)
    micro, macro, weighted = (
        metrics.precision_recall_fscore_support(*case, average=average, zero_division=0)[:3]
        for average in ("micro", "macro", "weighted")
    )
    assert_allclose([r.accuracy, r.micro_f1], [metrics.accuracy_score(*case), micro[2]])
    assert_allclose([r.macro_precision, r.macro_recall, r.macro_f1], macro)
    assert_allclose([r.weighted_precision, r.weighted_recall, r.weighted_f1], weighted)
    assert_allclose(r.macro_f1_of_means, 2 / (1 / macro[0] + 1 / macro[1]) if macro[0] else 0)
    assert r.macro_f1 <= r.macro_f1_of_means + 1e-12


@pytest.mark.filterwarnings("ignore::UserWarning:sklearn")
@given(predictions(), st.data())
def test_labels_set_the_order_and_no_average(case, data):
    plain = wb.class_report(*case)
    extra = "unseen" if isinstance(plain.labels[0], str) else 2**62 + 1
    order = data.draw(st.permutations([*plain.labels, extra]))
    r = wb.class_report(*case, labels=order)
    assert list(r.labels) == order
    assert_array_equal(r.matrix, metrics.confusion_matrix(*case, labels=order))
    for name in ("accuracy", "macro_precision", "macro_recall", "macro_f1", "weighted_f1"):
        assert getattr(r, name) == pytest.approx(getattr(plain, name))


@given(predictions(), st.integers(1, 20), st.data())
def test_batches_of_any_size_in_any_order_pool_exactly(case, size, data):
    y_true, y_pred = case
    batches = [
        wb.class_report(y_true[i : i + size], y_pred[i : i + size]) for i in range(0, len(y_true), size)
    ]
    assert sum(data.draw(st.permutations(batches))) == wb.class_report(y_true, y_pred)


@pytest.mark.filterwarnings("error")
class TestHardCases:
    def test_never_predicted_class(self):
        r = wb.class_report([0, 0, 1, 1, 2, 2], [0, 0, 1, 1, 0, 1])
        assert_allclose(r.precision, [2 / 3, 2 / 3, np.nan])
        assert_allclose(r.f1, [4 / 5, 4 / 5, 0])
        assert (r.macro_precision, r.macro_f1) == pytest.approx((4 / 9, 8 / 15))

    def test_class_that_is_only_predicted(self):
        r = wb.class_report([0, 0, 1], [0, 2, 1])
        assert_allclose(r.recall, [1 / 2, 1, np.nan])
        assert (r.macro_recall, r.weighted_f1) == pytest.approx((1 / 2, 7 / 9))

    def test_absent_class(self):
        r = wb.class_report([0, 1, 3, 3], [0, 1, 3, 3], labels=[0, 1, 2, 3])
        assert_allclose(r.f1, [1, 1, np.nan, 1])
        assert (r.macro_f1, r.macro_f1_of_means, r.matrix.shape) == (1, 1, (4, 4))

    def test_two_macro_f1s(self):
        r = wb.class_report([0, 0, 0, 0, 1], [0, 1, 1, 1, 1])
        assert (r.macro_f1, r.macro_f1_of_means) == pytest.approx((0.4, 0.625))

    def test_batches(self):
        batches = [([1, 1, 1, 0], [1, 1, 1, 0]), ([0, 0, 0, 0], [0, 0, 0, 0]), ([1, 0], [0, 0])]
        assert sum(wb.class_report(*batch) for batch in batches).f1[1] == 6 / 7

    def test_nothing_right(self):
        r = wb.class_report([0, 1], [1, 0])
        assert (r.accuracy, r.macro_f1, r.macro_f1_of_means) == (0, 0, 0)

    def test_column_vector(self):
        assert wb.class_report([1, 0, 2, 0], np.array([[1], [0], [2], [0]])).accuracy == 1

    @pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
    @pytest.mark.parametrize("ends", ["bottom", "top", "both"])
    def test_the_extremes_of_every_integer_type(self, dtype, ends):
        least, most = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
        low, high = {"bottom": (least, least + 99), "top": (most - 99, most), "both": (least, most)}[ends]
        y_true, y_pred = np.array([low, high, high], dtype), np.array([high, high, high], dtype)
        r = wb.class_report(y_true, y_pred)
        assert (r.labels, r.matrix.tolist()) == ((low, high), [[0, 1], [0, 2]])
        assert y_true.tolist() == [low, high, high]

    @pytest.mark.parametrize("big", [2**53, 2**63, 10**30])
    def test_huge_neighbours_stay_apart(self, big):
        r = wb.class_report([-1, big, big + 1], [-1, big + 1, big + 1])
        assert (r.labels, r.accuracy) == ((-1, big, big + 1), 2 / 3)

    def test_signed_against_unsigned(self):
        r = wb.class_report(np.array([-1, 200], "i2"), np.array([200, 200], "u8"))
        assert (r.labels, r.accuracy) == ((-1, 200), 1 / 2)

    def test_counts_past_32_bits(self):
        r = wb.ClassReport(("a", "b"), np.full((2, 2), 2**31 - 1, dtype=np.int32))
        assert ((r + r).support.tolist(), (r + r).macro_f1) == ([2**33 - 4] * 2, 0.5)


@pytest.mark.parametrize("container", [list, tuple, np.array, pd.Series, pd.Categorical, pl.Series])
@pytest.mark.parametrize("names", [(3, 7, 9), (3.0, 7.0, 9.0), ("cat", "狗", "토끼")])
def test_containers(container, names):
    a, b, c = names
    r = wb.class_report(container([c, a, b, b]), container([c, b, b, a]))
    assert (r.labels, r.matrix.tolist()) == (names, [[0, 1, 0], [1, 1, 0], [0, 0, 1]])
    assert {type(label) for label in r.labels} <= {int, str}


def test_equal_numbers_are_one_class():
    assert repr(wb.class_report([True, False], [True, True]).labels) == "(False, True)"
    assert repr(wb.class_report([True, False, True], [1.0, 2.0, 0.0]).labels) == "(0, 1, 2)"


class TestPooling:
    def test_a_chosen_order_leads_from_either_side(self):
        chosen = wb.class_report(["low"], ["mid"], labels=["low", "mid", "high"])
        plain = wb.class_report(["none", "high"], ["all", "high"])
        whole = wb.class_report(
            ["low", "none", "high"], ["mid", "all", "high"], labels=["low", "mid", "high", "all", "none"]
        )
        assert chosen + plain == plain + chosen == whole

    def test_of_two_chosen_orders_the_first_leads(self):
        a, b = wb.class_report([0], [1], labels=[2, 1, 0]), wb.class_report([0], [1], labels=[1, 0, 2])
        assert a + b == wb.class_report([0, 0], [1, 1], labels=[2, 1, 0])

    def test_memory_does_not_grow(self):
        def peak(batches):
            tracemalloc.start()
            try:
                sum(wb.class_report(np.arange(20), np.arange(20)) for _ in range(batches))
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

        peak(1_000)  # fills Python's own free lists
        assert peak(1_000) < peak(10) + 100_000  # 1,000 matrices would take 3,200,000

    def test_integers_do_not_pool_with_text(self):
        with pytest.raises(ValueError, match="all integers or all text"):
            wb.class_report([1], [1]) + wb.class_report(["1"], ["1"])

    @pytest.mark.parametrize("other", [1, "a", None, wb.Confusion(tp=1, fp=0, fn=0, tn=0)])
    def test_only_reports_add(self, other):
        with pytest.raises(TypeError):
            wb.class_report([1], [1]) + other
        with pytest.raises(TypeError):
            other + wb.class_report([1], [1])

    def test_a_report_travels_between_processes(self):
        r = wb.class_report(["a", "b"], ["a", "a"])
        assert pickle.loads(pickle.dumps(r)) + r == r + r != r


def test_a_report_is_frozen():
    counts = np.eye(2, dtype=np.int64)
    r = wb.ClassReport([0, 1], counts)
    counts[0, 0] = 9
    assert r == wb.class_report([0, 1], [0, 1])
    with pytest.raises(dataclasses.FrozenInstanceError):
        r.labels = (1, 0)
    with pytest.raises(ValueError, match="read-only"):
        r.matrix[0, 0] = 9


Colour = enum.Enum("Colour", "RED")
BAD = [
    (([], []), "y_true is empty"),
    (([0, 1, 2], [0, 1]), "length 3"),
    (([0, 1, np.nan], [0, 1, 2]), r"y_true\[2\] is missing"),
    ((["a", "b"], ["a", None]), r"y_pred\[1\] is missing"),
    (([0, 1], [0, 0.7]), r"y_pred\[1\] is 0.7, which looks like a score"),
    (([0, 1], np.eye(2)), r"y_pred.argmax\(1\)"),
    (([1, "1"], [1, 1]), r"y_true\[1\] is '1', a different kind of label from 1\."),
    ((np.array(["1", "2"]), np.array([1, 2])), r"y_pred\[0\] is 1, a different kind of label from '1'"),
    ((["a"], [b"a"]), r"y_pred\[0\] is b'a', a different kind"),
    (([1, {2}], [1, 2]), r"y_true\[1\] is \{2\}, but a label must be"),
    (([Colour.RED], [Colour.RED]), r"y_true\[0\] is <Colour.RED: 1>, but a label must be"),
    (([0, 1, 1], [0, 5, 2], [0, 1]), r"y_pred\[1\] is 5, which is not in labels \(0, 1\)"),
    (([0, 1], [0, 1], ["0", "1"]), r"y_true\[0\] is 0, which is not in labels \('0', '1'\)"),
    (([0, 1], [0, 1], [0, 1, 1]), r"labels\[1\] is 1, which is listed again"),
    (([0], [0], []), "labels is empty"),
    (([0], [0], [0, "a"]), r"labels\[1\] is 'a', a different kind"),
    (([0], [0], range(5001)), r"at most 5,000 classes, and labels\[5000\]"),
    ((range(3000), range(3000, 6000)), r"at most 5,000 classes, and y_pred\[2000\]"),
]


@pytest.mark.parametrize(("arguments", "message"), BAD)
def test_bad_input_is_named_in_every_language(arguments, message):
    with pytest.raises(ValueError, match=message):
        wb.class_report(*arguments)
    said = set()
    for language in LANGUAGES:
        wb.set_language(language)
        with pytest.raises(ValueError) as error:
            wb.class_report(*arguments)
        said.add(str(error.value))
    assert len(said) == 3


@pytest.mark.parametrize("matrix", [[[1, 2]], [[1, 2], [3, -4]], [[1, 2], [3, 0.5]], 3])
def test_a_matrix_of_your_own_is_checked(matrix):
    with pytest.raises(ValueError, match="2×2"):
        wb.ClassReport(("a", "b"), matrix)


def test_the_limit_on_classes():
    r = wb.class_report(range(5000), range(5000))
    assert (len(r.labels), r.macro_f1) == (5000, 1)
    with pytest.raises(ValueError, match="at most 5,000"):
        r + wb.class_report([-1], [-1])


def test_a_million_ids_are_refused_quickly():
    ids, start = np.arange(1_000_000), time.process_time()
    with pytest.raises(ValueError, match=r"y_true\[5000\]"):
        wb.class_report(ids, ids)
    assert time.process_time() - start < 2
