"""How long a command takes from start to finish, against a Python that only imports pandas."""

import os
import shutil
import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.numbers import fastest
from tests.report.tables import CLEAN

CASES = {"`workbook --help`": ["--help"], "`workbook report` on 12 rows": ["report", "twelve.csv"]}


def report():
    workbook = shutil.which("workbook", path=sysconfig.get_path("scripts"))
    commands = [[sys.executable, "-c", "import pandas"], *([workbook, *rest] for rest in CASES.values())]
    with TemporaryDirectory() as folder:
        Path(folder, "twelve.csv").write_text(CLEAN)
        # Both sides run from bytecode, as installed packages do. The first round writes it.
        cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(Path(folder, "bytecode"))}
        run = partial(subprocess.check_output, cwd=folder, env=os.environ | cached)
        peer, *own = fastest(*(partial(run, command) for command in commands), rounds=11)
    print('\n| Command | Time ÷ `python -c "import pandas"` |\n|---|--:|')
    for title, time in zip(CASES, own, strict=True):
        print(f"| {title} | {time / peer:.2f} |")
