"""`workbook progress` and `workbook --version`."""

import json
import tomllib

import pytest

from tests.support.records import DAMAGED, FIRST, GUESS, WHOLE, all_right, many, record
from workbook.cli import main
from workbook.progress.course import steps
from workbook.progress.record import MOST_MB


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my-workbook" / "zh").mkdir(parents=True)
    file = tmp_path / "my-workbook" / "progress.jsonl"
    file.write_text(record((FIRST, "wrong"), (FIRST, "right"), (FIRST, "cleared"), (GUESS, "wrong")))
    return file


def as_json(capsys, *arguments):
    assert main(["progress", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(("cwd", "arguments"), [(".", []), (".", ["my-workbook/zh"]), ("my-workbook/zh", [])])
def test_each_ids_latest_status_and_tries(mine, capsys, monkeypatch, cwd, arguments):
    monkeypatch.chdir(cwd)
    assert as_json(capsys, *arguments)["exercises"] == {
        FIRST: {"status": "right", "tries": 2},
        GUESS: {"status": "wrong", "tries": 1},
    }


def test_the_words_are_in_the_language_of_the_last_answer(mine, capsys):
    mine.write_text(record(*all_right("04"), (GUESS, "right", {"edition": "ko+en"})) + '{"v": 1, "i')
    assert main(["progress"]) == 0
    out = capsys.readouterr().out
    for words in ("6/6 ✓   04 · 수박 고르기", "0/7     05 · PR 곡선", "이어서 하기: 05", "손상된 1줄"):
        assert words in out


def test_merging_twice_changes_nothing(mine, capsys):
    before = mine.read_bytes()
    (mine.parent.parent / "phone.jsonl").write_bytes(WHOLE.encode() + before + DAMAGED[0].encode())
    for told in ("added: 2. Already there: 4.", "added: 0. Already there: 6."):
        assert main(["progress", "--merge", "phone.jsonl"]) == 0
        assert f"{told} Damaged lines skipped in that file: 1." in capsys.readouterr().out
        assert mine.read_bytes() == before + WHOLE.encode()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"y,score\n1,0.9\n", "holds no workbook record"),
        (b'{"epoch": 1}\n', "holds no workbook record"),
        (b"PK\3\4\xff\xfe", "holds no workbook record"),
        (WHOLE.encode("utf-16"), "in UTF-8"),
        (MOST_MB * 10**6 + 1, "larger than 50 MB"),
        (None, "no file theirs"),
    ],
    ids=["csv", "log", "zip", "utf-16", "huge", "missing"],
)
def test_a_foreign_file_is_refused_and_changes_nothing(mine, capsys, content, message):
    before = mine.read_bytes()
    if content:
        (mine.parent.parent / "theirs").write_bytes(bytes(content))
    assert main(["progress", "--merge", "theirs"]) == 2
    assert message in capsys.readouterr().err
    assert mine.read_bytes() == before


def test_nothing_is_merged_into_another_programs_file_or_a_missing_folder(mine, capsys):
    mine.rename("good.jsonl")
    mine.write_text('{"epoch": 1}\n')
    for folder, message in [("my-workbook", "other program's file"), ("my-wokrbook", "no folder")]:
        assert main(["progress", folder, "--merge", "good.jsonl"]) == 2
        assert message in capsys.readouterr().err
    assert mine.read_text() == '{"epoch": 1}\n'


def test_a_download_above_the_folder_is_not_taken_for_its_record(mine, capsys):
    download = mine.rename(mine.parent.parent / "progress.jsonl")
    assert main(["progress", "--merge", str(download)]) == 0
    assert f"Your record: {mine}\nEntries added: 4." in capsys.readouterr().out
    assert mine.read_text() == download.read_text()


def test_looking_writes_nothing(tmp_path, capsys):
    assert as_json(capsys, str(tmp_path)) == {"exercises": {}, "skipped": 0}
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_100_000_attempts(tmp_path, capsys):
    (tmp_path / "big").write_text(many(100_000))
    found = as_json(capsys, str(tmp_path), "--merge", str(tmp_path / "big"))["exercises"]
    assert (len(found), sum(each["tries"] for each in found.values())) == (len(steps()), 100_000)


def test_the_version_is_the_projects(capsys, pytestconfig):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text("utf-8"))["project"]
    assert capsys.readouterr().out == f"workbook {project['version']}\n"
