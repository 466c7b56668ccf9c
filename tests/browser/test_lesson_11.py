import re

import numpy as np
import pytest
from playwright.sync_api import expect

import workbook as wb
from tests.browser.test_layout import STICKING_OUT
from tests.support.lab import drag, stat
from tests.views.awkward import AWKWARD
from workbook import data, views
from workbook.i18n import LANGUAGES, say

LESSON = "11_choosing"


def set_traits(lesson, **traits):
    for trait, value in traits.items():
        lesson.python(f"setattr(view('CostCurve'), {trait!r}, {value!r})")


def least_cost(y_true, y_score, fp_cost, fn_cost):
    picked = y_score >= np.r_[np.inf, y_score][:, None]
    return (fp_cost * picked[:, y_true == 0].sum(1) + fn_cost * (~picked)[:, y_true == 1].sum(1)).min()


def control(view, name):
    return view.locator(".wb-cost-chart" if name == "threshold" else f"input[name={name}]")


def place(view, name):
    """Where a mark stands in the drawing."""
    transform = view.locator(f"[data-point={name}]").get_attribute("transform")
    return [float(number) for number in re.findall(r"[\d.]+", transform)]


def test_the_things_to_try(lesson):
    view = lesson.view("CostCurve")
    set_traits(lesson, fp_cost=1, fn_cost=9, threshold=0.5)
    expect(stat(view, "yours_cost")).to_have_text("1,471")
    expect(stat(view, "best_cost")).to_have_text("1,187")
    expect(view).to_contain_text(lesson.say("costs.extra", extra=284))
    view.locator("button[name=jump]").click()
    expect(view).to_contain_text(lesson.say("costs.level"))
    lesson.expect_python("view('CostCurve').threshold", 0.141196)

    for _ in range(4):
        view.locator("input[name=fn_cost]").press("ArrowRight")
    lesson.expect_python("view('CostCurve').fn_cost", 20)
    expect(stat(view, "best_threshold")).to_have_text(str(lesson.python("view('CostCurve').best_threshold")))
    assert place(view, "best")[0] < place(view, "yours")[0]

    view.locator("input[name=fn_cost]").press("Home")
    expect(view).to_contain_text(lesson.say("costs.nothing"))
    lesson.expect_python("view('CostCurve').best_threshold == np.inf", True)


def test_costs_between_the_stops_follow_python(lesson):
    view = lesson.view("CostCurve")
    set_traits(lesson, fp_cost=0.25, fn_cost=33)
    y_true, y_score = data.caravan()
    valid = np.random.default_rng(0).permutation(len(y_true))[: len(y_true) // 2]
    expect(stat(view, "fp_cost")).to_have_text("0.25")
    expect(stat(view, "best_cost")).to_have_text(f"{least_cost(y_true[valid], y_score[valid], 0.25, 33):g}")
    view.locator("input[name=fn_cost]").press("ArrowRight")
    lesson.expect_python("view('CostCurve').fn_cost", 40)


def test_both_figures_are_drawn(lesson):
    expect(lesson.page.locator(".jp-RenderedImage img")).to_have_count(2)


def test_the_threshold_by_pointer_and_keyboard(alone):
    view = alone(views.CostCurve(*data.twelve_samples(), fp_cost=5, fn_cost=1))
    chart = view.locator(".wb-cost-chart")
    chart.press("Home")
    heights = []
    for total in [30, 25, 20, 15, 11, 12, 8, 3, 5, 6]:
        expect(stat(view, "yours_cost")).to_have_text(str(total))
        heights.append((total, place(view, "yours")[1]))
        chart.press("ArrowRight")
    totals, ys = np.array(heights[2:]).T  # the first two lie above the chart
    assert np.corrcoef(totals, ys)[0, 1] == pytest.approx(-1)
    drag(chart, (0.2, 0.5), (place(view, "best")[0] / chart.bounding_box()["width"], 0.5))
    expect(stat(view, "yours_threshold")).to_have_text("0.8")
    assert place(view, "yours") == place(view, "best")


def test_the_minimum_at_every_stop(alone):
    y_true, y_score = data.watermelons()
    view = alone(views.CostCurve(y_true, y_score, fp_cost=7, fn_cost=1))
    for fn_cost in [*range(1, 11), 12, 15, 20, 30, 40, 50, 70, 100, 200, 500, 1000]:
        expect(stat(view, "fn_cost")).to_have_text(f"{fn_cost:,}")
        expect(stat(view, "best_cost")).to_have_text(str(least_cost(y_true, y_score, 7, fn_cost)))
        view.locator("input[name=fn_cost]").press("ArrowRight")


@pytest.mark.parametrize("name", ["constant, few", "only infinite", "largest floats", "integers past float"])
def test_any_scores_fit_a_phone(alone, name):
    view = alone(views.CostCurve(*AWKWARD[name](), fp_cost=0, fn_cost=10**12), 380)
    for slider, key in [("threshold", "End"), ("fp_cost", "End"), ("fn_cost", "Home"), ("threshold", "Home")]:
        assert view.evaluate(STICKING_OUT) == []
        assert not re.search("NaN|Infinity|undefined", view.inner_html())
        control(view, slider).press(key)


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_a_phone_the_extremes_move_no_control(alone, language):
    wb.set_language(language)
    view = alone(views.CostCurve([1, 0, 0, 1], [0.9, 0.7, 0.4, 0.1], fp_cost=1, fn_cost=1), 380)
    places = """root => [...root.querySelectorAll("input, .wb-button, .wb-draggable")].map((node) => {
      const box = node.getBoundingClientRect();
      return [box.x + scrollX, box.y + scrollY, box.width];
    })"""
    before = view.evaluate(places)
    for slider in ("threshold", "fn_cost"):
        control(view, slider).press("End")
        assert view.evaluate(places) == before
    expect(view).to_contain_text(say("costs.everything"))
