"""What the mistakes cost at every threshold, and where they cost least."""

from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
import traitlets
from numpy.typing import ArrayLike

from workbook.i18n import say
from workbook.metrics.curves import Curves
from workbook.views.explorer import ThresholdExplorer

COSTS = (*range(1, 11), 12, 15, 20, 30, 40, 50, 70, 100, 200, 500, 1000)
"""The stops of both sliders. A cost given in Python gets a stop of its own."""
MOST_COST = 10**12


class CostCurve(ThresholdExplorer):
    """Total cost over the threshold, on the explorer's axis of scores. Takes any number of samples.

    Python finds the best threshold for every pair of stops, so the browser never has to settle a tie.
    """

    _shown: ClassVar[tuple[str, ...]] = ("fp_cost", "fn_cost", "threshold", "best_threshold")

    fp_cost: Any = traitlets.TraitType(1, help="The cost of one false positive.").tag(sync=True)
    fn_cost: Any = traitlets.TraitType(1, help="The cost of one false negative.").tag(sync=True)

    def __init__(
        self,
        y_true: ArrayLike,
        y_score: ArrayLike,
        pos_label: object = None,
        *,
        fp_cost: float,
        fn_cost: float,
    ) -> None:
        self._hull: Curves | None = None
        super().__init__(y_true, y_score, pos_label)
        self._curves.threshold_for_cost(fp_cost, fn_cost)  # so that an error quotes both costs as given
        self.fp_cost, self.fn_cost = fp_cost, fn_cost
        if not 0 <= self._score_stops[-1] <= self._score_stops[0] <= 1:
            self.threshold = self.best_threshold  # 0.5 means nothing among such scores

    @property
    def best_threshold(self) -> float:
        """The threshold with the least total cost. If that is to predict nothing positive, it is infinity."""
        return self._curves.threshold_for_cost(self.fp_cost, self.fn_cost)

    @traitlets.validate("fp_cost", "fn_cost")
    def _check_cost(self, proposal: Any) -> float:
        costs = {"fp_cost": self.fp_cost, "fn_cost": self.fn_cost, proposal.trait.name: proposal.value}
        self._candidates().threshold_for_cost(**costs)
        if proposal.value > MOST_COST:
            raise ValueError(say("costs.too_large", name=proposal.trait.name, most=f"{MOST_COST:,}"))
        cost = float(proposal.value)
        return int(cost) if cost.is_integer() else cost

    @traitlets.observe("fp_cost", "fn_cost")
    def _add_stop(self, change: Any) -> None:
        if change.new not in self._table[change.name]:
            self._stops = []  # which calls for a new table
            self._show_threshold(change)

    def _tabulate(self, extra_stops: Iterable[float] = ()) -> dict[str, Any]:
        def best(fp_cost: float, fn_cost: float) -> float:
            # Whole costs give whole totals. Others may tie by rounding, with an entry off the hull's corners.
            curves = self._candidates() if fp_cost in COSTS and fn_cost in COSTS else self._curves
            return curves.threshold_for_cost(fp_cost, fn_cost)

        fp_costs, fn_costs = sorted({*COSTS, self.fp_cost}), sorted({*COSTS, self.fn_cost})
        winners = [[best(fp_cost, fn_cost) for fn_cost in fn_costs] for fp_cost in fp_costs]
        table = super()._tabulate(set(extra_stops).union(*winners))
        rows = {self._text(stop): row for row, stop in enumerate(self._stops)}
        best_rows = [[rows[self._text(threshold)] for threshold in line] for line in winners]
        return table | {"fp_cost": fp_costs, "fn_cost": fn_costs, "best": best_rows}

    def _candidates(self) -> Curves:
        self._hull = self._hull or _near_hull(self._curves)
        return self._hull


def _near_hull(c: Curves) -> Curves:
    """The corners of the ROC curve's convex hull, where any least cost lies, and perhaps a few more entries.

    An entry on or under the line between its neighbours never beats both. Drop those while that pays.
    """
    kept = np.arange(len(c.thresholds))
    while len(kept) > 2:
        up, right = np.diff(c.tp[kept]), np.diff(c.fp[kept])
        corner = np.r_[True, up[:-1] * right[1:] > up[1:] * right[:-1], True]
        kept = kept[corner]
        if corner.mean() > 0.9:
            break
    return Curves(c.thresholds[kept], c.tp[kept], c.fp[kept])
