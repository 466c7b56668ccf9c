import { button, switcher } from "../kit/controls.js";
import { defineView, html, show } from "../kit/view.js";
import { drawQuestion } from "./question.js";

export default defineView((ui) => {
  const table = html("div");
  const tally = html("span", { class: "wb-muted", "data-stat": "tally" });
  // Each kind keeps its problem as the learner left it, so that none is answered twice.
  const posed = new Map();

  function onOutcome({ status }) {
    if (status === "unattempted") return;
    ui.set({ answered: ui.get("answered") + 1, correct: ui.get("correct") + Number(status === "right") });
    another.focus({ preventScroll: true });
  }

  function current() {
    const kind = ui.get("kind");
    const turn = ui.get("_turns")[kind];
    if (posed.get(kind)?.turn !== turn) {
      const hand = ui.get("_hands")[kind];
      posed.set(kind, { turn, ...drawQuestion(hand[turn % hand.length], { once: true, onOutcome }) });
    }
    return posed.get(kind);
  }

  function next() {
    ui.set({ _turns: { ...ui.get("_turns"), [ui.get("kind")]: current().turn + 1 } });
    draw();
    current().focus();
  }
  const another = button(ui.say("another"), next, { name: "another" });

  function draw() {
    const { node } = current();
    if (table.firstChild !== node) show(table, node);
    tally.textContent = ui.say("tally", { correct: ui.get("correct"), answered: ui.get("answered") });
    tally.hidden = !ui.get("answered");
  }

  show(
    ui.root,
    switcher(ui, "kind", ui.say("kind"), (kind) => ui.say(`kind_${kind}`)),
    table,
    html("div", { class: "wb-row" }, another, tally),
  );
  return draw;
});
