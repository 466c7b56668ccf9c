// A coding exercise on the site: the editor, the Check button, and the code that is not yet checked.
import { button } from "../kit/controls.js";
import { html } from "../kit/view.js";
import { makeAttempt } from "./attempts.js";
import { drawEditor } from "./editor.js";

/** Unchecked code changes with every key, so it is kept beside the record, with the time of the change. */
function draftOf(id) {
  const key = `watermelon-workbook draft ${id}`;
  return {
    read() {
      try {
        const draft = JSON.parse(localStorage.getItem(key));
        return typeof draft.code === "string" ? draft : null;
      } catch {
        return null;
      }
    },
    write(code) {
      try {
        localStorage.setItem(key, JSON.stringify({ code, at: Date.now() }));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/**
 * Returns `controls` and `restore(line)`, as `drawQuestion` needs them, and `reset()`. `tell(verdict)` shows a verdict, or with
 * none takes it away. With `fresh`, no draft is read or kept.
 */
export function drawCoding(ui, data, { tell, onAttempt, fresh }) {
  const { card: words } = ui.shared;
  const draft = fresh ? { read: () => null, write: () => true } : draftOf(data.id);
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
    const edited = editor.box.value !== code;
    if (verdict.status !== "unattempted")
      onAttempt(makeAttempt(data.id, code, verdict.status === "right", verdict.mistake ?? null));
    if (edited)
      draft.write(editor.box.value); // it must stay newer than the attempt
    else tell(verdict);
  }

  editor.put(draft.read()?.code ?? data.starter);
  const row = html("div", { class: "wb-switcher" }, checking, bar, stage);
  return {
    controls: html("div", { class: "wb-stack" }, editor.node, row, unsaved),
    // As typing, so that Undo brings the learner's code back.
    reset() {
      editor.box.select();
      editor.type(data.starter);
    },
    restore(line) {
      if (!line) return tell();
      const [given, newer] = [String(line.fields.given || data.starter), draft.read()];
      editor.put(newer?.at > line.at ? newer.code : given);
      const { mistake } = line.fields;
      tell(
        editor.box.value === given ? { status: line.status, mistake, values: {}, evidence: {} } : undefined,
      );
    },
  };
}
