"""The learner's own copies of the notebooks: writing the missing ones, and renewing the outdated."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from filecmp import cmp
from functools import partial
from itertools import count, takewhile
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from workbook import files
from workbook.i18n import EDITIONS, LANGUAGES
from workbook.publish.notebook import CONTENTS, STAMP, digest, make_front_page, make_notebook, notebook_names

EARLIER = "earlier"

Cell = dict[str, Any]

_CHECK = re.compile(r"""^[^#\n]*\bcheck\(\s*["']([\w-]+)["']""", re.MULTILINE)


class Copies:
    """Those of one edition in `folder`. With no edition, all three languages and any pair that is there."""

    def __init__(self, folder: Path, edition: str | None) -> None:
        self.folder = folder
        present = [each for each in EDITIONS if each in LANGUAGES or (folder / each).is_dir()]
        self.newest = {
            folder / each / f"{name}.ipynb": make_notebook(name, each)
            for each in ([edition] if edition else present)
            for name in notebook_names()
        }
        if not edition:
            self.newest[folder / f"{CONTENTS}.ipynb"] = make_front_page()

    def write_missing(self) -> list[Path]:
        for path in self.newest:
            path.parent.mkdir(parents=True, exist_ok=True)
        return [
            path
            for path, notebook in self.newest.items()
            if files.write(path, nbformat.writes(notebook), may_replace=lambda _: False)
        ]

    def damaged(self) -> list[Path]:
        return [path for path in self.newest if _read(path) is None]

    def outdated(self) -> list[Path]:
        """Whatever the learner has changed in them. Copies from before there was a stamp are all outdated."""
        return [
            path
            for path, newest in self.newest.items()
            if (copy := _read(path)) and copy["metadata"].get(STAMP) != newest.metadata[STAMP]
        ]

    def renew(self, paths: list[Path]) -> Path:
        """Returns the dated folder that has the old copies. Each is safe there before it is replaced."""
        names = (f"{date.today()}{f'-{n}' * (n > 1)}" for n in count(1))
        earlier = next(each for name in names if not (each := self.folder / EARLIER / name).exists())
        for path in paths:
            content, kept = path.read_bytes(), earlier / path.relative_to(self.folder)
            text = nbformat.writes(_with_work(self.newest[path], json.loads(content)["cells"]))
            kept.parent.mkdir(parents=True, exist_ok=True)
            if files.write(kept, content, may_replace=lambda _: False):
                files.write(path, text, may_replace=partial(cmp, kept, shallow=False))
        return earlier


def _read(path: Path) -> dict[str, Any] | None:
    with suppress(AttributeError, KeyError, OSError, TypeError, ValueError):
        notebook: dict[str, Any] = json.loads(path.read_bytes())
        notebook.setdefault("metadata", {}).get(STAMP)
        if all(cell["cell_type"] and _source(cell) is not None for cell in notebook["cells"]):
            return notebook
    return None


def _source(cell: Cell) -> str:
    return "".join(cell["source"])


def _with_work(newest: NotebookNode, old: list[Cell]) -> NotebookNode:
    """The newest notebook, with the learner's cells for each coding exercise in place of its starter."""
    notebook: NotebookNode = nbformat.from_dict(newest)
    notebook.cells = []
    for cell in newest.cells:
        if STAMP not in cell.metadata:
            notebook.cells.append(cell)
            continue
        *before, last = list(_work_on(_CHECK.findall(cell.source)[-1], old)) or [cell]
        for each in before:
            source, is_code = _source(each), each["cell_type"] == "code"
            notebook.cells.append(new_code_cell(source) if is_code else new_markdown_cell(source))
        untouched = last.get("metadata", {}).get(STAMP) == digest(_source(last))
        notebook.cells.append(cell if untouched else NotebookNode(cell, source=_source(last)))
    return notebook


def _work_on(exercise_id: str, cells: list[Cell]) -> Iterator[Cell]:
    """Each cell that checks the exercise, after what the learner put above it, such as a helper."""

    def is_theirs(cell: Cell) -> bool:
        ours = str(cell.get("id")).startswith("cell-") or _source(cell).startswith("### ")
        return not (_CHECK.search(_source(cell)) or (ours and cell["cell_type"] == "markdown"))

    for i, cell in enumerate(cells):
        if cell["cell_type"] == "code" and exercise_id in _CHECK.findall(_source(cell)):
            yield from reversed([*takewhile(is_theirs, reversed(cells[:i]))])
            yield cell
