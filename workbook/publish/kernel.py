"""Running notebooks, for their outputs and the state of their views."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from tempfile import TemporaryDirectory

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from workbook.views.page import State

VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"


@contextmanager
def kernel() -> Iterator[AsyncKernelManager]:
    """A kernel in an empty folder. Notebooks that share one import their libraries only once."""
    # With no folders to look in, "python3" is this very Python, whatever else the user has registered.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Without the log level, ipykernel prints a notice about its local connection.
        run_sync(manager.start_kernel)(cwd=folder, extra_arguments=["--log-level=ERROR"])
        try:
            yield manager
        finally:
            run_sync(manager.shutdown_kernel)(now=True)


def run(notebook: NotebookNode, manager: AsyncKernelManager, allow_errors: bool = False) -> dict[str, State]:
    """Fill in a notebook's outputs. Returns the state of its widgets, by the ids that the outputs name."""
    # Printed text arrives in pieces that depend on timing. Joined, it is the same on every run.
    client = NotebookClient(
        notebook, manager, record_timing=False, allow_errors=allow_errors, coalesce_streams=True
    )
    try:
        client.execute()
    finally:
        if client.kc:
            client.kc.stop_channels()
    notebook.metadata.language_info = {"name": "python"}
    models = notebook.metadata.pop("widgets", {}).get(STATE, {}).get("state", {})
    return {
        name: {key: value for key, value in model["state"].items() if key != "layout"}
        for name, model in models.items()
    }


def lacks_torch(notebook: NotebookNode) -> bool:
    return find_spec("torch") is None and any("needs_torch()" in cell.source for cell in notebook.cells)


def run_for_page(notebook: NotebookNode, language: str, manager: AsyncKernelManager) -> dict[str, State]:
    """Like `run`, after another notebook. Without PyTorch, the cells that need it get no output."""
    setup = f"import workbook as wb\nfrom workbook.practice import ask, check\nwb.set_language({language!r})"
    # Plain %reset also collects garbage, which takes longer than most lessons.
    notebook.cells.insert(0, new_code_cell(f"%reset_selective -f .\n{setup}"))
    models = run(notebook, manager, allow_errors=lacks_torch(notebook))
    del notebook.cells[0]
    for cell in notebook.cells:
        if any(output.output_type == "error" for output in cell.get("outputs", [])):
            cell.outputs = []
    return models
