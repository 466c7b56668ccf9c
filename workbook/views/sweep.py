"""Lesson 05: the PR curve drawing itself, one threshold at a time."""

import math

import numpy as np
from numpy.typing import ArrayLike

from workbook.metrics.curves import curves
from workbook.views.base import refuse_crowd
from workbook.views.threshold import ThresholdView, score_labels


class PRSweep(ThresholdView):
    """Lower the threshold through up to 24 samples. Each score adds a point, and the area adds up to AP."""

    _shown = ("threshold", "confusion", "area")

    def __init__(
        self, y_true: ArrayLike, y_score: ArrayLike, pos_label: object = None, *, threshold: float = math.inf
    ) -> None:
        c = curves(y_true, y_score, pos_label)
        refuse_crowd(int(c.tp[-1] + c.fp[-1]), most=24)
        positives, negatives = np.diff(c.tp, prepend=0), np.diff(c.fp, prepend=0)
        self._areas = np.cumsum(positives * c.precision) / c.tp[-1]
        columns = (column.tolist() for column in (positives, negatives, self._areas))
        groups = [
            {"score": score, "positives": p, "negatives": n, "area": area}
            for score, p, n, area in zip(score_labels(c), *columns, strict=True)
        ]
        super().__init__(c, threshold, {"groups": groups})

    @property
    def area(self) -> float:
        """The area under the steps drawn so far. Once recall is 1, it is the average precision."""
        return float(self._areas[self._curves.tp <= self.confusion.tp].max(initial=0))
