"""One threshold driving the scores, the matrix and both curves, for any data."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from workbook.metrics.curves import curves
from workbook.views.axis import HUGE, axis_for, columns
from workbook.views.threshold import ThresholdView

MOST_DOTS = 50


class ThresholdExplorer(ThresholdView):
    """Drag a threshold on the scores, the ROC curve or the PR curve. Takes any number of samples."""

    def __init__(
        self, y_true: ArrayLike, y_score: ArrayLike, pos_label: object = None, *, threshold: float = 0.5
    ) -> None:
        c = curves(y_true, y_score, pos_label)
        scores = c.thresholds.astype(float)
        self._axis = axis_for(c, scores)
        dots = bool(c.tp[-1] + c.fp[-1] <= MOST_DOTS)
        summary = {"auc": c.roc_auc, "ks": c.ks, "ap": c.average_precision, "baseline": c.precision[-1]}
        data = {
            "dots": dots,
            "columns": columns(c, scores, self._axis, dots),
            "ticks": self._axis.ticks(),
            "ends": self._axis.ends(scores),
            # With rare positives, AP and its baseline would round to 0.000.
            "summary": {name: f"{x:.{_places(x)}f}" for name, x in summary.items()},
        }
        with np.errstate(over="ignore", invalid="ignore"):  # spacing stops out between the largest floats
            super().__init__(c, threshold, data)

    def _tabulate(self, extra_stops: Iterable[float] = ()) -> dict[str, Any]:
        table = super()._tabulate(extra_stops)
        picked = np.add(table["tp"], table["fp"])
        stops = np.array([min(max(stop, -2 * HUGE), 2 * HUGE) for stop in self._stops], dtype=float)
        # Off the axis, a threshold goes to the edge if it is past every score, and otherwise into the gap.
        below = np.where(picked == picked[-1], 0.005, self._axis.left - 0.025)
        above = np.where(picked == 0, 0.995, self._axis.right + 0.025)
        return table | {"x": self._axis.place(stops, below, above).round(5).tolist()}


def _places(share: float) -> int:
    """Three decimals, or enough for two digits of a tiny share."""
    return max(3, 1 - math.floor(math.log10(share))) if share else 3
