"""The tables of a mean ROC, of an AUC's interval, and of two models compared. Each range says what it is."""

import math

from workbook.i18n import strings
from workbook.metrics.folds import FoldComparison, MeanRoc, Range
from workbook.metrics.intervals import AucComparison, AucInterval
from workbook.tables.markup import Layout, layout_of, listing


@layout_of.register
def _mean_roc(f: MeanRoc) -> Layout:
    text, ends = strings("fold_words"), f.auc_interval
    rows = {
        text["folds"]: f"{len(f.folds):,}",
        text["mean_auc"]: _number(f.auc),
        text["spread"]: _between(f.auc_spread),
        text["corrected"]: _between((max(ends[0], 0), min(ends[1], 1))) if ends else text["needs_n_splits"],
    }
    return _listing(rows, text["no_width"] if ends and ends[0] == ends[1] else None)


@layout_of.register
def _fold_comparison(c: FoldComparison) -> Layout:
    text = strings("fold_words")
    rows = {
        text["mean_difference"]: _number(c.difference),
        text["corrected"]: _between(c.interval) if c.interval else text["needs_n_splits"],
    }
    if c.t is not None and c.p is not None:
        rows |= {"t": _number(c.t, 2), text["p"]: _p_value(c.p)}
    rows[text["record"]] = f"{c.wins:,} / {c.losses:,} / {c.ties:,}"
    return _listing(rows, text["no_width"] if c.interval and c.interval[0] == c.interval[1] else None)


@layout_of.register
def _auc_interval(i: AucInterval) -> Layout:
    text = strings("fold_words")
    rows = {"AUC": _number(i.auc), text["delong"]: _between((i.low, i.high))}
    if math.isnan(i.variance):
        return _listing(rows, text["lone_sample"])
    return _listing(rows, text["no_width"] if i.variance == 0 else None)


@layout_of.register
def _auc_comparison(c: AucComparison) -> Layout:
    text = strings("fold_words")
    rows = {
        text["difference"]: _number(c.difference),
        "z (DeLong)": _number(c.z, 2),
        text["p"]: _p_value(c.p),
    }
    return _listing(rows, text["no_test"] if math.isnan(c.z) else None)


def _listing(rows: dict[str, str], note: str | None) -> Layout:
    return [listing(rows), note] if note else [listing(rows)]


def _number(value: float, digits: int = 3) -> str:
    return strings("common")["undefined"] if math.isnan(value) else f"{value:z.{digits}f}".replace("-", "−")


def _between(ends: Range) -> str:
    low, high = map(_number, ends)
    return low if math.isnan(ends[0]) else strings("fold_words")["between"].format(low=low, high=high)


def _p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else _number(p)
