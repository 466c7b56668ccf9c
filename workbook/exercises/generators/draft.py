"""What the generators share: dice that fall alike everywhere, and a problem before it is put into words."""

import random
import tomllib
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeVar

from workbook.i18n import LANGUAGES, Text

T = TypeVar("T")


class Dice:
    """Built on ``random()`` alone: Python does not promise that a seed repeats ``choice`` or ``shuffle``."""

    def __init__(self, name: str) -> None:
        self._random = random.Random(zlib.crc32(name.encode())).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())


@dataclass(frozen=True)
class Draft:
    """A problem's numbers. Each text is named by the keys of its paragraphs in ``<templates>.toml``."""

    templates: str
    values: dict[str, Any]
    """What goes into the placeholders. A `Text` gives each language its own."""
    question: list[str]
    hint: list[str]
    solution: list[str]
    answer: Fraction
    mistakes: list[tuple[Fraction, list[str]]]

    def fill(self, keys: list[str]) -> Text:
        filled = {}
        for language in LANGUAGES:
            values = {k: v[language] if isinstance(v, dict) else v for k, v in self.values.items()}
            paragraphs = (template(self.templates, key)[language].format(**values).strip() for key in keys)
            filled[language] = "\n\n".join(paragraphs)
        return filled


def template(file: str, key: str) -> Text:
    return reduce(dict.__getitem__, key.split("."), _templates(file))


@cache
def _templates(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text("utf-8"))


def result(value: Fraction) -> str:
    """The end of a calculation: "= 0.75", or "≈ 0.778" where three decimals are not enough."""
    thousandths = int(value * 1000 + Fraction(1, 2))  # half goes up, as on paper
    return f"{'=' if thousandths == value * 1000 else '≈'} {thousandths / 1000:g}"


def cells(values: Iterable[object]) -> str:
    """Part of a row in a Markdown table."""
    return " | ".join(map(str, values))
