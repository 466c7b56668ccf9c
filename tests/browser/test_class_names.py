"""Class names that look like markup or math."""

import nbformat
from playwright.sync_api import expect


def test_names_stay_text_in_jupyterlab(lab):
    names = ["$$z$$", "$x$", "<b>", r"\(y\)", "_a", "{0}"]
    sources = [
        f"import workbook as wb\nreport = wb.class_report({names}, ['_a'] * 6)\nreport",
        "from IPython.display import HTML\nHTML('<p id=\"typeset\">$x$</p>')",
        "from workbook import views\nviews.ClassMatrix(report, pos_label='$x$')",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, lab.server.folder / "en" / "awkward_names.ipynb")
    with lab.opened("en/awkward_names") as shown:
        view, outputs = shown.view("ClassMatrix"), lab.page.locator(".jp-OutputArea")
        # MathJax has been at work, and on this cell alone.
        expect(outputs.nth(1).locator("mjx-container")).to_have_count(1, timeout=60_000)
        expect(lab.page.locator("mjx-container")).to_have_count(1)
        assert outputs.first.locator("tr > th:first-child").all_text_contents()[1:7] == names
        expect(outputs.first.locator("p")).to_contain_text(r"$$z$$, $x$, <b>, \(y\), {0}")
        expect(view.locator("option")).to_have_text(names)
        expect(view.locator(".wb-cm-name")).to_have_text(["$x$"])
        assert set(names) <= set(view.locator("svg text").all_text_contents())
        assert lab.problems == []
