import { defineView, show } from "../kit/view.js";
import { drawQuestion } from "./question.js";

export default defineView((ui) => {
  // The notebook has the question in the cell above.
  const { node } = drawQuestion(ui.data, { posed: false, onOutcome: ({ status }) => ui.set({ status }) });
  ui.root.dataset.exercise = ui.data.id;
  show(ui.root, node);
  return () => {};
});
