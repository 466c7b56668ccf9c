"""The progress view and the review, given a record."""

from datetime import timedelta
from functools import cache

import pytest
from playwright.sync_api import expect

import workbook as wb
from tests.browser.test_cards import answer
from tests.browser.test_layout import STICKING_OUT
from tests.support.candidate import SPOKEN as QUESTIONS
from tests.support.candidate import asked, calculation, press
from tests.support.lab import stat
from tests.support.pages import serious_faults
from tests.support.records import FIRST, GUESS, MELONS, MONDAY, PLACES, SECOND, record
from workbook.exercises.bank import exercises
from workbook.exercises.mistakes import mistake_names
from workbook.i18n import LANGUAGES, say
from workbook.practice import ask, check, progress, review
from workbook.progress.course import steps
from workbook.publish.markup import to_pages

CODE, SPOKEN, LATER = "04-recall-at", "accuracy-99", {"days": 1}


@cache
def state_of(view, language):
    wb.set_language(language)
    return view().get_state()


def given(view, *entries, language="en"):
    return state_of(view, language) | {"_record": record(*entries)}


def listed(view):
    return view.locator(".wb-miss").evaluate_all("rows => rows.map((row) => row.value)")


@pytest.mark.parametrize(("entries", "n_done", "place"), PLACES.values(), ids=PLACES)
def test_what_is_done_and_where_to_go_on(alone, entries, n_done, place):
    state = given(progress, *entries)
    view = alone(state | {"_esm": to_pages(state["_esm"])})
    if n_done:
        expect(stat(view, "total")).to_have_text(f"Done: {n_done} of {len(steps())}")
    if place:
        expect(stat(view, "onward")).to_have_attribute("href", f"{place[0]}.html#{place[1]}".rstrip("#"))
    else:
        expect(stat(view, "finish")).to_have_text(say("progress.finished"))


MISSES = {
    "right at once": ([(FIRST, "right")], []),
    "put right on the same day": ([(FIRST, "wrong"), (FIRST, "right")], [FIRST]),
    "put right on a later day": ([(FIRST, "wrong"), (FIRST, "right", LATER)], []),
    "missed again on that day": (
        [(FIRST, "wrong"), (FIRST, "wrong", LATER), (FIRST, "right", LATER)],
        [FIRST],
    ),
    "missed after being right": ([(FIRST, "right"), (FIRST, "wrong", LATER)], [FIRST]),
    "cleared": ([(FIRST, "wrong"), (FIRST, "cleared", LATER)], [FIRST]),
    "solved with the solution": ([(FIRST, "opened"), (FIRST, "right")], [FIRST]),
    "and alone the next day": ([(FIRST, "opened"), (FIRST, "right"), (FIRST, "right", LATER)], []),
    "a peek on the later day": (
        [(FIRST, "wrong"), (FIRST, "opened", LATER), (FIRST, "right", LATER)],
        [FIRST],
    ),
    "Run All": ([(CODE, "wrong"), (CODE, "right"), (CODE, "right", LATER | {"rerun": True})], [CODE]),
    "a calculation is known by its kind": (
        [("auc-5", "wrong"), ("ap-1", "wrong"), ("auc-9", "right", LATER)],
        ["ap"],
    ),
    "longest waiting first": (
        [(FIRST, "wrong"), (SECOND, "wrong"), (FIRST, "wrong", LATER)],
        [SECOND, FIRST],
    ),
    "unknown ids": ([("99-new", "wrong"), ("constructor", "wrong", {"mistake": "__proto__"})], []),
}


@pytest.mark.parametrize(("entries", "missed"), MISSES.values(), ids=MISSES)
def test_what_is_on_the_list(alone, entries, missed):
    assert listed(alone(given(review, *entries))) == missed


@pytest.mark.parametrize(("zone", "missed"), [("Europe/London", [FIRST]), ("Asia/Seoul", [])])
def test_a_day_is_the_learners_own(alone, zone, missed):
    """09:00 and 16:00 in London are 18:00 and 01:00 in Seoul."""
    entries = (FIRST, "wrong"), (FIRST, "right", {"days": 7 / 24})
    assert listed(alone(given(review, *entries), timezone_id=zone)) == missed


