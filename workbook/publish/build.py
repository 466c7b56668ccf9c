"""``workbook build``: notebooks that are already run, with a picture of each view, for reading on GitHub."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from workbook import files
from workbook.i18n import say
from workbook.publish.browser import chromium, picture
from workbook.publish.kernel import VIEW, kernel, run
from workbook.publish.notebook import make_notebook
from workbook.views.page import State


def build(name: str, edition: str, path: Path) -> bool:
    """Run a lesson and save it to `path`, unless the same is already there. True if it was written."""
    saved = _saved_stamp(path)
    notebook = make_notebook(name, edition)
    views = _run(notebook)
    stamp = {
        "cells": _digest(_sources(notebook)),
        "run": _digest([_lasting(notebook), [state for _, state in views]]),
    }
    if stamp == saved:
        return False
    if views:
        with chromium() as browser:
            for output, state in views:
                output.data["image/png"], width = picture(browser, state)
                output.metadata = {"image/png": {"width": width}, "drawn_by": drawn_by(state)}
    notebook.metadata["workbook"] = stamp
    path.parent.mkdir(parents=True, exist_ok=True)
    return files.write(path, nbformat.writes(notebook) + "\n", lambda path: _saved_stamp(path) is not None)


def drawn_by(state: State) -> str:
    """A digest of a view's script, styles and strings, by which a test can tell that a picture is old."""
    return _digest([state["_esm"], state["_css"], state["_setup"]["text"]])


def _saved_stamp(path: Path) -> dict[str, str] | None:
    """What an earlier build left in the file. Any other file, or one edited since, is somebody's work."""
    if not path.exists():
        return None
    try:
        notebook = nbformat.read(path, as_version=4)
        stamp: dict[str, str] = notebook.metadata["workbook"]
        if stamp["cells"] == _digest(_sources(notebook)):
            return stamp
    except (KeyError, ValueError, nbformat.ValidationError):
        pass
    raise ValueError(say("command.not_ours", path=path))


def _run(notebook: NotebookNode) -> list[tuple[NotebookNode, State]]:
    """Run a notebook and strip its live widgets. Returns each output that needs a picture, and its state."""
    with kernel() as manager:
        models = run(notebook, manager)
    views = []
    for output in _outputs(notebook):
        # Left in without its kernel, a widget would show as "model not found".
        widget = output.get("data", {}).pop(VIEW, None)
        if widget and "text/html" not in output.data:
            views.append((output, models[widget["model_id"]]))
    return views


def _lasting(notebook: NotebookNode) -> str:
    """The cells, less what differs on every run: the figures of a lesson that measures time."""
    cells = json.dumps(notebook.cells, sort_keys=True)
    return re.sub(r'"image/png": "[^"]*"', "", cells) if "timeit" in cells else cells


def _outputs(notebook: NotebookNode) -> Iterator[NotebookNode]:
    for cell in notebook.cells:
        yield from cell.get("outputs", [])


def _sources(notebook: NotebookNode) -> list[str]:
    return [cell.source for cell in notebook.cells]


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
