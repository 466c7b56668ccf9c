"""The live views of a model, and the figures that set several models on the same axes."""

import io
import warnings
from base64 import b64encode
from collections.abc import Callable
from typing import Any

from workbook import views
from workbook.i18n import say
from workbook.metrics.curves import Curves
from workbook.report.analysis.models import Model
from workbook.views.base import View
from workbook.views.classmatrix import MOST_CLASSES
from workbook.views.folds import MOST_FOLDS
from workbook.views.threshold import thinned


class Pictures:
    """What is drawn in one section."""

    def __init__(self, models: list[Model]) -> None:
        self.figures = [(title, b64encode(png).decode()) for title, png in _figures(models)]
        self.views = _views(models)
        self.remember()

    def remember(self) -> None:
        """Keep the views as they now stand, for the page. A later drag does not change the page."""
        self.states = [view.get_state() for view in self.views]


def _views(models: list[Model]) -> list[View]:
    if len(models) != 1:
        return []
    (model,) = models
    found: list[View] = []
    if model.folds and len(model.folds.folds) <= MOST_FOLDS:
        found.append(views.FoldCurves(model.folds, names=[_name(model)]))
    if model.curves:
        found.append(views.ThresholdExplorer(model.actual, model.scores, threshold=model.threshold))
    elif model.classes and len(model.classes.labels) <= MOST_CLASSES:
        positive = model.data.positive
        chosen = None if positive is None else model.data.classes[positive]
        found.append(views.ClassMatrix(model.classes, pos_label=chosen))
    return found


def _figures(models: list[Model]) -> list[tuple[str, bytes]]:
    """Each figure's title and PNG. One model needs a figure only if it has too many folds for the view."""
    with_folds = [(m, m.folds) for m in models if m.folds]
    with_curves = [(m, m.curves) for m in models if m.curves]
    overlaid = len(models) > 1 and with_curves
    if not overlaid and not any(len(folds.folds) > MOST_FOLDS for _, folds in with_folds):
        return []
    from workbook import plots  # matplotlib takes a while to load

    found = [(say("fold_words.mean_roc"), _png(plots.mean_roc, with_folds))] if with_folds else []
    if overlaid and len(with_folds) < len(with_curves):
        found.append((say("common.roc_curve"), _png(plots.roc_curve, with_curves)))
    if overlaid:
        found.append((say("common.pr_curve"), _png(plots.pr_curve, with_curves)))
    return found


def _png(plot: Callable[..., object], results: list[tuple[Model, Any]]) -> bytes:
    from matplotlib.figure import Figure

    from workbook.plots.lines import DASHES
    from workbook.plots.text import legend

    figure = Figure(figsize=(4.4, 4))
    ax = figure.add_subplot()
    for model, result in results:
        plot(result, ax, label=_name(model))
    lines: list[Any] = [line for line in ax.lines if line.get_gid() == "curve"]
    for i, (line, (_, result)) in enumerate(zip(lines, results, strict=True)):
        line.set_linestyle(DASHES[(i + i // len(DASHES)) % len(DASHES)])  # the colours repeat after three
        if isinstance(result, Curves):
            kept = [0, *(thinned(result) + 1)]
            line.set_data(*line.get_xydata()[kept].T)
    legend(ax)
    png = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # a name may have a character that no font has
        figure.savefig(png, format="png", dpi=130, bbox_inches="tight")
    return png.getvalue()


def _name(model: Model, most: int = 40) -> str:
    name = model.name or model.score or ""
    return name if len(name) <= most else "…" + name[1 - most :]
