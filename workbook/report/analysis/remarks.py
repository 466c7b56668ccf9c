"""Plain words on what the numbers call for. Each remark names the lesson that explains it."""

import numpy as np

from workbook.i18n import paragraph, say
from workbook.metrics.curves import roc_auc
from workbook.metrics.folds import FoldComparison
from workbook.report.analysis.models import Comparison, Model
from workbook.report.options import advise, quoted

FEW = 30
"""With fewer samples in a class, a single one moves its recall by more than three points."""


def remarks_on(model: Model, threshold_given: bool) -> list[str]:
    read = model.data.scores[model.score].remark if model.score is not None else None
    found = [*model.data.remarks, read, _majority(model)]
    if c := model.curves:
        auc = model.folds.auc if model.folds else c.roc_auc
        high, low = c.thresholds[0].item(), c.thresholds[-1].item()
        if auc < 0.5:
            found.append(say("remarks.under_half", auc=f"{auc:.3f}"))
        if c.roc_auc == 0.5 and len(c.thresholds) >= FEW:
            found.append(advise("remarks.exactly_half"))
        if len(c.thresholds) <= 2:
            found.append(say("remarks.two_values" if high != low else "remarks.one_value"))
        if not threshold_given and (low < 0 or high > 1):
            found.append(advise("remarks.scale", low=f"{low:.4g}", high=f"{high:.4g}"))
        if high != low and _predictions_stray(model):
            found.append(say("remarks.pred_differs"))
        if model.data.reused and not model.folds:
            found.append(advise("remarks.reused"))
    if model.confusion:
        found.append(_few(model))
    return [remark for remark in found if remark]


def verdict_on(comparison: Comparison) -> str:
    a, b, result = comparison.a, comparison.b, comparison.result
    if result is None:
        return say("remarks.unpaired")
    if comparison.too_few:
        verdict = say("remarks.too_few", pos=a.count(True), neg=a.count(False))
    elif result.p is None or np.isnan(result.p):
        verdict = say("remarks.untested")
    elif result.p < 0.05:
        verdict = say("remarks.better", name=quoted((a if result.difference > 0 else b).name))
        if min(a.count(True), a.count(False)) < FEW:
            verdict = paragraph(verdict, say("remarks.few_for_test"))
    else:
        verdict = say("remarks.undecided")
    by_order = a.data is not b.data and (a.data.samples is None or b.data.samples is None)
    pairing = "by_folds" if isinstance(result, FoldComparison) else "by_rows"
    return paragraph(say(f"remarks.{pairing}"), *[say("remarks.by_order")] * by_order, verdict)


def _predictions_stray(model: Model) -> bool:
    """Whether the predicted labels are far from what any threshold on the scores would give."""
    if model.data.predicted is None:
        return False
    flagged = model.data.predicted == model.data.positive
    return bool(flagged.any() and not flagged.all() and roc_auc(flagged, model.scores) < 0.9)


def _majority(model: Model) -> str | None:
    counts = np.bincount(model.data.actual)
    result = model.confusion if model.curves else model.classes
    if result is None or result.accuracy > counts.max() / counts.sum():
        return None
    shares = {"accuracy": f"{result.accuracy:.3f}", "share": f"{counts.max() / counts.sum():.3f}"}
    return say("remarks.majority", name=quoted(model.data.classes[counts.argmax()]), **shares)


def _few(model: Model) -> str | None:
    for key, positive in (("few_positives", True), ("few_negatives", False)):
        if 0 < (n := model.count(positive)) < FEW:
            return paragraph(
                say(f"remarks.{key}", n=n, step=f"{1 / n:.3f}"),
                *[say("remarks.few_for_delong")] * bool(model.interval),
                *[say("remarks.few_for_ap")] * bool(model.curves and positive),
            )
    return None
