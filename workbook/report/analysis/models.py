"""The numbers of a report: each model on its own, and each pair of them."""

from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import PurePath
from typing import Any

import numpy as np
import pandas as pd

from workbook.i18n import say
from workbook.metrics.classes import ClassReport, class_report
from workbook.metrics.confusion import Confusion, confusion
from workbook.metrics.curves import Curves, curves
from workbook.metrics.folds import FoldComparison, MeanRoc, compare_differences, mean_roc
from workbook.metrics.inputs import Mask, Vector
from workbook.metrics.intervals import AucComparison, AucInterval, auc_interval, compare_auc
from workbook.report.reading.predictions import Predictions

MOST_MODELS = 6
HANDFUL = 10
"""With fewer samples than this in a class, a test's p value can be many times too small."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Model:
    name: str
    data: Predictions
    score: str | None
    """The name of its column of scores."""
    threshold: float
    confusion: Confusion | None
    classes: ClassReport | None
    curves: Curves | None = None
    interval: AucInterval | None = None
    folds: MeanRoc | None = None

    @property
    def actual(self) -> Mask:
        return np.asarray(self.data.actual == self.data.positive)

    @property
    def scores(self) -> Vector:
        return self.data.scores[self.score or ""].values

    def at(self, threshold: float) -> "Model":
        return (
            replace(self, threshold=threshold, confusion=self.curves.at(threshold)) if self.curves else self
        )

    def count(self, positive: bool) -> int:
        """The number of samples in a class, each counted once however many rows it has."""
        rows, samples = self.actual == positive, self.data.samples
        return len(pd.unique(samples[rows])) if self.data.reused and samples is not None else int(rows.sum())


@dataclass(frozen=True)
class Comparison:
    a: Model
    b: Model
    result: AucComparison | FoldComparison | None
    """None where the two were not tested on the same rows or folds."""

    @property
    def too_few(self) -> bool:
        return min(self.a.count(True), self.a.count(False)) < HANDFUL


def measure(tables: list[Predictions], threshold: float) -> list[Model]:
    """One model for each column of scores, or for each table that has none."""
    found = [(i, data, score) for i, data in enumerate(tables) for score in [*data.scores] or (None,)]
    if len(found) > MOST_MODELS:
        raise ValueError(say("reading.too_many_models", most=MOST_MODELS, n=len(found)))
    files = [PurePath(data.source).name for data in tables]
    if len(set(files)) < len(files):
        files = [data.source for data in tables]
    if len(set(files)) < len(files) or (len(files) > 1 and "" in files):
        files = [f"{name} #{i + 1}".strip() for i, name in enumerate(files)]

    def name(i: int, score: str | None) -> str:
        if len(tables) == 1 and len(found) > 1:
            return str(score)
        return f"{files[i]}: {score}" if len(tables[i].scores) > 1 else files[i]

    return [_measure(name(i, score), data, score, threshold) for i, data, score in found]


def _measure(name: str, data: Predictions, score: str | None, threshold: float) -> Model:
    actual = data.actual == data.positive
    results: dict[str, Any] = {"confusion": None, "classes": None}
    if data.predicted is not None:
        results["classes"] = ClassReport(
            tuple(data.classes), class_report(data.actual, data.predicted).matrix
        )
        if data.positive is not None:
            results["confusion"] = confusion(actual, data.predicted == data.positive)
    if score is not None:
        scores = data.scores[score].values
        results["curves"] = curves(actual, scores)
        results["confusion"] = results["curves"].at(threshold)
        if data.folds:
            results["folds"] = mean_roc(actual, scores, data.folds.codes, n_splits=data.folds.splits)
        elif not data.reused:  # DeLong counts every row as a fresh sample
            results["interval"] = auc_interval(actual, scores)
    return Model(name=name, data=data, score=score, threshold=threshold, **results)


def compare(models: list[Model]) -> list[Comparison]:
    return [Comparison(a, b, _paired(a, b)) for a, b in combinations([m for m in models if m.curves], 2)]


def _paired(a: Model, b: Model) -> AucComparison | FoldComparison | None:
    if a.data is b.data:
        rows_a = rows_b = np.arange(len(a.actual))
    else:
        by_sample = a.data.samples is not None and b.data.samples is not None
        (rows_a, keys_a), (rows_b, keys_b) = _in_order(a, by_sample), _in_order(b, by_sample)
        if not keys_a.equals(keys_b):
            return None
    if a.folds and b.folds:
        splits = a.folds.n_splits if a.folds.n_splits == b.folds.n_splits else None
        return compare_differences(a.folds.fold_aucs - b.folds.fold_aucs, splits)
    if a.interval and b.interval:
        return compare_auc(a.actual[rows_a], a.scores[rows_a], b.scores[rows_b])
    return None


def _in_order(model: Model, by_sample: bool) -> tuple[Vector, pd.DataFrame]:
    """An order of the rows by fold and ID, and the keys in that order. Equal keys mean the same samples."""
    data, keys = model.data, pd.DataFrame(index=range(len(model.actual)))
    if data.folds:
        keys["fold"] = np.array(data.folds.names, dtype=object)[data.folds.codes]
    if by_sample:
        samples = pd.Series(data.samples)
        whole = samples.dtype.kind in "iuf" and (samples % 1 == 0).all()  # an empty row turns IDs into floats
        keys["sample"] = samples.astype(np.int64) if whole else samples.astype(str).str.strip()
    order = keys.columns.tolist()
    keys["actual"] = model.actual
    keys = keys.sort_values(order, kind="stable") if order else keys
    return keys.index.to_numpy(), keys.reset_index(drop=True)
