// A box for writing Python. It is a plain textarea, so phones' keyboards and input methods work as they always do.
import { button } from "../kit/controls.js";
import { html, show } from "../kit/view.js";

const INDENT = "    ";
/** What a phone's keyboard hides, or an input method makes full-width. */
const SIGNS_TO_TYPE = ["(", ")", "[", "]", ":", ",", "=", "_"];

/** Returns `node`, the `box`, and `put(code)`. Ctrl+Enter and Shift+Enter call `onSubmit`. */
export function drawEditor(words, { onInput, onSubmit }) {
  const box = html("textarea", {
    "aria-label": words.your_code,
    "aria-description": words.editor_keys,
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    rows: 3,
    maxlength: 20_000,
  });
  // An unseen copy of each line gives the box its height, however the lines wrap, and bears the line's number.
  const copy = html("div", { "aria-hidden": "true" });
  const frame = html("div", { class: "wb-editor-frame" }, copy, box);
  const fit = () =>
    show(
      copy,
      box.value.split("\n").map((line) => html("div", { "data-text": `${line}\u200b` })),
    );
  const lineStart = () => box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
  const lineSoFar = () => box.value.slice(lineStart(), box.selectionStart);

  /** Unlike setting the value, this keeps Undo working. */
  function type(text) {
    box.focus({ preventScroll: true });
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** Move the selected lines one step in or out. */
  function shift(inwards) {
    const { selectionStart: from, selectionEnd: to, value } = box;
    const start = lineStart();
    const end = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
    const lines = value.slice(start, end);
    const moved = inwards ? lines.replace(/^/gm, INDENT) : lines.replace(/^ {1,4}/gm, "");
    if (moved === lines) return;
    box.setSelectionRange(start, end);
    type(moved);
    const caret = Math.max(start, from + moved.length - lines.length);
    box.setSelectionRange(...(from === to ? [caret, caret] : [start, start + moved.length]));
  }

  let leaving = false;
  box.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229) return; // the key belongs to the input method
    if (event.key === "Tab" && !leaving) {
      event.preventDefault();
      shift(!event.shiftKey);
    } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey || (event.shiftKey && event.code))) {
      event.preventDefault();
      onSubmit();
    }
    if (event.key !== "Shift") leaving = event.key === "Escape";
  });
  box.addEventListener("blur", () => {
    leaving = false;
  });
  // A phone's keyboard does not name its keys, but it does say what they are about to do.
  box.addEventListener("beforeinput", (event) => {
    if (event.isComposing || !event.cancelable) return;
    const line = lineSoFar();
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      type(`\n${/^ */.exec(line)[0]}${/^[^#]*:\s*(#.*)?$/.test(line) ? INDENT : ""}`);
    } else if (event.inputType === "deleteContentBackward" && box.selectionStart === box.selectionEnd) {
      if (!/^( {4})+$/.test(line)) return;
      event.preventDefault();
      box.setSelectionRange(box.selectionStart - INDENT.length, box.selectionEnd);
      type("");
    }
  });
  box.addEventListener("input", () => {
    fit();
    onInput();
  });

  // Pressing one must not take the focus, or the phone's keyboard would close.
  const key = (sign, act, label = sign) =>
    button(sign, act, { "aria-label": label, tabindex: -1, onmousedown: (event) => event.preventDefault() });
  const keys = html(
    "div",
    { class: "wb-editor-keys" },
    key("⇤", () => shift(false), words.outdent),
    key("⇥", () => shift(true), words.indent),
    SIGNS_TO_TYPE.map((sign) => key(sign, () => type(sign))),
  );
  return {
    node: html(
      "div",
      { class: "wb-editor" },
      frame,
      keys,
      html("p", { class: "wb-muted" }, words.editor_keys),
    ),
    box,
    type,
    put(code) {
      box.value = code;
      fit();
    },
  };
}
