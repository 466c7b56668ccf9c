import pytest
from nbformat.v4 import new_code_cell, new_notebook

from workbook.publish.kernel import kernel, run


@pytest.mark.slow
def test_printed_text_is_one_output_however_it_arrives():
    notebook = new_notebook(cells=[new_code_cell('print("a", end="", flush=True)\nprint("b")')])
    with kernel() as manager:
        run(notebook, manager)
    assert [output.text for output in notebook.cells[0].outputs] == ["ab\n"]
