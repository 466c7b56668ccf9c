import { button } from "../kit/controls.js";
import { defineView, html, show } from "../kit/view.js";
import { drawCoding } from "./coding.js";
import { isOnSite, openJournal } from "./journal.js";
import { isAttempt, standingAnswer } from "./lines.js";
import { pageLink } from "./links.js";
import { dayOf, habitsIn, missesIn, subjectOf } from "./misses.js";
import { rendered } from "./prose.js";
import { drawQuestion, feedbackBox } from "./question.js";
import { askAloud } from "./spoken.js";
import { watchStock } from "./stock.js";

export default defineView((ui) => {
  const { exercises, spoken, sums, words } = ui.data;
  const { card } = ui.shared;
  const stock = watchStock(ui);
  const journal = openJournal(ui);
  const subjects = new Map([...exercises, ...spoken, ...sums].map((item) => [subjectOf(item.id), item]));
  const names = new Map(ui.data.names.map(([id, name, lesson]) => [id, { name, lesson }]));
  const kindOf = (item) =>
    item.family ? `${words.calculation} · ${item.name}` : (item.name ?? ui.say("spoken"));
  // In a new tab on the site, so that the question stays.
  const reread = (lesson, exercise) => pageLink(lesson, exercise, words[lesson], { target: "_blank" });

  /** The subjects that have had their turn in this sitting, and the one on show. */
  const dealt = new Set();
  let current;

  function leastTried(kind) {
    const tried = journal.lines((line) => isAttempt(line) && subjectOf(line.id) === kind);
    const tries = ({ id }) => tried.filter((line) => line.id === id).length;
    return (stock().spare ?? sums)
      .filter(({ family }) => family === kind)
      .sort((a, b) => tries(a) - tries(b))[0];
  }

  /** Code is written in a cell of the notebook. Clearing the old answer lets the same code count again. */
  function askForCode(item, controls) {
    const below = html("div", { class: "wb-stack" });
    function rewrite() {
      journal.write({ id: item.id, status: "cleared" });
      const code = html("div", { class: "wb-prose wb-note" }, html("pre", {}, html("code", {}, item.cell)));
      show(below, html("p", {}, ui.say("paste")), code);
      show(controls);
      ui.root.focus({ preventScroll: true });
    }
    if (isOnSite(ui)) show(below, html("p", { class: "wb-muted" }, ui.say("needs_python")));
    const opener = !isOnSite(ui) && button(ui.say("rewrite"), rewrite, { name: "rewrite" });
    const node = html("div", { class: "wb-question" }, rendered("div", item.question), below);
    node.dataset.question = item.id;
    return { node, opener, focus: () => (opener || next).focus({ preventScroll: true }) };
  }

  function ask(item, controls, onAttempt) {
    if (item.options) return drawQuestion(ui, item, { once: true, onAttempt });
    if (!item.cell) return askAloud(ui, item, controls, { onAttempt });
    if (!ui.judge) return askForCode(item, controls);
    return drawQuestion(ui, item, {
      editor: (tell) => drawCoding(ui, item, { tell, onAttempt: journal.write, review: true }),
      onSolution: () => journal.write({ id: item.id, status: "opened" }),
    });
  }

  function pose(subject) {
    const item = subjects.get(subject).family ? leastTried(subject) : subjects.get(subject);
    const controls = html("div", { class: "wb-switcher" });
    function onAttempt(attempt) {
      next.focus({ preventScroll: true });
      show(controls);
      journal.write(attempt);
    }
    const { node, focus, opener } = ask(item, controls, onAttempt);
    show(controls, opener);
    const place = reread(item.lesson, exercises.includes(item) ? item.id : "");
    show(table, html("p", {}, place, html("span", { class: "wb-tag" }, kindOf(item))), node, controls);
    dealt.add(subject);
    const before = standingAnswer(journal.lines((line) => line.id === item.id));
    current = { subject, item, focus, before };
  }

  /** The focus must stay inside the view: outside it, JupyterLab takes keys as commands. */
  function turnTo(subject) {
    ui.root.focus({ preventScroll: true });
    current = undefined;
    if (subject) pose(subject);
    draw();
    current?.focus();
    count.scrollIntoView({ block: "nearest" });
  }

  function nameOf({ id, fields }) {
    const item = subjects.get(subjectOf(id));
    const own = item?.mistakes?.find((mistake) => mistake.id === fields.mistake);
    // An option's key means nothing outside its own exercise.
    if (own && own.id === own.answer)
      return { key: `${id} ${own.id}`, says: own.says, lesson: item.lesson, title: kindOf(item) };
    const { name, lesson } = names.get(fields.mistake) ?? {};
    return name && (lesson || item) && { key: fields.mistake, name, lesson: lesson || item.lesson };
  }

  const habitRow = ({ name, says, title, lesson, occasions }) =>
    html(
      "li",
      {},
      name ? html("p", {}, name) : rendered("div", says),
      html("p", { class: "wb-muted" }, [
        ui.say("times", { n: occasions.size }),
        " · ",
        reread(lesson, ""),
        title && ` · ${title}`,
      ]),
    );

  function missRow(subject, fresh) {
    const item = subjects.get(subject);
    const question = rendered("div", item.family ? "" : item.question);
    question.querySelector(".wb-second")?.remove();
    const label = [
      html("b", {}, `${item.lesson.slice(0, 2)} · ${kindOf(item)}`),
      html("span", { class: "wb-gist" }, question.textContent.trim()),
      fresh && html("span", { class: "wb-tag" }, ui.say("today")),
    ];
    return button(label, () => turnTo(subject), { class: "wb-button wb-miss", value: subject });
  }

  const count = html("p", { class: "wb-strong", "data-stat": "count" });
  const table = html("div", { class: "wb-stack" });
  const fate = html("div", { "data-stat": "fate" });
  const next = button("", () => turnTo(waiting), { name: "next" });
  const bar = html("div", { class: "wb-switcher" }, next);
  const lists = html("div", { class: "wb-stack" });
  ui.root.tabIndex = -1;
  show(ui.root, count, table, fate, bar, journal.warning, lists);

  let waiting;
  let listed;
  function draw() {
    const lines = journal.lines();
    const missed = new Map([...missesIn(lines)].filter(([subject]) => subjects.has(subject)));
    const isFresh = (subject) => missed.get(subject) >= dayOf(Date.now());
    const undealt = () => [...missed.keys()].find((subject) => !dealt.has(subject));
    if (!current && undealt()) pose(undealt());
    waiting = undealt();

    const fresh = [...missed.keys()].filter(isFresh).length;
    count.textContent = missed.size ? ui.say("count", { due: missed.size - fresh, fresh }) : ui.say("empty");
    bar.hidden = fate.hidden = !current;
    table.hidden = !current && !missed.size;
    if (current) drawFate(missed.has(current.subject), isFresh(current.subject));
    else show(table, html("p", { class: "wb-note" }, ui.say("through")));

    // Not at every redraw: a button that is replaced between the press and the release takes no click.
    if (listed === `${lines.length} ${fresh}`) return;
    listed = `${lines.length} ${fresh}`;
    const habits = habitsIn(lines, missed, nameOf);
    const section = (key, ...body) => html("section", { "data-part": key }, html("b", {}, ui.say(key)), body);
    const rows = [...missed.keys()].map((subject) => missRow(subject, isFresh(subject)));
    lists.hidden = !rows.length;
    show(
      lists,
      habits.length > 0 && section("habits", html("ul", {}, habits.map(habitRow))),
      section("list", rows),
    );
  }

  function drawFate(stays, fresh) {
    const { item, before } = current;
    const answer = standingAnswer(journal.lines((line) => line.id === item.id));
    const answered = answer && answer.key !== before?.key;
    next.textContent = ui.say(answered ? "next" : "skip");
    const note = !stays ? ui.say("left") : fresh && ui.say("fresh");
    // The other kinds show their own verdict.
    const verdict =
      answered &&
      !item.options &&
      !(item.cell && ui.judge) &&
      feedbackBox(answer.status, card[answer.status]);
    show(fate, verdict, note && html("p", { class: "wb-muted" }, note));
    fate.hidden = !fate.firstChild;
  }
  return draw;
});
