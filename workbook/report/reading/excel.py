"""Excel workbooks.

pandas.read_excel would turn #DIV/0! into an empty cell, and pad every row out to the farthest stray cell, so
the rows come straight from openpyxl, which it uses too.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

import pandas as pd

from workbook.report.options import Options, all_quoted, quoted
from workbook.report.reading.names import folded
from workbook.report.reading.table import HEAD, MOST_BYTES, UNSAVED, Table, file_error, find_header, headed

XLSX, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""How the two kinds of workbook begin."""


def read_workbook(name: str, content: bytes, options: Options) -> Table:
    book = open_workbook(name, content)
    with _readable(name):
        heads = {sheet.title: dict(islice(_rows(sheet), HEAD)) for sheet in book.worksheets}
    found = {title: find_header(list(map(_texts, rows.values())), options) for title, rows in heads.items()}
    title = _choose_sheet(name, {title: found[title][1] for title in heads if heads[title]}, options.sheet)
    at, names = list(heads[title].items())[found[title][0]]
    header = _texts(names)
    with _readable(name):
        rows = {n: row for n, row in _rows(book[title], len(header)) if n > at}
        for n, column in _unsaved_formulas(content, book[title], len(header)):
            if n > at:
                row = rows.get(n, (None,) * len(header))
                rows[n] = (*row[:column], UNSAVED, *row[column + 1 :])
    if not rows:
        raise file_error(name, "no_rows")
    cells = pd.DataFrame(list(rows.values()), index=list(rows), dtype=object).sort_index().infer_objects()
    table = headed(name, header, cells, "row", at)
    return table.noting("sheet", sheet=quoted(title)) if len(heads) > 1 else table


def open_workbook(name: str, content: bytes) -> Any:
    import openpyxl  # a CSV file need not wait for it

    with _readable(name):
        archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
        raise file_error(name, "unpacks_too_large")
    with _readable(name):
        if b"purl.oclc.org/ooxml" not in archive.read("_rels/.rels"):  # there openpyxl would find no sheet
            return openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    raise file_error(name, "strict_workbook")


def _unsaved_formulas(content: bytes, sheet: Any, width: int) -> Iterator[tuple[int, int]]:
    """The row and column of each formula that no spreadsheet has worked out. It would read as empty."""
    import openpyxl

    archive = zipfile.ZipFile(io.BytesIO(content))
    if not any(re.search(rb"<(\w+:)?f[ >]", archive.read(part)) for part in archive.namelist()):
        return  # there is no formula, and so no need to read the sheet again
    written = openpyxl.load_workbook(io.BytesIO(content), read_only=True)[sheet.title]
    written.reset_dimensions()
    for formulas, values in zip(
        written.iter_rows(max_col=width), sheet.iter_rows(max_col=width), strict=True
    ):
        for formula, value in zip(formulas, values, strict=True):
            if formula.data_type == "f" and value.value is None and value.data_type != "str":  # "str" is ""
                yield formula.row, formula.column - 1


@contextmanager
def _readable(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            yield
    except Exception:  # a damaged workbook fails in the zip, XML or Excel layer, each in its own way
        raise file_error(name, "bad_workbook") from None


def _rows(sheet: Any, width: int | None = None) -> Iterator[tuple[int, tuple[Any, ...]]]:
    """The rows that hold something, with Excel's row numbers."""
    sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
    for n, row in enumerate(sheet.iter_rows(values_only=True, max_col=width), 1):
        if row.count(None) < len(row):
            yield n, row


def _texts(row: tuple[Any, ...]) -> list[str]:
    return ["" if cell is None else str(cell).strip() for cell in row]


def _choose_sheet(name: str, evidence: dict[str, tuple[int, int]], wanted: str | None) -> str:
    if not evidence:
        raise file_error(name, "no_rows")
    if wanted is None:
        titles = [title for title in evidence if evidence[title][0] > 1] or list(evidence)
    else:
        titles = [title for title in evidence if folded(title) == folded(wanted)]
    if not titles:
        raise file_error(name, "no_such_sheet", sheet=quoted(wanted), sheets=all_quoted(evidence))
    if len(titles) > 1:
        raise file_error(name, "which_sheet", sheets=all_quoted(titles))
    return titles[0]
