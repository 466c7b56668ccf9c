"""The inputs that a function is tried on: the exercise's own cases, and random ones."""

import inspect
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbook.exercises.bank import Exercise
from workbook.exercises.checker.running import Function, run

SMALL = [n for n in range(2, 13) for _ in range(5)]


@dataclass(frozen=True)
class Case:
    arguments: list[Any]
    expected: Any


def define(code: str) -> Function:
    """The function in a piece of the exercises' own code."""
    namespace: dict[str, Any] = {"__name__": "__main__", "np": np}
    exec(code, namespace)
    function: Function = list(namespace.values())[-1]
    return function


def listed_cases(exercise: Exercise) -> list[Case]:
    parsed = (eval("({},), ({})".format(*case.split("->")), {"nan": math.nan}) for case in exercise.cases)
    return [
        Case([np.array(value) if isinstance(value, list) else value for value in arguments], expected)
        for arguments, expected in parsed
    ]


def random_cases(exercise: Exercise, sizes: Iterable[int] = SMALL) -> list[Case]:
    """The same cases every time, with the model solution's results.

    `inputs` may use ``n``, ``np``, the generator ``rng``, and ``labels()`` and ``scores()`` of length ``n``.
    An input for which the model solution has no result is left out.
    """
    if not exercise.inputs:
        return []
    rng = np.random.RandomState(0)  # unlike default_rng, frozen across NumPy versions
    model, cases = define(exercise.answer), []
    for n in sizes:

        def labels(n: int = n) -> np.ndarray:
            """Both classes are there."""
            return rng.permutation(np.r_[0, 1, rng.randint(0, 2, n - 2)]).astype(np.int64)

        def scores(n: int = n) -> np.ndarray:
            """Half of the small inputs are free of ties."""
            if n > SMALL[-1]:
                return rng.randint(1, n, n) / n
            return rng.randint(1, 10, n) / 10 if rng.randint(2) else (rng.permutation(99)[:n] + 1) / 100

        arguments = list(
            eval(exercise.inputs, {"np": np, "rng": rng, "n": n, "labels": labels, "scores": scores})
        )
        expected = run(model, arguments, exercise.table).result
        if not isinstance(expected, BaseException):
            cases.append(Case(arguments, expected))
    return cases


def argument_names(exercise: Exercise) -> list[str]:
    if exercise.table:
        return re.findall(r"[(,] *(\w+)", exercise.table)
    return list(inspect.signature(define(exercise.answer)).parameters)
