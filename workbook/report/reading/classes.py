"""Which texts are the same class, and which class is positive."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import numpy as np

from workbook.metrics.inputs import Mask
from workbook.report.options import all_quoted, quoted
from workbook.report.reading.cells import Codes, Words, number
from workbook.report.reading.names import folded, positive_of, same_as, says_yes, tidy
from workbook.report.reading.table import HEAD, Table, distinct


@dataclass(frozen=True, eq=False)
class Truth:
    """A column of true labels in two classes."""

    column: int
    positive: Any
    negative: Any
    actual: Mask

    def positives_in(self, table: Table, column: int) -> Mask | None:
        """Where another column names the positive class, if it holds nothing but the two classes."""
        codes, cells = distinct(table.cells[column])
        if len(cells) > HEAD:
            return None
        names = [folded(cell).rstrip(".。") for cell in cells]
        means = {folded(self.positive).rstrip(".。"): True, folded(self.negative).rstrip(".。"): False}
        yes = positive_of([self.positive, self.negative])
        if not set(names) <= set(means):
            if yes is None or not (answers := says_yes(names)):
                return None
            means = {name: answer == (yes == self.positive) for name, answer in answers.items()}
        return np.array([means[name] for name in names])[codes]


def class_of_each(*columns: list[str]) -> dict[str, Any]:
    """The class that each text stands for: its first spelling, or an integer if they all are integers."""
    # 007 and 7 in one column are two codes. In two columns, a spreadsheet has dropped the zeros from one.
    are_codes = any(len(set(map(tidy, texts))) < len(set(texts)) for texts in columns)
    plain = {text: text if are_codes else tidy(text) for texts in columns for text in texts}
    if all(re.fullmatch(r"0|-?[1-9]\d{0,17}", text) for text in plain.values()):
        return {text: int(name) for text, name in plain.items()}
    stems = {text: name.rstrip(".。") or name for text, name in plain.items()}
    # Among many classes, "a" and "A" are two letters to be told apart, not a typing error.
    many = len({stem.casefold() for stem in stems.values()}) > 2
    keys = {text: stem if many and len(stem) == 1 else stem.casefold() for text, stem in stems.items()}
    first: dict[str, str] = {}
    for text in sorted(plain, key=lambda text: plain[text] != stems[text]):
        first.setdefault(keys[text], plain[text])
    return {text: first[keys[text]] for text in plain}


def read_classes(table: Table, words: dict[int, Words]) -> tuple[Table, list[Any], dict[int, Codes]]:
    """The classes of the true and the predicted labels together, and each row's place among them."""
    class_of = class_of_each(*(each.texts for each in words.values()))
    spellings = Counter(class_of.values())
    if merged := [text for text, name in class_of.items() if spellings[name] > 1]:
        table = table.noting("spellings", values=all_quoted(merged))
    actual, *others = ({class_of[text] for text in each.texts} for each in words.values())
    if others and not actual & others[0] and positive_of(actual | others[0]) is None:
        table, class_of = _translated(table, class_of, actual, others[0])
    classes = sorted(set(class_of.values()))
    place = {name: i for i, name in enumerate(classes)}
    codes = {
        i: np.array([place[class_of[text]] for text in each.texts])[each.codes] for i, each in words.items()
    }
    return table, classes, codes


def _translated(
    table: Table, class_of: dict[str, Any], actual: set[Any], predicted: set[Any]
) -> tuple[Table, dict[str, Any]]:
    """Read predictions of 1 and 0 as labels of Yes and No, or the like. Refuse any other mismatch."""
    yes, answers = positive_of(actual), says_yes(sorted(predicted))
    if yes is None or answers is None:
        raise no_class_in_common(table, actual, predicted)
    (no,) = actual - {yes}
    same: dict[Any, Any] = {name: yes if answer else no for name, answer in answers.items()}
    table = table.noting("translated", predicted=all_quoted(same), actual=all_quoted(same.values()))
    meant = class_of_each(sorted(map(str, actual)))
    return table, {text: meant[str(same.get(name, name))] for text, name in class_of.items()}


def no_class_in_common(table: Table, actual: Collection[Any], predicted: Collection[Any]) -> ValueError:
    sides = {
        "actual": all_quoted(sorted(map(str, actual))),
        "predicted": all_quoted(sorted(map(str, predicted))),
    }
    may_be_scores = len(predicted) > 2 and None not in map(number, predicted)
    return table.error("scores_or_classes" if may_be_scores else "no_class_in_common", **sides)


def positive_class(table: Table, classes: list[Any], given: object, *, needed: bool) -> Any:
    """The given or recognised positive class. Asking for it gives no example, which users would copy."""
    if given is None:
        positive = positive_of(classes)
        if positive is None and needed:
            raise table.error("which_positive", values=all_quoted(classes))
        return positive
    if any(same := same_as(given, classes)):
        return classes[same.index(True)]
    raise table.error("no_such_class", value=quoted(given), values=all_quoted(classes))
