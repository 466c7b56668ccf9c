"""The notes that JupyterLab gets in place of saved widgets. test_second_day.py sees them there."""

import nbformat
import pytest
from nbformat.v4 import new_output

from tests.support.records import FIRST, GUESS, MELONS, record
from workbook.i18n import say
from workbook.lab.reopening import put_notes
from workbook.progress.record import Record
from workbook.publish.kernel import VIEW
from workbook.publish.notebook import CONTENTS, make_notebook

PRINTED = new_output("stream", name="stdout", text="mine")


def saved():
    notebook = make_notebook(MELONS, "ko+en")
    card, view = (
        next(c for c in notebook.cells if c.source.startswith(s)) for s in (f'ask("{FIRST}', "views.")
    )
    for name, cell in {"card": card, "view": view}.items():
        cell.outputs = [PRINTED, new_output("display_data", {VIEW: {"model_id": name}})]
    return notebook, card, view


def lines(*entries):
    return Record(content=record(*entries).encode()).lines()


def notes(cell):
    return [
        output.data["text/markdown"] for output in cell.outputs if "text/markdown" in output.get("data", {})
    ]


def test_notes_speak_the_notebooks_language_and_are_written_anew_each_time():
    notebook, card, view = saved()
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    for status, place in [("wrong", FIRST), ("right", GUESS)]:
        put_notes(notebook, MELONS, set(), lines((FIRST, status), (place, "wrong")))
        assert notes(card) == [f"> {say(f'lab.{status}', 'ko')} {say('lab.asleep_card', 'ko')}"]
        assert notes(view) == [f"> {say('lab.asleep', 'ko')}"]
        assert notes(first) == [f"**[{say('lab.place', 'ko')}]({MELONS}.ipynb#cell-id={place})**"]
        assert (card.outputs[0], len(card.outputs), card.metadata.trusted) == (PRINTED, 2, False)
        nbformat.validate(notebook)


@pytest.mark.parametrize(("live", "replaced"), [({"card"}, [False, True]), (None, [False, False])])
def test_a_widget_that_may_be_alive_stays(live, replaced):
    notebook, *cells = saved()
    put_notes(notebook, MELONS, live, [])
    assert [bool(notes(cell)) for cell in cells] == replaced


@pytest.mark.parametrize("live", [{"card"}, set()])
@pytest.mark.parametrize("edited", [False, True])
def test_no_verdict_stands_under_code_that_was_edited_since(live, edited):
    notebook, checked = make_notebook(MELONS, "en"), "def f(*_):\n    return 4\n"
    cell = next(cell for cell in notebook.cells if 'check("04-recall-at"' in cell.source)
    cell.source = f'{checked.replace("4", "42") if edited else checked}\ncheck("04-recall-at", f)'
    shown = {VIEW: {"model_id": "card"}, "text/plain": "Card(exercise_id='04-recall-at', status='right')"}
    cell.outputs = [new_output("display_data", shown)]
    put_notes(notebook, MELONS, live, lines(("04-recall-at", "right", {"given": checked})))
    verdict_stands = VIEW in cell.outputs[0].data or say("lab.right") in notes(cell)[0]
    assert verdict_stands != edited


def test_the_contents_show_progress_before_they_are_run():
    notebook = make_notebook(CONTENTS, "en")
    cell = next(cell for cell in notebook.cells if cell.cell_type == "code")
    put_notes(notebook, CONTENTS, set(), [])
    assert "Begin here: 01" in notes(cell)[0]
    put_notes(notebook, CONTENTS, set(), lines((FIRST, "right")))
    (note,) = notes(cell)
    assert f"[Continue here: 04 · Picking watermelons]({MELONS}.ipynb#cell-id={FIRST})" in note
    assert f"({MELONS}.ipynb) | 1/6 |" in note
