"""Lesson 04: a stall of melons, and the basket that a threshold fills."""

import numpy as np
from numpy.typing import ArrayLike

from workbook.metrics.curves import curves
from workbook.views.base import refuse_crowd
from workbook.views.threshold import ThresholdView, score_labels


class MelonStall(ThresholdView):
    """Drag a threshold through up to 24 melons. A positive is a good melon, and its score is its sugar."""

    def __init__(
        self, y_true: ArrayLike, y_score: ArrayLike, pos_label: object = None, *, threshold: float = 0.3
    ) -> None:
        c = curves(y_true, y_score, pos_label)
        refuse_crowd(int(c.tp[-1] + c.fp[-1]), most=24)
        arrivals = zip(score_labels(c), np.diff(c.tp, prepend=0), np.diff(c.fp, prepend=0), strict=True)
        sweetest_first = [
            {"sugar": score, "good": good}
            for score, goods, bads in arrivals
            for good in [True] * goods + [False] * bads
        ]
        super().__init__(c, threshold, {"melons": sweetest_first})
