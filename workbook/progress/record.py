"""``progress.jsonl``: one line for each thing that a learner did, only ever appended to.

The record is a set of lines, so merging is their union. docs/progress.md has the format.
views/practice/lines.js reads it in the browser by the same rules.
"""

import json
import os
import re
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from filelock import FileLock

from workbook.exercises.attempts import Attempt

NAME = "progress.jsonl"
LOCK = ".progress.lock"
CEILING = "WORKBOOK_CEILING"
"""A variable that lists folders, as PATH does. No record is looked for in them or above them."""
MOST_MB = 50
"""The largest file that may be merged or loaded."""

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    """As it was written, so that fields from a later release stay whole."""
    fields: dict[str, Any]
    key: str
    """The same for two lines that differ only in their spacing, or in the order of their fields."""
    id: str
    status: str
    at: datetime

    @property
    def is_attempt(self) -> bool:
        """The other lines say that a solution was opened, or that a card was cleared."""
        return self.status in ("right", "wrong")


def standing_answer(lines: list[Line]) -> Line | None:
    """The answer that a card shows, given its exercise's lines: the latest, unless it has been cleared."""
    last = next((line for line in reversed(lines) if line.is_attempt or line.status == "cleared"), None)
    return last if last and last.is_attempt else None


def line_of(attempt: Attempt, **more: object) -> bytes:
    now = datetime.now(UTC)
    stamp = {"time": f"{now:%Y-%m-%dT%H:%M:%SZ}", "micro": now.microsecond}
    text = json.dumps({"v": 1} | asdict(attempt) | stamp | more, ensure_ascii=False)
    return text.encode(errors="backslashreplace")  # half a surrogate pair becomes JSON's escape for it


def _read_line(raw: bytes) -> Line | None:
    try:
        text = raw.decode("utf-8-sig").strip()
        fields = json.loads(text)
        name, status, time, micro = fields["id"], fields["status"], fields["time"], fields.get("micro")
        if type(fields["v"]) is int and type(name) is type(status) is str and _TIME.fullmatch(time):
            at = datetime.fromisoformat(time) + timedelta(microseconds=micro if type(micro) is int else 0)
            return Line(text, fields, json.dumps(fields, sort_keys=True), name, status, at)
    except (KeyError, OverflowError, RecursionError, TypeError, ValueError):
        pass
    return None


class Record:
    """With no `path` it is in memory, and starts with `content`. Kernels and threads may share a file."""

    def __init__(self, path: Path | None = None, content: bytes = b"") -> None:
        self.path = path
        self.torn = 0
        """How many lines the last reading had to skip."""
        self._content = b""
        self._read: dict[bytes, Line | None] = {}
        self._lines: list[Line] = []
        self._busy = RLock()
        self._take(content)

    def lines(self) -> list[Line]:
        """Oldest first, and each once."""
        with self._busy:
            if self.path:
                self._take(self.path.read_bytes() if self.path.exists() else b"")
            return self._lines

    def add(self, content: bytes) -> int:
        """Append the readable lines that are not there yet. Returns how many there were."""
        offered = filter(None, map(_read_line, content.split(b"\n")))
        with self._busy:
            if not self.path:
                return self._append(list(offered))
            with FileLock(self.path.with_name(LOCK), timeout=10):
                return self._append(list(offered))

    def is_foreign(self) -> bool:
        """Whether the file is some other program's, such as the log of a training run."""
        try:
            return not self.lines() and self._content.rstrip().endswith(b"}")
        except OSError:  # as while a backup holds it. The next reading or writing will say so.
            return False

    def _append(self, offered: list[Line]) -> int:
        present = {line.key for line in self.lines()}
        new = {line.key: line.text for line in offered if line.key not in present}
        if not new:
            return 0
        # A write that was cut short left no line end. Without one, the next line would be lost with it.
        content = b"\n" if self._content[-1:] not in (b"", b"\n") else b""
        content += "".join(f"{text}\n" for text in new.values()).encode()
        if self.path:
            with self.path.open("ab") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        else:
            self._take(self._content + content)
        return len(new)

    def _take(self, content: bytes) -> None:
        if content == self._content:
            return
        raws = [raw for raw in content.split(b"\n") if raw.strip()]
        self._read = {raw: self._read[raw] if raw in self._read else _read_line(raw) for raw in raws}
        unique = {line.key: line for line in self._read.values() if line}
        self._content, self.torn = content, sum(self._read[raw] is None for raw in raws)
        self._lines = sorted(unique.values(), key=lambda line: line.at)


record_at = cache(Record)
"""One `Record` for each path, so that a process parses a line once."""


def find_record(folder: Path) -> Record:
    """The record in this folder or the nearest above it, or else one that lasts as long as this process."""
    ceilings = [Path(each).resolve() for each in os.environ.get(CEILING, "").split(os.pathsep) if each]
    for each in (folder := folder.resolve(), *folder.parents):
        if each in ceilings:
            break
        if os.access(each / NAME, os.R_OK) and not record_at(each / NAME).is_foreign():
            return record_at(each / NAME)
    return record_at(None)
