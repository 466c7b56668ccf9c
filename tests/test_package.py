"""The package as it is installed: what it loads, and what it needs."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def test_import_is_light():
    code = "import sys, workbook; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" in loaded
    assert not {"matplotlib", "pandas", "scipy", "sklearn", "torch", "ipywidgets"} & set(loaded)


def test_conda_users_get_the_same_dependencies():
    listed = re.findall(r"^ +- (\S+)$", (ROOT / "environment.yml").read_text("utf-8"), re.MULTILINE)
    assert set(PROJECT["project"]["dependencies"]) <= {name.replace("-base", "") for name in listed}
