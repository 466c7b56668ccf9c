"""Trying a learner's function on an exercise's cases, and naming the mistake if it is a known one."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

import numpy as np

from workbook.exercises.bank import Exercise, Mistake
from workbook.exercises.checker.cases import Case, argument_names, define, listed_cases, random_cases
from workbook.exercises.checker.growth import climb
from workbook.exercises.checker.meter import Meter, Stopped
from workbook.exercises.checker.results import is_proper, numbers, same, same_shape, shown, unrounded
from workbook.exercises.checker.running import Function, NotAQuery, Run, run

Status = Literal["unattempted", "right", "wrong"]

# The SciPy functions that do a whole task: AUC, KS or a table of counts. Helpers such as rankdata are fine.
_SCIPY_SHORTCUTS = {"mannwhitneyu", "ranksums", "brunnermunzel", "somersd", "ks_2samp", "crosstab"}


@dataclass(frozen=True)
class Verdict:
    """Ids and values only, so that it can be shown in any language. checking.toml has the words."""

    status: Status
    reason: str
    """The id of a plain message, such as "no_return", or "mistake" if `mistake` has the cause."""
    mistake: str | None = None
    remark: str | None = None
    """The id of a remark on how a right result was reached."""
    values: dict[str, int | str] = field(default_factory=dict)
    """For the placeholders in the words."""
    evidence: dict[str, str] = field(default_factory=dict)
    """Plain text, which may come from the learner, under the id of its label."""


def judge(exercise: Exercise, function: Function) -> Verdict:
    if not callable(function):
        return Verdict("wrong", "not_a_function")
    trial = _Trial(exercise, listed_cases(exercise) + random_cases(exercise))
    runs: list[Run] = []
    failed: list[int] = []
    for i, case in enumerate(trial.cases):
        if not failed:  # Cases after a wrong one only help to name the mistake, and share its time.
            meter = Meter()
        ran = run(function, case.arguments, exercise.table, meter)
        if isinstance(ran.result, Stopped):
            if failed:
                break
            return trial.failure("endless_query" if exercise.table else "endless", case, ran)
        runs.append(ran)
        if not trial.is_right(case, ran.result):
            failed.append(i)
    if not failed:
        return _judge_method(trial, function, meter.called, runs[0])

    results = [each.result for each in runs]
    if all(result is ... for result in results):
        return Verdict("unattempted", "unattempted", evidence=printed(runs[0]))
    first = trial.cases[failed[0]], runs[failed[0]]
    if trial.behaves_like(exercise.starter, results, range(len(results))):
        return replace(trial.failure("symptom", *first), status="unattempted")
    rounded = [trial.is_rounded(trial.cases[i], results[i], fewest_decimals=1) for i in failed]
    if rounded[0] and np.mean(rounded) > 0.5:
        return trial.failure("rounded", *first)
    if mistake := _diagnose(trial, results, failed):
        return replace(trial.failure("mistake", *first), mistake=mistake.id)
    return trial.failure(_plain_fault(trial, failed[0], results[failed[0]]), *first)


class _Trial:
    """An exercise with the cases that it is being tried on."""

    def __init__(self, exercise: Exercise, cases: list[Case]) -> None:
        self.exercise, self.cases = exercise, cases
        self._names = argument_names(exercise)
        self._define = cache(define)

    def named(self, case: Case) -> dict[str, Any]:
        return dict(zip(self._names, case.arguments, strict=True))

    def holds(self, condition: str, case: Case, result: Any) -> bool:
        """A condition may use the arguments by name, and ``result``, ``expected``, ``np`` and ``tied``."""
        if "result" in condition and not same_shape(result, case.expected):
            return False
        more = {"result": result if numbers(result) is None else numbers(result), "expected": case.expected}
        scope = {"np": np, "tied": lambda scores: len(set(scores)) < len(scores)}
        return bool(eval(condition, scope | self.named(case) | more))

    def is_right(self, case: Case, result: Any) -> bool:
        accepts = self.exercise.accepts
        return self.holds(accepts, case, result) if accepts else same(result, case.expected)

    def is_rounded(self, case: Case, result: Any, fewest_decimals: int) -> bool:
        return self.is_right(case, unrounded(result, case.expected, fewest_decimals))

    def behaves_like(self, code: str, results: list[Any], among: range | list[int]) -> bool:
        for i in among:
            case = self.cases[i]
            twin = run(self._define(code), case.arguments, self.exercise.table).result
            if not (same(results[i], twin) or all(self.is_right(case, each) for each in (results[i], twin))):
                return False
        return True

    def failure(self, reason: str, case: Case, ran: Run, **values: int | str) -> Verdict:
        """A wrong verdict, with this case and what the function made of it as evidence."""
        given = (f"{name} = {shown(value)}" for name, value in self.named(case).items())
        evidence = {"given": "\n".join(given), "expected": shown(case.expected)}
        if not isinstance(ran.result, BaseException):
            evidence["got"] = "NULL" if self.exercise.table and ran.result is None else shown(ran.result)
        elif not isinstance(ran.result, Stopped | NotAQuery):
            evidence["raised"] = shown(ran.result)
        if ran.line and ran.line[1]:
            values["line"], evidence["line"] = ran.line[0], ran.line[1][:500]
        return Verdict("wrong", reason, values=values, evidence=evidence | printed(ran))


def _judge_method(trial: _Trial, function: Function, called: set[tuple[str, str]], first: Run) -> Verdict:
    """For a function that is right on the small inputs: try larger ones, and remark on how it works."""
    exercise = trial.exercise
    right = Verdict("right", "right", values={"n": len(trial.cases)}, evidence=printed(first))
    if library := exercise.from_scratch and _shortcut(called):
        return replace(right, remark="shortcut", values=right.values | {"library": library})
    larger, slow = ([], False) if exercise.work == "any" else climb(exercise, function)
    for n, case, ran in larger:
        if not trial.is_right(case, ran.result):
            return trial.failure("large", case, ran, n=n)
    remark = "loop" if exercise.work == "no loops" else "quadratic_query" if exercise.table else "quadratic"
    return replace(right, remark=remark) if slow else right


def _shortcut(called: set[tuple[str, str]]) -> str | None:
    """The library that was left to do the task, if any."""
    for module, name in sorted(called):
        in_scipy = module.startswith("scipy.stats") and name in _SCIPY_SHORTCUTS
        if in_scipy or module.startswith(("sklearn.metrics", "workbook.metrics")):
            return module.partition(".")[0]
    return None


def _diagnose(trial: _Trial, results: list[Any], failed: list[int]) -> Mistake | None:
    """The known mistake that explains the first failure, if there is one."""
    mistakes, everything = trial.exercise.mistakes, list(range(len(results)))

    def twin_among(among: list[int]) -> Mistake | None:
        """The first mistake whose code gives the learner's results on these cases."""
        twins = (m for m in mistakes if failed[0] in among and trial.behaves_like(m.answer, results, among))
        return next(twins, None)

    # Someone who makes a known mistake may also trip over an edge case, so look again without those.
    ordinary = [i for i in everything if is_proper(results[i]) and is_proper(trial.cases[i].expected)]
    if mistake := twin_among(everything) or twin_among(ordinary):
        return mistake
    # There are many ways to mishandle ties or 0/0, but they all go wrong on the same inputs.
    first = results[failed[0]]
    if isinstance(first, BaseException) and not isinstance(first, ZeroDivisionError):
        return None
    for edge in (mistake for mistake in mistakes if mistake.where):
        elsewhere = [i for i in everything if not trial.holds(edge.where, trial.cases[i], results[i])]
        if mistake := edge if set(failed).isdisjoint(elsewhere) else twin_among(elsewhere):
            return mistake
    return None


def _plain_fault(trial: _Trial, i: int, result: Any) -> str:
    """The reason for a failure that no known mistake explains."""
    table, case = trial.exercise.table, trial.cases[i]
    if isinstance(result, NotAQuery):
        return "not_a_query"
    if isinstance(result, BaseException):
        return "query_error" if table else "exception"
    if result is None:
        return "null" if table else "no_return"
    if table and isinstance(result, list):
        return "many_values"
    if trial.is_rounded(case, result, fewest_decimals=2):  # 0.5 for 0.53 may well be chance
        return "rounded"
    # Cases with close or wide scores come after ordinary ones, so those scores are the likely cause.
    for name, scores in trial.named(case).items():
        if i and ("score" in name or name in ("sugar", "proba")):
            if (np.diff(np.unique(scores)) < 0.005).any():
                return "close_scores"
            if scores.min() < 0 or scores.max() > 1:
                return "wide_scores"
    return "differs"


def printed(ran: Run) -> dict[str, str]:
    text = ran.printed.rstrip()
    start = "\n".join(text[:500].splitlines()[:12])
    return {"printed": start + " …" * (start != text)} if text else {}
