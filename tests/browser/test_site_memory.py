"""The site remembers its learner: in another language, another tab, on another day and on another device."""

from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from tests.browser.test_cards import answer
from tests.support.candidate import asked, press
from tests.support.lab import stat, watch
from tests.support.records import DAMAGED, FIRST, GUESS, MELONS, SECOND, WHOLE, all_right, many, record
from workbook.cli import main
from workbook.exercises.bank import exercises
from workbook.exercises.generators import generate
from workbook.i18n import say
from workbook.progress.course import steps
from workbook.progress.record import Record

PAGES = ["00_start", MELONS, "13_interview", "review"]
BLOCKED = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
FULL = """window.isFull = true;
const add = IDBObjectStore.prototype.add;
IDBObjectStore.prototype.add = function (value) {
  add.call(this, value);
  if (isFull) throw this.transaction.abort() ?? new DOMException("", "QuotaExceededError");
};"""


@pytest.fixture(scope="module")
def site(runs, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with (
        patch("workbook.publish.site.run_for_page", runs.run_for_page),
        patch("workbook.publish.site.notebook_names", lambda: PAGES),
    ):
        assert main(["export", "site", "--out", str(folder), "--lang", "en", "zh"]) == 0
    return folder


@pytest.fixture
def visit(browser, site):
    """Opens a page in a new tab of one browser, which starts with nothing stored."""
    problems = []
    with browser.new_context(viewport={"width": 380, "height": 800}) as device:

        def open_page(name, script=""):
            page = device.new_page()
            problems.append(watch(page))
            page.add_init_script(script)
            page.goto((site / "en" / f"{name}.html").as_uri())
            page.locator(".wb").first.wait_for()
            return page

        yield open_page
    assert not any(problems), problems


def card(page, exercise_id):
    return page.locator(f'[data-exercise="{exercise_id}"]')


def load(page, content, name="progress.jsonl"):
    file = {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
    page.locator("input[type=file]").set_input_files(file)
    return stat(page, "loaded")


def saved(page):
    with page.expect_download() as download:
        press(page, "save")
    assert download.value.suggested_filename == "progress.jsonl"
    return download.value.path()


def test_an_answer_stays_until_it_is_cleared(visit):
    page, says = visit(MELONS), exercises()[FIRST].mistakes[0].says
    answer(card(page, GUESS), "both")
    for typed in ("5/6", "5/9"):
        answer(card(page, FIRST), typed)
    page.get_by_role("link", name="中文").click()
    expect(card(page, FIRST).get_by_role("status")).to_contain_text(says["zh"])
    page.close()

    page = visit(MELONS)
    expect(card(page, GUESS).locator("[aria-pressed=true]")).to_have_attribute("value", "both")
    expect(card(page, FIRST).locator("input")).to_have_value("5/9")
    press(card(page, FIRST), "clear")
    expect(card(page, FIRST).locator("input")).to_be_focused()
    page.reload()
    expect(card(page, GUESS).get_by_role("status")).to_contain_text(say("card.wrong"))
    expect(card(page, FIRST).locator("input")).to_have_value("")
    expect(card(page, FIRST).locator("[role=status]")).to_be_empty()


def test_back_reload_and_continue_land_where_the_reader_was(visit):
    page = visit(MELONS)
    answer(card(page, SECOND), exercises()[SECOND].answer)
    page.mouse.wheel(0, 37)
    page.wait_for_function("history.state")
    page.wait_for_timeout(300)
    top = card(page, SECOND).bounding_box()["y"]
    found = f"document.querySelector('[data-exercise=\"{SECOND}\"]')"
    there = f"Math.abs({found}?.getBoundingClientRect().top - {top}) < 2"
    page.reload()
    page.wait_for_function(there)
    page.locator("header .home").click()
    expect(stat(page, MELONS)).to_have_text("1/6")
    page.go_back()
    page.wait_for_function(there)

    page.locator(".sections a").first.evaluate("link => link.click()")
    page.wait_for_function(f"!({there})")
    page.go_back()
    page.wait_for_function(there)

    page = visit("00_start")
    stat(page, "onward").click()
    expect(card(page, SECOND)).to_be_in_viewport()


def test_two_tabs_answer_at_once(visit):
    tabs = [visit(MELONS), visit(MELONS)]
    click = """async (id) => { for (let i = 0; i < 30; i++) {
      document.querySelector(`[data-exercise="${id}"] .wb-options button`).click();
      await new Promise((done) => setTimeout(done, 3));
    } }"""
    for tab, exercise_id in zip(tabs, (GUESS, SECOND), strict=True):
        tab.evaluate(f"(id) => {{ window.clicking = ({click})(id); }}", exercise_id)
    for tab in tabs:
        tab.evaluate("clicking")
    ids = [line.id for line in Record(saved(visit("00_start"))).lines()]
    assert sorted(ids) == [GUESS] * 30 + [SECOND] * 30


def test_a_blocked_store_is_told_and_the_card_still_marks(visit):
    page = visit(MELONS, BLOCKED)
    expect(answer(card(page, FIRST), "5/6")).to_contain_text(say("card.right"))
    expect(stat(card(page, FIRST), "unsaved")).to_have_text(say("card.kept_blocked"))
    expect(stat(visit("00_start", BLOCKED), "unsaved")).to_have_text(say("card.kept_blocked"))


def test_what_a_full_store_refused_is_saved_once_there_is_room(visit):
    page = visit(MELONS, FULL)
    answer(card(page, FIRST), "5/9")
    expect(stat(card(page, FIRST), "unsaved")).to_be_visible()
    page.evaluate("isFull = false")
    answer(card(page, FIRST), "5/6")
    expect(stat(card(page, FIRST), "unsaved")).to_be_hidden()
    assert [line.fields["given"] for line in Record(saved(visit("00_start"))).lines()] == ["5/9", "5/6"]


def test_the_record_travels_to_the_notebooks_and_back(visit, tmp_path):
    answer(card(visit(MELONS), GUESS), "recall")
    (file := tmp_path / "progress.jsonl").write_text(WHOLE, "utf-8")
    page = visit("00_start")
    assert main(["progress", str(tmp_path), "--merge", str(saved(page))]) == 0
    merged = file.read_text("utf-8")

    damaged = "\ufeff" + merged.replace("\n", "\r\n") + "\n".join(DAMAGED)
    for counts in ("added: 2. Already there: 1.", "added: 0. Already there: 3."):
        expect(load(page, damaged)).to_contain_text(
            f"{counts} Damaged lines skipped in that file: {len(DAMAGED)}."
        )
    expect(load(page, "y,score\n1,0.9", "<b>a.csv")).to_have_text(say("progress.foreign", name="<b>a.csv"))
    page.reload()
    assert sorted(saved(page).read_text("utf-8").split("\n")) == sorted(merged.split("\n"))
    expect(card(visit(MELONS), FIRST).locator("input")).to_have_value("</script>\u2028중")


def test_100_000_attempts(visit):
    page = visit("00_start")
    load(page, many(100_000))
    expect(stat(page, "finish")).to_have_text(say("progress.finished"))
    answer(card(visit(MELONS), FIRST), "5/9")
    page = visit("00_start")
    expect(stat(page, "misses")).to_have_text(say("progress.review", n=1))
    assert len(saved(page).read_bytes().splitlines()) == 100_001


def test_the_sites_finish_line_leaves_the_coding_exercises_for_the_notebooks(visit):
    code = {step.id for step in steps() if step.is_code}
    page = visit("00_start")
    load(page, record(*(each for each in all_right() if each[0] not in code)))
    expect(stat(page, "finish")).to_have_text(say("progress.finished_site", n=len(code)))


def test_the_drill_goes_on_and_its_misses_and_the_interviews_reach_the_review(visit):
    page = visit("13_interview")
    drill, mock = page.locator("[data-view=CalculationDrill]"), page.locator("[data-view=MockInterview]")
    answer(drill, generate("matrix_textbook", 1).answer)
    press(drill, "another")
    answer(drill, "12345")
    press(mock, "start")
    spoken = asked(mock)
    press(mock, "pass")
    press(mock, "next")
    second = asked(mock)
    page.reload()
    expect(stat(mock, "progress")).to_have_text("Question 2 of 10")
    assert asked(mock) == second
    expect(drill.locator("input")).to_have_value("12345")
    expect(drill.locator("input")).to_be_disabled()
    press(drill, "another")
    assert asked(drill) == "matrix_textbook-3"
    listed = visit("review").locator(".wb-miss").evaluate_all("rows => rows.map((row) => row.value)")
    assert listed == ["matrix_textbook", spoken]
