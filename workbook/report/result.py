"""`make_report`, which the command and the form both call, and the report that it returns."""

import json
import math
import numbers
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from workbook.i18n import get_language, say, speaking
from workbook.report.analysis.models import MOST_MODELS, Comparison, Model, compare, measure
from workbook.report.options import Options, advise, option, quoted
from workbook.report.output.data import as_data
from workbook.report.output.outline import Section, outline
from workbook.report.output.text import as_text
from workbook.report.reading.cells import number
from workbook.report.reading.predictions import understand
from workbook.report.reading.sources import from_arrays, read
from workbook.report.reading.table import Table


@dataclass(frozen=True, eq=False, repr=False)
class Report:
    """Made by `make_report`. In a notebook it shows itself, with live views; `print` gives it as text."""

    _models: list[Model]
    _comparisons: list[Comparison]
    _sections: list[Section]
    _language: str
    _inputs: list[Path]

    def to_text(self) -> str:
        return as_text(self._sections)

    def to_json(self) -> str:
        """The numbers, as strict JSON in ASCII, which survives any console."""
        return json.dumps(as_data(self._models, self._comparisons), indent=2, allow_nan=False)

    def to_html(self) -> str:
        """One page with the live views, which needs neither Python nor the network."""
        from workbook.report.output.page import as_page  # the views take a while to load

        with speaking(self._language):
            return as_page(self._sections, self._pictures)

    def save_html(self, path: str | os.PathLike[str]) -> None:
        """Write the page. It replaces an earlier report, but never any other file."""
        from workbook.report.output.page import save

        with speaking(self._language):
            save(self.to_html(), Path(path), self._inputs)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        def headline(model: Model) -> str:
            data = as_data([model], [])
            flat = data | data.get("folds", {}) | data.get("classes", {})
            key = next(key for key in ("mean_auc", "roc_auc", "accuracy") if key in flat)
            return f"rows={flat['rows']}, {key}={flat[key]:.3f}"

        return f"Report({'; '.join(map(headline, self._models))})"

    def _notes(self) -> str:
        """The text without its tables: what was read, and what to beware of."""
        return as_text(self._sections, tables=False)

    def _at(self, threshold: float) -> "Report":
        """The same report at another threshold, without reading or sorting anything again."""
        models = [model.at(threshold) for model in self._models]
        sections = outline(models, self._comparisons, threshold_given=True)
        return replace(self, _models=models, _sections=sections)

    @cached_property
    def _pictures(self) -> list[Any]:
        from workbook.report.output.pictures import Pictures

        return [Pictures(section.models) for section in self._sections]

    @cached_property
    def _widget(self) -> Any:
        from ipywidgets import VBox

        from workbook.report.output.notebook import as_widgets

        with speaking(self._language):
            return VBox(as_widgets(self._sections, self._pictures))

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        from workbook.report.output.notebook import as_still

        live = self._widget._repr_mimebundle_()
        return {**live, "text/plain": repr(self), "text/html": as_still(self._sections, self._language)}


def make_report(
    *sources: Any,
    label: Any = None,
    score: Any = None,
    pred: Any = None,
    fold: Any = None,
    pos_label: object = None,
    threshold: float | str | None = None,
    splits: int | None = None,
    where: Mapping[str, object] | str | list[str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    lang: str | None = None,
) -> Report:
    """Report on the predictions in each source: a path, a file's bytes, a DataFrame or a dict of columns.

    `label`, `score`, `pred` and `fold` name columns whose names are not recognised, and "" says that there is
    none. `score` may be a list of names. Without a source they are the arrays themselves, and `score` may
    map each model's name to its array. `threshold` is 0.5 unless given. `splits` is the k of k-fold. `where`
    keeps some rows only, as in ``{"k": 5}`` or ``"k=5"``. Bad input raises ValueError.
    """
    with speaking(lang):
        if len(sources) > MOST_MODELS:
            raise ValueError(say("reading.too_many_models", most=MOST_MODELS, n=len(sources)))
        if splits is not None and not (isinstance(splits, numbers.Integral) and splits >= 2):
            raise ValueError(advise("reading.bad_splits", value=quoted(splits)))
        settings: dict[str, Any] = {
            "pos_label": pos_label,
            "threshold": _threshold(threshold),
            "splits": splits,
            "where": conditions(where),
            "sheet": sheet,
            "encoding": encoding,
        }
        if sources:
            options = Options(**_column_names(label, score, pred, fold), **settings)
            tables = [read(source, options) for source in sources]
        else:
            table, names = from_arrays(label, score, pred, fold)
            tables, options = [table], Options(**names, **settings)
        inputs = [Path(source).absolute() for source in sources if isinstance(source, str | os.PathLike)]
        return _report_on(tables, options, inputs)


def _report_on(tables: list[Table], options: Options, inputs: list[Path]) -> Report:
    for name in options.where:
        if not any(table.matches(name) for table in tables):
            tables[0].find(name)  # raises, with the columns that there are
    threshold = 0.5 if options.threshold is None else options.threshold
    models = measure([understand(table, options) for table in tables], threshold)
    comparisons = compare(models)
    sections = outline(models, comparisons, threshold_given=options.threshold is not None)
    return Report(models, comparisons, sections, get_language(), inputs)


def conditions(where: Mapping[str, object] | str | list[str] | None) -> dict[str, object]:
    if isinstance(where, Mapping):
        return {str(name): value for name, value in where.items()}
    found: dict[str, object] = {}
    for condition in where if isinstance(where, list | tuple) else [] if where is None else [where]:
        name, equals, value = (part.strip() for part in str(condition).partition("="))
        if not (name and equals) or name in found:
            raise ValueError(say("reading.bad_where", value=quoted(condition), option=option("where", "k=5")))
        found[name] = value
    return found


def _threshold(given: float | str | None) -> float | None:
    value = None if given is None else number(str(given))  # as text, a float32 0.7 stays 0.7
    if given is not None and (value is None or math.isnan(value)):
        raise ValueError(say("errors.threshold", value=quoted(given)))
    return value


def _column_names(label: Any, score: Any, pred: Any, fold: Any) -> dict[str, Any]:
    scores = list(score) if isinstance(score, list | tuple) else [] if score is None else [score]
    if not all(isinstance(name, str | int | None) for name in (label, pred, fold, *scores)):
        raise ValueError(say("reading.names_not_arrays"))
    names = {"label": label, "pred": pred, "fold": fold}
    return {role: None if name is None else str(name) for role, name in names.items()} | {
        "scores": None if score is None else tuple(dict.fromkeys(str(name) for name in scores if name != ""))
    }
