import pytest
from playwright.sync_api import expect

import workbook as wb
from tests.browser.test_layout import STICKING_OUT
from tests.support.lab import stat
from workbook.i18n import LANGUAGES, say
from workbook.views import SignDrill, SignRule

LESSON = "02_sign_rule"

# TF, PN and the actual class.
WORKING = {
    "tp": ("+1", "+1", "+1"),
    "fp": ("−1", "+1", "−1"),
    "fn": ("−1", "−1", "+1"),
    "tn": ("+1", "−1", "−1"),
}
ACTUAL = {"tp": "positive", "fn": "positive", "fp": "negative", "tn": "negative"}
KEYS = {"tp": "1", "fn": "2", "fp": "3", "tn": "4", "positive": "1", "negative": "2"}
QUESTIONS = SignDrill(seed=1).get_state()["_data"]["questions"]
# Read in one call, since the drill has many screens.
DRILL_SCREEN = f"""() => {{
  const root = document.querySelector(".wb");
  return {{
    question: root.querySelector("[data-stat=question]").innerText,
    icon: root.querySelector(".wb-drill-heading path").getAttribute("d"),
    tops: [...root.querySelectorAll(".wb-drill-choices, [name=next]")].map((node) => node.offsetTop),
    outside: ({STICKING_OUT})(root),
    text: root.innerText,
  }};
}}"""


def expect_working(view, cell):
    for name, sign in zip(("tf", "pn", "actual"), WORKING[cell], strict=True):
        expect(stat(view, name)).to_have_text(sign)


def expect_lit(lesson, view, cell):
    expect_working(view, cell)
    expect(view.locator(".wb-rule-lit")).to_have_attribute("data-cell", cell)
    expect(view.locator(".wb-rule-found")).to_contain_text(lesson.say(f"signrule.mail_actual_{ACTUAL[cell]}"))
    expect(view).to_contain_text(lesson.say(f"signrule.story_{cell}"))
    lesson.expect_python("view('SignRule').cell", cell.upper())


def right_answer(question):
    return question["cell"] if question["kind"] == "story" else ACTUAL[question["cell"]]


def wording(question, language):
    setting, cell = question["setting"], question["cell"]
    key = f"stories.{setting}_{cell}" if question["kind"] == "story" else f"signdrill.reverse_{cell}"
    return say(key, language)


def fresh_drill(lesson):
    view = lesson.view("SignDrill")
    view.locator("button[name=reset]").click()
    lesson.expect_python("view('SignDrill').answers", [])
    return view


def test_the_switches(lesson):
    view = lesson.view("SignRule")
    view.locator("[data-cell=fn]").click(position={"x": 8, "y": 8})
    for name, sign, cell in [("tf", 1, "tn"), ("pn", 1, "tp"), ("tf", -1, "fp"), ("pn", -1, "fn")]:
        view.locator(f"button[name={name}][value='{sign}']").click()
        expect_lit(lesson, view, cell)


def test_the_rule_by_keyboard(lesson):
    view = lesson.view("SignRule")
    view.locator("[data-cell=fp] button").press("Enter")
    expect_lit(lesson, view, "fp")
    lesson.page.keyboard.press("Tab")
    lesson.page.keyboard.press("Space")
    expect_lit(lesson, view, "tn")
    view.locator("button[name=pn][value='1']").press("Enter")
    expect_lit(lesson, view, "tp")


def test_the_rule_follows_python(lesson):
    view = lesson.view("SignRule")
    for tf, pn, cell in [(1, -1, "tn"), (-1, 1, "fp")]:
        lesson.python(f"setattr(view('SignRule'), 'tf', {tf}), setattr(view('SignRule'), 'pn', {pn})")
        expect_lit(lesson, view, cell)


