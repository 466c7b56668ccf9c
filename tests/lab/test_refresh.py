"""`workbook start` on a later day: newer text, `--refresh`, and the page that it opens."""

from datetime import date

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell

from tests.lab.test_start import files_in
from tests.support.records import FIRST, GUESS, MELONS, all_right, record
from workbook import files
from workbook.cli.start import opening_page, prepare
from workbook.publish.notebook import STAMP, digest, make_notebook

NEWEST = [cell.source for cell in make_notebook(MELONS, "zh").cells]
AT = next(i for i, source in enumerate(NEWEST) if 'check("04-recall-at"' in source)


def start(folder, refresh=False, edition="zh"):
    return "".join(prepare(folder, edition, refresh, ["en"]))


@pytest.fixture
def copy(tmp_path):
    start(tmp_path)
    return tmp_path / "zh" / f"{MELONS}.ipynb"


def edit(path, change, outdated=True):
    notebook = nbformat.read(path, 4)
    if outdated:
        notebook.cells[1].source, notebook.metadata[STAMP] = "# The old text", "0"
    change(notebook.cells)
    nbformat.write(notebook, path)


def sources(path):
    nbformat.validate(notebook := nbformat.read(path, 4))
    return [cell.source for cell in notebook.cells]


def test_a_learners_own_changes_are_no_newer_text(tmp_path, copy):
    edit(copy, lambda cells: cells[1].update(source="my notes"), outdated=False)
    before = files_in(tmp_path)
    assert "newer text" not in start(tmp_path)
    assert "already have the newest" in start(tmp_path, refresh=True)
    assert files_in(tmp_path) == before


def test_newer_text_is_named_and_comes_only_when_asked_for(tmp_path, copy):
    code = "def mine(good, sugar, threshold):\n    return share(good)\n\ncheck( '04-recall-at', mine)"
    own = [new_markdown_cell("想法"), new_code_cell("def share(x):\n    return x.mean()")]

    def work(cells):
        cells[AT].source = code
        cells[AT:AT] = own
        cells.insert(3, new_code_cell('# check("04-recall-at", later)'))

    edit(copy, work)
    before = files_in(tmp_path)
    assert start(tmp_path).endswith(f"the old copies are kept.\n  zh: {copy.name}\n")
    assert files_in(tmp_path) == before

    assert str(tmp_path / "earlier" / str(date.today())) in start(tmp_path, refresh=True)
    assert sources(copy) == [*NEWEST[:AT], *(cell.source for cell in own), code, *NEWEST[AT + 1 :]]
    after, name = files_in(tmp_path), f"zh/{copy.name}"
    assert after == before | {name: after[name], f"earlier/{date.today()}/{name}": before[name]}
    assert "newer text" not in start(tmp_path)

    edit(copy, lambda _: None)
    start(tmp_path, refresh=True)
    assert sources(copy) == [*NEWEST[:AT], *(cell.source for cell in own), code, *NEWEST[AT + 1 :]]
    assert [each.name for each in sorted(tmp_path.glob("earlier/*"))] == [
        f"{date.today()}",
        f"{date.today()}-2",
    ]


def test_a_starter_that_was_never_touched_is_renewed_too(tmp_path, copy):
    old = 'def old(good):\n    ...\ncheck("04-recall-at", old)'
    edit(copy, lambda cells: cells[AT].update(source=old, metadata={STAMP: digest(old)}))
    start(tmp_path, refresh=True)
    assert sources(copy) == NEWEST


DEFINITION, CALL = "def recall_at(good, sugar, threshold):\n    return 1", 'check("04-recall-at", recall_at)'


@pytest.mark.parametrize(
    ("own", "carried"),
    [
        ([f"{DEFINITION}\n# {CALL}"], [f"{DEFINITION}\n# {CALL}", CALL]),
        ([DEFINITION], [DEFINITION, CALL]),
        ([DEFINITION, "### My notes", CALL], [DEFINITION, "### My notes", CALL]),
        ([CALL, DEFINITION], [CALL, DEFINITION]),
        ([CALL], [NEWEST[AT], CALL]),
        ([], [NEWEST[AT]]),
    ],
)
def test_code_is_carried_however_its_cell_was_taken_apart(tmp_path, copy, own, carried):
    cells = [(new_markdown_cell if source.startswith("###") else new_code_cell)(source) for source in own]
    edit(copy, lambda old: old.__setitem__(slice(AT, AT + 1), cells))
    start(tmp_path, refresh=True)
    assert sources(copy) == [*NEWEST[:AT], *carried, *NEWEST[AT + 1 :]]


def test_with_no_language_a_paired_edition_is_renewed_too(tmp_path):
    start(tmp_path, edition="ko+en")
    edit(tmp_path / "ko+en" / "glossary.ipynb", lambda _: None)
    assert start(tmp_path, refresh=True, edition=None).endswith("  ko+en: glossary.ipynb\n")


@pytest.mark.parametrize("content", ["", "[]", '{"cells": [1]}', '{"cells": [], "metadata": 1}', "{\xff"])
def test_a_damaged_copy_is_named_and_left(tmp_path, copy, content):
    copy.write_text(content, "latin-1")
    assert f"{copy} is damaged" in start(tmp_path, refresh=True)
    assert copy.read_text("latin-1") == content


@pytest.mark.parametrize("fails", ["earlier", "zh"])
def test_a_refresh_that_fails_loses_nothing_and_can_be_run_again(tmp_path, copy, monkeypatch, fails):
    edit(copy, lambda cells: cells[AT].update(source=NEWEST[AT] + "  # mine"))
    before, write = copy.read_bytes(), files.write

    def full_disk(path, content, may_replace):
        if path.relative_to(tmp_path).parts[0] == fails and (not path.exists() or may_replace(path)):
            raise OSError(28, "No space left on device")
        return write(path, content, may_replace)

    with monkeypatch.context() as patched, pytest.raises(OSError, match="No space"):
        patched.setattr(files, "write", full_disk)
        start(tmp_path, refresh=True)
    assert copy.read_bytes() == before
    start(tmp_path, refresh=True)
    assert sources(copy)[AT].endswith("# mine")


@pytest.mark.parametrize(
    ("entries", "edition", "page"),
    [
        ([], None, "00_start"),
        ([], "ko", "ko/00_start"),
        ([(FIRST, "wrong", {"edition": "zh"})], None, f"zh/{MELONS}"),
        ([(FIRST, "wrong", {"edition": "zh"})], "ko+en", f"ko+en/{MELONS}"),
        ([(FIRST, "wrong", {"edition": "../zh"})], None, f"en/{MELONS}"),
        (all_right("04"), "zh", "zh/05_pr_curve"),
        ([*all_right(), (GUESS, "right", {"edition": "zh"})], None, "zh/00_start"),
    ],
)
def test_start_opens_where_the_learner_left_off(tmp_path, entries, edition, page):
    (tmp_path / "zh").mkdir()
    (tmp_path / "progress.jsonl").write_text(record(*entries))
    assert opening_page(tmp_path, edition) == f"{page}.ipynb"


@pytest.mark.parametrize(
    ("content", "told"), [('{"epoch": 1}\n', "other program's"), ('{"v', "Damaged lines")]
)
def test_start_leaves_a_record_as_it_is_and_says_what_is_wrong(tmp_path, content, told):
    (tmp_path / "progress.jsonl").write_text(content)
    assert told in start(tmp_path)
    assert (tmp_path / "progress.jsonl").read_text() == content
