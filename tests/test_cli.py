"""What every command has in common."""

import io
import subprocess
import sys

import pytest

from tests.report.tables import CARET_A, CARET_B
from workbook import cli


def test_a_closed_pipe_is_no_error(tmp_path):
    (tmp_path / "a.csv").write_text("label,score\n1,0.9\n0,0.1\n")
    command = [sys.executable, "-m", "workbook", "report", "a.csv"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_full_disk_is_one_line(monkeypatch, capsys):
    def fail(*_, **__):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("workbook.cli.start.run", fail)
    assert cli.main(["start"]) == 2
    assert capsys.readouterr().err == "workbook: [Errno 28] No space left on device\n"


@pytest.mark.parametrize("encoding", ["cp949", "gbk", "cp1252", "cp437"])
def test_a_code_page_keeps_minus_signs_and_tells_classes_apart(tmp_path, monkeypatch, encoding):
    (tmp_path / "a.csv").write_text("y,pred\n🍉,🍉\n🍈,🍈\n", "utf-8")
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(written := io.BytesIO(), encoding))
    assert cli.main(["report", str(CARET_B), str(CARET_A), str(tmp_path / "a.csv")]) == 0
    said = written.getvalue().decode(encoding)
    assert "-0.142" in said
    assert r"\U0001f349" in said
    assert "?" not in said
