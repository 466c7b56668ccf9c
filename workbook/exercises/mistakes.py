"""What the review calls each known mistake."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from workbook.i18n import Text


@dataclass(frozen=True)
class MistakeName:
    name: Text
    lesson: str = ""
    """That which teaches the right way. A slip that can happen in any lesson has none."""


@cache
def mistake_names() -> dict[str, MistakeName]:
    """By id. A choice's mistake whose id is just its option's key has no name."""
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {key: MistakeName(**fields) for key, fields in tables.items()}
