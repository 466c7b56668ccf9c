"""From a list, an array, a column or a tensor to a NumPy vector with no gaps."""

from collections import deque
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from workbook.i18n import say
from workbook.metrics.shapes import Content, shape_error


def as_vector(values: Any, name: str, content: Content) -> NDArray[Any]:
    array = _array(values, name)
    if array.ndim == 0:
        raise ValueError(say("errors.not_a_sequence", name=name))
    if array.size == 0:
        raise ValueError(say("errors.empty", name=name))
    if array.shape[1:] not in ((), (1,)):
        raise shape_error(values, array, name, content)
    array = array.reshape(-1)
    if isinstance(values, np.ma.MaskedArray):
        refuse(values.mask, array, name, "errors.missing")
    if array.dtype == object:
        items = array.tolist()
        kinds = set(map(type, items))
        if any(_holds_values(kind) for kind in kinds):  # as in a pandas column of tensors
            return as_vector(_unpacked(items), name, content)
        if any(issubclass(kind, np.generic) for kind in kinds):
            items = [x.item() if isinstance(x, np.generic) else x for x in items]
            array = np.array(items, dtype=object)
        # NaN differs from itself, and pandas' NA answers neither True nor False.
        refuse([x is None or (x != x) is not False or x == "" for x in items], array, name, "errors.missing")
    elif array.dtype.kind not in "biu":
        refuse(array == "" if array.dtype.kind == "U" else array != array, array, name, "errors.missing")
    return array


def refuse(bad: ArrayLike, values: NDArray[Any], name: str, message: str) -> None:
    """Raise `message` about the first bad value, if there is one."""
    if np.any(bad):
        position = int(np.argmax(bad))
        raise ValueError(say(message, name=name, position=position, value=repr(values.item(position))))


def _array(values: Any, name: str) -> NDArray[Any]:
    if hasattr(values, "to_pylist") and getattr(values, "null_count", 0) > 0:
        values = values.to_pylist()  # for NumPy, pyarrow fills the gaps in a column of categories
    try:
        try:
            array = np.asarray(values)
        except (RuntimeError, TypeError):  # tensors with gradients, in bfloat16 or on a GPU
            array = np.asarray(_unpacked(values))
    except ValueError:  # parts of different lengths
        raise ValueError(say("errors.ragged", name=name)) from None
    if array.dtype.kind == "T" or (array.dtype.kind in "US" and not isinstance(values, np.ndarray)):
        return np.asarray(values, dtype=object)  # or NumPy would turn ["a", nan] into ["a", "nan"]
    return array


def _holds_values(kind: type) -> bool:
    return issubclass(kind, list | tuple) or (hasattr(kind, "__array__") and not issubclass(kind, np.generic))


def _unpacked(values: Any) -> Any:
    """The same values, with NumPy's arrays and numbers in place of tensors."""
    if isinstance(values, list | tuple | deque):
        return [_unpacked(each) for each in values]
    if hasattr(values, "detach"):  # a torch tensor, recognised without importing torch
        values = values.detach().cpu()
        if "bfloat16" in str(values.dtype):  # NumPy has no such type
            values = values.float()
    if values is np.ma.masked:
        return None
    return np.asarray(values)[()] if _holds_values(type(values)) else values
