import numpy as np
from playwright.sync_api import expect
from sklearn.metrics import average_precision_score, precision_score

from tests.browser.test_layout import STICKING_OUT
from tests.support.lab import drag, stat
from workbook import data, views
from workbook.i18n import say

LESSON = "05_pr_curve"

Y, SCORES = data.three_classifiers()


def button(view, name):
    return view.locator(f"button[name={name}]")


def test_stepping_through_the_sweep(lesson):
    view = lesson.view("PRSweep")
    button(view, "reset").click()
    expect(stat(view, "precision")).to_have_text(lesson.say("common.undefined"))
    area, found = 0, 0
    counts = [(1, 1), (3, 3), (3, 4), (4, 6), (5, 7), (6, 9), (6, 10), (6, 11), (6, 12)]
    for points, (tp, flagged) in enumerate(counts, 1):
        button(view, "next").click()
        area, found = area + (tp - found) / 6 * tp / flagged, tp
        expect(stat(view, "precision")).to_have_text(f"{tp / flagged:.3f}")
        expect(stat(view, "recall")).to_have_text(f"{tp / 6:.3f}")
        expect(stat(view, "area")).to_have_text(f"{area:.3f}")
        expect(view.locator("[data-sample=tp], [data-sample=fp]")).to_have_count(flagged)
        expect(view.locator(".wb-dot")).to_have_count(points)
    expect(view.locator("[data-rectangle]")).to_have_count(5)
    expect(view).to_contain_text(lesson.say("sweep.done", value=f"{53 / 63:.3f}"))
    lesson.expect_python("round(view('PRSweep').area, 9)", round(53 / 63, 9))


def test_the_sweep_by_pointer_and_keyboard(lesson):
    view = lesson.view("PRSweep")
    strip = view.get_by_role("slider")
    drag(strip, (0.1, 0.5), (0.47, 0.5))
    expect(view).to_contain_text(lesson.say("sweep.tie", n=2, score=0.6))
    lesson.expect_python("view('PRSweep').threshold", 0.6)
    strip.press("ArrowLeft")
    expect(view).to_contain_text(lesson.say("sweep.drop"))
    lesson.expect_python("view('PRSweep').threshold", 0.7)
    strip.press("Home")
    expect(view).to_contain_text(lesson.say("sweep.start"))


def test_the_sweep_follows_python_and_steps_on_from_there(lesson):
    view = lesson.view("PRSweep")
    lesson.python("setattr(view('PRSweep'), 'threshold', 0.55)")
    expect(stat(view, "threshold")).to_have_text("0.55")
    expect(view).to_contain_text(f"{lesson.say('common.threshold')} 0.55")
    expect(view.locator(".wb-dot")).to_have_count(4)
    button(view, "back").click()
    lesson.expect_python("view('PRSweep').threshold", 0.7)


def test_playing_pauses_and_stops_at_the_end(alone):
    view = alone(views.PRSweep(*data.twelve_samples()), own=True)
    clock, play, dots = view.page.clock, button(view, "play"), view.locator(".wb-dot")
    clock.install(time=0)
    clock.pause_at(3600)
    play.click()
    clock.run_for(2500)
    expect(dots).to_have_count(3)
    play.click()
    clock.run_for(5000)
    expect(dots).to_have_count(3)
    play.click()
    clock.run_for(20_000)
    expect(dots).to_have_count(9)
    expect(play).to_have_text(say("sweep.play"))
    play.click()
    expect(dots).to_have_count(0)
    button(view, "next").click()
    clock.run_for(5000)
    expect(dots).to_have_count(1)


def test_the_rivals_by_each_summary(lesson):
    view = lesson.view("PRRivals")
    for i, score in enumerate(SCORES.values()):
        expect(stat(view, f"area-{i}")).to_have_text(f"{average_precision_score(Y, score):.3f}")
    for way, winner, value in [("break_even", "B", 146 / 200), ("f1", "B", 340 / 453), ("area", "A", 0.791)]:
        view.locator(f"button[value={way}]").click()
        expect(view).to_contain_text(lesson.say("rivals.leads", name=winner, value=f"{value:.3f}"))
        expect(stat(view, f"{way}-winner")).to_have_text(winner)
        lesson.expect_python("view('PRRivals').winners", [winner])


def test_the_rivals_at_one_recall(lesson):
    view = lesson.view("PRRivals")

    def expect_recall(found, winner):
        for i, score in enumerate(SCORES.values()):
            precision = precision_score(Y, score >= np.sort(score[Y == 1])[-found])
            expect(stat(view, f"recall-{i}")).to_have_text(f"{precision:.3f}")
        expect(stat(view, "recall-winner")).to_have_text(winner)
        lesson.expect_python("view('PRRivals').winners", [winner])

    drag(view.locator(".wb-chart"), (0.4, 0.5), (0.68, 0.5))
    expect_recall(130, "A")
    view.locator("input[name=recall]").press("ArrowRight")
    expect_recall(140, "B")
    lesson.python("setattr(view('PRRivals'), 'recall', 0.3)")
    expect_recall(60, "A")


def test_names_stay_text_and_fit_a_phone(alone):
    names = ["<b>forest</b>", "{value}", "LogisticRegression" * 5]
    view = alone(views.PRRivals(Y, dict(zip(names, SCORES.values(), strict=True)), compare="f1"), 380)
    for name in names:
        expect(view).to_contain_text(name)
    expect(view).to_contain_text("{value} wins, with 0.751.")
    assert view.evaluate(STICKING_OUT) == []
