"""The exercises, read from the TOML files here. Learners' notebooks name them by id, so no id may change."""

import re
import tomllib
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Literal

from workbook.i18n import Text, say


@dataclass(frozen=True)
class Mistake:
    """A wrong answer whose cause is known. `answer` is an option's key, a number, or a function's code."""

    id: str
    """The same mistake has the same id in every exercise. In a choice it defaults to the option's key."""
    answer: str
    says: Text
    where: str = ""
    """For a function: a condition like `accepts`. Code that fails only where it holds has this mistake."""


@dataclass(frozen=True)
class Exercise:
    id: str
    kind: Literal["choice", "number", "function"]
    question: Text
    hint: Text
    solution: Text
    answer: str
    """The right option's key, the number as a fraction or decimal, or the model solution's code."""
    mistakes: list[Mistake]
    options: dict[str, Text] = field(default_factory=dict)
    """For a choice: the options, in the order shown."""
    starter: str = ""
    """For a function: the code that the learner starts from. In a bug hunt it runs, and is wrong."""
    cases: list[str] = field(default_factory=list)
    """For a function: ``arguments -> result`` in Python, smallest first. Lists are passed as arrays."""
    inputs: str = ""
    """For a function: an expression that makes random arguments for ``n`` samples, as cases.py describes."""
    accepts: str = ""
    """For a function: a condition on ``result`` and the arguments, if more than one result is right."""
    work: Literal["any", "no loops", "n log n"] = "any"
    """For a function: how its work should grow with the number of samples. More than that earns a remark."""
    from_scratch: bool = False
    """For a function: whether leaving the task to a library earns a remark."""
    table: str = ""
    """For a function that returns an SQL query: the table, whose columns are the arguments of a case."""
    facts: str = ""
    """How the numbers in the text are computed. The tests check the text against it."""


@cache
def exercises() -> dict[str, Exercise]:
    found = {}
    for file in sorted(Path(__file__).parent.glob("*.toml")):
        for exercise_id, fields in tomllib.loads(file.read_text("utf-8")).items():
            mistakes = [Mistake(**{"id": each["answer"]} | each) for each in fields.pop("mistakes")]
            found[exercise_id] = Exercise(id=exercise_id, mistakes=mistakes, **fields)
    return found


def find(exercise_id: str) -> Exercise:
    if not isinstance(exercise_id, str) or exercise_id not in exercises():
        (closest,) = get_close_matches(str(exercise_id), exercises(), n=1, cutoff=0)
        raise ValueError(say("checking.unknown", value=repr(exercise_id), closest=repr(closest)))
    return exercises()[exercise_id]


def function_name(exercise: Exercise) -> str:
    name: str = re.findall(r"^def (\w+)", exercise.starter, re.MULTILINE)[-1]
    return name


def answer_cell(exercise: Exercise) -> str:
    """The code of the notebook's cell in which it is answered."""
    if exercise.kind != "function":
        return f'ask("{exercise.id}")'
    return f'{exercise.starter.strip()}\n\n\ncheck("{exercise.id}", {function_name(exercise)})'
