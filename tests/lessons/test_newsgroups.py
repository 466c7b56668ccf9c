"""Lesson 08's training code is real, and is the code that made the shipped predictions."""

import re
import runpy
from pathlib import Path
from unittest.mock import create_autospec

import numpy as np
import pytest
from sklearn import datasets, metrics
from sklearn.pipeline import Pipeline
from sklearn.utils import Bunch

from tests.support.running import run_cell
from workbook import data
from workbook.data.newsgroups import GROUPS
from workbook.lessons.source import Code, read_lesson

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "make_newsgroups.py"))
CELLS = [block.source for block in read_lesson("08_many_classes") if isinstance(block, Code)]


@pytest.fixture
def fetch(monkeypatch):
    """Stands in for the download, with 400 made-up posts in which each group has some words of its own."""
    rng = np.random.default_rng(0)
    target = rng.integers(20, size=400)
    posts = [" ".join(f"word{n}" for n in rng.integers(5 * group, 5 * group + 15, 12)) for group in target]
    corpus = Bunch(data=posts, target=target, target_names=list(GROUPS))
    stand_in = create_autospec(datasets.fetch_20newsgroups, return_value=corpus)
    monkeypatch.setattr(datasets, "fetch_20newsgroups", stand_in)
    return stand_in


def run_lesson(download):
    namespace = {}
    for source in CELLS:
        run_cell(source.replace("download = False", f"download = {download}"), namespace)
    return namespace


def test_nothing_is_downloaded_by_default(fetch):
    assert np.array_equal(run_lesson(download=False)["y_pred"], data.newsgroups()[1])
    fetch.assert_not_called()


def test_the_lesson_trains_what_the_script_trains(fetch, monkeypatch):
    fitted, fit = [], Pipeline.fit

    def recorded_fit(model, x, y):
        fitted.append(([(type(step), step.get_params()) for _, step in model.steps], x, y))
        return fit(model, x, y)

    monkeypatch.setattr(Pipeline, "fit", recorded_fit)
    lesson = run_lesson(download=True)
    fetch.assert_called_once_with(subset="all")
    corpus = fetch.return_value
    y_true, y_pred = SCRIPT["train_and_predict"](corpus.data, [GROUPS[i] for i in corpus.target])
    in_lesson, in_script = fitted
    assert in_lesson == in_script
    assert (lesson["y_true"], list(lesson["y_pred"])) == (y_true, list(y_pred))
    assert len(y_true) == 100
    assert 0.4 < lesson["report"].accuracy < 1


def test_the_shipped_predictions():
    y_true, y_pred = data.newsgroups()
    assert (len(y_true), tuple(np.unique(y_true))) == (4706, GROUPS)
    assert metrics.accuracy_score(y_true, y_pred) == pytest.approx(0.842, abs=5e-4)
    assert metrics.f1_score(y_true, y_pred, average="macro") == pytest.approx(0.820, abs=5e-4)


def test_no_text_of_a_post_ships():
    assert re.fullmatch(r"actual,predicted\n(\d+,\d+\n)+", SCRIPT["TARGET"].read_text("utf-8"))
