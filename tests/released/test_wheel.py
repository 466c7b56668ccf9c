"""The package as a user gets it: built as a wheel, and installed away from this checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from tests.report.tables import CLEAN
from tests.support.lab import started
from workbook.publish.notebook import make_notebook

ROOT = Path(__file__).parents[2]
LEFTOVERS = ("__pycache__", ".DS_Store")


def files_in(folder):
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in paths if not set(path.parts) & set(LEFTOVERS)}


@pytest.mark.slow
def test_an_installed_wheel_writes_a_lesson_and_a_report(tmp_path, monkeypatch):
    source, target = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT / "workbook", source / "workbook", ignore=shutil.ignore_patterns(*LEFTOVERS))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    pip, offline = [sys.executable, "-m", "pip", "--quiet"], ["--no-deps", "--no-index"]
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", source, "-w", tmp_path], check=True)
    subprocess.run([*pip, "install", *offline, "--target", target, *tmp_path.glob("*.whl")], check=True)
    assert files_in(target / "workbook") == files_in(ROOT / "workbook")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(target))
    where = subprocess.check_output([sys.executable, "-c", "import workbook; print(workbook.__file__)"])
    assert Path(os.fsdecode(where.strip())).is_relative_to(target)

    command = shutil.which("workbook", path=target / "bin")
    with started(tmp_path, "--lang", "ko", command=[command]) as server:
        written = nbformat.read(server.folder / "ko" / "04_watermelon_tradeoff.ipynb", 4)
    assert written == make_notebook("04_watermelon_tradeoff", "ko")
    Path("a.csv").write_text(CLEAN)
    assert b"0.833" in subprocess.check_output([command, "report", "a.csv", "--html", "a.html"])
    assert "ThresholdExplorer" in Path("a.html").read_text("utf-8")
