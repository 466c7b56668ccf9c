"""Exercises and interview practice.

`ask` shows a choice or a number question, and `check` tries a function that you wrote. `browse` lists the
interview questions, `drill` deals hand calculations, and `interview` is a timed mock interview.
`progress` shows what you have done, and `review` deals again what you missed.
"""

from workbook.lessons.needs import needs_torch
from workbook.views.practice.browse import browse
from workbook.views.practice.card import ask, check
from workbook.views.practice.drill import drill
from workbook.views.practice.interview import interview
from workbook.views.practice.progress import progress
from workbook.views.practice.review import review

__all__ = ["ask", "browse", "check", "drill", "interview", "needs_torch", "progress", "review"]
