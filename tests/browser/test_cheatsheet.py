"""The cheat sheet, printed."""

import re

import pytest

from tests.support.lab import watch
from workbook.cli import main
from workbook.i18n import LANGUAGES
from workbook.publish.cheatsheet import content


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sheet_prints_on_one_a4_page_with_room_for_other_fonts(browser, tmp_path, language):
    sheet = tmp_path / "sheet.html"
    assert main(["export", "cheatsheet", "--lang", language, "--out", str(sheet)]) == 0
    with browser.new_page() as page:
        problems = watch(page)
        page.goto(sheet.as_uri())
        for style in ("body {}", "body { line-height: 1.5 }"):
            page.add_style_tag(content=style)
            pdf = page.pdf(prefer_css_page_size=True)
            (size,) = re.findall(rb"/Type /Page\b.*?/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf, re.DOTALL)
            assert [float(points) * 25.4 / 72 for points in size] == pytest.approx([210, 297], abs=0.5)
        assert page.locator("li").count() == sum(len(part["lines"]) for part in content()["sections"])
        assert page.evaluate(
            "[...document.querySelectorAll('li')].every((n) => n.scrollWidth <= n.clientWidth)"
        )
        assert page.locator("[src], [href]").count() == 0
    assert problems == []
