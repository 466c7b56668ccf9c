import { html } from "../kit/view.js";

/** The exercise's own text, which Python rendered from Markdown. Nothing that a learner typed comes this way. */
export function rendered(tag, markup, attributes = {}) {
  const node = html(tag, { class: "wb-prose", ...attributes });
  node.innerHTML = markup;
  return node;
}
