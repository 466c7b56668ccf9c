"""Comparing and showing results, in whatever form a learner's function gave them."""

import traceback
from typing import Any

import numpy as np


def numbers(value: Any) -> np.ndarray | None:
    """A number, or a list, tuple or array of them, as an array of floats."""
    try:
        array = np.asarray(value)
        return None if value is None or array.dtype.kind not in "biufO" else array.astype(float)
    except (TypeError, ValueError, OverflowError, RuntimeError):
        return None


def is_proper(value: Any) -> bool:
    found = numbers(value)
    return found is not None and not np.isnan(found).any()


def _are_parts(a: Any, b: Any) -> bool:
    """Whether both are sequences of as many parts, which may differ in length."""
    return isinstance(a, list | tuple) and isinstance(b, list | tuple) and len(a) == len(b)


def same_shape(a: Any, b: Any) -> bool:
    if _are_parts(a, b):
        return all(map(same_shape, a, b))
    return is_proper(a) and is_proper(b) and np.shape(a) == np.shape(b)


def same(a: Any, b: Any) -> bool:
    if isinstance(a, BaseException) or isinstance(b, BaseException):
        return type(a) is type(b)
    x, y = numbers(a), numbers(b)
    if x is None or y is None:
        a, b = (each.tolist() if isinstance(each, np.ndarray) else each for each in (a, b))
        return all(map(same, a, b)) if _are_parts(a, b) else shown(a) == shown(b)
    return x.shape == y.shape and np.allclose(x, y, rtol=1e-6, atol=1e-9, equal_nan=True)


def unrounded(result: Any, expected: Any, fewest_decimals: int) -> Any:
    """The result, with the exact number put back wherever it has a rounded one."""
    x, y = numbers(result), numbers(expected)
    if x is None or y is None or x.shape != y.shape:
        return result
    for decimals in range(fewest_decimals, 13):
        near = np.isclose(x, y, rtol=0, atol=0.501 / 10**decimals)
        x = np.where(near & np.isclose(x, x.round(decimals), rtol=1e-7, atol=0), y, x)
    return x


def shown(value: Any) -> str:
    if isinstance(value, BaseException):
        return "".join(traceback.format_exception_only(value)).strip()[:500]
    if isinstance(value, np.ndarray | np.generic):
        return shown(value.tolist())
    if isinstance(value, list | tuple):
        items = ", ".join([*map(shown, value[:30]), *["…"] * (len(value) > 30)])
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if isinstance(value, float):  # A decimal that ends is shown whole, or close scores would look equal.
        return f"{value:.13g}" if float(f"{value:.13g}") == value else f"{value:.6g}"
    return repr(value)[:500]
