"""The table of a class report."""

import math

import numpy as np

from workbook.i18n import say, strings
from workbook.metrics.classes import ClassReport
from workbook.metrics.inputs import Mask
from workbook.tables.markup import Cell, Layout, Row, cells, heads, layout_of, name_head

MOST_ROWS = 40
"""A longer report lists only its weakest classes."""
WEAKEST = 20
MOST_COLUMNS = 10
"""A wider matrix is left to the figure and the view."""


@layout_of.register
def _class_report(r: ClassReport) -> Layout:
    text = strings("common") | strings("classes")
    k, total = len(r.labels), int(r.matrix.sum())
    precision, recall, f1, support = r.precision, r.recall, r.f1, r.support

    def shares(*values: float) -> Row:
        return cells(*(text["undefined"] if math.isnan(value) else f"{value:.3f}" for value in values))

    def average(name: str, *values: float) -> Row:
        return heads(text[name]) + shares(*values) + cells(total)

    shown = range(k) if k <= MOST_ROWS else np.argsort(f1, kind="stable")[:WEAKEST].tolist()
    scores = [
        heads(text["class"], text["precision"], text["recall"], "F1", text["support"]),
        *(
            [_head(r.labels[i]), *shares(precision[i], recall[i], f1[i]), *cells(int(support[i]))]
            for i in shown
        ),
        [Cell("", '<td colspan="5" style="padding:0;border-top:1px solid"></td>')],
        heads(text["accuracy"]) + cells("", "") + shares(r.accuracy) + cells(total),
        average("micro", r.micro_f1, r.micro_f1, r.micro_f1),
        average("macro", r.macro_precision, r.macro_recall, r.macro_f1),
        average("weighted", r.weighted_precision, r.weighted_recall, r.weighted_f1),
        heads(text["f1_of_means"]) + cells("", "") + shares(r.macro_f1_of_means) + cells(total),
    ]
    notes = [say("classes.shortened", k=f"{k:,}", n=WEAKEST)] if k > MOST_ROWS else []
    gaps = {
        "never_predicted": np.isnan(precision) & ~np.isnan(recall),
        "never_actual": np.isnan(recall) & ~np.isnan(precision),
        "absent": np.isnan(f1),
    }
    notes += [say(f"classes.{gap}", names=_names(r, where)) for gap, where in gaps.items() if where.any()]
    return [scores, _matrix(r, text), *notes] if k <= MOST_COLUMNS else [scores, *notes]


def _matrix(r: ClassReport, text: dict[str, str]) -> list[Row]:
    def row(i: int) -> Row:
        counts = cells(*r.matrix[i].tolist())
        counts[i] = Cell(counts[i].text, f"<td><b>{counts[i].text}</b></td>")
        return [_head(r.labels[i]), *counts]

    corner = heads(f"{text['actual']} ↓ {text['predicted']} →")
    return [[*corner, *map(_head, r.labels)], *map(row, range(len(r.labels)))]


def _head(label: object) -> Cell:
    return name_head(str(label), "font-weight:normal;white-space:pre-wrap")


def _names(r: ClassReport, where: Mask, most: int = 5) -> str:
    names = [str(r.labels[i]) for i in np.flatnonzero(where)]
    return ", ".join(names) if len(names) <= most else f"{', '.join(names[:most])}, … ({len(names):,})"
