import { button } from "../kit/controls.js";
import { meter } from "../kit/counts.js";
import { defineView, html, show } from "../kit/view.js";
import { isOnSite, openJournal } from "./journal.js";
import { isAttempt } from "./lines.js";
import { pageLink } from "./links.js";
import { missesIn, subjectOf } from "./misses.js";
import { marksOf, nextPlace } from "./standing.js";
import { transfer } from "./transfer.js";

const SIGNS = { done: "✓", wrong: "✗", open: "○", code: "◇" };

export default defineView((ui) => {
  const { steps, others, words } = ui.data;
  const journal = openJournal(ui);
  const reviewable = new Set([...steps.map(({ id }) => id), ...others].map(subjectOf));
  const lacksPython = isOnSite(ui) && !ui.judge;
  const canDo = (step) => !(step.is_code && lacksPython);

  function lessonRow(lesson, marks) {
    const own = steps.filter((step) => step.lesson === lesson);
    const done = own.filter((step) => marks.get(step) === "done").length;
    function sign(step) {
      const mark = marks.get(step) === "open" && !canDo(step) ? "code" : marks.get(step);
      const title = step.number ? words.exercise.replace("{n}", step.number) : words.guess;
      return html("span", { class: `wb-step-${mark}`, title }, SIGNS[mark]);
    }
    return html(
      "div",
      { class: "wb-progress-row", "data-lesson": lesson },
      pageLink(lesson, "", words[lesson]),
      html("span", { class: "wb-steps", "aria-hidden": "true" }, own.map(sign)),
      html("b", { "data-stat": lesson }, `${done}/${own.length}`),
    );
  }

  function standing(lines) {
    const place = nextPlace(steps, lines, canDo);
    const onward = (key) =>
      pageLink(...place, ui.say(key, { lesson: words[place[0]] }), { "data-stat": "onward" });
    if (!lines.some(isAttempt)) return html("b", {}, onward("begin"));
    const marks = marksOf(steps, lines);
    const done = [...marks.values()].filter((mark) => mark === "done").length;
    const finish = ui.say(done < steps.length ? "finished_site" : "finished", { n: steps.length - done });
    const misses = [...missesIn(lines).keys()].filter((subject) => reviewable.has(subject)).length;
    return [
      place
        ? html("b", {}, onward("onward"))
        : html("b", { class: "wb-note", "data-stat": "finish" }, finish),
      html(
        "div",
        { class: "wb-row" },
        html("span", { "data-stat": "total" }, ui.say("total", { done, n: steps.length })),
        misses > 0 && pageLink("review", "", ui.say("review", { n: misses }), { "data-stat": "misses" }),
      ),
      meter(done / steps.length),
      html(
        "div",
        {},
        [...new Set(steps.map(({ lesson }) => lesson))].map((lesson) => lessonRow(lesson, marks)),
      ),
      html("p", { class: "wb-muted" }, ui.say("key"), lacksPython && ` · ${ui.say("key_code")}`),
    ];
  }

  const table = html("div", { class: "wb-stack" });
  const where = html("p", { class: "wb-muted" });
  const torn = html("p", { class: "wb-muted", "data-stat": "torn" });
  const { save, load, outcome } = transfer(ui, journal);
  const saving = button(ui.say("save"), save, { name: "save" });
  show(
    ui.root,
    table,
    html("div", { class: "wb-switcher" }, saving, load),
    outcome,
    where,
    torn,
    journal.warning,
  );

  let drawn;
  return () => {
    const [lines, kept] = [journal.lines(), ui.get("_kept")];
    // Not at every redraw: a link that is replaced between the press and the release takes no click.
    if (drawn !== lines.length) show(table, standing(lines));
    drawn = lines.length;
    saving.disabled = !lines.length;
    where.hidden = kept !== "file" && kept !== "browser";
    if (!where.hidden) where.textContent = ui.say(`where_${kept}`);
    torn.hidden = !ui.get("_torn");
    torn.textContent = ui.say("torn", { n: ui.get("_torn") });
  };
});
