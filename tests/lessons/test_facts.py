"""Every number in the prose is either computed or declared as given."""

import pytest

from tests.support.facts import establish, numbers_in, unsigned, value_of
from tests.support.running import run_cell
from workbook.exercises.bank import exercises
from workbook.lessons.source import Code, Passage, lesson_names, read_lesson


@pytest.mark.slow
@pytest.mark.parametrize("lesson", lesson_names())
def test_lesson(lesson):
    namespace = {}
    for block in read_lesson(lesson):
        if isinstance(block, Code):
            run_cell(block.source, namespace)
        elif isinstance(block, Passage):
            computed, given = establish(block.facts, namespace)
            quoted, listed = numbers_in(block.text["en"]), unsigned(computed) - {"True", "False"} | given
            assert quoted <= listed, f"no fact for {quoted - listed} in: {block.text['en']}"
            assert listed <= quoted, f"{listed - quoted} is a fact, but no longer in: {block.text['en']}"


@pytest.mark.parametrize("exercise", exercises().values(), ids=exercises())
def test_exercise(exercise):
    computed, given = establish(exercise.facts)
    posed = [exercise.question, *exercise.options.values()]
    known = unsigned(computed) | given | {"0", "1"} | {n for text in posed for n in numbers_in(text["en"])}
    for text in [exercise.hint, exercise.solution, *(mistake.says for mistake in exercise.mistakes)]:
        assert numbers_in(text["en"]) <= known, (
            f"no fact for {numbers_in(text['en']) - known} in: {text['en']}"
        )
    if exercise.kind == "number":
        values = {value_of(quoted) for quoted in computed - {"True", "False"}}
        for answer in [exercise.answer, *(mistake.answer for mistake in exercise.mistakes)]:
            assert value_of(answer) in values, f"no fact computes the answer {answer}"


@pytest.mark.parametrize(
    "fact", ["0.777 = 7 / 9", "7/9 = 0.778", "78.8% = 7 / 9", "9 = 8.6", "True = 1 > 2", "3 = 3"]
)
def test_a_false_or_empty_fact_fails(fact):
    with pytest.raises(AssertionError):
        establish(fact)


def test_small_decimals_are_numbers_and_lesson_numbers_are_not():
    assert numbers_in("In lesson 04, p = 0.04 and 1.05.") == {"0.04", "1.05"}
