"""Sitting the mock interview in a browser."""

from fractions import Fraction

from workbook.exercises.generators import generate
from workbook.exercises.questions import questions

SPOKEN = {question.id: question for question in questions()}


def press(view, name, value=None):
    view.locator(f'button[name="{name}"]' + (f'[value="{value}"]' if value else "")).click()


def asked(view):
    return view.locator(".wb-question").get_attribute("data-question")


def calculation(question_id):
    kind, _, seed = question_id.rpartition("-")
    return generate(kind, int(seed))


def answer(view, right):
    """Answer the question on show, rightly or with a known mistake, and go on. Returns its id."""
    question_id = asked(view)
    if question_id in SPOKEN:
        press(view, "reveal")
        press(view, "had_it" if right else "missed_it")
    else:
        exercise = calculation(question_id)
        view.locator("input").fill(str(Fraction((exercise if right else exercise.mistakes[0]).answer)))
        view.locator("input").press("Enter")
        view.locator(f"[role=status].wb-{'right' if right else 'wrong'}").wait_for()
        press(view, "next")
    return question_id


def sit(view, right=lambda position: True):
    """Answer until the result shows. Returns the ids that were asked."""
    paper = []
    while view.locator(".wb-question").count():
        paper.append(answer(view, right(len(paper))))
    return paper
