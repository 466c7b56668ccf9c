"""An axis for any scores, however wide, narrow or infinite, with its labels and the bars that stand on it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from workbook.metrics.curves import Curves
from workbook.views.threshold import typeset

MOST_BARS = 80
MOST_TICKS = 12
HUGE = 1e300
"""A score beyond this is drawn with the infinite ones, so that no difference overflows."""


@dataclass(frozen=True)
class Axis:
    """Scores from `low` to `high`, drawn from `left` to `right`, which are shares of the drawing's width."""

    low: float
    high: float
    bar: float
    """The range of scores in one bar of a histogram."""
    left: float
    right: float

    def place(self, scores: ArrayLike, below: ArrayLike = 0.04, above: ArrayLike = 0.96) -> NDArray[Any]:
        along = (np.clip(scores, self.low, self.high) - self.low) / (self.high - self.low)
        off = [np.less(scores, self.low), np.greater(scores, self.high)]
        return np.select(off, [below, above], self.left + along * (self.right - self.left))

    def ticks(self) -> list[tuple[float, str]]:
        step = _round_up((self.high - self.low) / MOST_TICKS)
        first, last = math.ceil(self.low / step - 1e-6), math.floor(self.high / step + 1e-6)
        values = [i * step for i in range(first, last + 1)]
        places = self.place(values, self.left, self.right).round(5).tolist()
        return list(zip(places, _distinct_labels(values), strict=True))

    def ends(self, scores: NDArray[Any]) -> list[tuple[float, str]]:
        """A label for the scores that lie off each end."""
        sides = [(scores[scores < self.low], "<", self.low), (scores[scores > self.high], ">", self.high)]
        return [
            (float(self.place(off[0])), typeset(f"{off[0]:.5g}" if len(off) == 1 else f"{sign} {end:.5g}"))
            for off, sign, end in sides
            if len(off)
        ]


def axis_for(c: Curves, scores: NDArray[Any]) -> Axis:
    """An axis for the bulk of both classes. Infinite scores and far outliers get a place beyond its ends."""
    finite = np.abs(scores) <= HUGE
    kept = scores[finite] if finite.any() else np.zeros(1)
    totals = [np.diff(counts, prepend=0)[finite].cumsum() for counts in (c.tp, c.fp)]
    bulk = [kept[t.searchsorted(share * t[-1])] for t in totals if t.any() for share in (0.01, 0.99)]
    if bulk and (reach := 2 * np.ptp(bulk)):
        kept = kept[(kept >= min(bulk) - reach) & (kept <= max(bulk) + reach)]
    low, high = float(kept[-1]), float(kept[0])
    if high - low <= max(abs(high) * 1e-14, 1 / HUGE):  # as good as constant
        room = abs(high) / 2 if abs(high) > 1 / HUGE else 1
        low, high = low - room, high + room
    bar = _round_up((high - low) / (MOST_BARS - 2))
    low, high = min(low, math.floor(low / bar) * bar), max(high, (math.floor(high / bar + 1e-4) + 1) * bar)
    return Axis(low, high, bar, 0.13 if scores[-1] < low else 0.04, 0.87 if scores[0] > high else 0.96)


def columns(c: Curves, scores: NDArray[Any], axis: Axis, dots: bool) -> list[dict[str, float]]:
    """The stacks of dots or the bars, highest first, each with the counts down to and including it."""
    x = axis.place(scores)
    gap = float(np.min(-np.diff(x), initial=1))
    if dots or gap >= 1 / MOST_BARS:
        width, last = min(0.8 * gap, 0.05), np.arange(len(x))
    else:
        width = (axis.right - axis.left) * axis.bar / (axis.high - axis.low)
        # A score on an edge must not round into the bar below.
        bars = np.floor((x - axis.left) / width + 1e-4)
        x = np.where((scores < axis.low) | (scores > axis.high), x, axis.left + (bars + 0.5) * width)
        last = np.flatnonzero(np.diff(x, append=-1))
    return [
        {"x": round(float(x[i]), 5), "width": round(width, 5), "tp": int(c.tp[i]), "fp": int(c.fp[i])}
        for i in last
    ]


def _distinct_labels(scores: list[float]) -> list[str]:
    """Labels for the ticks, with as many digits as it takes to tell neighbours apart."""

    def label(i: int, score: float) -> str:
        if abs(score) < 1e9 and score == int(score):
            return str(int(score))
        neighbours = scores[max(i - 1, 0) : i] + scores[i + 1 : i + 2]
        for digits in range(5, 17):
            if all(f"{score:.{digits}g}" != f"{other:.{digits}g}" for other in neighbours):
                return f"{score:.{digits}g}"
        return repr(score)

    return [typeset(label(i, score)) for i, score in enumerate(scores)]


def _round_up(step: float) -> float:
    """The next of 1, 2, 5, 10, 20, … or their tenths. Bars this wide hold equally many whole scores."""
    unit = 10.0 ** math.floor(math.log10(step))
    return next(times * unit for times in (1, 2, 5, 10, 20) if times * unit >= step)
