"""One table, saved in many ways: the same result, or a message that says where the trouble is."""

import io
import unicodedata
import zipfile

import numpy as np
import pandas as pd
import polars as pl
import pytest

from tests.report.tables import (
    CLEAN,
    HEADER,
    ROWS,
    S,
    Y,
    assert_twelve,
    labelled,
    numbers,
    refusal,
    report_of,
    scored,
    text,
    workbook,
)
from workbook.report import make_report


def headed(*names):
    return text(header=("id", *names))


SAME = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + text([row[1:] for row in ROWS], HEADER[1:]),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "semicolons": text(separator=";"),
    "tabs": text(separator="\t"),
    "sep line": "sep=|\n" + text(separator="|"),
    "spaces around separators": text(separator=" , "),
    "all quoted": text([[f'"{cell}"' for cell in row] for row in ROWS], separator=", "),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "trailing separators below the header only": text([(*row, "") for row in ROWS]),
    "a late trailing separator": CLEAN.replace("melon 12,No,0.60", "\n" * 300 + "melon 12,No,0.60,,"),
    "empty rows": CLEAN.replace("melon 2,", "\n  \n,,\n\u3000\nmelon 2,") + ",,\n\n",
    "empty row under the header": CLEAN.replace("score\n", "score\n\n"),
    "title": "Results; final, really,,\n,,\n" + CLEAN,
    "title with a known word": "Target,ripeness\nScore,see below\n" + CLEAN,
    "comments": "# Exported: 2024-02-21\n# Source: a, b, c, d, e\n" + CLEAN,
    "group names": ",truth,model\n" + CLEAN,
    "line break in a cell": CLEAN.replace("melon 3", '"melon\n3"'),
    "inch mark": CLEAN.replace("melon 3", '9" melon'),
    "pandas index": pd.DataFrame({"y_true": Y, "y_score": S}).to_csv(),
    "np.savetxt": "# y,score\n" + "".join(f"{y:.18e},{s:.18e}\n" for y, s in zip(Y, S, strict=True)),
    "upper case": headed("LABEL", "Score"),
    "spelled apart": headed(" True Label", "predicted-probability (raw)"),
    "a longer name": headed("y", "lr_prob"),
    "scores called predictions": headed("y_test", "y_pred"),
    "Chinese": labelled("是", "否").replace("label,score", "真实标签,预测概率"),
    "Korean, decomposed": unicodedata.normalize(
        "NFD", labelled("양성", "음성").replace("label,score", "실제값,점수")
    ),
    "label case": CLEAN.replace("2,Yes", "2, YES").replace("3,No", "3,no "),
    "a full stop": CLEAN.replace("1,Yes", "1,Yes.", 1),
    "TRUE and FALSE": labelled("TRUE", "FALSE"),
    "signs": labelled("+1", "-1"),
    "1.0 and 0": labelled("1.0", "0"),
    "decimal commas": scored(lambda s: str(s).replace(".", ","), ";"),
    "quoted decimal commas": scored(lambda s: f'"{s}"'.replace(".", ",")),
    "percentages": scored(lambda s: f"{s:.0%}"),
    "percentages with commas": scored(lambda s: f"{100 * s:.1f} %".replace(".", ","), "\t"),
    "exponents": scored(lambda s: f"{s:E}"),
    "full-width digits": CLEAN.replace("0.90", "０．９０"),
    "infinity": CLEAN.replace("0.90", "Inf").replace("0.00", "−inf"),
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_the_same_result(content):
    assert_twelve(numbers(content))


