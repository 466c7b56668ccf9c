import { button } from "../kit/controls.js";
import { defineView, html, show } from "../kit/view.js";
import { record } from "./attempts.js";
import { openJournal } from "./journal.js";
import { standingAnswer } from "./lines.js";
import { drawQuestion, feedbackBox, rendered } from "./question.js";

export default defineView((ui) => {
  const { id, kind, verdict, mistakes, card: words } = ui.data;
  const journal = openJournal(ui);
  const answer = () => standingAnswer(journal.lines((line) => line.id === id));
  const clear = button(words.clear, startOver, { name: "clear" });
  let shown;

  // The notebook has the question in the cell above.
  const question = drawQuestion(ui, ui.data, {
    posed: false,
    tools: clear,
    onAttempt(attempt) {
      record(ui, attempt);
      journal.write(attempt);
      shown = answer();
    },
    // Reading the solution after a right answer is no miss.
    onSolution: () => answer()?.status !== "right" && journal.write({ id, status: "opened" }),
  });

  function startOver() {
    journal.write({ id, status: "cleared" });
    question.focus();
  }

  /** Under code that is still the starter, what was handed in on another day or in another language. */
  const earlier = html("div", { class: "wb-stack", "data-part": "earlier", hidden: "" });
  function showEarlier(line) {
    earlier.hidden = !line;
    if (!line) return;
    const mistake = mistakes.find((each) => each.id === line.fields.mistake);
    const source = html("pre", { tabindex: 0 }, html("code", {}, String(line.fields.given ?? "")));
    const body = [html("div", { class: "wb-prose" }, source), mistake && rendered("div", mistake.says)];
    show(earlier, html("b", {}, words.earlier), feedbackBox(line.status, words[line.status], body));
  }

  ui.root.dataset.exercise = id;
  const edited = verdict && html("p", { class: "wb-muted wb-edited" }, words.edited);
  show(ui.root, edited, question.node, earlier, journal.warning);

  return () => {
    const line = answer();
    const showsLine = kind !== "function" || verdict.status === "unattempted";
    clear.hidden = !(line && showsLine);
    if (!showsLine || line?.key === shown?.key) return;
    shown = line;
    if (kind === "function") showEarlier(line);
    else question.restore(line);
  };
});
