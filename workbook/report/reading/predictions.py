"""From a table to checked arrays of labels, scores and folds, with a note of every choice made."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbook.metrics.inputs import Vector
from workbook.report.options import Options, all_quoted, option, quoted
from workbook.report.reading import columns, perclass, resampling
from workbook.report.reading.cells import Codes, read_words
from workbook.report.reading.classes import Truth, positive_class, read_classes
from workbook.report.reading.resampling import Folds
from workbook.report.reading.scores import Scores, confidence_columns, given_scores, recognised_scores
from workbook.report.reading.strays import refuse_rows_that_are_no_samples
from workbook.report.reading.table import Table


@dataclass(frozen=True, eq=False, kw_only=True)
class Predictions:
    source: str
    taken: dict[str, str]
    """The name of the column in each role but the score's."""
    notes: tuple[str, ...]
    remarks: tuple[str, ...]
    classes: list[Any]
    positive: int | None
    """An index into `classes`, as are the values of `actual` and `predicted`."""
    actual: Codes
    predicted: Codes | None
    scores: dict[str, Scores]
    folds: Folds | None
    samples: Vector | None
    reused: bool
    """Whether a sample has more than one row."""


def understand(table: Table, options: Options) -> Predictions:
    table = columns.selected(table, options.where)
    label = columns.label_column(table, options)
    pred = columns.pred_column(table, options, label)
    words = {column: read_words(table, column) for column in (label, pred) if column is not None}
    refuse_rows_that_are_no_samples(table, words)
    table, classes, codes = read_classes(table, words)
    present = [classes[i] for i in np.flatnonzero(np.bincount(codes[label]))]
    if pred is not None and options.pred is None:
        _refuse_whole_number_scores(table, pred, present, classes)

    groups = perclass.groups(table, present, list(words))
    table, positive, scores = _scores(table, options, label, pred, present, classes, codes[label], groups)
    actual = codes[label] == classes.index(positive) if scores else None
    used = [*words, *(each.column for each in scores), *(i for group in groups for i in group.columns)]
    table, design = resampling.read_design(table, options, actual, used)
    if design.folds and options.pred is None:
        pred = None  # caret always saves its predicted labels, but the folds' curves are the point
    if not scores and options.threshold is not None:
        table = table.remarking("threshold_unused")
    taken = {"label": label, "pred": pred, **design.columns}
    return Predictions(
        source=table.name,
        taken={role: table.columns[i] for role, i in taken.items() if i is not None},
        notes=table.notes,
        remarks=table.remarks,
        classes=classes,
        positive=None if positive is None else classes.index(positive),
        actual=codes[label],
        predicted=None if pred is None else codes[pred],
        scores={table.columns[each.column]: each for each in scores},
        folds=design.folds,
        samples=design.samples,
        reused=design.reused,
    )


def _scores(
    table: Table,
    options: Options,
    label: int,
    pred: int | None,
    present: list[Any],
    classes: list[Any],
    codes: Codes,
    groups: list[perclass.Group],
) -> tuple[Table, Any, list[Scores]]:
    """The positive class, if any, and each model's scores. A user who names only `pred` gets no scores."""
    guess = options.scores is None and not options.pred
    like_caret = any(each.kind == "named as the classes" for each in groups)
    named = options.scores or (guess and (like_caret or columns.candidates(table, "score", options)))
    possible = guess and (groups or (pred is not None and confidence_columns(table)))
    if pred is None and not (named or possible):
        raise table.error("no_prediction", columns=table.listing())
    if (named or possible) and len(present) != 2:
        if pred is None or options.scores:
            raise _not_two_classes(table, label, classes, codes)
        table = table.noting("scores_unused", n=len(present))
    elif named or possible:
        # Beside predicted labels, columns that only may be scores are no reason to refuse a report.
        positive = positive_class(table, present, options.pos_label, needed=bool(named) or pred is None)
        if positive is None:
            return table.remarking("scores_need_positive"), None, []
        side = present.index(positive)
        truth = Truth(label, positive, present[1 - side], codes == classes.index(positive))
        if options.scores:
            return table, positive, given_scores(table, options, truth, groups)
        return table, positive, recognised_scores(table, options, truth, groups, side, pred)
    return table, positive_class(table, classes, options.pos_label, needed=False), []


def _refuse_whole_number_scores(table: Table, pred: int, present: list[Any], classes: list[Any]) -> None:
    """Ask about a "prediction" of 0 to 100 beside two true classes: it probably holds scores."""
    strange = [name for name in classes if name not in present and re.fullmatch(r"-?\d+%?", str(name))]
    if len(present) == 2 and len(strange) > 2:
        name = table.columns[pred]
        advice = {role: option(role, name) for role in ("score", "pred")}
        raise table.error("scores_or_labels", column=quoted(name), values=all_quoted(strange), **advice)


def _not_two_classes(table: Table, column: int, classes: list[Any], codes: Codes) -> ValueError:
    counts = np.bincount(codes, minlength=len(classes))
    seen = [classes[i] for i in np.argsort(-counts, kind="stable") if counts[i]]
    if len(seen) == 1:
        return table.error("one_class", column=quoted(table.columns[column]), value=quoted(seen[0]))
    # The odd one out is most likely a slip, so point at the rarest.
    row = int(np.argmax(codes == classes.index(seen[-1])))
    return table.cell_error("third_class", row, column, values=all_quoted(seen))
