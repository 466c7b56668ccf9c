"""Advice for an input with more than one value in a row.

The wrong cure runs without an error: argmax turns an image mask into one meaningless label for each row.
So the advice depends on the values, and where they can be read in two ways it names both.
"""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from workbook.i18n import paragraph, say

Content = Literal["labels", "scores"]

PADDING = -100
"""The label that PyTorch's losses skip."""


def shape_error(values: Any, array: NDArray[Any], name: str, content: Content) -> ValueError:
    """`values` is the input as it was given, and `array` what NumPy made of it."""
    cures = (_label_cures if content == "labels" else _score_cures)(_numbers(array))
    if isinstance(values, list | tuple) and ("flatten" in cures or hasattr(values[0], "shape")):
        cures = ["batches", *cures]
    keys = [f"{content}_shape", *(f"if_{cure}" for cure in cures)]
    return ValueError(paragraph(*(say(f"errors.{key}", name=name, shape=array.shape) for key in keys)))


def _numbers(array: NDArray[Any]) -> NDArray[Any]:
    """Nullable columns give their numbers as objects."""
    return np.array(array.tolist()) if array.dtype == object and np.isscalar(array.flat[0]) else array


def _label_cures(array: NDArray[Any]) -> list[str]:
    if array.dtype.kind not in "biuf":
        return ["flatten"]
    argmax = "class_rows" if array.ndim == 2 else "class_axis"
    if array.dtype.kind == "f" and (array > np.floor(array)).any():
        return [argmax]
    marks = array[array != PADDING]
    if np.isin(marks, (0, 1)).all():
        one_hot = any((array.sum(axis) == 1).all() for axis in (1, -1))
        blank = array.min() == array.max()  # an empty mask, or the logits of an untrained model
        return [argmax, "flatten"] if one_hot or blank else ["flatten"]
    could_be_logits = array.dtype.kind == "f" or (marks < 0).any()
    return [argmax, "flatten"] if could_be_logits else ["flatten"]


def _score_cures(array: NDArray[Any]) -> list[str]:
    if array.ndim > 2:
        return ["class_axis_scores", "flatten"]
    probabilities = array.dtype.kind == "f" and np.allclose(array.sum(axis=1), 1, atol=0.01)
    return ["class_columns"] if probabilities or array.shape[1] == 2 else ["flatten", "class_columns"]
