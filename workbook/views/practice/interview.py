"""The mock interview. Python shuffles two piles of questions, and the browser deals papers from the top."""

import numbers
import random
from collections.abc import Iterable
from itertools import zip_longest
from typing import Any

import traitlets

from workbook.exercises.generators import KINDS, LESSONS, generate
from workbook.exercises.questions import TOPICS, questions
from workbook.i18n import say
from workbook.metrics.inputs import as_seed
from workbook.views.practice.card import question_data
from workbook.views.practice.spoken import Levels, QuestionView, Topics, spoken_data

LONGEST = 30
_SECONDS = {"spoken": 60, "sums": 180}
_BASIC_KINDS = ("matrix_textbook", "matrix_sklearn", "sign_rule", "micro_f1")
_OF_EACH_KIND = 6
"""A missed calculation comes back with new numbers, until these are used up."""

Item = dict[str, Any]


class MockInterview(QuestionView):
    """`results` says, for each question of the current round that has been answered, whether it was right."""

    _shown = ("topics", "levels", "length", "results")

    length = traitlets.TraitType[int, Any](10).tag(sync=True)

    _rounds = traitlets.TraitType[list[list[str]], Any]([]).tag(sync=True)
    """The ids on each paper so far. The last is the current one."""
    _marks = traitlets.TraitType[list[dict[str, Any]], Any]([]).tag(sync=True)
    """For each answer of the current round, its ``id``, whether it was ``right``, and its ``seconds``."""
    _stage = traitlets.Enum(["choosing", "asking", "done"], "choosing").tag(sync=True)

    def __init__(self, topics: Topics, levels: Levels, length: int, seed: int) -> None:
        self._seed = as_seed(seed)
        rng = random.Random(self._seed)
        # As text, since JavaScript would round a long seed.
        data = {"spoken": _spoken(rng), "sums": _sums(rng), "seconds": _SECONDS, "seed": str(self._seed)}
        super().__init__(data, topics, levels, length=_checked(length))

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def results(self) -> dict[str, bool]:
        return {mark["id"]: mark["right"] for mark in self._marks}

    @traitlets.validate("length")
    def _a_sensible_length(self, proposal: dict[str, Any]) -> int:
        return _checked(proposal["value"])


def interview(
    topics: Topics = None, levels: Levels = None, *, length: int = 10, seed: int | None = None
) -> MockInterview:
    """A timed interview of up to 30 questions, about a third of them hand calculations.

    `topics` and `levels` are as in `browse`. The same choices and `seed` give the same paper in any language.
    """
    return MockInterview(topics, levels, length, random.randrange(10**4) if seed is None else seed)


def _checked(length: Any) -> int:
    if not isinstance(length, numbers.Integral) or not 1 <= int(length) <= LONGEST:
        raise ValueError(say("interview.bad_length", most=LONGEST, value=repr(length)))
    return int(length)


def _spoken(rng: random.Random) -> list[Item]:
    hands = [[spoken_data(each) for each in questions() if each.topic == topic] for topic in TOPICS]
    return _in_turns(rng, [_shuffled(rng, hand) for hand in hands])


def _sums(rng: random.Random) -> list[Item]:
    first = int(rng.random() * 10**6)
    hands = {kind: [_sum(kind, first + n) for n in range(_OF_EACH_KIND)] for kind in KINDS}
    by_topic = [[hands[kind] for kind in KINDS if KINDS[kind] == topic] for topic in TOPICS]
    return _in_turns(rng, [_in_turns(rng, of_topic) for of_topic in by_topic])


def _sum(kind: str, seed: int) -> Item:
    about = {"topic": KINDS[kind], "level": 1 if kind in _BASIC_KINDS else 2, "lesson": LESSONS[kind]}
    return question_data(generate(kind, seed)) | about | {"family": kind, "name": say(f"drill.kind_{kind}")}


def _in_turns(rng: random.Random, hands: list[list[Item]]) -> list[Item]:
    """One from each hand in turn, so that even a short paper ranges widely."""
    return [item for turn in zip_longest(*_shuffled(rng, hands)) for item in turn if item]


def _shuffled(rng: random.Random, items: Iterable[Any]) -> list[Any]:
    """Of all the methods, only ``random()`` is promised to repeat in later versions of Python."""
    return sorted(items, key=lambda _: rng.random())
