"""Records for tests, and cases that hold the browser and Python to the same reading of one."""

import json
from datetime import UTC, datetime, timedelta

from workbook.progress.course import steps

MONDAY = datetime(2026, 3, 2, 9, tzinfo=UTC)


def record(*entries):
    """Each entry is (id, status), with more fields as a third. They are a minute apart, plus any `days`."""
    lines = []
    for minute, (name, status, *more) in enumerate(entries):
        fields = dict(*more)
        time = MONDAY + timedelta(days=fields.pop("days", 0), minutes=minute)
        line = {"v": 1, "id": name, "given": "", "status": status, "time": f"{time:%Y-%m-%dT%H:%M:%SZ}"}
        lines.append(json.dumps(line | fields, ensure_ascii=False) + "\n")
    return "".join(lines)


def all_right(lesson=""):
    return [(step.id, "right") for step in steps() if step.lesson.startswith(lesson)]


def many(n):
    """Every exercise in turn. The first round is wrong, and the rest are right."""
    ids = [step.id for step in steps()]
    return record(*((ids[i % len(ids)], "wrong" if i < len(ids) else "right") for i in range(n)))


MELONS, PR = "04_watermelon_tradeoff", "05_pr_curve"
GUESS, FIRST, SECOND = "04-guess-take-all", "04-basket-precision", "04-lower-threshold"

PLACES = {
    "nothing yet": ([], 0, ("01_confusion_matrix", "")),
    "a wrong guess is done, and the text after it is unread": ([(GUESS, "wrong")], 1, (MELONS, GUESS)),
    "a wrong answer is not done": ([(GUESS, "right"), (FIRST, "wrong")], 1, (MELONS, FIRST)),
    "once right stays done": ([(FIRST, "right"), (FIRST, "cleared"), (FIRST, "wrong")], 1, (MELONS, FIRST)),
    "opening a solution is no answer": ([(GUESS, "opened")], 0, ("01_confusion_matrix", "")),
    "a finished lesson leads to the next": (all_right("04"), 6, (PR, "")),
    "a review does not move the place": (
        [*all_right("04"), ("01-guess-blocked", "right", {"page": "review"})],
        7,
        (PR, ""),
    ),
    "nor does Run All": ([(GUESS, "right"), ("04-recall-at", "right", {"rerun": True})], 2, (MELONS, GUESS)),
    "a drill": ([(GUESS, "right"), ("auc-5", "wrong", {"page": "13_interview"})], 1, ("13_interview", "")),
    "an unknown id": ([(GUESS, "right"), ("99-new", "right", {"page": ["?"]})], 1, (MELONS, GUESS)),
    "time counts, not the order in the file": (
        [(SECOND, "wrong", {"days": 1}), ("01-guess-blocked", "right")],
        1,
        (MELONS, SECOND),
    ),
    "after the end, what was skipped": (
        [each for each in all_right() if each[0] != SECOND],
        len(steps()) - 1,
        (MELONS, SECOND),
    ),
    "the finish": (all_right(), len(steps()), None),
}
"""A record, how many exercises it shows as done, and where to go on."""

WHOLE = record(
    (FIRST, "wrong", {"given": "</script>\u2028중", "new": {"id": 2**70}}), ("99-new", "later", {"v": 2})
)
DAMAGED = [
    '{"v": 1, "id": "04-basket-precision", "giv',
    "\0\0\0\0",
    "null",
    "[1]",
    '"id"',
    '{"epoch": 1, "loss": 0.3}',
    '{"v": "1", "id": "a", "status": "right", "time": "2026-03-02T09:14:07Z"}',
    '{"v": 1, "id": ["a"], "status": "right", "time": "2026-03-02T09:14:07Z"}',
    '{"v": 1, "id": "a", "status": "right", "time": "yesterday"}',
    '{"v": 1, "id": "a", "status": "right", "time": "2026-13-02T09:14:07Z"}',
    '{"v": 1, "id": "a", "status": "right", "time": "2026-03-02T09:14:07"}',
    '{"v": 1, "id": "a", "status": "right", "time": 1772442847}',
    "[" * 10**5,
]
