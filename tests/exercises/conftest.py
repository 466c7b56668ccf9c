import pytest

from workbook.exercises.checker import cases, judging

_MADE = {}


@pytest.fixture(autouse=True)
def random_cases_made_once(monkeypatch):
    """They are the same every time, and the model solutions that call scikit-learn are slow to make them."""

    def remembered(exercise):
        key = exercise.inputs, exercise.answer, exercise.table
        if key not in _MADE:
            _MADE[key] = cases.random_cases(exercise)
        return _MADE[key]

    monkeypatch.setattr(judging, "random_cases", remembered)
