import pytest
from playwright.sync_api import expect

from tests.support.lab import jupyterlab, language_for, watch
from tests.support.pages import Tab
from workbook.publish.browser import chromium
from workbook.views.page import standalone


# Not for the session: while Playwright runs, it allows no second one, which `workbook build` starts.
@pytest.fixture(scope="package")
def browser(needs_chromium):
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def lab(browser, tmp_path_factory):
    with jupyterlab(browser, tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="module")
def open_lesson(request, lab, runs):
    name = request.module.LESSON
    language = language_for(name)
    with lab.opened(f"{language}/{name}") as notebook:
        expect(notebook.page.locator(".wb")).to_have_count(len(runs.widgets(name, language)))
        yield notebook


@pytest.fixture
def lesson(open_lesson):
    """The module's LESSON in JupyterLab, in one language. Tests share it, so each sets its own state."""
    yield open_lesson
    assert open_lesson.problems == []
    expect(open_lesson.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')).to_have_count(0)


@pytest.fixture(scope="module")
def tab(browser):
    """For tests that look at many exported files, and change nothing in them."""
    with browser.new_page() as page:
        yield Tab(page)


@pytest.fixture(scope="package")
def spare_pages():
    """Plain pages, and their problems, that tests have done with. Emptying one is quicker than making one."""
    return []


@pytest.fixture
def alone(browser, spare_pages):
    """Shows a widget, or its state, on a page with no kernel, and returns its locator.

    A test that meddles with the clock asks for a page of its `own`.
    """
    used = []

    def show(widget, width=900, own=False, **context):
        plain = not (own or context)
        if plain and spare_pages:
            page, problems = spare_pages.pop()
        else:
            page = browser.new_page(**context)
            problems = watch(page)
        used.append((page, problems, plain))
        page.set_viewport_size({"width": width, "height": 900})
        page.set_content(standalone(widget if isinstance(widget, dict) else widget.get_state()))
        page.locator(".wb").wait_for()
        page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return page.locator(".wb")

    yield show
    for page, problems, plain in used:
        if plain and not problems:
            page.mouse.move(0, 0)  # first: after a move over the blank page, Chromium captures no pointer
            page.goto("about:blank")
            spare_pages.append((page, problems))
        else:
            page.close()
    assert [problem for _, problems, _ in used for problem in problems] == []
