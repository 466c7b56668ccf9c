import { button } from "../kit/controls.js";
import { defineView, html, show } from "../kit/view.js";
import { record } from "./attempts.js";
import { drawCoding } from "./coding.js";
import { openJournal } from "./journal.js";
import { standingAnswer } from "./lines.js";
import { rendered } from "./prose.js";
import { drawQuestion, feedbackBox } from "./question.js";

export default defineView((ui) => {
  const { id, kind, verdict, mistakes } = ui.data;
  const words = ui.shared.card;
  const journal = openJournal(ui);
  // What was written in the review must not take the place of the lesson's own code.
  const isOwn = (line) => line.id === id && !(kind === "function" && line.fields.page === "review");
  const answer = () => standingAnswer(journal.lines(isOwn));
  const clear = button(words.clear, startOver, { name: "clear" });
  let [shown, coding] = [];

  function onAttempt(attempt) {
    // Handing in again the answer that is on show tells nothing about what was learnt.
    const rerun =
      (answer()?.fields.given === attempt.given && answer().status === attempt.status) || undefined;
    record(ui, attempt);
    journal.write({ ...attempt, rerun });
    shown = answer();
  }

  function editor(tell) {
    coding = drawCoding(ui, ui.data, { tell, onAttempt });
    return coding;
  }

  // The notebook has the question in the cell above.
  const question = drawQuestion(ui, ui.data, {
    posed: false,
    tools: clear,
    editor: ui.judge && editor,
    onAttempt,
    // Reading the solution after a right answer is no miss.
    onSolution: () => (answer() ?? verdict)?.status !== "right" && journal.write({ id, status: "opened" }),
  });

  function startOver() {
    if (answer()) journal.write({ id, status: "cleared" });
    coding?.reset();
    question.focus();
  }

  /** Under code that is still the starter, what was handed in on another day or in another language. */
  const earlier = html("div", { class: "wb-stack", "data-part": "earlier", hidden: "" });
  function showEarlier(line) {
    earlier.hidden = !line;
    if (!line) return;
    const mistake = mistakes.find((each) => each.id === line.fields.mistake);
    const source = html("pre", {}, html("code", {}, String(line.fields.given ?? "")));
    const body = [html("div", { class: "wb-prose" }, source), mistake && rendered("div", mistake.says)];
    show(earlier, html("b", {}, words.earlier), feedbackBox(line.status, words[line.status], body));
  }

  ui.root.dataset.exercise = id;
  const edited = verdict && html("p", { class: "wb-muted wb-edited" }, words.edited);
  show(ui.root, edited, question.node, earlier, journal.warning);

  return () => {
    const line = answer();
    const showsLine = kind !== "function" || verdict.status === "unattempted";
    clear.hidden = !(coding || (line && showsLine));
    if (!showsLine || line?.key === shown?.key) return;
    shown = line;
    if (kind === "function" && !coding) showEarlier(line);
    else question.restore(line);
  };
});
