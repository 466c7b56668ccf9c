"""A report in a notebook: live where widgets run, and as plain tables where they don't."""

from typing import Any

import ipywidgets

from workbook.i18n import get_language
from workbook.report.output.outline import Section
from workbook.report.output.page import part
from workbook.report.output.pictures import Pictures


def as_widgets(sections: list[Section], pictures: list[Pictures]) -> list[Any]:
    """The style, and then each section's summary and views."""
    children = [ipywidgets.HTML(part("style"))]
    for section, drawn in zip(sections, pictures, strict=True):
        children.append(ipywidgets.HTML(part("summary", section, drawn.figures, get_language())))
        children += drawn.views
    return children


def as_still(sections: list[Section], language: str) -> str:
    return part("style") + "".join(part("summary", section, [], language) for section in sections)
