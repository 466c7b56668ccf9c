"""Cells as HTML."""

import pytest
from markupsafe import Markup
from nbformat.v4 import new_code_cell, new_output

from workbook.publish import kernel
from workbook.publish.markup import Outputs, prose
from workbook.publish.notebook import make_notebook


def test_math_needs_no_script():
    html = prose(r"$$\text{AP} = \frac{TP_i}{\mathit{TF}} \pm P$$").replace(
        Markup(' mathvariant="normal"'), ""
    )
    for part in ("<mi>AP</mi>", "<msub><mi>TP</mi>", "<mi>TF</mi>", "<mo>±</mo><mi>P</mi>"):
        assert part in html


def test_the_text_around_a_code_block_stays_markup():
    html = prose("**a**\n\n```text\n<x>\n```\n\n**b**")
    assert all(part in html for part in ("<strong>a</strong>", "&lt;x&gt;", "<strong>b</strong>"))


def test_links_lead_to_pages_and_file_names_stay():
    assert 'href="03_metrics.html">03</a> <code>a.ipynb</code>' in prose("[03](03_metrics.ipynb) `a.ipynb`")


def test_printed_text_stays_text():
    cell = new_code_cell(outputs=[new_output("stream", text="<b>x</b>\n")])
    assert "&lt;b&gt;x&lt;/b&gt;" in Outputs({}, "en").of(cell)


@pytest.mark.slow
def test_without_torch_a_page_keeps_its_exercises(monkeypatch):
    monkeypatch.setattr(kernel, "find_spec", lambda _: None)
    notebook = make_notebook("09_pytorch", "ko")
    first, *others = [cell for cell in notebook.cells if cell.cell_type == "code"]
    first.source = f"import sys\nsys.modules['torch'] = None\n{first.source}"
    with kernel.kernel() as manager:
        outputs = Outputs(kernel.run_for_page(notebook, "ko", manager), "ko")
    shown = {cell.source.startswith("ask(") or "check(" in cell.source: outputs.of(cell) for cell in others}
    assert "힌트" in shown[True]
    assert shown[False] == ""
    assert sum(map(outputs.has_view, others)) == sum(cell.source.startswith("ask(") for cell in others)
