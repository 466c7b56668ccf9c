"""What was released keeps working. A failure here is mended in the package, never in surface.json."""

import json

import pytest

from tests.released.surface import PARTS, PINNED

RELEASED = json.loads(PINNED.read_text("utf-8"))


def differences(a, b, path=""):
    """What `a` has and `b` lacks, or has otherwise."""
    if not (isinstance(a, dict) and isinstance(b, dict)):
        return [] if a == b else [f"{path}: {a!r} against {b!r}"]
    return [found for key in a for found in differences(a[key], b.get(key), f"{path} / {key}")]


def new_demands(released, now):
    """The parameters and flags that a released call would now have to give."""
    functions = [
        f"{name}({parameter})"
        for name in released["functions"]
        for parameter, about in now["functions"].get(name, {}).items()
        if "required" in about and parameter not in released["functions"][name]
    ]
    commands = {flag.rpartition(" ")[0] for flag in released["flags"]}
    added = [
        flag for flag in now["flags"] if flag not in released["flags"] and now["flags"][flag]["required"]
    ]
    return functions + [flag for flag in added if flag.rpartition(" ")[0] in commands]


@pytest.fixture(scope="module")
def now():
    return {name: part() for name, part in PARTS.items()}


@pytest.mark.parametrize("part", PARTS)
def test_nothing_released_is_gone_or_changed(now, part):
    assert RELEASED[part]
    assert differences(RELEASED[part], now[part]) == []


def test_a_released_call_needs_nothing_more(now):
    assert new_demands(RELEASED, now) == []


def test_what_is_new_is_pinned_too(now):
    assert differences(now, RELEASED) == [], "If it is meant to be public: python -m tests.released.surface"


def test_the_checks_see_a_break():
    broken = json.loads(PINNED.read_text("utf-8"))
    del broken["ids"]["exercises"]["04-basket-precision"]
    broken["functions"]["workbook.roc_auc"] |= {"pos_label": "2 = 1", "weights": "3, required"}
    assert len(differences(RELEASED, broken)) == 2
    assert new_demands(RELEASED, broken) == ["workbook.roc_auc(weights)"]
