from playwright.sync_api import expect

from tests.support.lab import drag, stat
from workbook import data, views

LESSON = "04_watermelon_tradeoff"


def test_dragging_through_the_stall(lesson):
    view = lesson.view("MelonStall")
    for picked, precision, recall in [(2, 1, 2 / 8), (9, 7 / 9, 7 / 8), (12, 8 / 12, 1)]:
        drag(view.locator(".wb-stall"), (0.7, 0.5), (1 - picked / 17, 0.5))
        expect(stat(view, "precision")).to_have_text(f"{precision:.3f}")
        expect(stat(view, "recall")).to_have_text(f"{recall:.3f}")
        expect(view.locator("[data-melon=tp], [data-melon=fp]")).to_have_count(picked)
        expect(view).to_contain_text(lesson.say("stall.basket", n=picked))
        lesson.expect_python("view('MelonStall').confusion.precision", precision)


def test_the_stall_by_keyboard(lesson):
    view = lesson.view("MelonStall")
    stall = view.get_by_role("slider")
    stall.press("End")
    expect(stat(view, "precision")).to_have_text(lesson.say("common.undefined"))
    for precision in (1, 1, 2 / 3, 3 / 4, 3 / 5):
        stall.press("ArrowLeft")
        expect(stat(view, "precision")).to_have_text(f"{precision:.3f}")
    lesson.expect_python("view('MelonStall').threshold", 0.267)
    stall.press("Home")
    expect(stat(view, "precision")).to_have_text(f"{8 / 17:.3f}")


def test_the_stall_follows_python(lesson):
    view = lesson.view("MelonStall")
    lesson.python("setattr(view('MelonStall'), 'threshold', 0.205)")
    expect(stat(view, "threshold")).to_have_text("0.205")
    expect(view).to_contain_text(f"{lesson.say('common.threshold')} 0.205")
    expect(stat(view, "f1")).to_have_text(f"{14 / 17:.3f}")


def test_the_f_beta_map(lesson):
    view = lesson.view("FBetaMap")
    expect(stat(view, "f_beta")).to_have_text("0.180")
    view.locator("button[value='2']").click()
    expect(view).to_contain_text(
        lesson.say("fbeta.best", beta=2, threshold=0.149, n=12, value=f"{10 / 11:.3f}")
    )
    drag(view.locator(".wb-chart"), (0.5, 0.5), (0.99, 0.47))
    expect(stat(view, "f_beta")).to_have_text(f"{5 / 6:.3f}")  # precision 1/2, recall 1
    view.locator("input[name=precision]").press("ArrowLeft")
    expect(stat(view, "f_beta")).to_have_text(f"{45 / 56:.3f}")  # precision 9/20
    lesson.expect_python("round(view('FBetaMap').f_beta, 9)", round(45 / 56, 9))


def test_an_answer_reaches_python(lesson):
    card = lesson.card("04-basket-precision")
    card.locator("input").press_sequentially("5/6")
    card.locator("input").press("Shift+Enter")  # a notebook habit, which must not wipe the answer
    expect(card.get_by_role("status")).to_contain_text(lesson.say("card.right"))
    lesson.expect_python("view('Card', 1).status", "right")


def test_the_keyboard_frames_the_stall_and_the_mouse_does_not(alone):
    stall = alone(views.MelonStall(*data.watermelons())).get_by_role("slider")
    stall.page.keyboard.press("Tab")
    expect(stall).to_have_css("outline-style", "solid")
    stall.blur()
    stall.click()
    expect(stall).to_be_focused()
    expect(stall).to_have_css("outline-style", "none")
