import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.stats import norm
from sklearn.metrics import precision_score

import workbook as wb
from tests.browser.test_layout import STICKING_OUT
from tests.support.lab import drag, stat
from workbook import data, views
from workbook.i18n import LANGUAGES

LESSON = "07_imbalance"


def set_traits(lesson, name, **traits):
    for trait, value in traits.items():
        lesson.python(f"setattr(view({name!r}), {trait!r}, {value!r})")


def on_chart(x, y):
    """A point of a unit chart, as shares of the drawing's width and height."""
    return (48 + 240 * x) / 300, (26 + 240 * (1 - y)) / 308


def test_the_ratio_sinks_pr_and_leaves_roc(lesson):
    view = lesson.view("ClassRatio")
    ratio, curves = view.locator("input[name=ratio]"), view.locator(".wb-chart > g > .wb-curve")
    ratio.press("Home")
    expect(stat(view, "ap")).to_have_text("0.922")
    roc, pr = (curves.nth(i).get_attribute("points") for i in range(2))
    for ap, baseline in [("0.648", "0.091"), ("0.268", "0.0099"), ("0.062", "0.0010"), ("0.009", "0.00010")]:
        for _ in range(3):
            ratio.press("ArrowRight")
        expect(stat(view, "ap")).to_have_text(ap)
        expect(stat(view, "baseline")).to_have_text(baseline)
        expect(stat(view, "auc")).to_have_text("0.921")
        expect(curves.first).to_have_attribute("points", roc)
        expect(curves.last).not_to_have_attribute("points", pr)
    expect(stat(view, "ratio")).to_have_text("1:10,000")
    lesson.expect_python("view('ClassRatio').ratio", 10000)


def test_one_threshold_by_either_curve_the_bells_or_the_keyboard(lesson):
    view = lesson.view("ClassRatio")
    set_traits(lesson, "ClassRatio", ratio=10)
    expect(stat(view, "ratio")).to_have_text("1:10")

    def expect_threshold(threshold):
        tpr, fpr = norm.sf(threshold, loc=2), norm.sf(threshold)
        expect(stat(view, "tpr")).to_have_text(f"{tpr:.3f}")
        expect(stat(view, "precision")).to_have_text(f"{tpr / (tpr + 10 * fpr):.3f}")
        lesson.expect_python("view('ClassRatio').threshold", threshold)

    drag(view.locator(".wb-chart").first, (0.5, 0.5), on_chart(0.5, norm.sf(0, loc=2)))
    expect_threshold(0)
    drag(view.locator(".wb-chart").last, (0.3, 0.3), on_chart(0.5, 0.7))
    expect_threshold(2)
    drag(view.locator(".wb-ratio-picture").first, (0.2, 0.5), (0.5, 0.5))
    expect_threshold(1)
    view.locator("input[name=threshold]").press("ArrowRight")
    expect_threshold(1.2)


def test_false_alarms_per_hit_follow_python(lesson):
    view = lesson.view("ClassRatio")
    for threshold, shown in [(1, "189"), (3, "8.5")]:
        set_traits(lesson, "ClassRatio", ratio=1000, threshold=threshold)
        expect(stat(view, "per_hit")).to_have_text(shown)
        expect(view).to_contain_text(lesson.say("ratio.alarms", n=shown))
    expect(view).to_contain_text(
        lesson.say("ratio.mostly_false", tp=159, positives="1,000", fp="1,350", negatives="1,000,000")
    )


@pytest.mark.parametrize(("ratio", "threshold"), [(1, 1), (100, 2), (1000, 1), (10000, -1)])
def test_as_many_false_alarms_are_drawn_as_counted(alone, ratio, threshold):
    widget = views.ClassRatio(ratio=ratio)
    widget.threshold = threshold
    squares = alone(widget).locator(".wb-ratio-alarms")
    side, gap = map(float, squares.get_attribute("stroke-dasharray").split())
    whole, rest = divmod(squares.evaluate("path => path.getTotalLength()"), side + gap)
    assert whole + rest / side == pytest.approx(
        ratio * norm.sf(threshold) / norm.sf(threshold, loc=2), abs=0.05
    )