def test_the_drill_by_pointer(lesson):
    view = fresh_drill(lesson)
    expect(stat(view, "question")).to_have_text(lesson.say("stories.melon_tp"))
    expect(stat(view, "actual")).to_have_text("?")
    view.locator("button[value=tp]").click()
    expect_working(view, "tp")
    expect(stat(view, "outcome")).to_have_text(lesson.say("signdrill.right"))
    view.locator("button[name=next]").click()

    second = QUESTIONS[1]
    expect(stat(view, "question")).to_have_text(wording(second, lesson.language))
    view.locator(f".wb-drill-choices button:not([value={right_answer(second)}])").first.click()
    expect(stat(view, "outcome")).to_have_text(lesson.say("signdrill.wrong"))
    expect(view.locator(".wb-drill-right")).to_have_attribute("value", right_answer(second))
    expect(stat(view, "tally")).to_have_text("1/2")
    expect(stat(view, "streak")).to_have_text("0")
    lesson.expect_python("len(view('SignDrill').answers), view('SignDrill').correct", (2, 1))


def test_ten_in_a_row_by_keys_leave_the_notebook_alone(lesson):
    view, keyboard = fresh_drill(lesson), lesson.page.keyboard
    cells = lesson.page.locator(".jp-CodeCell").count()
    view.locator("button[value=tp]").click()
    for question in QUESTIONS[1:10]:
        keyboard.press("Enter")
        expect(stat(view, "question")).to_have_text(wording(question, lesson.language))
        keyboard.press(KEYS[right_answer(question)])
        expect_working(view, question["cell"])
    expect(stat(view, "outcome")).to_have_text(lesson.say("signdrill.goal", n=10))
    lesson.expect_python("view('SignDrill').streak", 10)
    expect(lesson.page.locator(".jp-CodeCell")).to_have_count(cells)


def test_the_drill_follows_python(lesson):
    view = fresh_drill(lesson)
    lesson.python(f"setattr(view('SignDrill'), 'answers', {['fp', *map(right_answer, QUESTIONS[1:3])]})")
    expect(stat(view, "tally")).to_have_text("2/3")
    expect(stat(view, "streak")).to_have_text("2")
    expect(stat(view, "question")).to_have_text(wording(QUESTIONS[3], lesson.language))
    lesson.python("setattr(view('SignDrill'), 'reviewing', True)")
    expect_working(view, QUESTIONS[2]["cell"])


def test_a_question_is_answered_once_and_cannot_be_skipped(alone):
    view = alone(SignDrill(seed=1), has_touch=True)
    view.locator("button[name=next]").press("Enter")
    view.locator("button[value=fp]").tap()
    view.locator("button[value=tp]").tap(force=True)
    view.page.keyboard.press("1")
    expect(stat(view, "question")).to_have_text(say("stories.melon_tp"))
    expect(stat(view, "tally")).to_have_text("0/1")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_drill_fits_a_phone_and_its_buttons_stay_put(alone, language):
    wb.set_language(language)
    view = alone(SignDrill(seed=1), width=380)
    keyboard, places = view.page.keyboard, set()
    view.locator(".wb-drill-card").focus()
    screen = view.page.evaluate(DRILL_SCREEN)
    for i, question in enumerate([*QUESTIONS, QUESTIONS[0]]):
        assert screen["question"] == wording(question, language)
        assert screen["icon"]
        for key in (KEYS[question["choices"][i % len(question["choices"])]], "Enter"):
            keyboard.press(key)
            screen = view.page.evaluate(DRILL_SCREEN)
            places.add(tuple(screen["tops"]))
            assert screen["outside"] == []
            assert "undefined" not in screen["text"]
    assert len(places) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rule_fits_a_phone_and_its_matrix_stays_put(alone, language):
    wb.set_language(language)
    view = alone(SignRule(), width=380)
    place = view.locator(".wb-matrix").bounding_box()
    for cell in WORKING:
        view.locator(f"[data-cell={cell}]").click()
        expect_working(view, cell)
        assert view.evaluate(STICKING_OUT) == []
        assert view.locator(".wb-matrix").bounding_box() == place
