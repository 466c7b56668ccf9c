"""Lesson 05: the PR curves of rival classifiers, and the winner by each way of comparing them."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from workbook.i18n import say
from workbook.metrics.curves import Curves, curves
from workbook.metrics.inputs import scored_samples, warn_if_reordered
from workbook.theme import MODEL_COLOURS
from workbook.views.base import Option, View
from workbook.views.fbeta import f_contour
from workbook.views.threshold import thinned

STEPS = 20
RECALLS = [step / STEPS for step in range(1, STEPS + 1)]


class PRRivals(View):
    """Compare up to three classifiers on the same samples. `scores` maps each one's name to its scores.

    `compare` is "area" (AP), "break_even", "f1" (the best F1), or "recall" (the precision at `recall`).
    """

    _shown = ("compare", "winners")

    compare = Option(("area", "break_even", "f1", "recall"), "area")
    recall = Option(RECALLS, 0.9)

    def __init__(
        self,
        y_true: ArrayLike,
        scores: Mapping[Any, ArrayLike],
        pos_label: object = None,
        *,
        compare: str = "area",
    ) -> None:
        if not isinstance(scores, Mapping):
            raise ValueError(say("rivals.not_a_mapping", kind=type(scores).__name__))
        if not 1 <= len(scores) <= len(MODEL_COLOURS):
            raise ValueError(say("rivals.how_many", most=len(MODEL_COLOURS), n=len(scores)))
        arguments = {name: f"scores[{name!r}]" for name in scores}
        warn_if_reordered(y_true=y_true, **{arguments[name]: scores[name] for name in scores})
        rivals = []
        for name, y_score in scores.items():
            c = curves(*scored_samples(y_true, y_score, pos_label, arguments[name]))
            rivals.append({"name": str(name), **_summary(c)})

        winners: dict[str, Any] = {
            way: _highest([rival[way] for rival in rivals]) for way in ("area", "break_even", "f1")
        }
        winners["recall"] = [_highest([rival["recall"][i] for rival in rivals]) for i in range(STEPS)]
        data = {"rivals": rivals, "winners": winners, "baseline": float(c.precision[-1])}
        super().__init__(data, compare=compare)

    @property
    def winners(self) -> list[str]:
        """The name of the best classifier by `compare`, or several names if they agree to three decimals."""
        best = self._data["winners"][self.compare]
        if self.compare == "recall":
            best = best[RECALLS.index(self.recall)]
        return [self._data["rivals"][i]["name"] for i in best]


def _summary(c: Curves) -> dict[str, Any]:
    """What the browser draws of one curve. The numbers come from the whole curve, not the thinned one."""
    positives = int(c.tp[-1])
    points = np.c_[c.recall, c.precision]
    kept = thinned(c)
    # The steps turn only where recall grows, and at the very end.
    corners = kept[(np.diff(c.tp[kept], prepend=0) > 0) | (kept == kept[-1])]
    f1 = 2 * c.tp / (c.tp + c.fp + positives)
    best = int(f1.argmax())
    first_to_reach = np.searchsorted(c.tp * STEPS, np.arange(1, STEPS + 1) * positives)
    return {
        "points": points[corners].round(4).tolist(),
        "area": c.average_precision,
        "break_even": c.break_even,
        "f1": float(f1[best]),
        "f1_point": points[best].tolist(),
        "f1_contour": f_contour(f1[best]),
        "recall": c.precision[first_to_reach].tolist(),
    }


def _highest(values: list[float]) -> list[int]:
    """A lead that the table's three decimals cannot show is a draw."""
    shown = [round(value, 3) for value in values]
    return [i for i, value in enumerate(shown) if value == max(shown)]
