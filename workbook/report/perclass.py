"""Columns that hold one score for each class, such as prob_0 and prob_1, or "Tree (no)" and "Tree (yes)".

Their names differ only in the class. So do those of features x0 and x1, hence the look at their values.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbook.report.cells import glance
from workbook.report.names import KNOWN, folded, positive_of, role_of
from workbook.report.table import Table


@dataclass(frozen=True)
class Group:
    columns: tuple[int, ...]
    in_order: bool
    """Whether the columns are known to follow the classes. p0 and p1 do not tell which of them is "cat"."""
    stem: str
    """What the names have in common. It is empty where they are the classes' own, as in caret's tables."""

    @property
    def holds_logits(self) -> bool:
        return "logit" in self.stem or "logprob" in self.stem


def groups(table: Table, classes: Sequence[Any], taken: Sequence[int]) -> list[Group]:
    """One group for each model. `classes` are sorted, and the columns `taken` have other roles."""
    place = {_squeezed(name): i for i, name in enumerate(table.columns) if i not in taken}
    found: dict[frozenset[int], Group] = {}
    for words, in_order in _spellings(classes):
        numbered = words[0].isdigit()
        for name in (name for name in place if words[0] in name):
            for match in re.finditer(re.escape(words[0]), name):
                before, after = name[: match.start()], name[match.end() :]
                if not all(before + word + after in place for word in words):
                    continue
                if numbered and any(before + n + after in place for n in set("0123456789") - set(words)):
                    continue  # the numbers go on past the classes, as in x0, x1, x2
                group = Group(tuple(place[before + word + after] for word in words), in_order, before + after)
                if len(set(group.columns)) > 1 and _holds_scores(table, group, numbered):
                    found.setdefault(frozenset(group.columns), group)
    return list(found.values())


def _squeezed(name: object) -> str:
    """R writes the class "not spam" as not.spam."""
    return re.sub(r"[\s_.]", "", folded(name))


def _spellings(classes: Sequence[Any]) -> Iterator[tuple[list[str], bool]]:
    """The words that may stand for the classes in a name, and whether they surely do so in this order."""
    yield [_squeezed(name) for name in classes], True
    positive = positive_of(classes)
    if len(classes) == 2:
        # A 1 may mean the positive class, or the second in sorted order. 阳性 is positive and comes first.
        yield ["0", "1"], positive == classes[1]
    if positive is not None:
        for yes, no in KNOWN["pairs"]:
            yield [_squeezed(yes if name == positive else no) for name in classes], True


def _holds_scores(table: Table, group: Group, numbered: bool) -> bool:
    """Numbered columns may as well be features or models, so they must add up as probabilities do."""
    if group.holds_logits or not (group.stem or numbered):
        return True
    values = np.array([glance(table, column) for column in group.columns])
    values = values[:, np.isfinite(values).all(axis=0)]
    if not values.size or values.min() < 0:
        return False
    called_scores = group.stem.strip("()[]-") in ("p", "pred") or (
        role_of(table.columns[group.columns[0]]) == "score"
    )
    for whole in (1, 100):
        if np.mean(np.abs(values.sum(axis=0) / whole - 1) < 0.011) > 0.9:  # rounded, or with a slip or two
            return called_scores or bool((values % whole > 0).any())  # smoker_no and smoker_yes add up too
    return called_scores and not numbered and values.max() <= 1
