"""The download behind `export site --python`, with stand-ins for npm and pip."""

import hashlib
import subprocess
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

from workbook.cli import main
from workbook.publish.python import fetching

GOOD = b"the real thing"


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """Gives the commands that were run. Each saves `tools.content`, or fails if that is None."""

    class Tools(list):
        content = GOOD

    def run(command, cwd, **_):
        ran.append(command)
        if ran.content is None:
            Path(cwd, "half").write_bytes(GOOD[:4])
            raise subprocess.CalledProcessError(1, command, stderr="ENOTFOUND mirror.example")
        Path(cwd, (fetching.NUMPY if "pip" in command else fetching.PYODIDE).file).write_bytes(ran.content)

    ran = Tools()
    for name in ("PYODIDE", "NUMPY"):
        monkeypatch.setattr(
            fetching, name, replace(getattr(fetching, name), sha256=hashlib.sha256(GOOD).hexdigest())
        )
    monkeypatch.setattr(fetching, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(fetching.shutil, "which", lambda name: name)
    monkeypatch.setattr(fetching.subprocess, "run", run)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return ran


def test_it_downloads_once_and_again_if_the_cache_is_altered(tools):
    assert [len(list(fetching.fetch())) for _ in range(2)] == [2, 0]
    assert "pyodide@314.0.8" in tools[0] and "numpy==2.6.0rc1" in tools[1]
    fetching.NUMPY.path.write_bytes(b"other")
    (line,) = fetching.fetch()
    assert "pip" in line
    assert fetching.NUMPY.path.read_bytes() == GOOD


@pytest.mark.parametrize(
    ("content", "npm", "message"),
    [
        (None, "npm", "ENOTFOUND mirror.example"),
        (b"other", "npm", "checksum differs"),
        (GOOD, None, "Node.js"),
    ],
)
def test_a_failure_is_told_and_leaves_nothing(tools, tmp_path, monkeypatch, capsys, content, npm, message):
    tools.content = content
    monkeypatch.setattr(fetching.shutil, "which", lambda _: npm)
    assert main(["export", "site", "--python", "--out", str(tmp_path / "site")]) == 2
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_without_the_flag_nothing_is_downloaded(tools, tmp_path, monkeypatch):
    monkeypatch.setattr("workbook.publish.site.notebook_names", list)
    monkeypatch.setattr("workbook.publish.site.kernel", nullcontext)
    assert main(["export", "site", "--lang", "en", "--out", str(tmp_path / "site")]) == 0
    assert (tools, (tmp_path / "site" / "python").exists()) == ([], False)
