"""How far through the course a record is. views/practice/standing.js works out the same in the browser."""

from dataclasses import dataclass
from functools import cache

from workbook.exercises.bank import find
from workbook.i18n import say
from workbook.lessons.source import Task, lesson_names, read_lesson
from workbook.progress.record import Line


@dataclass(frozen=True)
class Step:
    """A guess or an exercise, in its lesson."""

    id: str
    lesson: str
    number: int
    """0 for a guess, which is done once it is tried. An exercise is done once it has been right."""
    is_code: bool


@cache
def steps() -> list[Step]:
    found = []
    for lesson in lesson_names():
        number = 0
        for task in (block for block in read_lesson(lesson) if isinstance(block, Task)):
            number += not task.is_guess
            is_code = find(task.exercise_id).kind == "function"
            found.append(Step(task.exercise_id, lesson, 0 if task.is_guess else number, is_code))
    return found


def done(lines: list[Line]) -> set[str]:
    tried = {line.id for line in lines if line.is_attempt}
    right = {line.id for line in lines if line.status == "right"}
    return {step.id for step in steps() if step.id in (right if step.number else tried)}


def next_place(lines: list[Line]) -> tuple[str, str] | None:
    """The lesson to go on with, and the exercise to open it at, or "" for its top. None if all is done."""
    finished, start = done(lines), _last_step(lines)
    ahead = steps()[start:] + steps()[:start]
    step = next((each for each in ahead if each.id not in finished), None)
    if step is None:
        return None
    tried = {line.id for line in lines if line.is_attempt}
    if not any(each.id in tried for each in steps() if each.lesson == step.lesson):
        return step.lesson, ""
    # The text between the last answer and the next exercise is still to be read.
    reading_on = step.lesson == ahead[0].lesson and step in steps()[start:]
    return step.lesson, (ahead[0] if reading_on else step).id


def _last_step(lines: list[Line]) -> int:
    """The place of the latest answer in a lesson. A drill counts as its lesson's start."""
    places = {step.lesson: i for i, step in reversed(list(enumerate(steps())))}
    places |= {step.id: i for i, step in enumerate(steps())}
    for line in reversed(lines):
        page = str(line.fields.get("page"))
        if line.is_attempt and page != "review" and not line.fields.get("rerun"):
            place = places.get(line.id, places.get(page))
            if place is not None:
                return place
    return 0


def last_edition(lines: list[Line]) -> str:
    """That of the latest line which names one. It comes from a file, so it may be any text."""
    return next((str(line.fields["edition"]) for line in reversed(lines) if "edition" in line.fields), "")


def tallies(lines: list[Line]) -> list[tuple[str, str]]:
    """Each lesson, with a tally such as "3/7"."""
    finished = done(lines)
    marks = {step.lesson: [s.id in finished for s in steps() if s.lesson == step.lesson] for step in steps()}
    return [(lesson, f"{sum(own)}/{len(own)}{' ✓' * all(own)}") for lesson, own in marks.items()]


def in_words(lines: list[Line]) -> tuple[str, str]:
    """How much is done, and what comes next."""
    place = next_place(lines)
    key = "progress.onward" if any(line.is_attempt for line in lines) else "progress.begin"
    onward = say(key, lesson=say(f"lessons.{place[0]}")) if place else say("progress.finished")
    return say("progress.total", done=len(done(lines)), n=len(steps())), onward
