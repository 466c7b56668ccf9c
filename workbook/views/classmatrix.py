"""Lesson 08: the k×k matrix, with one class set against the rest."""

from typing import Any

import numpy as np
import traitlets

from workbook.i18n import say
from workbook.metrics.classes import ClassReport
from workbook.metrics.confusion import Confusion
from workbook.metrics.inputs import as_label, listed, require_result
from workbook.views.base import Option, View

MOST_CLASSES = 50


class ClassMatrix(View):
    """Choose a class in the matrix of up to 50, and see its own 2×2 and its place among the averages.

    The cells show "counts", their share of the "rows" or of the "columns", or the "errors" alone.
    """

    _shown = ("pos_label", "show", "confusion")

    pos_label = traitlets.Any(help="The class that counts as positive. All the others are negative.")
    show = Option(("counts", "rows", "columns", "errors"), "counts")
    _cell = traitlets.List(traitlets.Int(), help="The row and column of the cursor.").tag(sync=True)

    def __init__(self, report: ClassReport, *, pos_label: object = None, show: str = "counts") -> None:
        require_result(report, ClassReport)
        if len(report.labels) > MOST_CLASSES:
            raise ValueError(say("classmatrix.too_many", most=MOST_CLASSES, k=f"{len(report.labels):,}"))
        if not report.matrix.any():
            raise ValueError(say("errors.empty", name="report"))
        self._report = report
        self._counts = [_against_the_rest(report, i) for i in range(len(report.labels))]
        data = {
            "names": [str(label) for label in report.labels],
            "matrix": report.matrix.tolist(),
            "counts": self._counts,
            "averages": {"macro": report.macro_f1, "weighted": report.weighted_f1, "micro": report.micro_f1},
        }
        chosen = report.labels[0 if pos_label is None else self._row_of(pos_label)]
        super().__init__(data, pos_label=chosen, show=show)

    @property
    def confusion(self) -> Confusion:
        """The chosen class against the rest."""
        return Confusion(**self._counts[self._row_of(self.pos_label)])

    def _row_of(self, label: Any) -> int:
        labels, label = self._report.labels, as_label(label)
        if np.ndim(label) or label not in labels:
            raise ValueError(say("errors.unknown_pos_label", value=repr(label), seen=listed(labels)))
        return labels.index(label)

    @traitlets.validate("pos_label")
    def _check_label(self, proposal: Any) -> Any:
        return self._report.labels[self._row_of(proposal.value)]

    @traitlets.observe("pos_label")
    def _show_label(self, _: object) -> None:
        row = self._row_of(self.pos_label)
        if self._cell[:1] != [row]:
            self._cell = [row, row]

    @traitlets.observe("_cell")
    def _follow_pointer(self, _: object) -> None:
        self.pos_label = self._report.labels[self._cell[0]]


def _against_the_rest(report: ClassReport, i: int) -> dict[str, int]:
    matrix = report.matrix
    tp, row, column = int(matrix[i, i]), int(matrix[i].sum()), int(matrix[:, i].sum())
    return {"tp": tp, "fp": column - tp, "fn": row - tp, "tn": int(matrix.sum()) - row - column + tp}
