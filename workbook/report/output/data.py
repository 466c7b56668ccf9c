"""A report's numbers, as its JSON holds them."""

import math
from typing import Any

from workbook.metrics.folds import FoldComparison
from workbook.report.analysis.models import Comparison, Model


def as_data(models: list[Model], comparisons: list[Comparison]) -> dict[str, Any]:
    """The JSON's content. Scripts depend on its keys, so docs/reports.md lists them and none may change."""
    if len(models) == 1:
        return _model_data(models[0])
    return {
        "models": [{"name": model.name, **_model_data(model)} for model in models],
        "comparisons": [_comparison_data(comparison) for comparison in comparisons],
    }


def _model_data(model: Model) -> dict[str, Any]:
    data: dict[str, Any] = {"rows": len(model.data.actual)}
    if model.data.positive is not None:
        data["pos_label"] = model.data.classes[model.data.positive]
    if c := model.curves:
        data |= {"roc_auc": c.roc_auc, "average_precision": c.average_precision, "break_even": c.break_even}
    if m := model.confusion:
        data["confusion"] = {"tp": m.tp, "fp": m.fp, "fn": m.fn, "tn": m.tn}
    if i := model.interval:
        data["auc_interval"] = None if math.isnan(i.low) else [i.low, i.high]
    if f := model.folds:
        ranges = {"spread": list(f.auc_spread), "interval": f.auc_interval and list(f.auc_interval)}
        data["folds"] = {"count": len(f.folds), "mean_auc": f.auc, **ranges}
    if r := model.classes:
        data["classes"] = {"accuracy": r.accuracy, "macro_f1": r.macro_f1}
    return data


def _comparison_data(comparison: Comparison) -> dict[str, Any]:
    result = comparison.result
    data: dict[str, Any] = {
        "a": comparison.a.name,
        "b": comparison.b.name,
        "paired_by": result and ("folds" if isinstance(result, FoldComparison) else "rows"),
        "difference": result and result.difference,
        "p": None if result is None or result.p is None or math.isnan(result.p) else result.p,
    }
    if data["p"] is not None and data["p"] < 0.05 and comparison.too_few:
        data["p"] = None  # a script would take it for a verdict
    if isinstance(result, FoldComparison):
        data["interval"] = result.interval and list(result.interval)
        data |= {"wins": result.wins, "losses": result.losses, "ties": result.ties}
    return data
