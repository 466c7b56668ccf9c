// Saving the record as a file, and loading one into it.
import { button } from "../kit/controls.js";
import { html } from "../kit/view.js";
import { asText, readLines } from "./lines.js";

/** Returns `save()`, the control that loads a file, and the node that tells the outcome. */
export function transfer(ui, journal) {
  const outcome = html("p", { class: "wb-note", role: "status", "data-stat": "loaded", hidden: "" });

  function save() {
    // As a text type, some phones would add .txt to the name.
    const href = URL.createObjectURL(
      new Blob([asText(journal.lines())], { type: "application/octet-stream" }),
    );
    html("a", { href, download: ui.data.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function add(file) {
    const { most } = ui.data;
    if (file.size > most * 1e6) return [ui.say("too_large", { name: file.name, most })];
    const { lines, torn } = readLines(await file.text());
    if (torn && !lines.length) return [ui.say("foreign", { name: file.name })];
    const known = new Set(journal.lines().map(({ key }) => key));
    const added = lines.filter(({ key }) => !known.has(key));
    journal.merge(added);
    const counts = { added: added.length, known: lines.length - added.length };
    return [ui.say("merged", counts), ...(torn ? [ui.say("torn_given", { n: torn })] : [])];
  }

  // No filter by type: an iPhone would grey out a file whose ending it does not know.
  const picker = html("input", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files;
    if (!file) return;
    outcome.textContent = (await add(file)).join(ui.space);
    outcome.hidden = false;
    picker.value = ""; // so that the same file can be chosen again
  });
  return { save, load: [button(ui.say("load"), () => picker.click(), { name: "load" }), picker], outcome };
}
