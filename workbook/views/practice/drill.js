import { button, switcher } from "../kit/controls.js";
import { defineView, html, show } from "../kit/view.js";
import { isRight, record } from "./attempts.js";
import { drawQuestion } from "./question.js";

export default defineView((ui) => {
  const table = html("div");
  const tally = html("span", { class: "wb-muted", "data-stat": "tally" });
  // Each kind keeps its problem as the learner left it, so that none is answered twice.
  const posed = new Map();

  function onAttempt(attempt) {
    record(ui, attempt);
    another.focus({ preventScroll: true });
  }

  function current() {
    const kind = ui.get("kind");
    const turn = ui.get("_turns")[kind];
    if (posed.get(kind)?.turn !== turn) {
      const hand = ui.get("_hands")[kind];
      posed.set(kind, { turn, ...drawQuestion(hand[turn % hand.length], { once: true, onAttempt }) });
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
    const attempts = ui.get("_attempts");
    tally.textContent = ui.say("tally", {
      correct: attempts.filter(isRight).length,
      answered: attempts.length,
    });
    tally.hidden = !attempts.length;
  }

  show(
    ui.root,
    switcher(ui, "kind", ui.say("kind"), (kind) => ui.say(`kind_${kind}`)),
    table,
    html("div", { class: "wb-row" }, another, tally),
  );
  return draw;
});
