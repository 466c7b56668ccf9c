"""Judging code that was typed into a page. A notebook would run the cell first; here the checker does."""

import json
import linecache
import re
import sys
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from workbook.exercises.bank import Exercise, exercises, find, function_name
from workbook.exercises.checker.judging import Verdict, judge, printed
from workbook.exercises.checker.meter import Stopped
from workbook.exercises.checker.results import shown
from workbook.exercises.checker.running import run

_FILE = "<your code>"


def judge_typed(exercise: Exercise, source: str, working: Callable[[], object] = lambda: None) -> Verdict:
    """Code that fails before its function can be tried is no attempt. `working` is called before each try."""
    source, name = source.replace("\r\n", "\n"), function_name(exercise)
    linecache.cache[_FILE] = (len(source), None, source.splitlines(keepends=True), _FILE)
    # What a lesson's first cell imports. A cell that is pasted from a notebook ends with a call of `check`.
    namespace: dict[str, Any] = {
        "__name__": "__main__",
        "np": np,
        "wb": sys.modules["workbook"],
        "check": lambda *_: None,
    }
    ran = run(lambda: exec(compile(source, _FILE, "exec"), namespace), [])
    if isinstance(error := ran.result, BaseException):
        line, raised = ran.line, shown(error)
        if isinstance(error, SyntaxError) and error.filename == _FILE:
            line, raised = (
                (error.lineno or 1, (error.text or "").strip()),
                f"{type(error).__name__}: {error.msg}",
            )
        evidence = {} if isinstance(error, Stopped) else {"raised": raised}
        evidence |= {"line": line[1][:500]} if line else {}
        return Verdict(
            "unattempted",
            _cause(error),
            values={"line": line[0] if line else 0},
            evidence=evidence | printed(ran),
        )
    if name not in namespace:
        return Verdict("unattempted", "undefined", values={"name": name}, evidence=printed(ran))

    def function(*arguments: Any) -> Any:
        working()
        return namespace[name](*arguments)

    verdict = judge(exercise, function if callable(namespace[name]) else namespace[name])
    if ran.printed.strip():
        both = replace(ran, printed=ran.printed + verdict.evidence.get("printed", ""))
        return replace(verdict, evidence=verdict.evidence | printed(both))
    return verdict


def _cause(error: BaseException) -> str:
    if isinstance(error, SyntaxError) and re.match(r"invalid (non-printable )?character", error.msg):
        return "wide_character"
    if isinstance(error, ModuleNotFoundError):
        return "no_module"
    return "stuck" if isinstance(error, Stopped) else "does_not_run"


def serve() -> Callable[[str, str, Callable[[], object]], str]:
    """What the page's worker calls. The slow first steps are taken now, before any check is timed."""
    first = next(each for each in exercises().values() if each.inputs)
    judge_typed(first, first.answer)
    return lambda exercise_id, source, working: json.dumps(
        asdict(judge_typed(find(exercise_id), source, working))
    )
