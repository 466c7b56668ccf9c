"""The attempts that the card, the drills and the mock interview make in a browser."""

import pytest

from tests.browser.test_cards import answer as give
from tests.support.candidate import answer, asked, calculation, press
from workbook.exercises.attempts import Attempt
from workbook.exercises.generators import generate
from workbook.practice import ask, drill, interview
from workbook.views import SignDrill

LESSON = "04_watermelon_tradeoff"
NOW = "2026-03-02T09:14:07Z"

# Stands in for the kernel's connection, by keeping what a view would send.
LISTEN = """
const send = ui.set;
window.sent = {};
ui.set = (traits) => {
  Object.assign(window.sent, traits);
  send(traits);
};
el.append(root);
"""


@pytest.fixture
def play(alone):
    """Shows a widget at a fixed time in Seoul. Gives its locator, and a function that updates the widget."""

    def show(widget):
        state = widget.get_state()
        assert state["_esm"].count("el.append(root);") == 1
        script = state["_esm"].replace("el.append(root);", LISTEN)
        view = alone(state | {"_esm": script}, timezone_id="Asia/Seoul")
        view.page.clock.set_fixed_time(NOW.replace("Z", ".600Z"))

        def synced():
            widget.set_state(view.page.evaluate("window.sent"))
            return widget

        return view, synced

    return show


def test_a_number_is_an_attempt_only_if_it_can_be_marked(play):
    view, synced = play(ask("04-basket-precision"))
    for typed in ("", "  ", "five", "0.8", "83.3"):
        give(view, typed)
    assert (synced().attempts, synced().status) == ((), "unattempted")
    for typed in ("5/9", "0.1", "８３．３％", "five"):
        give(view, typed)
    assert synced().attempts == (
        Attempt("04-basket-precision", "5/9", "wrong", "recall", NOW),
        Attempt("04-basket-precision", "0.1", "wrong", None, NOW),
        Attempt("04-basket-precision", "８３．３％", "right", None, NOW),
    )
    assert synced().status == "right"


def test_a_choices_mistake_is_its_key_unless_it_has_an_id(play):
    view, synced = play(ask("12-low-auc"))
    for key in ("retrain", "flip"):
        give(view, key)
    assert synced().attempts == (
        Attempt("12-low-auc", "retrain", "wrong", "retrain", NOW),
        Attempt("12-low-auc", "flip", "wrong", "auc-flipped", NOW),
    )


def test_the_drill_counts_its_attempts(play):
    view, synced = play(drill("auc", seed=5))
    wrong, right = generate("auc", 5).mistakes[0].answer, generate("auc", 6).answer
    for typed in ("about half", wrong):
        give(view, typed)
    press(view, "another")
    give(view, right)
    assert synced().attempts == (
        Attempt("auc-5", wrong, "wrong", "ties-lose", NOW),
        Attempt("auc-6", right, "right", None, NOW),
    )
    assert repr(synced()) == "CalculationDrill(kind='auc', answered=2, correct=1)"


def test_the_interview_keeps_every_rounds_attempts_and_the_last_rounds_results(play):
    view, synced = play(interview(length=5, seed=2))
    press(view, "start")
    paper = [answer(view, right) for right in (True, False, False)]
    for leave in ("next", "stop"):
        paper.append(asked(view))
        press(view, "pass")
        press(view, leave)
    mistake = calculation(paper[1]).mistakes[0]
    first_round = (
        Attempt(paper[0], "had_it", "right", None, NOW),
        Attempt(paper[1], mistake.answer, "wrong", mistake.id, NOW),
        Attempt(paper[2], "missed_it", "wrong", None, NOW),
        *(Attempt(each, "pass", "wrong", None, NOW) for each in paper[3:]),
    )
    assert synced().attempts == first_round
    assert synced().results == {each: each == paper[0] for each in paper}

    press(view, "again")
    assert synced().results == {}
    again = answer(view, True)
    press(view, "stop")
    assert synced().attempts == (*first_round, Attempt(again, calculation(again).answer, "right", None, NOW))
    assert synced().results == {again: True}


def test_the_sign_drills_attempts_outlast_starting_again(play):
    view, synced = play(SignDrill(seed=1))
    view.locator("button[value=fp]").click()
    view.page.keyboard.press("1")  # the question is already answered
    press(view, "reset")
    view.locator("button[value=tp]").click()
    assert synced().attempts == (
        Attempt("signdrill-story-melon-tp", "fp", "wrong", "true-false-swapped", NOW),
        Attempt("signdrill-story-melon-tp", "tp", "right", None, NOW),
    )
    assert repr(synced()) == "SignDrill(seed=1, answers=['tp'], correct=1, streak=1)"


def test_an_attempt_reaches_python_through_jupyterlab(lesson):
    give(lesson.card("04-basket-precision"), "5/9")
    made = "[(type(a).__name__, a.id, a.given, a.status, a.mistake) for a in view('Card', 1).attempts]"
    lesson.expect_python(made, [("Attempt", "04-basket-precision", "5/9", "wrong", "recall")])
    assert lesson.python("view('Card', 1).status") == "wrong"


def test_an_attempt_has_the_source_from_a_notebooks_cell(lesson):
    source = "def half(good, sugar, threshold):\n    return 0.5\n"
    lesson.python(f"get_ipython().run_cell({source!r}).success")
    assert lesson.python("check('04-recall-at', half).attempts[0].given") == source
