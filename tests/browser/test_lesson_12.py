import pytest
from playwright.sync_api import expect

from tests.report.tables import labelled
from tests.support.lab import drag, language_for, stat

LESSON = "12_your_predictions"
EXPLORERS = 4  # one in the first report, one in the form, and two in the comparison


@pytest.fixture(scope="module")
def open_lesson(lab):
    """The shared fixture counts a lesson's views, and this lesson's are inside its reports."""
    with lab.opened(f"{language_for(LESSON)}/{LESSON}") as notebook:
        expect(notebook.page.locator('.wb[data-view="ThresholdExplorer"]')).to_have_count(EXPLORERS)
        yield notebook


def test_a_real_upload(lesson, tmp_path):
    form = lesson.page.locator(".wb-form")
    lesson._show(form)
    expect(form).to_contain_text(lesson.say("report.rows", n="5,822"))

    file = tmp_path / "$x$ 结果.csv"
    file.write_bytes(labelled("<b>有病</b>", "$y$").replace("label,score", "真实标签,预测概率").encode("gbk"))

    def upload():
        with lesson.page.expect_file_chooser() as chooser:
            form.get_by_role("button", name=lesson.say("form.upload")).click()
        chooser.value.set_files(file)

    upload()
    expect(form.get_by_role("alert")).to_contain_text("UTF-8")
    form.locator(".wb-form-encoding select").select_option(index=1)
    expect(form.get_by_role("alert")).to_contain_text("'$y$', '<b>有病</b>'")
    expect(form.locator(".wb-form-score select")).to_have_value("预测概率")
    form.locator(".wb-form-pos_label select").select_option("<b>有病</b>")
    expect(stat(form, "auc")).to_have_text(f"{5 / 6:.3f}")
    expect(form.locator("h2")).to_have_text(file.name)
    expect(form.locator("mjx-container")).to_have_count(0)

    form.locator(".wb-form-threshold input").fill("0.6")
    form.locator(".wb-form-threshold input").press("Enter")
    expect(stat(form, "precision")).to_have_text(f"{4 / 6:.3f}")
    lesson.expect_python("repr(form.report)", "Report(rows=12, roc_auc=0.833)")

    with lesson.page.expect_download() as download:
        form.get_by_role("link", name=lesson.say("form.download")).click()
    assert lesson.say("report.at", threshold=0.6) in download.value.path().read_text("utf-8")

    file.write_text("label,score\n1,0.2\n0,0.9\n")
    upload()
    expect(stat(form, "auc")).to_have_text("0.000")


def test_a_dragged_threshold_is_in_the_downloaded_page(lesson):
    form = lesson._show(lesson.page.locator(".wb-form"))
    form.locator(".wb-form-threshold input").fill("0.15")
    form.locator(".wb-form-threshold input").press("Enter")
    expect(stat(form, "threshold").first).to_have_text("0.15")
    drag(lesson._show(form.locator(".wb svg").first), (0.5, 0.5), (0.9, 0.5))
    expect(stat(form, "threshold").first).not_to_have_text("0.15")
    threshold = stat(form, "threshold").first.text_content()
    expect(form.locator(".wb-form-threshold input")).to_have_value(threshold)
    with lesson.page.expect_download() as download:
        form.get_by_role("link", name=lesson.say("form.download")).click()
    assert lesson.say("report.at", threshold=threshold) in download.value.path().read_text("utf-8")
    expect(form.get_by_role("status")).to_have_count(0)