CLASSES = "actual,predicted\ncat,cat\ndog,cat\nbird,bird\n"
REFUSED = {
    "empty score": (CLEAN.replace("0.70", ""), "Line 4, column 'score' is empty"),
    "short row": (CLEAN.replace(",0.70", ""), "Line 4, column 'score' is empty"),
    "NaN": (CLEAN.replace("0.70", "NaN"), "Line 4, column 'score' holds 'NaN'"),
    "spreadsheet error": (CLEAN.replace("0.70", "#DIV/0!"), "Line 4, column 'score' holds '#DIV/0!'"),
    "superscript": (CLEAN.replace("0.70", "10²"), "Line 4, column 'score' holds '10²'"),
    "missing label": (CLEAN.replace("3,No", "3,NA"), "Line 4, column 'label' holds 'NA', which stands for"),
    "slip in a label": (CLEAN.replace("1,Yes", "1,Yse", 1), "Line 2, column 'label' holds 'Yse'"),
    "lines above count": ("Title\n\n" + CLEAN.replace("melon 3,No,0.70", "\n\nmelon 3,No,x"), "Line 8, "),
    "broken cells count": (CLEAN.replace("melon 2", '"a\r\nb\nc"').replace("0.70", "x"), "Line 6, "),
    "total": (CLEAN + "Total,,6.20\n", "Line 14, column 'label' is empty"),
    "total that looks like a sample": (
        "id,y,pred\n1,0,0\n2,1,2\n3,2,2\n合计,3,4\n",
        "Line 5, column 'id' holds",
    ),
    "header again": (CLASSES + CLASSES, "Line 5, column 'actual' holds 'actual'"),
    "units": (CLASSES.replace("predicted\n", "predicted\n(name),(name)\n"), "Line 2, column 'actual'"),
    "error among classes": (CLASSES + "dog,#N/A\n", "Line 5, column 'predicted' holds '#N/A'"),
    "bare decimal comma": (CLEAN.replace("0.70", "0,70"), "Line 4 has more cells"),
    "late extra cell": (CLEAN + "\n" * 300 + "m,No,0,7\n", "Line 314 has more cells"),
    "open quote": (CLEAN.replace("melon 3", '"melon 3'), "line 4 is not closed"),
    "quotes that swallow rows": (
        CLEAN.replace("melon 3", '"melon 3').replace("melon 6", '9" melon'),
        "line 4 is",
    ),
    "thousands": (
        scored(lambda s: f"{int(2000 * s):,}", "\t"),
        "Line 2, column 'score' holds '1,800', whose",
    ),
    "two decimal marks": (text(separator=";").replace("0.70", "0,70"), "Line 4, column 'score' holds '0,70'"),
    "a lost % sign": (scored(lambda s: f"{s:.0%}").replace("70%", "70"), "Line 4, column 'score' holds '70'"),
    "NUL": (CLEAN.replace("0.70", "0.\x0070"), "Line 4 holds a NUL"),
    "header only": ("id,label,score\n,,\n", "no data rows"),
    "empty lines": ("\n\n", "no data rows"),
    "nothing": ("", "no data rows"),
    "no header": (CLEAN.partition("\n")[2], "Line 1 holds data"),
    "spaces for separators": (text(separator=" "), "Only one column"),
    "unknown label column": (headed("ripe", "score"), "The columns are 'id', 'ripe', 'score'"),
    "unknown score column": (headed("label", "sugar"), "Which column holds the predictions?"),
    "two scores": ("y,prob_a,prob_b\n0,.9,.1\n1,.2,.8\n", "'prob_a', 'prob_b' could be meant"),
    "two labels": ("y,label,score\n0,0,.1\n1,1,.8\n", "'y', 'label' could be meant"),
    "one name twice": ("y,score,score\n0,.9,.1\n1,.2,.8\n", "Several columns are called 'score'"),
    "whole-number predictions": (
        scored(lambda s: int(100 * s)).replace("score", "pred"),
        "no class in common",
    ),
    "points out of ten": ("y,pred\n0,0\n1,9\n0,3\n1,7\n", "If they are scores, say score='pred'"),
    "scores for labels": (headed("score", "label"), "Line 2, column 'label' holds '0.90', which looks like"),
    "one class": (labelled("No", "No"), "Every true label in column 'label' is 'No'"),
    "benign and malignant": (labelled("양성", "악성"), "pos_label="),
    "one and two": (labelled(1, 2), "The labels are '1', '2'. With pos_label=…, say"),
    "old Excel": (b"\xd0\xcf\x11\xe0" + bytes(20), "Save it as xlsx"),
    "damaged workbook": (workbook(a=[HEADER])[:900], "damaged workbook"),
}


@pytest.mark.parametrize(("content", "message"), REFUSED.values(), ids=REFUSED)
def test_a_message_that_names_the_cause(content, message):
    assert message in refusal(content)
    assert refusal(content, lang="zh") != refusal(content, lang="ko") != refusal(content)


@pytest.mark.parametrize(
    ("encoding", "yes", "no"), [("gbk", "是", "否"), ("cp949", "예", "아니오"), ("utf-16", 1, 0)]
)
def test_encodings_are_not_guessed(encoding, yes, no):
    content = labelled(yes, no).encode(encoding)
    assert f"encoding='{encoding}'" in refusal(content)
    assert_twelve(numbers(content, encoding=encoding))
    assert "no text encoding called 'hex'" in refusal(content, encoding="hex")


def test_options_name_what_is_not_recognised():
    content = "A title\n" + labelled("cancer", "healthy").replace("label,score", "Biopsy,CA 125")
    assert_twelve(numbers(content, label="biopsy", score="ca 125", pos_label="Cancer"))
    assert "Choose from the labels 'cancer', 'healthy'" in refusal(
        content, label="Biopsy", score="CA 125", pos_label=1
    )
    assert "no column 'x'" in refusal(CLEAN, score="x")
    assert "cannot be both" in refusal(CLEAN, label="label", score="label")


