"""Lesson 04: F-beta as a landscape over precision and recall."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from workbook.metrics.confusion import Confusion
from workbook.metrics.curves import curves
from workbook.views.base import Option, View, refuse_crowd
from workbook.views.threshold import score_labels

BETAS = (0.25, 0.5, 1.0, 2.0, 4.0)
STEPS = 20
GRID = [step / STEPS for step in range(STEPS + 1)]


class FBetaMap(View):
    """Move a point over the map of F-beta, and see which threshold of your data each beta prefers."""

    _shown = ("beta", "precision", "recall", "f_beta")

    beta = Option(BETAS, 1.0)
    precision = Option(GRID, 0.9)
    recall = Option(GRID, 0.1)

    def __init__(
        self, y_true: ArrayLike, y_score: ArrayLike, pos_label: object = None, *, beta: float = 1
    ) -> None:
        c = curves(y_true, y_score, pos_label)
        refuse_crowd(int(c.tp[-1] + c.fp[-1]), most=200)
        labels = score_labels(c)
        matrices = [c.at(threshold) for threshold in c.thresholds.tolist()]

        def landscape(beta: float) -> dict[str, Any]:
            best = int(np.argmax([m.f_beta(beta) for m in matrices]))
            return {
                "heights": [[_f_beta(precision, recall, beta) for recall in GRID] for precision in GRID],
                "contours": {str(level): f_contour(level, beta) for level in (0.2, 0.4, 0.6, 0.8)},
                "best": best,
                "threshold": labels[best],
                "value": matrices[best].f_beta(beta),
            }

        data = {
            "points": np.c_[c.recall, c.precision].tolist(),
            "picked": (c.tp + c.fp).tolist(),
            "landscapes": [landscape(each) for each in BETAS],
        }
        super().__init__(data, beta=beta)

    @property
    def f_beta(self) -> float:
        """F-beta at the point."""
        return _f_beta(self.precision, self.recall, self.beta)


def f_contour(level: float, beta: float = 1) -> list[list[float]]:
    """The [recall, precision] points where F-beta equals `level`, from the top edge to the right edge."""
    # 1/F is a weighted mean of 1/recall and 1/precision, so the contour is a straight line in those two.
    weight = beta**2 / (1 + beta**2)
    top, right = (1 / level - (1 - weight)) / weight, (1 / level - weight) / (1 - weight)
    along = (1 - np.cos(np.linspace(0, np.pi, 60))) / 2  # denser at the ends, where the curve runs fastest
    points: list[list[float]] = (
        (1 / np.c_[top + (1 - top) * along, 1 + (right - 1) * along]).round(4).tolist()
    )
    return points


def _f_beta(precision: float, recall: float, beta: float) -> float:
    """F-beta of a matrix that has this precision and this recall."""
    p, r = round(precision * STEPS), round(recall * STEPS)
    if p * r == 0:
        return 0.0
    return Confusion(tp=p * r, fp=(STEPS - p) * r, fn=p * (STEPS - r), tn=0).f_beta(beta)
