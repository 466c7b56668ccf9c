// Redrawing in a drag. The browser styles and lays out only what changed, which is a small part of a view.
import { nodes } from "./view.js";

/**
 * Like `show`, but alters the nodes that are there.
 * The new nodes serve only as a pattern, so they may have no listeners, and nothing may refer to them.
 */
export function patch(node, ...children) {
  const wanted = nodes(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const present = [...node.childNodes];
  for (const surplus of present.slice(wanted.length)) surplus.remove();
  for (const [i, pattern] of wanted.entries()) {
    const old = present[i];
    if (!old) node.append(pattern);
    else if (old.nodeName !== pattern.nodeName) old.replaceWith(pattern);
    else if (!old.isEqualNode(pattern)) imitate(old, pattern);
  }
}

/** Patch a drawing whose size, in its own units, follows the width of the view. */
export function patchDrawing(drawing, width, height, ...marks) {
  assign(drawing, "viewBox", `0 0 ${width} ${height}`);
  patch(drawing, marks);
}

function imitate(node, pattern) {
  if (node instanceof Text) return node.replaceData(0, node.length, pattern.data);
  for (const name of node.getAttributeNames()) if (!pattern.hasAttribute(name)) node.removeAttribute(name);
  for (const name of pattern.getAttributeNames()) assign(node, name, pattern.getAttribute(name));
  patch(node, [...pattern.childNodes]);
}

function assign(node, name, value) {
  if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}
