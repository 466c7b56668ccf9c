"""Lesson 09: the mean of the batches' F1, beside the F1 of their pooled counts."""

import numbers
from typing import Any

import numpy as np
import traitlets
from numpy.typing import ArrayLike

from workbook.i18n import say
from workbook.metrics.classes import class_report
from workbook.metrics.inputs import Vector, as_label, as_labels, listed, warn_if_reordered
from workbook.views.base import Option, View

MOST_SAMPLES = 100_000
MOST_BARS = 500
ORDERS = ("given", "shuffled", "sorted")


class BatchF1(View):
    """Cut up to 100,000 predictions into batches: the mean of the batches' F1 moves, and the pooled F1 stays.

    F1 is the macro F1 over the classes that occur in a batch, or that of `pos_label` alone, with 0/0 as 0.
    `order` is "given", "shuffled", or "sorted" by actual class. The sizes on offer are the powers of two,
    the first `batch_size`, and all the samples.
    """

    _shown = ("batch_size", "order", "mean_f1", "pooled_f1")

    batch_size = traitlets.Any(help="How many samples make a batch. The last may be smaller.").tag(sync=True)
    order = Option(ORDERS, "given")

    def __init__(
        self,
        y_true: ArrayLike,
        y_pred: ArrayLike,
        *,
        pos_label: Any = None,
        batch_size: int = 32,
        order: str = "given",
    ) -> None:
        warn_if_reordered(y_true=y_true, y_pred=y_pred)
        y_true, pos_label = as_labels(y_true, "y_true"), as_label(pos_label)
        n = len(y_true)
        if n > MOST_SAMPLES:
            raise ValueError(say("batches.too_many", most=f"{MOST_SAMPLES:,}", n=f"{n:,}"))
        y_pred = as_labels(y_pred, "y_pred")
        report = class_report(y_true, y_pred)
        if pos_label is not None and (np.ndim(pos_label) or pos_label not in report.labels):
            raise ValueError(
                say("errors.unknown_pos_label", value=repr(pos_label), seen=listed(report.labels))
            )
        positive = None if pos_label is None else report.labels.index(pos_label)

        place = {label: i for i, label in enumerate(report.labels)}
        actual, predicted = (np.array([place[label] for label in y.tolist()]) for y in (y_true, y_pred))
        self._sizes = sorted({*(2**power for power in range(n.bit_length())), _size(batch_size, n), n})
        data = {
            "sizes": self._sizes,
            "positive": None if positive is None else str(report.labels[positive]),
            "pooled": report.macro_f1 if positive is None else float(report.f1[positive]),
            "cuts": {
                name: [_cut(actual[rows], predicted[rows], size, positive) for size in self._sizes]
                for name, rows in _orders(actual).items()
            },
        }
        super().__init__(data, batch_size=batch_size, order=order)

    @property
    def mean_f1(self) -> float:
        """The plain mean of the batches' F1, at the current size and order."""
        return float(self._data["cuts"][self.order][self._sizes.index(self.batch_size)]["mean"])

    @property
    def pooled_f1(self) -> float:
        """F1 of all the batches' counts added up, whatever the size and order."""
        return float(self._data["pooled"])

    @traitlets.validate("batch_size")
    def _check_size(self, proposal: Any) -> int:
        size = _size(proposal.value, self._sizes[-1])
        if size not in self._sizes:
            options = listed(self._sizes, most=30)
            raise ValueError(say("errors.option", name="batch_size", value=size, options=options))
        return size


def _size(batch_size: object, samples: int) -> int:
    """As in a DataLoader, a batch that is larger than the data holds all of it."""
    if not isinstance(batch_size, numbers.Integral) or int(batch_size) < 1:
        raise ValueError(say("batches.bad_size", value=repr(batch_size)))
    return min(int(batch_size), samples)


def _orders(actual: Vector) -> dict[str, Vector]:
    return {
        "given": np.arange(len(actual)),
        # Unlike default_rng, RandomState promises the same order in every version of NumPy.
        "shuffled": np.random.RandomState(0).permutation(len(actual)),
        "sorted": np.argsort(actual, kind="stable"),
    }


def _cut(actual: Vector, predicted: Vector, size: int, positive: int | None) -> dict[str, Any]:
    """What the browser shows for one batch size. The classes are numbered from 0."""
    f1 = _batch_f1(actual, predicted, size, positive)
    scores = np.nan_to_num(f1)
    lowest = int(scores.argmin())
    right = (actual == predicted)[lowest * size : (lowest + 1) * size]
    shown = np.linspace(0, len(scores) - 1, min(len(scores), MOST_BARS)).round().astype(int)
    return {
        "mean": float(scores.mean()),
        "batches": len(scores),
        "undefined": int(np.isnan(f1).sum()),
        "bars": scores[shown].round(3).tolist(),
        "lowest": {
            "number": lowest + 1,
            "right": int(right.sum()),
            "n": len(right),
            "f1": float(scores.min()),
        },
    }


def _batch_f1(actual: Vector, predicted: Vector, size: int, positive: int | None) -> Vector:
    """Every batch's F1 at once. A report for each of 100,000 batches would keep the learner waiting."""
    n, k = len(actual), max(actual.max(), predicted.max()) + 1
    batch = np.arange(n) // size
    # Each class that occurs in a batch gets a number. How often it occurs is its row plus its column.
    pairs, pair_of, totals = np.unique(
        np.r_[batch * k + actual, batch * k + predicted], return_inverse=True, return_counts=True
    )
    f1 = 2 * np.bincount(pair_of[:n][actual == predicted], minlength=len(pairs)) / totals
    counted = np.ones(len(pairs)) if positive is None else pairs % k == positive
    with np.errstate(invalid="ignore"):  # 0/0 for a batch without the positive class
        return np.bincount(pairs // k, f1 * counted) / np.bincount(pairs // k, counted)
