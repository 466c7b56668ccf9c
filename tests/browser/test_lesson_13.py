from playwright.sync_api import expect

from tests.support.candidate import SPOKEN, press, sit
from tests.support.lab import PATIENCE, stat

LESSON = "13_interview"


def test_a_whole_interview_and_the_round_on_its_misses(lesson):
    view = lesson.view("MockInterview")
    press(view, "length", 5)
    press(view, "start")
    paper = sit(view, right=lambda position: position > 1)
    assert [each in SPOKEN for each in paper] == [True, False, True, True, False]
    expect(stat(view, "result")).to_have_text(lesson.say("interview.result", right=3, n=5))
    lesson.expect_python("view('MockInterview').results", {each: each in paper[2:] for each in paper})

    link = view.get_by_role("link").first
    with lesson.page.expect_popup() as opening:
        link.click()
    with opening.value as tab:
        current = tab.locator(".lm-DockPanel-tabBar .lm-mod-current")
        expect(current).to_contain_text(link.get_attribute("href"), timeout=PATIENCE)

    press(view, "again")
    assert sit(view)[0] == paper[0]
    expect(stat(view, "result")).to_have_text(lesson.say("interview.result", right=2, n=2))


def test_the_list_and_python_share_their_choices(lesson):
    view = lesson.view("QuestionList")
    press(view, "topics", "roc")
    lesson.expect_python("view('QuestionList').topics", ["matrix", "roc"])
    lesson.python("view('QuestionList').set_trait('topics', 'practice')")
    expect(view.locator("[data-question=gauc]")).to_be_visible()
    expect(view.locator("[data-question=ks]")).to_be_hidden()


def test_the_exports_run_from_a_cell_in_its_language(lesson):
    for kind, suffix in [("anki", "apkg"), ("cheatsheet", "html")]:
        lesson.python(f"get_ipython().run_line_magic('run', '-m workbook export {kind}')")
        assert (lesson.server.folder / lesson.language / f"{kind}-{lesson.language}.{suffix}").is_file()
