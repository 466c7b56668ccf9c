"""A report as HTML: one self-contained page, or the words and tables of a section for a notebook."""

from itertools import count
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from workbook import files
from workbook.i18n import get_language, say, strings
from workbook.report.output.outline import Section
from workbook.report.output.pictures import Pictures
from workbook.tables import as_html
from workbook.views.page import mounting, no_scripts

MARK = '<meta name="generator" content="Watermelon Workbook report">'

_folder = FileSystemLoader(Path(__file__).parent)
_templates = Environment(loader=_folder, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
_templates.filters["as_html"] = as_html


def part(name: str, *values: object) -> str:
    """One of the macros in ``parts.html``."""
    return str(getattr(_templates.get_template("parts.html").module, name)(*values))


def as_page(sections: list[Section], pictures: list[Pictures]) -> str:
    return _templates.get_template("page.html").render(
        mark=MARK,
        language=get_language(),
        text=strings("report"),
        no_scripts=no_scripts(get_language()) if any(each.states for each in pictures) else "",
        view_numbers=count(),
        sections=zip(sections, pictures, strict=True),
        views=mounting([state for each in pictures for state in each.states]),
    )


def save(page: str, path: Path, inputs: list[Path]) -> None:
    """Write a new file, or replace an earlier report. Any other file is left as it is."""
    try:
        if any(path.exists() and each.exists() and path.samefile(each) for each in inputs):
            raise ValueError(say("report.own_input", path=path))
        if not files.write(path, page.encode(errors="replace"), may_replace=_holds_no_work):
            raise ValueError(say("report.not_ours", path=path))
    except OSError as error:
        raise ValueError(say("report.cannot_write", path=path, reason=error.strerror)) from None


def _holds_no_work(path: Path) -> bool:
    if not path.is_file():
        return True
    with path.open("rb") as file:
        start = file.read(500)
    return not start or MARK.encode() in start
