"""A threshold as text that gives the same counts when it is typed back in.

Ordinary rounding will not do: a score of 0.159687 would read 0.15969, which it does not reach.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal

import numpy as np

from workbook.metrics.confusion import Confusion
from workbook.metrics.curves import Curves

DIGITS = 5
"""A long number keeps this many digits, and more where the next score lies closer than that."""


def threshold_text(c: Curves, threshold: float) -> str:
    """The threshold rounded down, but never as far as the next lower score. It is ASCII, as in Python."""
    counts, threshold = c.at(threshold), unambiguous(c, threshold)
    shorter = _roundings(c, threshold, ROUND_FLOOR)
    return _text(next((t for t in shorter if _gives(c, t, counts)), threshold))


def ceiling_text(c: Curves) -> str:
    """The highest score rounded up, so that no score is above it."""
    top = c.thresholds.item(0)
    return _text(next(_roundings(c, top, ROUND_CEILING), top))


def unambiguous(c: Curves, threshold: float) -> float:
    """The threshold, or one with the same counts if NumPy's ``scores >= threshold`` would give others.

    NumPy first brings both sides to one number type, so that a float16 score of 0.2 reaches 0.20001.
    """
    counts = c.at(threshold)
    value: float = int(threshold) if isinstance(threshold, int | np.integer) else float(threshold)
    if _gives(c, value, counts):
        return value
    picked = counts.tp + counts.fp
    return c.thresholds.item(int(np.searchsorted(c.tp + c.fp, picked))) if picked else math.inf


def _gives(c: Curves, threshold: float, counts: Confusion) -> bool:
    """Whether both `at` and NumPy's ``scores >= threshold`` give these counts."""
    with np.errstate(over="ignore"):
        reached = bisect_left(c.thresholds, True, key=lambda score: not score >= threshold)
    picked = int(c.tp[reached - 1] + c.fp[reached - 1]) if reached else 0
    return picked == counts.tp + counts.fp and c.at(threshold) == counts


def _roundings(c: Curves, value: float, direction: str) -> Iterator[float]:
    """The value with ever more digits, as far as the scores' number type can hold the result."""
    kind = c.thresholds.dtype.type if c.thresholds.dtype.kind == "f" else np.float64

    def stored(number: float) -> np.floating:
        with np.errstate(over="ignore"):
            return kind(number)

    # A float32 is read as it prints: 0.7, not 0.699999988.
    exact = Decimal(
        np.format_float_scientific(stored(value)) if stored(value).item() == value else str(value)
    )
    whole_digits = exact.adjusted() + 1 if exact.adjusted() < 16 else 0  # zeros would be no shorter
    for digits in range(max(DIGITS, whole_digits), 18):
        rounded = float(Context(digits, direction).plus(exact))
        if np.isfinite(stored(rounded)):
            yield rounded


def _text(number: float) -> str:
    return str(number or 0).removesuffix(".0")  # −0.0 is 0
