"""The Anki deck, the cheat sheet, and the command that writes them."""

import json
import re
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, fbeta_score, roc_auc_score

from tests.support.facts import establish, labels, numbers_in
from workbook.cli import main
from workbook.exercises.questions import questions
from workbook.i18n import LANGUAGES
from workbook.publish import anki, cheatsheet
from workbook.views.practice.spoken import as_html

LINES = [line for section in cheatsheet.content()["sections"] for line in section["lines"]]
KINDS = [("anki", "apkg"), ("cheatsheet", "html")]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def exported_deck(language):
    """The deck's id, its note type, and each note's fields by its GUID, as Anki would read them."""
    assert main(["export", "anki", "--lang", language, "--out", "deck.apkg"]) == 0
    with zipfile.ZipFile("deck.apkg") as archive:
        database = archive.extract("collection.anki2")
    with closing(sqlite3.connect(database)) as collection:
        (model,) = json.loads(collection.execute("SELECT models FROM col").fetchone()[0]).values()
        rows = collection.execute("SELECT did, guid, flds FROM cards JOIN notes ON nid = notes.id").fetchall()
    names = [field["name"] for field in model["flds"]]
    notes = {guid: dict(zip(names, fields.split("\x1f"), strict=True)) for _, guid, fields in rows}
    (deck,) = {deck for deck, _, _ in rows}
    assert len(notes) == len(rows)
    return deck, model, notes


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_card_for_each_question_that_shows_every_field(language):
    _, model, notes = exported_deck(language)
    answers = sorted(note["answer"] for note in notes.values())
    assert answers == sorted(as_html(question, language)["answer"] for question in questions())
    (template,) = model["tmpls"]
    front, back = (set(re.findall(r"{{(\w+)}}", template[side])) for side in ("qfmt", "afmt"))
    assert front == {"topic", "level", "question"}
    assert front | back == {"FrontSide", *next(iter(notes.values()))}


def test_the_released_ids_never_change():
    deck, model, notes = exported_deck("zh")
    assert (deck, int(model["id"])) == (1_741_620_302, 1_741_620_402)
    assert notes["GF&L:^D%#z"]["question"].startswith("GAUC")


def test_rewording_and_reordering_keep_each_notes_identity(monkeypatch):
    *_, before = exported_deck("en")
    reworded = [replace(each, question={"en": "Now: " + each.question["en"]}) for each in questions()]
    monkeypatch.setattr(anki, "questions", lambda: reworded[::-1])
    *_, after = exported_deck("en")
    assert after == {guid: note | {"question": "Now: " + note["question"]} for guid, note in before.items()}


def test_the_languages_share_no_id():
    decks, models, notes = zip(*map(exported_deck, LANGUAGES), strict=True)
    assert len(set(decks)) == len({model["id"] for model in models}) == 3
    assert len(set().union(*notes)) == 3 * len(questions())


@pytest.mark.parametrize("line", LINES, ids=lambda line: line["en"][:20])
def test_the_sheets_numbers_are_computed_or_given(line):
    computed, given = establish(line.get("facts", ""))
    assert numbers_in(line["en"]) - {"1"} == computed | given


def formula(start, **values):
    """The value of the first formula in the line of the sheet that starts so."""
    (line,) = (line["en"] for line in LINES if line["en"].startswith(start))
    code = re.search("`(.+?)`", line)[1].replace("β²", "B").translate(str.maketrans("−×·", "-**"))
    return eval(re.sub(r"(?<=[\d)B])(?=[A-Z])|(?<=P)(?=\()", "*", code), values)


def test_the_sheets_formulas_give_the_right_values():
    counts, (y, p) = {"TP": 20, "FP": 10, "FN": 25, "TN": 45, "n": 100}, labels(20, 10, 25, 45)
    for found, expected in [
        (formula("**Accuracy", **counts), np.mean(y == p)),
        (formula("**Precision** =", **counts), y[p == 1].mean()),
        (formula("**Recall", **counts), p[y == 1].mean()),
        (formula("**Specificity", **counts), 1 - p[y == 0].mean()),
        (formula("**F1", **counts), fbeta_score(y, p, beta=1)),
        (formula("**Fβ", B=4, **counts), fbeta_score(y, p, beta=2)),
        (formula("**AUC by ranks", S=2.5 + 5, P=2, N=3), roc_auc_score([0, 0, 1, 0, 1], [1, 2, 2, 3, 4])),
        (formula("**Precision** at", π=0.45, TPR=20 / 45, FPR=10 / 55), y[p == 1].mean()),
        (formula("**Trained", q=30 / (30 + 70), w=0.1), 30 / (30 + 700)),
        (formula("**Kappa", a=0.65, e=0.45 * 0.3 + 0.55 * 0.7), cohen_kappa_score(y, p)),
    ]:
        assert found == pytest.approx(expected)


@pytest.mark.parametrize(("kind", "suffix"), KINDS)
def test_only_an_untouched_export_is_replaced(tmp_path, capsys, kind, suffix):
    mine, made, folder = (tmp_path / f"{name}.{suffix}" for name in ("mine", "新 폴더/made", "folder"))
    mine.write_bytes(b"my notes")
    folder.mkdir()
    assert [main(["export", kind, "--out", str(made)]) for _ in range(2)] == [0, 0]
    edited = made.read_bytes() + b"my notes"
    made.write_bytes(edited)
    for path in (mine, made, folder):
        assert main(["export", kind, "--out", str(path)]) == 2
        assert "stays as it is" in capsys.readouterr().err
    assert (mine.read_bytes(), made.read_bytes()) == (b"my notes", edited)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "required: WHAT"),
        (["anki", "--lang", "fr"], "'fr'"),
        (["anki", "--lang", "zh+en"], "只能用一种语言"),
        (["anki", "--out", "."], "must end in .apkg"),
        (["cheatsheet", "--out", "sheet.pdf"], "must end in .html"),
    ],
)
def test_a_mistake_gets_one_line_and_writes_nothing(tmp_path, capsys, arguments, message):
    assert main(["export", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert list(tmp_path.iterdir()) == []
