"""Each lesson is run once per language, however many tests and workers need its outputs."""

import hashlib
import pickle
from contextlib import ExitStack
from functools import cached_property

from filelock import FileLock

from workbook.publish.kernel import VIEW, kernel, run_for_page
from workbook.publish.notebook import make_notebook


class Runs(ExitStack):
    """Keeps its results in `folder`, which the workers of one test run share."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder

    @cached_property
    def manager(self):
        return self.enter_context(kernel())

    def run_for_page(self, notebook, language, _manager=None):
        """Stands in for the function of this name."""
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        key = hashlib.sha256(repr((language, code)).encode()).hexdigest()
        file = self.folder / f"{key}.pickle"
        with FileLock(file.with_suffix(".lock")):
            if not file.exists():
                models = run_for_page(notebook, language, self.manager)
                file.write_bytes(pickle.dumps(([c for c in notebook.cells if c.cell_type == "code"], models)))
        ran, models = pickle.loads(file.read_bytes())
        notebook.cells = [ran.pop(0) if cell.cell_type == "code" else cell for cell in notebook.cells]
        return models

    def widgets(self, lesson, language):
        """The state of each view and exercise card that a lesson shows, in order."""
        notebook = make_notebook(lesson, language)
        models = self.run_for_page(notebook, language)
        shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
        states = [models[data[VIEW]["model_id"]] for data in shown if VIEW in data]
        return [state for state in states if "_setup" in state]

    def views(self, lesson, language):
        return [state for state in self.widgets(lesson, language) if state["_setup"]["name"] != "Card"]