def test_a_percentage_on_the_threshold_reaches_it():
    content = "y,score\n1,1.4%\n0,0.7%\n"  # 1.4 / 100 is just under 0.014
    assert numbers(content, threshold=0.014)["confusion"]["tp"] == 1
    assert numbers(content, threshold="1.4%")["confusion"] == {"tp": 1, "fp": 0, "fn": 0, "tn": 1}


def test_what_was_skipped_or_merged_is_stated():
    said = report_of("Title\n\n" + SAME["label case"]).to_text()
    assert "The header is on line 3" in said
    assert "count as one class: 'Yes', 'YES', 'no', 'No'" in said


def test_classes_that_look_like_something_else():
    assert numbers("y,pred\na,A\nA,A\nb,b\nc,c\n")["classes"]["accuracy"] == 3 / 4
    assert numbers("y,pred\nNone,none\nMild,MILD\nSevere,Mild\n")["classes"]["accuracy"] == pytest.approx(
        2 / 3
    )
    assert numbers("letter,guess\nx,x\ny,pred\n", label="letter", pred="guess")["rows"] == 2
    assert numbers("y,pred\nYes,1\nNo,1\nNo,0\n")["confusion"] == {"tp": 1, "fp": 1, "fn": 0, "tn": 1}
    assert numbers("y,pred\n1,True\n0,False\n0,False\n")["confusion"] == {"tp": 1, "fp": 0, "fn": 0, "tn": 2}
    assert numbers("y,pred\n1,False\n0,False\n0,False\n")["confusion"] == {"tp": 0, "fp": 0, "fn": 1, "tn": 2}


def test_an_extra_cell_where_pandas_starts_a_new_chunk():
    assert f"Line {2**18 + 2} has more cells" in refusal("y,score\n" + "1,0.5\n" * 2**18 + "0,0,7\n")


def test_a_word_far_down_a_long_file():
    content = "y;score\n" + "1;0,75\n0;0,25\n" * 150_000 + "1;oops\n"
    assert "Line 300002, column 'score' holds 'oops'" in refusal(content)
    assert "Line 300002, column 'y' holds 'oops'" in refusal(content.replace("1;oops", "oops;0,5"))


SHEET = [["Results"], [], [None, *HEADER], *([None, i, label, float(s)] for i, label, s in ROWS)]


def test_workbooks():
    notes = [["Made by", "me"]]
    assert_twelve(numbers(workbook(notes=notes, test=SHEET)))
    assert_twelve(numbers(workbook(text=[HEADER, *ROWS])))
    two = workbook(train=SHEET[:7], test=SHEET)
    assert "sheets 'train', 'test'" in refusal(two)
    assert_twelve(numbers(two, sheet="Test"))
    assert "no sheet 'x'" in refusal(two, sheet="x")
    assert "Row 17, column 'score' holds '#DIV/0!'" in refusal(
        workbook(a=[*SHEET, [], [None, "m", "No", "#DIV/0!"]])
    )
    assert "no data rows" in refusal(workbook(a=[HEADER]))


def test_too_large_is_refused_unread(tmp_path, monkeypatch):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(10**9 + 1)
    monkeypatch.setattr("pathlib.Path.open", None)
    assert "limit of 1 GB" in refusal(tmp_path / "big.csv")


def test_a_workbook_that_unpacks_to_too_much():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "x")
        archive.infolist()[0].file_size = 10**9 + 1
    assert "unpacks to more" in refusal(file.getvalue())


@pytest.mark.parametrize(
    "source",
    [
        pd.DataFrame({"label": Y, "score": S}, index=list("abcdefghijkl")),
        pd.DataFrame({"label": Y == 1, "score": S}).convert_dtypes(),
        pd.DataFrame({"label": pd.Categorical(Y, [0, 1, 2]), "score": S.astype(np.float32)}),
        pl.DataFrame({"label": Y, "score": S}),
        {"label": Y.tolist(), "score": S},
        memoryview(CLEAN.encode()),
    ],
)
def test_sources_in_memory(source):
    assert_twelve(numbers(source))


def test_arrays():
    assert_twelve(numbers(label=Y, score=S.astype(np.float16).reshape(-1, 1)))
    assert numbers(label=[1, 0], score=np.float32([0.7, 0.1]), threshold=0.7)["confusion"]["tp"] == 1
    assert "score[1] is missing" in refusal(label=[0, 1], score=[0.1, np.nan])
    assert "length 12" in refusal(label=Y, score=S[1:])
    assert "length 12" in refusal({"label": Y, "score": S[1:]})
    assert "Arrays go by name" in refusal(Y, S)
    assert "names of its columns" in refusal(CLEAN, score=S)
    assert "Row 1 (counting from 0), column 'score' is empty" in refusal({"y": [0, 1], "score": [0.1, None]})
    with pytest.raises(ValueError, match="arrays by name"):
        make_report()
