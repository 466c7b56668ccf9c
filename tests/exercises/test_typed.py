"""Code that was typed into a page. tests/browser/test_site_python.py runs it in the browser's Python."""

import pytest

from workbook.exercises.bank import answer_cell, find
from workbook.exercises.checker.typed import judge_typed

RECALL = find("04-recall-at")


@pytest.mark.parametrize(
    ("code", "reason", "line", "raised"),
    [
        ("x = 1\ndef recall_at(a, b, c)\n    return 1", "does_not_run", 2, "SyntaxError: expected ':'"),
        ("def recall_at(a, b, c):\nreturn 1", "does_not_run", 2, "IndentationError"),
        ("\n\ndef recall_at（a, b, c):\n    return 1", "wide_character", 3, "U+FF08"),
        ("x = “a”", "wide_character", 1, "U+201C"),
        ("if 1:\n\u3000x = 1", "wide_character", 2, "U+3000"),
        ("import not_here", "no_module", 1, "not_here"),
        ("x = 1\r\ny = x / 0", "does_not_run", 2, "ZeroDivisionError"),
        ("raise SystemExit", "does_not_run", 1, "SystemExit"),
        ("eval('(')", "does_not_run", 1, "SyntaxError"),
    ],
)
def test_code_that_does_not_run_is_no_attempt_and_shows_its_line(code, reason, line, raised):
    verdict = judge_typed(RECALL, code)
    assert (verdict.status, verdict.reason, verdict.values["line"]) == ("unattempted", reason, line)
    assert verdict.evidence["line"] == code.splitlines()[line - 1].strip()
    assert raised in verdict.evidence["raised"]


@pytest.mark.parametrize("code", ["", "def recall(a, b, c):\n    return 1"])
def test_the_function_keeps_its_name(code):
    verdict = judge_typed(RECALL, code)
    assert (verdict.reason, verdict.values) == ("undefined", {"name": "recall_at"})


def test_an_error_in_a_helper_shows_that_line_of_the_newest_code_and_all_that_was_printed():
    judge_typed(RECALL, "\n" * 9)
    code = "print('top')\ndef f():\n    return [][0]\ndef recall_at(*_):\n    print('in')\n    return f()"
    verdict = judge_typed(RECALL, code)
    assert (verdict.status, verdict.values["line"]) == ("wrong", 3)
    assert (verdict.evidence["line"], verdict.evidence["printed"]) == ("return [][0]", "top\nin")


def test_a_cell_pasted_from_a_notebook_works():
    assert judge_typed(RECALL, answer_cell(RECALL)).reason == "unattempted"
    assert judge_typed(RECALL, f'{RECALL.answer}\ncheck("04-recall-at", recall_at)').status == "right"
