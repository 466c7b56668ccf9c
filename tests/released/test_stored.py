"""What users stored with the first release, commit 100fd97, which also made the files in ``stored/``."""

import json
import shutil
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from workbook.cli import main
from workbook.publish.notebook import make_notebook

STORED = Path(__file__).with_name("stored")
LESSONS = json.loads((STORED / "lessons.json").read_text("utf-8"))
"""The code cells of each lesson."""


def code_of(name):
    return [cell.source for cell in make_notebook(name, "en").cells if cell.cell_type == "code"]


# nbval runs the others as they are.
@pytest.mark.parametrize("name", [name for name in LESSONS if LESSONS[name] != code_of(name)])
def test_a_learners_copy_of_a_lesson_that_has_changed_still_runs(runs, name):
    notebook = new_notebook(
        cells=[new_code_cell(source, id=str(i)) for i, source in enumerate(LESSONS[name])]
    )
    runs.run_for_page(notebook, "en")
    assert all(cell.execution_count for cell in notebook.cells)


def test_an_old_export_record_still_tells_whose_each_file_is(tmp_path):
    folder = shutil.copytree(STORED / "export", tmp_path / "export")
    before = json.loads((folder / ".workbook-export.json").read_text())["workbook_export"]
    export = ["export", "cheatsheet", "--out", str(folder / "cheatsheet-en.html")]
    assert main([*export, "--lang", "ko"]) == 0
    assert 'lang="ko"' in (folder / "cheatsheet-en.html").read_text("utf-8")
    after = json.loads((folder / ".workbook-export.json").read_text())["workbook_export"]
    assert after["anki-en.apkg"] == before["anki-en.apkg"]

    shutil.copytree(STORED / "export", folder, dirs_exist_ok=True)
    with (folder / "cheatsheet-en.html").open("a") as file:
        file.write("my note")
    assert main(export) == 2
