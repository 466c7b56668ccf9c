"""A report on your own predictions, from a file, a DataFrame or arrays. docs/reports.md has the details.

A file becomes a table (`sources`, `delimited`, `excel`), `predictions` makes checked arrays of it
(`columns`, `cells`, `classes`, `scores`, `resampling`), and those become numbers (`models`) and words
(`remarks`, `outline`), which `text`, `page` and `notebook` show.
"""

from typing import Any

from workbook.report.result import Report, make_report

__all__ = ["Report", "make_report", "upload_form"]


def upload_form(source: Any = None) -> Any:
    """A widget for uploading a file and choosing its columns. Its `report` is the report that it shows.

    It starts on `source`, which may be anything that `make_report` reads, or else on an example.
    """
    from workbook.report.form import ReportForm  # the command has no use for widgets

    return ReportForm(source)
