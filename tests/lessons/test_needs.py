"""Lesson 09 for a learner who has no PyTorch. None in sys.modules makes a package unfindable."""

import subprocess
import sys

import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell

import workbook as wb
from workbook.i18n import say
from workbook.practice import needs_torch
from workbook.publish.notebook import make_notebook


@pytest.mark.parametrize(("language", "words"), [("en", "not installed"), ("zh", "没有安装"), ("ko", "설치")])
def test_the_steps_are_in_the_learners_language(monkeypatch, language, words):
    monkeypatch.setitem(sys.modules, "torch", None)
    wb.set_language(language)
    with pytest.raises(ModuleNotFoundError, match=words) as raised:
        needs_torch()
    assert "%pip install torch" in map(str.strip, str(raised.value).splitlines())


def test_an_installed_torch_is_found_without_a_word_or_an_import():
    code = "import sys, workbook.practice as p; p.needs_torch(); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


@pytest.mark.slow
def test_the_first_cell_shows_the_steps_alone_and_the_exercises_still_work(tmp_path):
    notebook = make_notebook("09_pytorch", "zh")
    first, *rest = (cell for cell in notebook.cells if cell.cell_type == "code")
    exercises = [cell for cell in rest if '("09-' in cell.source]
    notebook.cells = [new_code_cell("import sys; sys.modules['torch'] = None"), first, *exercises]
    client = NotebookClient(notebook)
    with client.setup_kernel(cwd=tmp_path):
        client.execute_cell(notebook.cells[0], 0)
        with pytest.raises(CellExecutionError):
            client.execute_cell(first, 1)
        for index, cell in enumerate(exercises, start=2):
            client.execute_cell(cell, index)
    (output,) = first.outputs
    assert "\n".join(output.traceback) == say("needs.torch", "zh")
    assert ["unattempted" in cell.outputs[0].data["text/plain"] for cell in exercises] == [True] * 6
