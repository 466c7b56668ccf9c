"""A check in the site's pages, against the same check in this Python."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.support.coding import CHECK
from workbook.exercises.bank import find
from workbook.exercises.checker.typed import judge_typed
from workbook.progress.course import steps
from workbook.publish.browser import chromium
from workbook.publish.site import export_site

ENDLESS = {
    "a `while True` loop": "while True: pass",
    "an endless call into C": "sum(__import__('itertools').count())",
}


def native(exercise, code):
    began = time.perf_counter()
    judge_typed(exercise, code)
    return time.perf_counter() - began


def report():
    starts, pairs = [], []
    with TemporaryDirectory() as folder:
        list(export_site(Path(folder), ["en"], python=True))
        with chromium() as browser, browser.new_page() as page:
            for step in (step for step in steps() if step.is_code):
                exercise, address = find(step.id), Path(folder, "en", f"{step.lesson}.html").as_uri()
                card = page.locator(f'[data-exercise="{step.id}"]')
                if page.url != address:
                    page.goto(address)
                    starts.append(card.evaluate(CHECK, exercise.starter)["time"] / 1000)
                for code in (exercise.answer, *(mistake.answer for mistake in exercise.mistakes)):
                    pairs.append((card.evaluate(CHECK, code)["time"] / 1000, native(exercise, code)))
            head = exercise.starter[exercise.starter.rindex("def ") :].partition("\n")[0]
            stops = {
                name: card.evaluate(CHECK, f"{head}\n    {body}")["time"] / 1000
                for name, body in ENDLESS.items()
            }
    own, peer = zip(*pairs, strict=True)
    print("\n| In the page | Seconds | ÷ the notebook's |\n|---|--:|--:|")
    print(f"| The first check, which loads Python, at the median | {median(starts):.1f} | |")
    for name, summary in {"median": median, "slowest": max}.items():
        seconds = summary(own)
        print(f"| A later check, the {name} of {len(own)} | {seconds:.2f} | {seconds / summary(peer):.1f} |")
    for name, seconds in stops.items():
        print(f"| Stopping {name} | {seconds:.1f} | |")
