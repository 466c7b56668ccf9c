import { defineView, html, show } from "../kit/view.js";
import { rendered } from "./prose.js";
import { chooser, drawAnswer, folded, isChosen, lessonLink, levelName } from "./spoken.js";

export default defineView((ui) => {
  const { questions, words } = ui.data;

  const row = (question) =>
    folded(
      question.id,
      [rendered("span", question.question), html("span", { class: "wb-tag" }, levelName(ui, question.level))],
      () => [
        drawAnswer(ui, question),
        html("p", { class: "wb-muted" }, words.reread, " ", lessonLink(ui, question.lesson)),
      ],
    );
  // Rows are hidden rather than redrawn, so that an open answer stays open.
  const rows = new Map(questions.map((question) => [question, row(question)]));
  const sections = ui.options.topics.map((topic) =>
    html(
      "section",
      { "aria-label": words[topic] },
      html("p", { class: "wb-strong wb-topic" }, words[topic]),
      questions.filter((question) => question.topic === topic).map((question) => rows.get(question)),
    ),
  );
  const count = html("p", { class: "wb-muted", "data-stat": "count", role: "status" });
  show(ui.root, chooser(ui, "topics"), chooser(ui, "levels"), count, sections);

  return () => {
    for (const [question, node] of rows) node.hidden = !isChosen(ui, question);
    for (const section of sections) section.hidden = !section.querySelector(".wb-fold:not([hidden])");
    count.textContent = ui.say("count", { n: questions.filter((each) => isChosen(ui, each)).length });
  };
});
