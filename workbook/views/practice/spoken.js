// The pieces of a spoken question, for the question list and the mock interview.
import { button } from "../kit/controls.js";
import { html, show } from "../kit/view.js";
import { makeAttempt } from "./attempts.js";
import { pageLink } from "./links.js";
import { rendered } from "./prose.js";

export const levelName = (ui, level) => ui.data.words[`level_${level}`];

/** The chosen topics or levels. Choosing none is choosing all. */
export const chosen = (ui, trait) => (ui.get(trait).length ? ui.get(trait) : ui.options[trait]);

export const isChosen = (ui, { topic, level }) =>
  chosen(ui, "topics").includes(topic) && chosen(ui, "levels").includes(level);

/** "All", and a button that adds or removes each topic or level. */
export function chooser(ui, trait) {
  const { words } = ui.data;
  const picked = (value) => ui.get(trait).includes(value);
  const toggle = (value) =>
    ui.set({ [trait]: ui.options[trait].filter((each) => picked(each) !== (each === value)) });
  const all = button(words.all, () => ui.set({ [trait]: [] }), { name: trait, value: "all" });
  const buttons = ui.options[trait].map((value) =>
    button(trait === "levels" ? levelName(ui, value) : words[value], () => toggle(value), {
      name: trait,
      value,
    }),
  );
  ui.updates.push(() => {
    all.setAttribute("aria-pressed", !ui.get(trait).length);
    for (const [i, node] of buttons.entries())
      node.setAttribute("aria-pressed", picked(ui.options[trait][i]));
  });
  return html(
    "div",
    { class: "wb-switcher", role: "group", "aria-label": words[trait] },
    html("span", {}, words[trait]),
    all,
    buttons,
  );
}

/** A link to a lesson. It opens a new tab, so the interview is not lost. */
export const lessonLink = (ui, lesson) => pageLink(lesson, "", ui.data.words[lesson], { target: "_blank" });

/** The main point, the model answer, the wrong one, and the follow-up, whose own answer stays folded. */
export function drawAnswer(ui, question) {
  const { words } = ui.data;
  const part = (name, look, ...body) =>
    html("div", { class: `wb-feedback ${look}`, "data-part": name }, html("b", {}, words[name]), body);
  return html(
    "div",
    { class: "wb-stack" },
    html(
      "p",
      { "data-part": "point" },
      html("b", {}, words.point),
      ui.space,
      rendered("span", question.point),
    ),
    part("answer", "wb-right", rendered("p", question.answer)),
    part("wrong", "wb-wrong", rendered("p", question.wrong), rendered("p", question.why_wrong)),
    part(
      "follow_up",
      "wb-unattempted",
      html("details", {}, rendered("summary", question.follow_up), rendered("p", question.follow_up_answer)),
    ),
  );
}

/**
 * A question to answer aloud. Returns what `drawQuestion` does, and `opener`, the button that shows the answer
 * and puts the buttons for self-marking into `controls`.
 */
export function askAloud(ui, item, controls, { onAttempt, onReveal }) {
  const { words } = ui.data;
  const posed = rendered("p", item.question, { class: "wb-prose wb-posed", id: `wb-posed-${item.id}` });
  const below = html("div", { class: "wb-stack", tabindex: -1 });
  show(below, html("p", { class: "wb-muted" }, words.aloud));
  function reveal() {
    onReveal?.();
    show(below, drawAnswer(ui, item), html("p", {}, words.judge));
    // Not on a button: a second press of Enter must not award a mark.
    below.focus({ preventScroll: true });
    const mark = (name, right) =>
      button(words[name], () => onAttempt(makeAttempt(item.id, name, right)), { name });
    show(controls, html("div", { class: "wb-switcher" }, mark("had_it", true), mark("missed_it", false)));
  }
  const opener = button(words.reveal, reveal, { name: "reveal", class: "wb-button wb-main" });
  opener.setAttribute("aria-describedby", posed.id);
  return {
    node: html("div", { class: "wb-question", "data-question": item.id }, posed, below),
    focus: () => opener.focus({ preventScroll: true }),
    close: () => show(below, drawAnswer(ui, item)),
    opener,
  };
}

/** A question that opens to show `body()`. */
export function folded(id, title, body) {
  const fold = html("details", { class: "wb-fold", "data-question": id }, html("summary", {}, title));
  fold.addEventListener("toggle", () => fold.append(html("div", { class: "wb-stack" }, body())), {
    once: true,
  });
  return fold;
}
