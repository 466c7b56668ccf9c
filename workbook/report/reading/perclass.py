"""Columns that hold one score for each class, such as prob_0 and prob_1, or "Tree (no)" and "Tree (yes)".

Their names differ only in the class. So do those of features x0 and x1, hence the look at their values.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from workbook.report.reading.cells import glance
from workbook.report.reading.names import KNOWN, folded, positive_of
from workbook.report.reading.table import Table

Kind = Literal["named as the classes", "probabilities", "logits"]


@dataclass(frozen=True)
class Group:
    columns: tuple[int, ...]
    in_order: bool
    """Whether the columns are known to follow the classes. p0 and p1 do not tell which of them is "cat"."""
    kind: Kind


def groups(table: Table, classes: Sequence[Any], taken: Sequence[int]) -> list[Group]:
    """One group for each model. `classes` are sorted, and the columns `taken` have other roles."""
    place = {_squeezed(name): i for i, name in enumerate(table.columns) if i not in taken}
    own = [_squeezed(name) for name in classes]
    found: dict[frozenset[int], Group] = {}
    for words, in_order in [(own, True), *_other_spellings(classes)]:
        for stem, names in _alike(place, words):
            columns = tuple(place[name] for name in names)
            kind = _kind(table, columns, stem, by_name=words is own and not words[0].isdigit())
            if kind and len(set(columns)) > 1:
                found.setdefault(frozenset(columns), Group(columns, in_order, kind))
    return list(found.values())


def _squeezed(name: object) -> str:
    """R writes the class "not spam" as not.spam."""
    return re.sub(r"[\s_.]", "", folded(name))


def _other_spellings(classes: Sequence[Any]) -> Iterator[tuple[list[str], bool]]:
    """Words that may stand for two classes in a name, and whether they surely do so in this order."""
    positive = positive_of(classes)
    if len(classes) == 2:
        # A 1 may mean the positive class, or the second in sorted order. 阳性 is positive and comes first.
        yield ["0", "1"], positive == classes[1]
    if positive is not None:
        for yes, no in KNOWN["pairs"]:
            yield [_squeezed(yes if name == positive else no) for name in classes], True


def _alike(names: Collection[str], words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each set of names that differ only in these words, after what they have in common."""
    further = set("0123456789") - set(words) if words[0].isdigit() else set()  # x0 and x1 go on with x2
    for name in (name for name in names if words[0] in name):
        for match in re.finditer(re.escape(words[0]), name):
            before, after = name[: match.start()], name[match.end() :]
            if all(before + word + after in names for word in words) and not any(
                before + number + after in names for number in further
            ):
                yield before + after, [before + word + after for word in words]


def _kind(table: Table, columns: tuple[int, ...], stem: str, by_name: bool) -> Kind | None:
    """Only columns that carry the classes' own names need not add up: others may be features or models."""
    if by_name and not stem:  # as in caret's tables
        return "named as the classes"
    values = np.array([glance(table, column) for column in columns])
    values = values[:, np.isfinite(values).all(axis=0)]
    if not values.size:
        return None
    called_scores = stem.strip("()[]-") in ("p", "pred") or table.roles[columns[0]] == "score"
    for whole in (1, 100):
        adds_up = np.mean(np.abs(values.sum(axis=0) / whole - 1) < 0.011) > 0.9  # rounded, or with a slip
        # smoker_no and smoker_yes add up too, but hold no fractions.
        if adds_up and values.min() >= 0 and (called_scores or (values % whole > 0).any()):
            return "probabilities"
    if values.min() < 0 or values.max() > 1:
        return "logits" if "logit" in stem or "logprob" in stem else None
    return "probabilities" if by_name and called_scores else None
