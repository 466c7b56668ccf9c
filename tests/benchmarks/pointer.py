"""From the pointer to the painted frame in a real JupyterLab, against `interact` redrawing matplotlib."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell

from tests.support.lab import jupyterlab
from workbook.publish.browser import chromium
from workbook.publish.notebook import make_front_page

STEPS = 50
STEP_MS = 33
SETUP = """
import matplotlib.pyplot as plt
import numpy as np
import workbook as wb
from ipywidgets import FloatSlider, interact
from workbook import plots, views

def scored(rows):
    y_true = np.arange(rows) % 2
    return y_true, np.random.default_rng(0).beta(2 + y_true, 3 - y_true)

y_true, y_score = scored(1_000)
c = wb.curves(y_true, y_score)
bars = [np.histogram(y_score[y_true == label], 40) for label in (0, 1)]
"""
# The peers get the same head start as the view: their curves and histograms are computed once.
SLIDER = '@interact(threshold=FloatSlider(0.5, min=0, max=1, step=0.001, layout={"width": "800px"}))'
SAME_PANELS = f"""
{SLIDER}
def draw(threshold):
    m = c.at(threshold)
    ax = plt.figure(figsize=(9, 5.5), layout="constrained").subplot_mosaic("sss;rpm", height_ratios=[1, 2])
    for counts, edges in bars:
        ax["s"].stairs(counts, edges)
    ax["s"].axvline(threshold)
    plots.roc_curve(c, ax["r"]).plot(m.fpr, m.recall, "o")
    plots.pr_curve(c, ax["p"]).plot(m.recall, m.precision, "o")
    plots.confusion_matrix(m, ax["m"])
    plt.show()
"""
BARE_PANELS = f"""
{SLIDER}
def draw(threshold):
    m = c.at(threshold)
    _, (scores, roc, pr) = plt.subplots(1, 3, figsize=(9, 3))
    for counts, edges in bars:
        scores.stairs(counts, edges)
    scores.axvline(threshold)
    roc.plot(c.fpr, c.tpr, "-", m.fpr, m.recall, "o")
    pr.plot(c.recall, c.precision, "-", m.recall, m.precision, "o")
    plt.show()
"""
CASES = {
    "`interact` and matplotlib: the same four panels, 10³ scores": SAME_PANELS,
    "`interact` and matplotlib: no matrix and no labels": BARE_PANELS,
    "`ThresholdExplorer`, 10³ scores": "views.ThresholdExplorer(*scored(1_000))",
    "`ThresholdExplorer`, 10⁶ scores": "views.ThresholdExplorer(*scored(1_000_000))",
}
# A message posted from an animation frame arrives once that frame has been painted.
STOPWATCH = """(cell) => {
  const shown = () => cell.querySelector("img")?.src ?? cell.querySelector(".wb-matrix")?.textContent;
  const watch = { waits: [], moved: 0, last: shown() };
  window.watch = watch;
  addEventListener("pointermove", (event) => { watch.moved = event.timeStamp; }, true);
  requestAnimationFrame(function look() {
    if (shown() && shown() !== watch.last) {
      watch.last = shown();
      const { port1, port2 } = new MessageChannel();
      const since = watch.moved;
      port1.onmessage = () => watch.waits.push(performance.now() - since);
      port2.postMessage(null);
    }
    if (window.watch === watch) requestAnimationFrame(look);
  });
}"""


def measure(page, cell):
    """The median wait after a lone step, in ms, and how many steps of a steady drag are painted."""
    cell.evaluate("node => node.scrollIntoView()")
    page.wait_for_timeout(1000)
    box = cell.locator(".noUi-base, .wb-draggable").first.bounding_box()
    xs = [box["x"] + box["width"] * (0.2 + 0.6 * step / STEPS) for step in range(STEPS + 1)]
    y = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + box["width"] / 2, y)
    page.mouse.down()
    page.mouse.move(xs[0], y)
    page.wait_for_timeout(2000)

    cell.evaluate(STOPWATCH)
    for done, x in enumerate(xs[1:], start=1):
        page.mouse.move(x, y)
        page.wait_for_function(f"watch.waits.length >= {done}", polling=50)
    wait = median(page.evaluate("watch.waits"))

    cell.evaluate(STOPWATCH)
    for x in reversed(xs[:-1]):
        page.mouse.move(x, y)
        page.wait_for_timeout(STEP_MS)
    page.wait_for_timeout(2000)
    page.mouse.up()
    return wait, page.evaluate("watch.waits.length")


def report():
    notebook = make_front_page()
    notebook.cells = [new_code_cell(source) for source in (SETUP, *CASES.values())]
    with TemporaryDirectory() as root, chromium() as browser, jupyterlab(browser, Path(root)) as lab:
        nbformat.write(notebook, lab.server.folder / "en" / "pointer.ipynb")
        with lab.opened("en/pointer"):
            outputs = lab.page.locator(".jp-CodeCell .jp-Cell-outputArea")
            results = [measure(lab.page, outputs.nth(i + 1)) for i in range(len(CASES))]
    print(f"\n| Drawn by | Median wait, in frames of 1/60 s | First row ÷ this | Steps of {STEPS} shown |")
    print("|---|--:|--:|--:|")
    for name, (wait, shown) in zip(CASES, results, strict=True):
        print(f"| {name} | {wait * 0.06:.1f} | {results[0][0] / wait:.1f} | {shown} |")
