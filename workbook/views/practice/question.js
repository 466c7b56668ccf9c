// One question with its feedback, hint and solution. The card, the drill and the mock interview all draw it.
import { button } from "../kit/controls.js";
import { html, show } from "../kit/view.js";
import { makeAttempt } from "./attempts.js";
import { classify } from "./numbers.js";
import { rendered } from "./prose.js";
import { wordVerdict } from "./verdict.js";

const STATUS_MARKS = { unattempted: "○", right: "✓", wrong: "✗" };

export const feedbackBox = (status, title, body) =>
  html("div", { class: `wb-feedback wb-${status}` }, html("b", {}, `${STATUS_MARKS[status]} ${title}`), body);

/**
 * Draw what `question_data` in wording.py made.
 *
 * `onAttempt(attempt)` is called for each answer that could be marked. With `once`, the first is final and
 * opens the solution, which cannot be opened sooner. Otherwise `onSolution()` is called when the learner opens
 * it. `hint: false` leaves out the hint, and `posed: false` the question's own text. `tools` go beside the hint.
 * For code that is written in the page, `editor(tell)` is `drawCoding` in coding.js.
 *
 * Returns `node`, `focus()`, `close()`, which ends the question unanswered and opens the solution, and
 * `restore(line)`, which shows an answer from the record, or with no line a blank question.
 */
export function drawQuestion(
  ui,
  data,
  { onAttempt, onSolution, tools, editor, once, hint = true, posed = true },
) {
  const { kind, options, answer, mistakes } = data;
  const words = ui.shared.card;
  const feedback = html("div", { role: "status" });

  function tell(status, body, title = once && status === "wrong" ? words.wrong_final : words[status]) {
    feedback.className = `wb-feedback wb-${status}`;
    show(feedback, title && html("b", {}, `${STATUS_MARKS[status]} ${title}`), body);
  }

  function hush() {
    feedback.className = "";
    show(feedback);
  }

  function mark(given, right, mistake) {
    const unknown = once ? words.unknown_final : words.unknown;
    tell(right ? "right" : "wrong", !right && (mistake ? rendered("div", mistake.says) : unknown));
    if (once) close();
    return makeAttempt(data.id, given, right, mistake?.id);
  }

  function fold(name) {
    const text = rendered("div", data[name], { class: "wb-prose wb-note", "data-part": name });
    const toggle = button(words[name], flip, { name });
    function flip() {
      reveal(text.hidden);
      if (name === "solution" && !text.hidden) onSolution?.();
    }
    function reveal(open) {
      text.hidden = !open;
      toggle.setAttribute("aria-expanded", open);
    }
    reveal(false);
    return { text, toggle, reveal };
  }
  const [clue, solution] = ["hint", "solution"].map(fold);
  const toggles = [hint && clue.toggle, !once && solution.toggle, tools].filter(Boolean);
  const help = toggles.length > 0 && html("div", { class: "wb-switcher" }, toggles);

  function close() {
    for (const control of controls.querySelectorAll("button, input")) control.disabled = true;
    if (help) help.remove();
    clue.reveal(false);
    solution.reveal(true);
  }

  function choices() {
    const buttons = options.map(([key, markup]) =>
      button(rendered("span", markup), () => onAttempt(enter(key)), { value: key }),
    );
    function enter(key) {
      for (const node of buttons) node.setAttribute("aria-pressed", node.value === key);
      if (!options.some(([each]) => each === key)) return hush();
      if (key === answer) solution.reveal(true); // a guess may be right by luck, so the reason follows at once
      const mistake = mistakes.find((each) => each.answer === key);
      return mark(key, key === answer, mistake);
    }
    const group = { class: "wb-stack wb-options", role: "group", "aria-label": words.your_answer };
    return { controls: html("div", group, buttons), enter };
  }

  function answerBox() {
    const input = html("input", { type: "text", autocomplete: "off", maxlength: 40, oninput: hush });
    /** Returns the attempt, if the answer could be marked. */
    function enter(given) {
      input.value = given;
      if (!given) return hush();
      const outcome = classify(given, answer, mistakes);
      if (outcome === "right" || outcome === "unknown") return mark(given, outcome === "right");
      if (mistakes.includes(outcome)) return mark(given, false, outcome);
      tell("unattempted", words[outcome], false);
    }
    function submit(event) {
      event.preventDefault();
      const attempt = input.value.trim() ? enter(input.value) : tell("unattempted", words.unreadable);
      if (attempt) onAttempt(attempt);
    }
    const controls = html(
      "form",
      { class: "wb-answer", onsubmit: submit },
      html("label", {}, words.your_answer, input),
      button(words.check, null, { type: "submit" }),
      html("span", { class: "wb-muted" }, words.forms),
    );
    return { controls, enter };
  }

  function tellVerdict(verdict) {
    if (!verdict) return hush();
    const { status, reason } = verdict;
    const unchecked = status === "unattempted" && !["unattempted", "symptom"].includes(reason);
    tell(status, wordVerdict(ui, mistakes, verdict), unchecked ? words.unchecked : undefined);
  }

  function coding() {
    if (editor) return editor(tellVerdict);
    tellVerdict(data.verdict);
    return {};
  }

  const { controls, enter, restore } = { choice: choices, number: answerBox, function: coding }[kind]();
  const question = posed && rendered("div", data.question, { "data-part": "question" });
  const parts = [question, controls, feedback, help, clue.text, solution.text];
  return {
    node: html("div", { class: "wb-question", "data-question": data.id }, parts),
    focus: () => (controls ?? help).querySelector("input, textarea, button").focus({ preventScroll: true }),
    close,
    restore(line) {
      if (!line) for (const each of [clue, solution]) each.reveal(false);
      if (restore) restore(line);
      else enter(String(line?.fields.given ?? ""));
    },
  };
}
