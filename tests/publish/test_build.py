import re
import subprocess
import sys
from contextlib import nullcontext

import nbformat
import pytest

from tests.publish.test_notebooks import NOTEBOOKS
from workbook.cli import main
from workbook.publish.build import DRAWN, build
from workbook.publish.notebook import make_notebook

LESSON = "04_watermelon_tradeoff.ipynb"


def test_a_second_build_leaves_the_file_alone(needs_chromium, tmp_path, capsys):
    command, path = (
        ["build", "00", "--lang", "zh+en", "--out", str(tmp_path)],
        tmp_path / "zh+en/00_start.ipynb",
    )
    assert main(command) == 0
    outputs = [out for cell in nbformat.read(path, 4).cells for out in cell.get("outputs", [])]
    assert [set(output.data) for output in outputs] == [{"image/png", "text/plain"}] * 2
    written = path.stat().st_mtime_ns
    assert main(command) == 0
    assert path.stat().st_mtime_ns == written
    assert capsys.readouterr().out.splitlines()[-1].startswith("无变化")


def test_a_change_of_style_rewrites_a_notebook_only_if_a_picture_changes(
    needs_chromium, runs, tmp_path, monkeypatch
):
    def built_with(style):
        def run(notebook, _):
            models = runs.run_for_page(notebook, "en")
            return {name: state | {"_css": state.get("_css", "") + style} for name, state in models.items()}

        monkeypatch.setattr("workbook.publish.build.kernel", nullcontext)
        monkeypatch.setattr("workbook.publish.build.run", run)
        return build("00_start", "en", tmp_path), (tmp_path / DRAWN).read_text()

    first, unseen, seen = map(built_with, ["", ".unused { color: red }", ".wb * { color: red !important }"])
    assert [first[0], unseen[0], seen[0]] == [True, False, True]
    assert len({first[1], unseen[1], seen[1]}) == 3


@pytest.mark.parametrize("work", ["a learner's copy", "an edited build", "not a notebook"])
def test_a_build_never_overwrites_somebodys_work(tmp_path, capsys, work):
    edited = nbformat.read(NOTEBOOKS / "en" / LESSON, 4)
    edited.cells[-1].source += " my note"
    text = {
        "a learner's copy": nbformat.writes(make_notebook(LESSON.removesuffix(".ipynb"), "en")),
        "an edited build": nbformat.writes(edited),
        "not a notebook": "notes",
    }[work]
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / LESSON).write_text(text, "utf-8")
    assert main(["build", "04", "--lang", "en", "--out", str(tmp_path)]) == 2
    assert "stays as it is" in capsys.readouterr().err
    assert (tmp_path / "en" / LESSON).read_text("utf-8") == text


def test_a_paired_edition_passes_strict_nbval_with_its_first_languages_outputs(needs_chromium, tmp_path):
    """Only its cards differ. One lesson stands for all: test_notebooks.py holds each one's code alike."""
    build(LESSON.removesuffix(".ipynb"), "zh+en", tmp_path)
    runnable, paired = 0, nbformat.read(tmp_path / "zh+en" / LESSON, 4)
    for cell, saved in zip(paired.cells, nbformat.read(NOTEBOOKS / "zh" / LESSON, 4).cells, strict=True):
        if cell.cell_type == "code":
            if re.search(r"^(ask|check)\(", cell.source, re.MULTILINE):
                assert 'lang="en"' in cell.outputs[0].data["text/html"]
            else:
                cell.outputs = saved.outputs
            runnable += 1
    nbformat.write(paired, tmp_path / "zh+en" / LESSON)
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", errors="replace")
    assert result.returncode == 0, result.stdout
    assert f"{runnable} passed" in result.stdout
