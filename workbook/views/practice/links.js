import { html } from "../kit/view.js";

/** JupyterLab opens the links of a notebook's own text beside it. If there is one to `file`, follow that. */
function followOwnLink(event, file) {
  const links = event.currentTarget.closest(".jp-Notebook")?.querySelectorAll(".jp-MarkdownOutput a") ?? [];
  const own = [...links].find((link) => link.pathname.endsWith(`/${file}`));
  if (!own) return;
  event.preventDefault();
  own.click();
}

/** A link to a notebook of this folder, or to its page on the site, at an exercise if one is named. */
export function pageLink(name, exercise, label, attributes = {}) {
  const file = `${name}.ipynb`; // the site's export makes this .html
  const link = file.endsWith(".html")
    ? { href: exercise ? `${file}#${exercise}` : file }
    : { href: file, target: "_blank", onclick: (event) => followOwnLink(event, file) };
  return html("a", { class: "wb-lesson", ...link, ...attributes }, label);
}
