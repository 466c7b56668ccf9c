"""Refusing rows of headers, units or totals, whose words would otherwise be counted as classes."""

import re

import numpy as np
import pandas as pd

from workbook.report.reading.cells import Words, number
from workbook.report.reading.names import KNOWN, folded, role_of
from workbook.report.reading.table import HEAD, Table

MOST_HEADERS = 3
"""How many more rows of header may stand under the first."""


def refuse_rows_that_are_no_samples(table: Table, words: dict[int, Words]) -> None:
    """`words` has the column of true labels, and then that of the predicted ones, if any."""
    if table.unit == "position":
        return
    again = np.ones(len(table.cells), dtype=bool)
    for column, each in words.items():
        name = folded(table.columns[column])
        again &= np.array([text.casefold() == name for text in each.texts])[each.codes]
    if len(words) > 1 and again.any():
        raise table.cell_error("header_again", int(again.argmax()), next(iter(words)))
    for column, each in words.items():
        first, *rest = each.texts
        if re.fullmatch(r"[(\[].*[)\]]", first) and not any(text[0] in "([" for text in rest):
            raise table.cell_error("units", 0, column)
    if _continues_the_header(table, list(words.values())):
        raise table.cell_error("more_header", 0, next(iter(words)))
    last = table.cells.iloc[-1].tolist()
    column = next(i for i, cell in enumerate(last) if not pd.isna(cell) and str(cell).strip())
    says_total = folded(last[column]).rstrip(":") in KNOWN["totals"]
    if says_total and (table.cells[column] == last[column]).sum() == 1:
        raise table.cell_error("totals", len(table.cells) - 1, column)


def _continues_the_header(table: Table, words: list[Words]) -> bool:
    """Whether the first row translates the columns' names or gives their types."""
    if len(table.cells) <= 2 * MOST_HEADERS or (words[0].codes[MOST_HEADERS:] == 0).any():
        return False  # there are too few rows to tell, or its label is that of samples below
    first = {column: folded(cell) for column, cell in table.cells.iloc[0].dropna().items()}
    if any(number(cell) is not None for cell in first.values()):
        return False
    if all(role_of(cell) or cell in KNOWN["types"] for cell in first.values() if cell):
        return True
    if all(set(each.texts[0].split()) <= set(each.texts[1:]) for each in words):  # Orange lists the classes
        return True
    below = table.cells.iloc[MOST_HEADERS:HEAD]
    return any(  # a word above a column of numbers
        cell and cell not in KNOWN["missing"] and None not in map(number, below[column].tolist())
        for column, cell in first.items()
    )
