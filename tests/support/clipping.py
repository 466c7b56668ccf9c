"""Finds what a narrow screen hides."""

# A box may scroll sideways only if its lines cannot be broken, and then it must show a shadow at the edge.
_CLIPPED = """(mayScroll) => {
  const found = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) found.push(`the page is ${page.scrollWidth} px wide`);
  for (const node of document.body.querySelectorAll("*")) {
    const hidden = node.scrollWidth - node.clientWidth;
    if (hidden <= 1 || !node.clientWidth || node.matches("input, select, textarea, svg *")) continue;
    const style = getComputedStyle(node);
    if (style.overflowX === "visible" || style.textOverflow === "ellipsis") continue;
    const hasCue = style.overflowX === "auto" && style.backgroundAttachment.includes("local");
    if (hasCue && node.matches(mayScroll)) continue;
    const words = node.textContent.trim().replace(/\\s+/g, " ").slice(0, 70);
    const cue = hasCue ? "" : ", with no cue";
    found.push(`${node.localName}.${node.className} hides ${hidden} px${cue}: ${words}`);
  }
  return found;
}"""


def clipped_boxes(page, may_scroll="pre"):
    """Boxes that hide some of their width, bar those that match `may_scroll` and show that they scroll."""
    return page.evaluate(_CLIPPED, may_scroll)
