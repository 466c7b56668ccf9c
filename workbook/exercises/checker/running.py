"""Running a learner's function or query, and keeping what came of it."""

import copy
import io
import sqlite3
import sys
import traceback
import warnings
from collections import deque
from collections.abc import Callable, Iterator, MappingView, Sequence
from contextlib import closing, contextmanager, nullcontext, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import Any

from workbook.exercises.checker.meter import Meter, Stopped, is_library

Function = Callable[..., Any]

_MOST_ITEMS = 100_000
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}


@dataclass(frozen=True)
class Run:
    result: Any
    """What came back, or the exception, or `Stopped`."""
    printed: str = ""
    line: tuple[int, str] | None = None
    """The number and text of the learner's line at which it ended early."""


class NotAQuery(Exception):
    """The function returned something other than text."""


class _FirstPage(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(1000 - self.tell(), 0)])
        return len(text)


def run(function: Function, arguments: Sequence[Any], table: str = "", meter: Meter | None = None) -> Run:
    """Call the function on a copy of the arguments or, given a table, put them in it and run its query."""
    meter = meter or Meter()
    given, printed, line = [] if table else copy.deepcopy(list(arguments)), _FirstPage(), None
    try:
        with _output_to(printed), meter.watching():
            result = _call(function, given)
            if table and result is not ...:
                result = _query(result, table, arguments, meter)
    except (Exception, SystemExit, Stopped) as error:
        frames = traceback.walk_tb(error.__traceback__)
        own = [(frame, n) for frame, n in frames if not is_library(frame.f_globals.get("__name__", ""))]
        for place in traceback.StackSummary.extract(iter(own[-1:])):
            line = (place.lineno or 0, place.line or "")
        result = error.with_traceback(None)  # which would keep all of the learner's variables alive
    return Run(Stopped() if meter.over else result, printed.getvalue(), line)


@contextmanager
def _output_to(page: _FirstPage) -> Iterator[None]:
    jupyter = sys.modules.get("IPython.utils.capture")
    displays = jupyter.capture_output(stdout=False, stderr=False) if jupyter else nullcontext()
    quiet = warnings.catch_warnings(action="ignore")  # NumPy warns of 0/0
    with quiet, redirect_stdout(page), redirect_stderr(page), displays as displayed:
        try:
            yield
        finally:
            for output in displayed.outputs if displayed else ():
                print(output.data.get("text/plain", ""))


def _call(function: Function, arguments: list[Any]) -> Any:
    # Stopping code as it leaves an `except` block can leave Python handling `Stopped` for good, in every
    # later traceback. Leaving an `except` block of our own puts that right.
    try:
        raise LookupError
    except LookupError:
        return _unrolled(function(*arguments))


def _unrolled(value: Any, depth: int = 2) -> Any:
    """With lists in place of ``zip``, generators and the like, whose work is done only as they are read."""
    if isinstance(value, Iterator | MappingView | range | deque):
        value = list(islice(value, _MOST_ITEMS))  # type: ignore[arg-type]
        if len(value) == _MOST_ITEMS:
            raise Stopped
    if depth > 1 and isinstance(value, list | tuple) and len(value) < _MOST_ITEMS:
        parts = [_unrolled(part, depth - 1) for part in value]
        return parts if isinstance(value, list) else tuple(parts)
    return value


def _query(sql: Any, table: str, columns: Sequence[Any], meter: Meter) -> Any:
    """The query's one value, or else its first rows. It may only read."""
    if not isinstance(sql, str):
        raise NotAQuery
    if sql.split() == ["SELECT", "..."]:
        return ...
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"CREATE TABLE {table}")
        rows = zip(*(column.tolist() for column in columns), strict=True)
        name, slots = table.partition("(")[0], ", ".join("?" * len(columns))
        database.executemany(f"INSERT INTO {name} VALUES ({slots})", rows)
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 10_000)
        database.set_authorizer(lambda act, *_: sqlite3.SQLITE_OK if act in _READING else sqlite3.SQLITE_DENY)
        if meter.most_steps == inf:  # Python cannot see SQLite's memory or files, so this keeps them small.
            meter.most_steps = 10_000_000
        database.set_progress_handler(lambda: meter.step(100), 100)
        found = database.execute(sql).fetchmany(5)
    return found[0][0] if len(found) == 1 and len(found[0]) == 1 else found
