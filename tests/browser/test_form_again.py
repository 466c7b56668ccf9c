"""Lesson 12's form the second time: after a reload of the page, and after a restart of the kernel."""

import nbformat
from playwright.sync_api import expect

from tests.report.tables import CLEAN
from tests.support.lab import CONNECTED, PATIENCE, jupyterlab, stat
from workbook.i18n import say

PANEL = "jupyterapp.shell.currentWidget"


def test_after_a_reload_and_a_restart(browser, tmp_path):
    (file := tmp_path / "mine.csv").write_text(CLEAN)
    with jupyterlab(browser, tmp_path) as lab:
        cell = nbformat.v4.new_code_cell("from workbook.report import upload_form\nupload_form()")
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), lab.server.folder / "en" / "form.ipynb")
        page, form = lab.page, lab.page.locator(".wb-form")
        with lab.opened("en/form"):
            form.locator(".wb-form-threshold input").fill("0.1")
            form.locator(".wb-form-threshold input").press("Enter")
            expect(stat(form, "threshold").first).to_have_text("0.1")
            page.evaluate(f"{PANEL}.context.save()")

        def open_again():
            page.locator(".jp-Launcher, .jp-Notebook").first.wait_for(timeout=PATIENCE)
            options = {"path": "en/form.ipynb", "kernel": {"id": lab.kernel_id}}
            panel = page.evaluate_handle("o => jupyterapp.commands.execute('docmanager:open', o)", options)
            page.wait_for_function(CONNECTED, arg=panel, timeout=PATIENCE)

        page.reload()
        open_again()
        expect(stat(form, "threshold").first).to_have_text("0.1", timeout=PATIENCE)

        page.evaluate(f"{PANEL}.sessionContext.restartKernel().then(() => null)")
        with page.expect_file_chooser() as chooser:
            form.get_by_role("button", name=say("form.upload")).click()
        chooser.value.set_files(file)
        expect(form.get_by_role("status")).to_have_text(say("form.no_answer"))
        expect(form.locator(".wb-form-result")).to_have_css("opacity", "0.25")