def test_each_kind_of_miss_is_dealt_again(alone):
    view = alone(given(review, *((each, "wrong") for each in (FIRST, "auc-5", SPOKEN, CODE, GUESS))))
    expect(stat(view, "count")).to_have_text("To review now: 5. Missed today: 0.")
    expect(view.locator("input")).to_have_value("")
    answer(view, "5/6")
    expect(stat(view, "fate")).to_have_text(say("review.left"))
    view.page.keyboard.press("Enter")
    assert asked(view).startswith("auc-") and asked(view) != "auc-5"
    first = asked(view)
    answer(view, calculation(first).mistakes[0].answer)
    expect(stat(view, "fate")).to_have_text(say("review.fresh"))
    for name in ("next", "reveal", "had_it", "next", "rewrite"):
        press(view, name)
    expect(view.locator("pre")).to_contain_text(f'check("{CODE}", recall_at)')
    press(view, "next")
    answer(view, "recall")
    press(view, "next")
    expect(view).to_contain_text(say("review.through"))
    assert listed(view) == [CODE, "auc"]

    view.locator("button[value=auc]").click()
    assert asked(view) != first
    answer(view, calculation(asked(view)).answer)
    expect(stat(view, "count")).to_have_text("To review now: 1. Missed today: 1.")


def test_the_list_has_a_whole_question_in_the_first_language(alone):
    view = alone(given(review, ("auc-of-labels", "wrong"), language="en+ko"))
    expect(view.locator(".wb-gist")).to_have_text(QUESTIONS["auc-of-labels"].question["en"].replace("`", ""))


def test_a_miss_of_today_is_due_tomorrow(alone):
    view = alone(given(review, (FIRST, "wrong")), own=True)
    for hours, count in [(0, "now: 0. Missed today: 1"), (24, "now: 1. Missed today: 0")]:
        view.page.clock.set_fixed_time(MONDAY + timedelta(hours=hours))
        view.locator(".wb-miss").click()
        expect(stat(view, "count")).to_contain_text(count)


def test_the_mistakes_that_keep_coming_are_named_with_their_lessons(alone):
    def made(name, mistake, days=0):
        return name, "wrong", {"mistake": mistake, "days": days}

    entries = [
        *(made(f"auc-{seed}", "ties-lose") for seed in (1, 2, 3)),
        *[made(FIRST, "recall")] * 3,  # one occasion
        made("05-read-an-ap", "recall"),  # just an option's key
        *(made(GUESS, "both", days) for days in (0, 1)),
        *(made(f"micro_f1-{seed}", "accuracy") for seed in (1, 2)),
        ("micro_f1-3", "right", {"days": 2}),
    ]
    habits = alone(given(review, *entries)).locator("[data-part=habits] li")
    expect(habits).to_have_text(
        [
            f"{mistake_names()['ties-lose'].name['en']}3 times · 06 · ROC and AUC",
            f"{exercises()[GUESS].mistakes[0].says['en']}\n2 times · 04 · Picking watermelons · Guess first",
        ]
    )


def test_opening_the_solution_is_recorded_unless_the_answer_is_right_already(alone):
    state = ask(FIRST).get_state()
    listening = state["_esm"].replace("model.send(message)", "(window.sent = message.lines)")
    view = alone(state | {"_esm": listening})
    for step in ("solution", "solution", "5/6", "solution"):
        press(view, step) if step == "solution" else answer(view, step)
    sent = view.page.evaluate("sent.trim().split('\\n').map((line) => JSON.parse(line).status)")
    assert sent == ["opened", "right"]


def test_under_a_starter_the_last_code_shows_as_text(alone):
    source, mistake = "def f():\n    return '<img src=x>'", exercises()[CODE].mistakes[0]
    state = check(CODE, lambda good, sugar, threshold: ...).get_state()
    view = alone(state | {"_record": record((CODE, "wrong", {"given": source, "mistake": mistake.id}))})
    expect(view.locator("[data-part=earlier] pre")).to_have_text(source)
    expect(view.locator("[data-part=earlier]")).to_contain_text(mistake.says["en"][:20].split("`")[0])
    press(view, "clear")
    expect(view.locator("[data-part=earlier]")).to_be_hidden()


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_fit_a_phone(alone, language):
    wrong = [(each, "wrong", {"mistake": "ties-lose"}) for each in ("auc-1", "auc-2", FIRST, SPOKEN, CODE)]
    for view in (progress, review):
        shown = alone(given(view, (GUESS, "right"), *wrong, language=language), 380)
        expect(shown).to_contain_text(
            say(f"lessons.{MELONS if view is progress else '06_roc_auc'}", language)
        )
        assert shown.evaluate(STICKING_OUT) == []
        assert [fault for fault in serious_faults(shown.page) if not fault[1].startswith("<html")] == []
