"""`workbook export site --python`: code is written and checked in the page."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from tests.browser.test_cards import AS_PARSED, as_html
from tests.browser.test_layout import STICKING_OUT
from tests.browser.test_site_memory import card, load
from tests.support.candidate import press
from tests.support.clipping import clipped_boxes
from tests.support.coding import CHECK, check
from tests.support.lab import stat, watch
from tests.support.pages import from_file, serious_faults
from tests.support.records import MELONS, record
from workbook.cli import main
from workbook.exercises.bank import exercises, find, function_name
from workbook.i18n import say
from workbook.lessons.source import Passage, Task
from workbook.publish import notebook

FUNCTIONS = [each for each in exercises().values() if each.kind == "function"]
RECALL = find("04-recall-at")
HEAD = "def recall_at(good, sugar, threshold):\n"


@pytest.fixture(scope="module")
def site(needs_runtime, runs, tmp_path_factory):
    """Lesson 04, the review, and one page with every coding exercise, so that Python starts only once."""
    folder, read = tmp_path_factory.mktemp("python") / "내 网站 #1", notebook.read_lesson
    title = dict.fromkeys(("en", "zh", "ko"), "# All")
    every = [Passage(title, title, {}, ""), *(Task(each.id, is_guess=False) for each in FUNCTIONS)]
    with (
        patch("workbook.publish.site.run_for_page", runs.run_for_page),
        patch(
            "workbook.publish.site.notebook_names",
            lambda: ["00_start", MELONS, "13_interview", "review", "all"],
        ),
        patch.object(notebook, "read_lesson", lambda name: every if name == "all" else read(name)),
    ):
        assert main(["export", "site", "--python", "--out", str(folder), "--lang", "zh"]) == 0
    return folder


@pytest.fixture(scope="module")
def every(browser, site):
    """That page, from a double-clicked folder, on a phone."""
    with from_file(browser, site / "zh" / "all.html", 380, has_touch=True, is_mobile=True) as page:
        yield page


def zh(key, **values):
    return say(key, "zh", **values).replace("`", "")


@pytest.mark.parametrize("exercise", FUNCTIONS, ids=lambda each: each.id)
def test_the_model_solution_passes_and_each_mistake_is_named(every, exercise):
    own = card(every, exercise.id)
    expect(own.locator("textarea")).to_have_value(exercise.starter.strip() + "\n")
    assert own.locator("textarea").evaluate("box => box.scrollHeight <= box.clientHeight + 1")
    assert own.evaluate(CHECK, exercise.starter)["status"] == "unattempted"
    shown = own.evaluate(CHECK, exercise.answer)
    assert (shown["status"], shown["remark"]) == ("right", None)
    for mistake in exercise.mistakes:
        shown = own.evaluate(CHECK, mistake.answer)
        assert (shown["status"], shown["words"]) == (
            "wrong",
            own.evaluate(AS_PARSED, as_html(mistake.says["zh"])),
        )


def test_no_editor_or_verdict_is_clipped(every):
    assert clipped_boxes(every) == []


def test_a_slow_method_earns_its_remark(every):
    pairs, ranks = find("13-code-auc-pairs"), find("13-code-auc-ranks")
    shown = card(every, ranks.id).evaluate(
        CHECK, pairs.answer.replace(function_name(pairs), function_name(ranks))
    )
    assert (shown["status"], shown["remark"]) == ("right", zh("card.remark") + zh("checking.quadratic"))


def test_an_error_shows_the_learners_line_and_what_was_printed_as_text(every):
    own = card(every, RECALL.id)
    feedback = check(own, HEAD + "    print('<b>甜</b>')\n    return good[99]\n")
    expect(feedback.locator("dt").nth(3)).to_have_text(zh("checking.line", line=3))
    expect(feedback.locator("dd").nth(3)).to_have_text("return good[99]")
    expect(feedback.locator("dd").last).to_have_text("<b>甜</b>")
    assert own.evaluate(STICKING_OUT) == []
    expect(check(own, "import sklearn")).to_contain_text(zh("checking.no_module"))
    with_the_package = HEAD + "    return wb.confusion(good, sugar >= threshold).recall"
    expect(check(own, with_the_package)).to_contain_text(zh("card.right"))
    expect(check(own, "input()")).to_contain_text(zh("checking.does_not_run"))


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("    while True: pass", "endless"),
        ("    import itertools\n    return sum(itertools.count())", "stuck"),
        ("    import os\n    os._exit(1)", "crashed"),
    ],
)
def test_a_runaway_is_stopped_and_the_next_check_works(every, body, reason):
    own = card(every, RECALL.id)
    expect(check(own, HEAD + body)).to_contain_text(zh(f"checking.{reason}"))
    expect(check(own, RECALL.answer)).to_contain_text(zh("card.right"))


def test_the_editor_indents_and_can_be_left_by_keyboard(every):
    own = card(every, RECALL.id)
    box, keys = own.locator("textarea"), every.keyboard
    box.fill("")
    keys.type("def f():\nif x: # a\ny\n")
    keys.press("Backspace")
    keys.type("z")
    expect(box).to_have_value("def f():\n    if x: # a\n        y\n    z")
    for key in ("Control+a", "Tab", "Tab", "Shift+Tab"):
        keys.press(key)
    expect(box).to_have_value("    def f():\n        if x: # a\n            y\n        z")
    for key in ("Escape", "Tab"):
        keys.press(key)
    expect(own.locator("button[name=check]")).to_be_focused()

    box.fill("x")
    for sign in ("⇥", "(", "_", ")"):
        own.locator(".wb-editor-keys button", has_text=sign).tap()
    expect(box).to_have_value("    x(_)")
    expect(box).to_be_focused()
    press(own, "clear")
    expect(box).to_have_value(RECALL.starter.strip() + "\n")
    keys.press("Control+z")
    expect(box).to_have_value("    x(_)")


def test_an_input_method_keeps_its_keys(every):
    box, session = card(every, RECALL.id).locator("textarea"), every.context.new_cdp_session(every)
    box.fill("if x: # ")
    for spelt, word in [("tian", "甜"), ("ㅅㅜ", "수")]:
        session.send(
            "Input.imeSetComposition",
            {"text": spelt, "selectionStart": len(spelt), "selectionEnd": len(spelt)},
        )
        for key in ("Tab", "Enter"):
            session.send(
                "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229}
            )
        session.send("Input.insertText", {"text": word})
    expect(box).to_have_value("if x: # 甜수")


@pytest.fixture
def served(site):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site)) as server:
        Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_from_a_server_it_loads_at_the_first_check_and_keeps_the_code(browser, site, served):
    assert all(file.stat().st_size < 1_000_000 for file in site.glob("zh/*.html"))
    wrong = RECALL.mistakes[0]
    with browser.new_page() as page:
        problems, fetched = watch(page, served), []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(f"{served}/zh/{MELONS}.html")
        own = card(page, RECALL.id)
        own.locator("textarea").fill(HEAD + "    # 还没写完")
        assert serious_faults(page) == []
        page.reload()
        expect(own.locator("textarea")).to_have_value(HEAD + "    # 还没写完")
        assert not [url for url in fetched if "/python/" in url]

        own.locator("textarea").fill(wrong.answer)
        page.keyboard.press("Control+Enter")
        expect(own.get_by_role("progressbar")).to_be_visible()
        expect(check(own)).to_contain_text(zh("card.wrong"))
        page.reload()
        expect(own.locator("textarea")).to_have_value(wrong.answer)
        assert own.locator("[role=status] .wb-prose").inner_html() == own.evaluate(
            AS_PARSED, as_html(wrong.says["zh"])
        )
        expect(own.locator("dt").first).to_have_text(zh("checking.given"))
        own.locator("textarea").press("x")
        unchecked = own.locator("textarea").input_value()
        expect(own.locator("[role=status]")).to_be_empty()
        page.reload()
        expect(own.locator("textarea")).to_have_value(unchecked)
        expect(own.locator("[role=status]")).to_be_empty()

        page.goto(f"{served}/zh/review.html")
        review = page.locator("[data-view=Review]")
        expect(review.locator("textarea")).to_have_value(RECALL.starter.strip() + "\n")
        review.locator("textarea").fill(HEAD)
        page.reload()
        expect(review.locator("textarea")).to_have_value(HEAD)
        expect(check(review, RECALL.answer)).to_contain_text(zh("card.right"))
        expect(stat(review, "fate")).to_have_text(zh("review.fresh"))
        page.reload()
        expect(review.locator("textarea")).to_have_value(RECALL.starter.strip() + "\n")
        page.goto(f"{served}/zh/{MELONS}.html")
        expect(own.locator("textarea")).to_have_value(unchecked)
        page.goto(f"{served}/zh/00_start.html")
        expect(page.locator("[data-view=Progress]")).not_to_contain_text("◇")
        assert problems == []


def test_tabs_follow_each_other_and_a_loaded_record_spares_unchecked_code(browser, site):
    with browser.new_context() as device:
        tabs = [device.new_page() for _ in range(3)]
        for tab, name in zip(tabs, (MELONS, MELONS, "00_start"), strict=True):
            tab.goto((site / "zh" / f"{name}.html").as_uri())
        card(tabs[0], RECALL.id).locator("textarea").fill(HEAD)
        expect(card(tabs[1], RECALL.id).locator("textarea")).to_have_value(HEAD)

        later = {"given": "# from the laptop", "days": 9999}
        load(tabs[2], record((RECALL.id, "right", later), ("04-f-beta", "wrong", later)))
        expect(stat(tabs[2], MELONS)).to_have_text("1/6")
        tabs[0].reload()
        expect(card(tabs[0], "04-f-beta").locator("textarea")).to_have_value(later["given"])
        expect(card(tabs[0], "04-f-beta")).to_contain_text(zh("checking.check_again"))
        expect(card(tabs[0], RECALL.id).locator("textarea")).to_have_value(HEAD)
        expect(card(tabs[0], RECALL.id).locator("[role=status]")).to_be_empty()


def test_a_missing_part_is_told_and_a_second_try_works(browser, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "copy")
    part = (copy / "python" / "numpy-1.js").rename(tmp_path / "part")
    with browser.new_page() as page:
        page.goto((copy / "zh" / f"{MELONS}.html").as_uri())
        expect(check(card(page, RECALL.id), RECALL.answer)).to_contain_text(zh("checking.not_loaded"))
        part.rename(copy / "python" / "numpy-1.js")
        page.evaluate("() => { window.Real = Worker; Worker = undefined; }")
        expect(check(card(page, RECALL.id))).to_contain_text(zh("checking.not_started"))
        page.evaluate("() => { Worker = Real; }")
        expect(check(card(page, RECALL.id))).to_contain_text(zh("card.right"))
