// A coding exercise on the site: the editor and the Check button.
import { button } from "../kit/controls.js";
import { html } from "../kit/view.js";
import { makeAttempt } from "./attempts.js";
import { openDraft } from "./draft.js";
import { drawEditor } from "./editor.js";

/**
 * Returns `controls` and `restore(line)`, as `drawQuestion` needs them, and `reset()`. `tell(verdict)` shows a
 * verdict, or with none takes it away. The `review` has a draft of its own, until it is right.
 */
export function drawCoding(ui, data, { tell, onAttempt, review }) {
  const { card: words } = ui.shared;
  const draft = openDraft(review ? `review ${data.id}` : data.id, showDraft);
  const stage = html("span", { class: "wb-muted", "data-stat": "stage", "aria-live": "polite" });
  const bar = html("progress", { hidden: "", "aria-label": words.loading });
  const unsaved = html("p", { class: "wb-unsaved", hidden: "" }, words.kept_blocked);
  const editor = drawEditor(words, {
    onInput() {
      tell();
      unsaved.hidden = draft.write(editor.box.value);
    },
    onSubmit: check,
  });
  const checking = button(words.check, check, { name: "check", class: "wb-button wb-main" });

  function showDraft() {
    const { code = data.starter, verdict } = draft.read() ?? {};
    editor.put(code);
    tell(verdict);
  }

  let busy = false;
  async function check() {
    if (busy) return;
    busy = true;
    checking.setAttribute("aria-disabled", true);
    tell();
    const code = editor.box.value;
    const verdict = await ui.judge(data.id, code, (name, share) => {
      stage.textContent = words[name];
      bar.hidden = name === "checking";
      if (share) bar.value = share;
      else bar.removeAttribute("value");
    });
    [busy, bar.hidden, stage.textContent] = [false, true, ""];
    checking.removeAttribute("aria-disabled");
    const { status, mistake } = verdict;
    if (status !== "unattempted") onAttempt(makeAttempt(data.id, code, status === "right", mistake));
    if (editor.box.value !== code) return;
    tell(verdict);
    if (review && status === "right") draft.write(data.starter);
    else draft.write(code, status === "unattempted" ? undefined : verdict);
  }

  showDraft();
  const row = html("div", { class: "wb-switcher" }, checking, bar, stage);
  return {
    controls: html("div", { class: "wb-stack" }, editor.node, row, unsaved),
    // As typing, so that Undo brings the learner's code back.
    reset() {
      editor.box.select();
      editor.type(data.starter);
    },
    /** A later answer from another device takes the place of checked code, but never of unchecked code. */
    restore(line) {
      const kept = draft.read();
      const checked = kept?.verdict || kept?.code === data.starter;
      if (!line?.fields.given || (kept && !(checked && line.at > kept.at + 1))) return;
      editor.put(String(line.fields.given));
      const reason = line.status === "wrong" && "check_again";
      tell({ status: line.status, reason, mistake: line.fields.mistake, values: {}, evidence: {} });
    },
  };
}
