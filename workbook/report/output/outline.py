"""What a report says, in order. The terminal, the page and the notebook all show this one outline."""

from dataclasses import dataclass, field
from typing import Any

from workbook.i18n import say, strings
from workbook.report.analysis.models import Comparison, Model
from workbook.report.analysis.remarks import remarks_on, verdict_on
from workbook.report.options import advise, quoted
from workbook.report.reading.names import title
from workbook.tables import layout_of
from workbook.tables.markup import Layout, cells, heads, listing, name_head


@dataclass(frozen=True, kw_only=True)
class Section:
    heading: str
    facts: list[str] = field(default_factory=list)
    """What was read, and how."""
    remarks: list[str] = field(default_factory=list)
    tables: list[tuple[str, Layout]] = field(default_factory=list)
    """Each with its caption."""
    models: list[Model] = field(default_factory=list)
    """A single model is shown with live views. Several are drawn on the same axes."""


def outline(models: list[Model], comparisons: list[Comparison], threshold_given: bool) -> list[Section]:
    sections = [
        Section(
            heading=model.name,
            facts=_facts(model),
            remarks=remarks_on(model, threshold_given),
            tables=_tables(model),
            models=[model],
        )
        for model in models
    ]
    if len(models) == 1:
        return sections
    overview = Section(
        heading=say("report.side_by_side"),
        remarks=[say("remarks.many_tests")]
        * (sum(c.result is not None and not c.too_few for c in comparisons) > 1),
        tables=[("", _overview(models))],
        models=models,
    )
    return [overview, *map(_comparison, comparisons), *sections]


def _facts(model: Model) -> list[str]:
    data = model.data
    taken = {"label": data.taken["label"], "score": model.score} | data.taken
    facts = [say("report.rows", n=f"{len(data.actual):,}")]
    facts += [
        say("report.column", role=title(role), name=quoted(name)) for role, name in taken.items() if name
    ]
    if data.positive is not None:
        n = int(model.actual.sum())
        facts.append(say("report.positive", name=quoted(data.classes[data.positive]), n=f"{n:,}"))
    if data.folds:
        facts.append(advise(f"report.splits_{data.folds.source}", k=data.folds.splits))
    return [*facts, *data.notes]


def _tables(model: Model) -> list[tuple[str, Layout]]:
    text, found = strings("report"), []
    if model.folds:
        found.append((text["cross_validation"], layout_of(model.folds)))
    if model.curves:
        found.append((text["pooled" if model.folds else "ranking"], _ranking(model)))
        threshold = repr(model.threshold).removesuffix(".0")  # rounded, it could give other counts
        caption = say("report.pooled_at" if model.folds else "report.at", threshold=threshold)
        found.append((caption, layout_of(model.confusion)))
    elif model.confusion:
        found.append((say("common.confusion_matrix"), layout_of(model.confusion)))
    if model.classes:
        found.append((text["class_report"], layout_of(model.classes)))
    return found


def _ranking(model: Model) -> Layout:
    assert model.curves
    c, text = model.curves, strings("common")
    rows = {
        "AP": _share(c.average_precision),
        say("report.baseline"): _share(model.actual.mean()),
        text["break_even"]: _share(c.break_even),
    }
    rows = rows if model.interval else {"AUC": f"{c.roc_auc:.3f}"} | rows
    interval = layout_of(model.interval) if model.interval else []
    return [*interval[:1], listing(rows), *interval[1:]]  # any note goes under both tables


def _overview(models: list[Model]) -> Layout:
    text = strings("common") | strings("fold_words")
    measures: dict[str, list[Any]] = {
        text["mean_auc"]: [m.folds and m.folds.auc for m in models],
        "AUC": [None if m.folds else m.curves and m.curves.roc_auc for m in models],
        "AP": [m.curves and m.curves.average_precision for m in models],
        text["accuracy"]: [
            r and r.accuracy for r in (m.confusion if m.curves else m.classes for m in models)
        ],
        say("report.macro_f1"): [None if m.curves else m.classes and m.classes.macro_f1 for m in models],
    }
    shown = {k: values for k, values in measures.items() if values.count(None) < len(models)}
    rows = (
        [
            name_head(model.name[:200]),
            *cells(*("" if values[i] is None else _share(values[i]) for values in shown.values())),
        ]
        for i, model in enumerate(models)
    )
    return [[heads("", *shown), *rows]]


def _comparison(comparison: Comparison) -> Section:
    return Section(
        heading=say("report.against", a=quoted(comparison.a.name), b=quoted(comparison.b.name)),
        remarks=[verdict_on(comparison)],
        tables=[("", layout_of(comparison.result))] if comparison.result and not comparison.too_few else [],
    )


def _share(value: float) -> str:
    """Three decimals, or two digits of a tiny share: with rare positives AP would read 0.000."""
    return f"{value:.2g}" if 0 < value < 0.01 else f"{value:.3f}"