def expect_rank(view, name, above):
    row = view.locator(f"[data-classifier={name}]")
    expect(stat(row, "auc")).to_have_text(f"{1 - above / 100:.3f}")
    expect(stat(row, "precision")).to_have_text(f"{1 / (1 + above):.3f}")
    expect(row.locator("[data-sample=fp]")).to_have_count(above)
    expect(row.locator("[data-sample=tn]")).to_have_count(100 - above)


def test_the_positive_by_pointer(lesson):
    view = lesson.view("OnePositive")
    drag(view.get_by_role("slider").last, (0.9, 0.5), (0.5, 0.5))
    expect_rank(view, "B", 50)
    view.locator("[data-classifier=B] button[name=down]").click()
    expect_rank(view, "B", 51)
    lesson.expect_python("view('OnePositive').above_b", 51)


def test_the_positive_by_keyboard(lesson):
    view = lesson.view("OnePositive")
    for key, above in [("Home", 100), ("End", 0), ("ArrowRight", 0), ("ArrowLeft", 1), ("ArrowDown", 2)]:
        view.get_by_role("slider").first.press(key)
        expect_rank(view, "A", above)
    lesson.expect_python("view('OnePositive').precision[0]", 1 / 3)


def test_the_positives_follow_python(lesson):
    view = lesson.view("OnePositive")
    set_traits(lesson, "OnePositive", above_a=10, above_b=10)
    expect(view).to_contain_text(lesson.say("onepositive.level"))
    set_traits(lesson, "OnePositive", above_b=1)
    expect_rank(view, "A", 10)
    expect_rank(view, "B", 1)
    expect(view).to_contain_text(lesson.say("onepositive.ahead", ahead="B", behind="A", gap=0.09, times=5.5))


def test_caravan(lesson):
    view = lesson.view("ThresholdExplorer")
    bought, score = data.caravan()
    expect(stat(view, "auc")).to_have_text("0.746")
    expect(stat(view, "ap")).to_have_text("0.162")
    set_traits(lesson, "ThresholdExplorer", threshold=0.2)
    expect(stat(view, "precision")).to_have_text(f"{precision_score(bought, score >= 0.2):.3f}")


def test_the_threshold_on_the_flag_gives_the_counts_in_the_matrix(alone):
    bought, score = data.caravan()
    view = alone(views.ThresholdExplorer(bought, score, threshold=0.16))
    for _ in range(15):
        view.locator(".wb-ex-scores").press("ArrowLeft")
        picked = score >= float(stat(view, "threshold").text_content())
        expect(stat(view, "tp")).to_have_text(str((picked & (bought == 1)).sum()))
        expect(stat(view, "fp")).to_have_text(str((picked & (bought == 0)).sum()))


@pytest.mark.parametrize("make", [views.MelonStall, views.PRSweep, views.ThresholdExplorer])
@pytest.mark.parametrize(
    ("scores", "threshold"),
    [([-1.2345678901234567e-105, -1.234567890123457e-105], None), ([np.finfo(float).max, 0], np.inf)],
)
def test_the_longest_threshold_fits_its_flag_on_a_phone(alone, make, scores, threshold):
    view = alone(make([1, 0], scores, threshold=threshold or scores[0]), 380)
    flag, words = (view.locator(name).bounding_box() for name in (".wb-flag", ".wb-flag-text"))
    assert 0 <= flag["x"] <= words["x"] < words["x"] + words["width"] <= flag["x"] + flag["width"] <= 380


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("make", [views.ClassRatio, views.OnePositive])
def test_on_a_phone_the_extremes_fit_and_move_no_control(alone, make, language):
    wb.set_language(language)
    view = alone(make(), 380)
    first, second = view.get_by_role("slider").all()
    places = """root => [...root.querySelectorAll("input, [role=slider], .wb-chart")].map((node) => {
      const box = node.getBoundingClientRect();
      return [box.x + scrollX, box.y + scrollY, box.width];
    })"""
    before = view.evaluate(places)
    for slider, key in [(first, "End"), (second, "Home"), (second, "End"), (first, "Home")]:
        slider.press(key)
        assert view.evaluate(STICKING_OUT) == []
        assert view.evaluate(places) == before
