"""`--quick`, in a small project that has this one's settings and fixtures."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).parents[1]
TESTS = """
import pytest

def test_plain(): ...
def test_with_a_folder(tmp_path): ...
def test_with_a_kernel(runs): ...
def test_with_a_browser(browser): ...
def test_with_a_view(alone): ...
def test_with_jupyterlab(lab): ...

@pytest.mark.slow
def test_marked(): ...
"""
QUICK = {"test_plain", "test_with_a_folder"}
OTHERS = {"test_with_a_kernel", "test_with_a_browser", "test_with_a_view", "test_with_jupyterlab"}
SELECTED = {
    "": {*QUICK, *OTHERS, "test_marked", "Cell 0"},
    "--quick": QUICK,
    "--quick notebooks tests -k 'not folder'": {"test_plain"},
}
# One process for all the command lines, since importing the fixtures takes far longer than collecting.
COLLECT = """
import json, pytest, sys
for arguments in json.loads(sys.argv[1]):
    assert pytest.main(arguments) == 0
    print(end="\\f")
"""


@pytest.mark.slow
def test_what_is_selected(tmp_path):
    for name in ("conftest.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("tests", "notebooks"):
        (tmp_path / name).mkdir()
    (tmp_path / "tests" / "test_sample.py").write_text(TESTS)
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1")])
    nbformat.write(notebook, tmp_path / "notebooks" / "sample.ipynb")
    fixtures = [
        "-o",
        f"pythonpath='{ROOT.as_posix()}'",
        "-p",
        "tests.conftest",
        "-p",
        "tests.browser.conftest",
    ]
    lines = [["--collect-only", "-q", *fixtures, *shlex.split(arguments)] for arguments in SELECTED]
    command = [sys.executable, "-c", COLLECT, json.dumps(lines)]
    *outputs, _ = subprocess.check_output(command, cwd=tmp_path, text=True).split("\f")
    found = [{line.partition("::")[2] for line in each.splitlines() if "::" in line} for each in outputs]
    assert dict(zip(SELECTED, found, strict=True)) == SELECTED
