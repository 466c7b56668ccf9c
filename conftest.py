"""What holds for the notebooks as well as for ``tests/``: nobody's record is in reach, and ``--quick``."""

import os
import tempfile
from pathlib import Path

import pytest

from workbook.progress.record import CEILING

os.environ[CEILING] = os.pathsep.join([str(Path(__file__).parent), tempfile.gettempdir()])

# Every test that drives a browser, downloads, or takes outputs from a kernel comes to one of these.
SLOW_FIXTURES = {"needs_chromium", "needs_runtime", "runs"}


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--quick", action="store_true", help="leave out browsers, notebooks, kernels and tests marked slow"
    )


def is_quick(item: pytest.Item) -> bool:
    if not isinstance(item, pytest.Function):  # a cell of a notebook
        return False
    return SLOW_FIXTURES.isdisjoint(item.fixturenames) and not item.get_closest_marker("slow")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick(item)])
        items[:] = filter(is_quick, items)
