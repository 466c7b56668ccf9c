import { defineView, show } from "../kit/view.js";
import { record } from "./attempts.js";
import { drawQuestion } from "./question.js";

export default defineView((ui) => {
  // The notebook has the question in the cell above.
  const { node } = drawQuestion(ui.data, { posed: false, onAttempt: (attempt) => record(ui, attempt) });
  ui.root.dataset.exercise = ui.data.id;
  show(ui.root, node);
  return () => {};
});
