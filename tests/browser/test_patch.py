"""`patch`, by which the views redraw in a drag."""

import random
from pathlib import Path

import pytest

from workbook import views
from workbook.views.joining import joined

KIT, _ = joined(Path(views.__file__).parent / "kit" / "patch.js")
MAKE = """const make = (tree) =>
  Array.isArray(tree) ? (tree[0] === "g" ? svg : html)(tree[0], tree[1], tree[2].map(make)) : tree;"""


@pytest.fixture
def page(browser):
    with browser.new_page() as page:
        page.add_script_tag(content=KIT.replace("export ", "") + MAKE)
        yield page


def children(rng, depth=3):
    def child():
        if not depth or rng.random() < 0.4:
            return rng.choice(["a", "<b>", 0, 7, False, None])
        names = rng.sample(["class", "x", "data-stat"], rng.randrange(3))
        attributes = {name: rng.choice(["1", "2", "", None]) for name in names}
        return [rng.choice(["g", "p", "b"]), attributes, children(rng, depth - 1)]

    return [child() for _ in range(rng.randrange(5))]


def test_patching_gives_what_drawing_afresh_gives(page):
    rng = random.Random(0)
    differing = """(frames) => {
      const node = html("div");
      return frames.filter((frame) => {
        patch(node, frame.map(make));
        return !node.isEqualNode(html("div", {}, frame.map(make)));
      });
    }"""
    assert page.evaluate(differing, [children(rng) for _ in range(300)]) == []


def test_only_what_differs_is_touched(page):
    touched = """() => {
      const node = svg("svg");
      const draw = (x, words) =>
        patchDrawing(node, 9, 9, svg("g", {}, svg("rect", { x, y: 1 })), svg("text", {}, "TP", words));
      draw(1, "5");
      const watcher = new MutationObserver(() => {});
      watcher.observe(node, { subtree: true, attributes: true, childList: true, characterData: true });
      draw(2, "6");
      return watcher.takeRecords().map((change) => change.attributeName ?? change.target.data);
    }"""
    assert page.evaluate(touched) == ["x", "6"]
