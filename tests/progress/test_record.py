"""Nothing in the record is lost, whoever writes to it and however they stop."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_notebook

from tests.support.records import DAMAGED, FIRST, PLACES, WHOLE, record
from workbook.exercises.attempts import Attempt
from workbook.progress.course import done, next_place
from workbook.progress.record import NAME, Record, find_record, line_of
from workbook.publish.kernel import kernel, run

WRITER = """
import sys
from pathlib import Path
from workbook.exercises.attempts import Attempt
from workbook.progress.record import find_record, line_of
for i in range(int(sys.argv[2])):
    find_record(Path.cwd()).add(line_of(Attempt(f"{sys.argv[1]}-{i}", "x" * 9000, "right")))
    print(i, flush=True)
"""


def writer(folder, name, count):
    return subprocess.Popen(
        [sys.executable, "-c", WRITER, name, str(count)], cwd=folder, stdout=subprocess.PIPE
    )


@pytest.fixture
def file(tmp_path):
    (tmp_path / NAME).touch()
    return tmp_path / NAME


def ids(path):
    return [line.id for line in Record(path).lines()]


@pytest.mark.parametrize(("entries", "n_done", "place"), PLACES.values(), ids=PLACES)
def test_what_is_done_and_where_to_go_on(entries, n_done, place):
    lines = Record(content=record(*entries).encode()).lines()
    assert (len(done(lines)), next_place(lines)) == (n_done, place)


def test_damaged_lines_are_counted_and_the_rest_stays_as_written():
    read = Record(content="\n".join(DAMAGED).encode() + b"\n\xff\xfe\n\n" + WHOLE.encode())
    assert "".join(f"{line.text}\n" for line in read.lines()) == WHOLE
    assert read.torn == len(DAMAGED) + 1


def test_a_write_cut_at_any_byte_costs_only_its_own_line(file):
    first, cut = record(("a", "right")).encode(), record(("b", "wrong", {"given": "27个"})).encode()
    for length in range(1, len(cut) - 1):
        file.write_bytes(first + cut[:length])
        assert Record(file).add(record(("c", "right")).encode()) == 1
        assert ids(file) == ["a", "c"]
        assert file.read_bytes().startswith(first + cut[:length])


@pytest.mark.slow
def test_processes_write_at_once_and_one_is_killed(file):
    with (
        writer(file.parent, "a", 60) as a,
        writer(file.parent, "b", 60) as b,
        writer(file.parent, "k", 10**6) as k,
    ):
        confirmed = [int(k.stdout.readline()) for _ in range(20)]
        k.kill()
        assert (a.wait(), b.wait()) == (0, 0)
    assert set(ids(file)) >= {f"{name}-{i}" for name in "ab" for i in range(60)} | {
        f"k-{i}" for i in confirmed
    }
    assert Record(file).add(record(("after", "right")).encode()) == 1


def test_threads_of_one_kernel_write_at_once(file):
    shared = Record(file)
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda i: shared.add(record((str(i % 30), "right")).encode()), range(60))) == 30
    assert len(file.read_bytes().splitlines()) == 30


@given(st.text(st.characters()))
def test_what_a_learner_typed_comes_back(typed):
    (line,) = Record(content=line_of(Attempt(FIRST, typed, "wrong"))).lines()
    assert line.fields["given"] == json.loads(json.dumps(typed))  # JSON joins two halves of a surrogate pair


@given(*[st.lists(st.integers(0, 9))] * 2)
def test_merging_is_a_union_in_either_direction(ours, theirs):
    pool = record(*((str(i), "right") for i in range(10))).encode().splitlines(keepends=True)
    a, b = (b"".join(pool[i] for i in chosen) for chosen in (ours, theirs))
    for start, added in [(a, b), (b, a)]:
        merged = Record(content=start)
        merged.add(added)
        assert [line.id for line in merged.lines()] == [str(i) for i in sorted({*ours, *theirs})]
        assert merged.add(a + b) == 0


def test_a_line_is_the_same_however_it_is_spaced_or_escaped():
    lines = WHOLE.split("\n")[:-1]
    rewritten = [json.dumps(json.loads(line), sort_keys=True, separators=(",", ":")) for line in lines]
    assert Record(content=WHOLE.encode()).add("\r\n".join(rewritten).encode("utf-8-sig")) == 0


def test_the_nearest_record_upwards_is_found_but_no_training_log(file):
    deep = file.parent / "zh" / "my run"
    deep.mkdir(parents=True)
    (deep / NAME).write_text('{"epoch": 1, "loss": 0.3}\n')
    assert find_record(deep).path == file
    file.write_text('{"v": 1, "id": "04-bas')
    assert find_record(deep).path == file
    file.unlink()
    assert find_record(deep).path is None


def test_the_tests_look_for_no_record_above_their_own_folders(pytestconfig, tmp_path):
    ceilings = os.environ["WORKBOOK_CEILING"].split(os.pathsep)
    assert str(pytestconfig.rootpath) in ceilings
    assert any(tmp_path.is_relative_to(each) for each in ceilings)


@pytest.mark.slow
def test_a_build_neither_reads_nor_writes_a_record_above_it(file, monkeypatch):
    file.write_text(before := record((FIRST, "right")))
    monkeypatch.setattr("tempfile.tempdir", str(file.parent))
    code = f"from workbook.practice import *\ncheck('04-recall-at', len)\nprint(ask({FIRST!r}).status)"
    notebook = new_notebook(cells=[new_code_cell(code)])
    with kernel() as manager:
        run(notebook, manager)
    assert (notebook.cells[0].outputs[0].text, file.read_text()) == ("unattempted\n", before)
