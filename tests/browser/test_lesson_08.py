import re

import pytest
from playwright.sync_api import expect
from sklearn.metrics import precision_recall_fscore_support

import workbook as wb
from tests.browser.test_layout import STICKING_OUT
from tests.support.lab import stat
from workbook import data
from workbook.data.newsgroups import GROUPS
from workbook.i18n import LANGUAGES, say
from workbook.views import ClassMatrix

LESSON = "08_many_classes"
PRECISION, RECALL, F1, _ = precision_recall_fscore_support(*data.newsgroups(), average=None)


def cell(view, row, column):
    return view.locator(f'[data-at="{row},{column}"]')


def value(view, row, column):
    return cell(view, row, column).locator("text").last


def expect_stats(view, **values):
    for name, number in values.items():
        expect(stat(view, name)).to_have_text(f"{number:,}" if isinstance(number, int) else f"{number:.3f}")


def expect_group(view, i):
    expect_stats(view, precision=PRECISION[i], recall=RECALL[i], f1=F1[i])


def test_the_three_grades(lesson):
    view = lesson.view("ClassMatrix")
    expect_stats(view, tp=2, fn=1, fp=2, tn=5, precision=2 / 4, recall=2 / 3, f1=4 / 7)
    expect_stats(view, macro=(10 / 11 + 4 / 7) / 3, weighted=(60 / 11 + 12 / 7) / 10, micro=7 / 10)
    view.locator("button[value=rows]").click()
    expect(value(view, 1, 1)).to_have_text("67%")
    view.locator("button[value=columns]").click()
    expect(value(view, 1, 1)).to_have_text("50%")
    cell(view, 0, 1).click()
    expect_stats(view, tp=5, fn=1, fp=0, tn=4)
    expect(view.locator(".wb-cm-story")).to_have_text(
        lesson.say("classmatrix.column_wrong", actual="A", predicted="B", n=1, total=4, share="25.0")
    )
    lesson.expect_python("view('ClassMatrix').pos_label, view('ClassMatrix').show", ("A", "columns"))


def test_finding_the_swallowed_group(lesson):
    view = lesson.view("ClassMatrix", 1)
    view.locator("button[value=errors]").click()
    expect(cell(view, 19, 19)).to_have_text("")
    expect(cell(view, 19, 15)).to_have_text("104")
    cell(view, 19, 15).click()
    expect_group(view, 19)
    names = {"actual": "talk.religion.misc", "predicted": "soc.religion.christian"}
    expect(view.locator(".wb-cm-story")).to_have_text(
        lesson.say("classmatrix.row_wrong", **names, n=104, total=173, share="60.1")
    )
    lesson.expect_python("view('ClassMatrix', 1).pos_label", "talk.religion.misc")
    view.locator("select").select_option("15")
    expect_group(view, 15)
    lesson.expect_python("view('ClassMatrix', 1).confusion.tp", 247)


def test_by_keyboard(lesson):
    view = lesson.view("ClassMatrix", 1)
    grid = view.get_by_role("application")
    for key, row in [("End", 19), ("ArrowDown", 19), ("ArrowUp", 18), ("Home", 0), ("ArrowDown", 1)]:
        grid.press(key)
        expect_group(view, row)
    for key in ["ArrowLeft"] * 20 + ["ArrowRight"] * 2:
        lesson.page.keyboard.press(key)
    expect(view.locator(".wb-cm-name")).to_have_text(["comp.graphics", "comp.os.ms-windows.misc"])
    lesson.expect_python("view('ClassMatrix', 1)._cell", [1, 2])
    lesson.expect_python("view('ClassMatrix', 1).pos_label", "comp.graphics")


def test_following_python(lesson):
    view = lesson.view("ClassMatrix", 1)
    lesson.python("setattr(view('ClassMatrix', 1), 'pos_label', 'sci.space')")
    lesson.python("setattr(view('ClassMatrix', 1), 'show', 'rows')")
    expect_group(view, 14)
    expect(view.locator("select")).to_have_value("14")
    expect(cell(view, 14, 14)).to_have_text(f"{100 * RECALL[14]:.0f}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_twenty_classes_on_a_phone(alone, language):
    wb.set_language(language)
    view = alone(ClassMatrix(wb.class_report(*data.newsgroups())), 380, has_touch=True)
    grid = view.get_by_role("application")
    place = grid.bounding_box()
    cell(view, 19, 15).tap()
    expect_group(view, 19)
    expect(cell(view, 19, 15)).to_have_text("104")
    for mode in ("rows", "columns", "errors", "counts"):
        view.locator(f"button[value={mode}]").tap()
        assert view.evaluate(STICKING_OUT) == []
        assert grid.bounding_box() == place
    if language != "en":
        assert set(re.findall(r"[a-z][a-z.-]{2,}", view.inner_text())) <= set(GROUPS)


def test_a_heading_chooses_its_class(alone):
    view = alone(ClassMatrix(wb.class_report(*data.newsgroups())))
    grid = view.get_by_role("application")
    grid.get_by_text("sci.med").click()
    expect_group(view, 13)
    box = cell(view, 0, 15).bounding_box()
    view.page.mouse.click(box["x"] + box["width"] / 2, box["y"] - 8)
    expect_group(view, 15)


def test_undefined_values_are_explained(alone):
    view = alone(ClassMatrix(wb.class_report([0, 1], [0, 0], labels=[0, 1, 2]), pos_label=2))
    expect(view).to_contain_text(say("classmatrix.row_empty", actual=2))
    expect(stat(view, "f1")).to_have_text("undefined")
    expect_stats(view, macro=1 / 3)
    view.locator("button[value=columns]").click()
    expect(view).to_contain_text(say("classmatrix.column_empty", predicted=2))
    assert "NaN" not in view.inner_html()


@pytest.mark.parametrize("width", [380, 900])
@pytest.mark.parametrize("names", [["one"], range(50), ["长" * 200, "x" * 200, "a"]], ids=["1", "50", "long"])
def test_extremes_fit(alone, names, width):
    assert alone(ClassMatrix(wb.class_report(names, names)), width).evaluate(STICKING_OUT) == []
