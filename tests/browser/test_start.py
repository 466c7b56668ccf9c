"""From the address that `workbook start` prints to a lesson and the glossary, by clicking."""

import pytest
from playwright.sync_api import expect

from tests.support.lab import PATIENCE, started, watch
from workbook.i18n import say


def title(page, words):
    """The title of an open notebook, once it is drawn."""
    found = page.locator(".jp-NotebookPanel h1", has_text=words).last
    found.wait_for()
    return found


def follow(heading, words):
    heading.locator("xpath=ancestor::*[contains(@class, 'jp-NotebookPanel ')]").get_by_role(
        "link", name=words
    ).first.click()


@pytest.mark.parametrize(
    ("edition", "language", "menu"), [(None, "ko", "File"), ("zh+en", "zh", "文件"), ("ko", "ko", "파일")]
)
def test_the_first_minute(browser, tmp_path, edition, language, menu):
    with started(tmp_path, *(["--lang", edition] if edition else [])) as server, browser.new_page() as page:
        page.set_default_timeout(PATIENCE)
        problems = watch(page, server.origin)
        page.goto(server.url)
        contents = title(page, say("book.title", language))
        expect(page.locator(".lm-MenuBar-item").first).to_contain_text(menu)
        if not edition:
            follow(contents, say("book.language", language))
            contents = title(page, f"🍉 {say('book.title', language)}")
        if edition != "ko":  # the way from the front page leads through the same Korean notebooks
            follow(contents, "04 ·")
            follow(title(page, "04 ·"), say("book.glossary", language))
            expect(title(page, say("book.glossary", language))).to_be_in_viewport()
        assert problems == []
