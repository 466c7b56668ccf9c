"""The learner's own copies of the notebooks: writing the missing ones, and renewing the outdated."""

import json
import re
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
from workbook.exercises.bank import Exercise, exercises, find, function_name
from workbook.i18n import EDITIONS, LANGUAGES
from workbook.publish.notebook import CONTENTS, STAMP, digest, make_front_page, make_notebook, notebook_names

EARLIER = "earlier"

Cell = dict[str, Any]

_CHECK = re.compile(r"""^[^#\n]*\bcheck\(\s*["']([\w-]+)["']""", re.MULTILINE)
_UNSTAMPED_STARTERS = ("2fce3e74cba6", "8f00e4b9be85", "337f4ec1b5d0")
"""The digests of the first release's starters that have changed since."""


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
        work = _work_on(find(_CHECK.findall(cell.source)[-1]), old) if STAMP in cell.metadata else []
        notebook.cells += _carried(work, cell) if work else [cell]
    return notebook


def _work_on(exercise: Exercise, cells: list[Cell]) -> list[Cell]:
    """The cells that define or check its function, with what the learner put above them, such as a helper."""

    def is_its(cell: Cell) -> bool:
        source = _source(cell) if cell["cell_type"] == "code" else ""
        if checked := _CHECK.findall(source):
            return exercise.id in checked
        return bool(re.search(rf"^def {function_name(exercise)}\(", source, re.MULTILINE))

    def is_added(place: int) -> bool:
        name = str(cells[place].get("id"))
        is_our_text = cells[place]["cell_type"] == "markdown" and (
            name.startswith("cell-") or name in exercises()
        )
        return not (is_our_text or _CHECK.search(_source(cells[place])))

    places = {i for i, cell in enumerate(cells) if is_its(cell)}
    places |= {above for i in places for above in takewhile(is_added, reversed(range(i)))}
    return [cells[i] for i in sorted(places)]


def _carried(work: list[Cell], starter: NotebookNode) -> list[NotebookNode]:
    """Without their outputs. The starter stands in for an old one, and makes up what the cells lack."""
    carried = []
    for cell in work:
        source, is_code = _source(cell), cell["cell_type"] == "code"
        if digest(source) in (
            cell.get("metadata", {}).get(STAMP),
            digest(starter.source),
            *_UNSTAMPED_STARTERS,
        ):
            source = starter.source
        carried.append(new_code_cell(source) if is_code else new_markdown_cell(source))
    code = "\n".join(cell.source for cell in carried if cell.cell_type == "code")
    if not re.search(r"\b(def|lambda|import)\b", code):
        carried.insert(0, new_code_cell(starter.source))
    elif not _CHECK.search(code):
        carried.append(new_code_cell(starter.source.splitlines()[-1]))
    for cell in carried:
        cell.metadata = starter.metadata if cell.source == starter.source else {}
    return carried
