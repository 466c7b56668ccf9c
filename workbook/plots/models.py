"""The figure of what no confusion matrix shows: how several models cope with more data, or worse data."""

from collections.abc import Mapping
from typing import Literal

from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator, StrMethodFormatter
from numpy.typing import ArrayLike

from workbook.i18n import say, strings
from workbook.metrics.inputs import as_scores, listed, warn_if_reordered
from workbook.plots.lines import curve, finish, new_axes

TIMES = ("training", "prediction")
KINDS = (*TIMES, "missing", "outliers")
MODELS = ("tree", "linear", "network")


def measurements(
    x: ArrayLike,
    results: Mapping[str, ArrayLike],
    ax: Axes | None = None,
    *,
    kind: Literal["training", "prediction", "missing", "outliers"],
) -> Axes:
    """One line for each model in `results`. The names "tree", "linear" and "network" are translated.

    "training" and "prediction" are seconds over the number of samples, on logarithmic axes.
    "missing" and "outliers" are AUC over the share of damaged values.
    """
    if kind not in KINDS:
        raise ValueError(say("errors.option", name="kind", value=repr(kind), options=listed(KINDS)))
    if not isinstance(results, Mapping) or not results:
        raise ValueError(say("measurements.results"))
    warn_if_reordered(x=x, **{f"results[{name!r}]": values for name, values in results.items()})
    places = as_scores(x, "x")
    lines = {name: as_scores(values, f"results[{name!r}]") for name, values in results.items()}
    for name, values in lines.items():
        if len(values) != len(places):
            raise ValueError(say("measurements.lengths", name=repr(name), n=len(places)))

    ax, text = ax or new_axes(), strings("measurements")
    for name, values in lines.items():
        curve(ax, places, values, marker="o", markersize=4, label=text[name] if name in MODELS else name)
    if kind in TIMES:
        ax.set(xscale="log", yscale="log")
        ax.xaxis.set(minor_locator=NullLocator(), major_formatter=StrMethodFormatter("{x:,.0f}"))
        ax.yaxis.set_major_formatter("{x:g}")
        axes = text["samples"], text["seconds"]
    else:
        ax.xaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        axes = text["damaged"], "AUC"
    ax.set_xticks(places)
    return finish(ax, text[kind], *axes, limits=None)
