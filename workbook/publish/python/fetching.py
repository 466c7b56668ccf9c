"""Downloading the runtime once, through npm and pip themselves, so that the user's mirrors apply."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from workbook import files
from workbook.i18n import say

_MINUTES = 20


@dataclass(frozen=True)
class Download:
    file: str
    sha256: str
    tool: str
    arguments: str

    @property
    def path(self) -> Path:
        return user_cache_path("watermelon-workbook", appauthor=False) / self.file


PYODIDE = Download(
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "npm",
    "pack --ignore-scripts pyodide@314.0.8",
)
# The only NumPy that PyPI has for this Pyodide.
NUMPY = Download(
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "pip",
    "download --disable-pip-version-check --no-deps --only-binary :all: "
    "--platform pyemscripten_2026_0_wasm32 --python-version 3.14 numpy==2.6.0rc1",
)


def fetch() -> Iterator[str]:
    """Put both into the cache, unless they are there and unaltered. Yields a line before each download."""
    missing = [each for each in (PYODIDE, NUMPY) if not _is_whole(each.path, each)]
    for done, download in enumerate(missing, start=1):
        command = _command(download)
        yield say("pages.downloading", i=done, n=len(missing), file=download.file, tool=download.tool)
        with TemporaryDirectory() as folder:
            _run(download, command, folder)
            fetched = Path(folder, download.file)
            if not _is_whole(fetched, download):
                raise ValueError(say("pages.altered", file=download.file, tool=download.tool))
            download.path.parent.mkdir(parents=True, exist_ok=True)
            files.write(download.path, fetched.read_bytes(), may_replace=lambda _: True)


def _is_whole(path: Path, download: Download) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == download.sha256


def _command(download: Download) -> list[str]:
    if download.tool == "pip":
        return [sys.executable, "-m", "pip", *download.arguments.split()]
    if not (npm := shutil.which("npm")):
        raise ValueError(say("pages.no_npm"))
    return [npm, *download.arguments.split()]


def _run(download: Download, command: list[str], folder: str) -> None:
    try:
        subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=60 * _MINUTES,
            check=True,
        )
    except subprocess.SubprocessError as error:
        said = error.stderr if isinstance(error, subprocess.CalledProcessError) else str(error)
        reason = "\n".join(said.strip().splitlines()[-8:])
        raise ValueError(
            f"{say('pages.not_fetched', file=download.file, tool=download.tool)}\n{reason}"
        ) from None
