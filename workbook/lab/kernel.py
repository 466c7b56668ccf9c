"""An IPython extension for the learner's kernels, which are often restarted in the middle of a lesson."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from IPython.display import Markdown, display

import workbook
from workbook.i18n import say, set_language

_PRACTICE = re.compile(r"^(ask|check|browse|drill|interview)\(", re.MULTILINE)


def load_ipython_extension(shell: Any) -> None:
    def stand_in_for_the_first_cell(cell: Any) -> None:
        """An exercise needs nothing else from the cells above it."""
        missing = [name for name in _PRACTICE.findall(cell.raw_cell) if name not in shell.user_ns]
        if missing:
            import numpy

            from workbook import practice

            for name, value in {
                "np": numpy,
                "wb": workbook,
                **{n: getattr(practice, n) for n in missing},
            }.items():
                shell.user_ns.setdefault(name, value)

    def explain(result: Any) -> None:
        if result and type(result.error_in_exec) is NameError:
            display(Markdown(f"> {say('lab.name_error')}"))

    with suppress(ValueError):
        set_language(Path.cwd().name)  # the folder is named after its edition
    shell.events.register("pre_run_cell", stand_in_for_the_first_cell)
    shell.events.register("post_run_cell", explain)
