import numpy as np
import pytest
from playwright.sync_api import expect
from sklearn.metrics import f1_score

from tests.browser.test_layout import STICKING_OUT
from tests.support.lab import drag, stat
from workbook.i18n import say
from workbook.views import BatchF1

LESSON = "09_pytorch"
GOOD, PICKED = [1, 1, 1, 0, 0, 0, 0, 0, 1, 0], [1, 1, 1, 0, 0, 0, 0, 0, 0, 0]


def expect_stats(view, size, mean, pooled):
    expect(stat(view, "batch_size")).to_have_text(str(size))
    expect(stat(view, "mean")).to_have_text(f"{mean:.3f}")
    expect(stat(view, "pooled")).to_have_text(f"{pooled:.3f}")


def test_the_mean_moves_and_the_pooled_value_stays(lesson):
    y, p = np.array(lesson.python("[y_test.tolist(), y_pred.tolist()]"))
    pooled = f1_score(y, p, average="macro")

    def mean(rows, size):
        batches = np.split(rows, range(size, len(rows), size))
        return np.mean([f1_score(y[batch], p[batch], average="macro") for batch in batches])

    given, by_class = np.arange(len(y)), np.argsort(y, kind="stable")
    view = lesson.view("BatchF1")
    expect_stats(view, 32, mean(by_class, 32), pooled)
    view.locator("button[value=given]").click()
    expect_stats(view, 32, mean(given, 32), pooled)
    view.get_by_role("slider").press("ArrowRight")
    expect_stats(view, 64, mean(given, 64), pooled)
    lesson.expect_python("view('BatchF1').batch_size, view('BatchF1').order", (64, "given"))
    view.get_by_role("slider").press("End")
    expect_stats(view, 417, pooled, pooled)
    expect(view).to_contain_text(lesson.say("batches.one_batch"))
    lesson.python("setattr(view('BatchF1'), 'order', 'sorted'), setattr(view('BatchF1'), 'batch_size', 8)")
    expect_stats(view, 8, mean(by_class, 8), pooled)


def test_dragging_along_the_curve(alone, runs):
    view = alone(runs.views(LESSON, "en")[0])
    drag(view.get_by_role("img").first, (0.6, 0.5), (0.02, 0.5))
    expect_stats(view, 1, 385 / 417, 0.922)  # a batch of one scores 1 or 0, so the mean is the accuracy


def test_by_touch_on_a_phone(alone):
    view = alone(BatchF1(GOOD, PICKED, pos_label=1, batch_size=4), 380, has_touch=True)
    expect_stats(view, 4, 1 / 3, 6 / 7)
    expect(view).to_contain_text(say("batches.undefined_batches", n=1))
    view.locator("button[value=sorted]").tap()
    expect_stats(view, 4, 5 / 9, 6 / 7)
    view.get_by_role("img").first.tap(position={"x": 290, "y": 100})
    expect(stat(view, "batch_size")).not_to_have_text("4")


def test_the_bars_and_the_lowest_batch(alone):
    view = alone(BatchF1(GOOD, PICKED, batch_size=4))
    expect(view).to_contain_text(say("batches.lowest", batches=3, number=3, right=1, n=2, f1="0.333"))
    bars = view.locator(".wb-batch-bars").get_attribute("d").split("M")[1:]
    floor = float(bars[0].split("V")[2].rstrip("z"))
    heights = np.array([floor - float(bar.split("V")[1].split("h")[0]) for bar in bars])
    assert heights / heights[0] == pytest.approx([1, 1, 1 / 3], abs=1e-3)


@pytest.mark.parametrize("name", ["<b>$x$_a{n}", "x" * 200], ids=["markup", "long"])
def test_a_class_name_stays_text(alone, name):
    view = alone(BatchF1([name, "b"], [name, name], pos_label=name), 380)
    expect(view).to_contain_text(say("batches.one_class", name=name))
    assert view.evaluate(STICKING_OUT) == []


@pytest.mark.parametrize("n", [1, 100_000])
def test_extremes_fit(alone, n):
    y = np.arange(n) % 7
    view = alone(BatchF1(y, y, batch_size=1), 380)
    expect_stats(view, 1, 1, 1)
    assert view.evaluate(STICKING_OUT) == []
    assert "NaN" not in view.inner_html()
    assert (say("batches.thinned", n=500) in view.inner_text()) == (n > 500)
