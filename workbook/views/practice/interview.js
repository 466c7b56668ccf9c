import { button } from "../kit/controls.js";
import { meter } from "../kit/counts.js";
import { defineView, html, show } from "../kit/view.js";
import { makeClock, minutes } from "./clock.js";
import { deal, dealAgain } from "./paper.js";
import { drawQuestion, rendered } from "./question.js";
import { chooser, drawAnswer, folded, lessonLink, levelName } from "./spoken.js";

const LENGTHS = [5, 10, 20, 30];

export default defineView((ui) => {
  const { spoken, sums, seconds, seed, words, choices } = ui.data;
  const items = new Map([...spoken, ...sums].map((item) => [item.id, item]));
  const allowance = (item) => (item.family ? seconds.sums : seconds.spoken);
  const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
  const paper = () => ui.get("_rounds").at(-1);
  const clock = makeClock(ui);

  const action = (name, onclick, main = false) =>
    button(ui.say(name), onclick, { name, class: main ? "wb-button wb-main" : "wb-button" });
  const actions = (...buttons) => html("div", { class: "wb-switcher" }, buttons);
  const seedNote = (n) =>
    html("span", { class: "wb-muted", "data-stat": "seed" }, ui.say("seed", { seed, n }));

  /** The focus must stay inside the view: outside it, JupyterLab takes keys as commands. */
  let moved = false;
  function go(traits) {
    moved = true;
    ui.root.focus({ preventScroll: true });
    ui.set(traits);
  }
  const begin = (dealt) =>
    go({ _rounds: [...ui.get("_rounds"), dealt.map(({ id }) => id)], _marks: [], _stage: "asking" });

  const lengths = html("div", { class: "wb-switcher", role: "group", "aria-label": ui.say("length") });
  const plan = html("div", { class: "wb-note", role: "status", "data-stat": "plan" });
  const start = action("start", () => begin(deal(ui)), true);
  const footer = html("span");
  const choosing = [
    chooser(ui, "topics"),
    chooser(ui, "levels"),
    lengths,
    plan,
    html("div", { class: "wb-row" }, start, footer),
  ];

  function drawPlan() {
    const length = ui.get("length");
    const offer = (n) =>
      button(n, () => ui.set({ length: n }), {
        name: "length",
        value: n,
        "aria-pressed": n === length,
        "data-key": `length-${n}`,
      });
    const offered = [...new Set([...LENGTHS, length])].sort((a, b) => a - b);
    show(lengths, html("span", {}, ui.say("length")), offered.map(offer));
    const dealt = deal(ui);
    const calculations = dealt.filter((item) => item.family).length;
    const time = total(dealt.map(allowance)) / 60;
    show(
      plan,
      html(
        "p",
        {},
        ui.say("plan", { spoken: dealt.length - calculations, sums: calculations, minutes: time }),
      ),
      dealt.length < length && html("p", {}, ui.say("short")),
    );
    show(footer, seedNote(ui.get("_rounds").length + 1));
  }

  /** One question. Its mark is kept once it is known, and goes into the traits on leaving. */
  function asking() {
    const marks = ui.get("_marks");
    const item = items.get(paper()[marks.length]);
    let right;
    function leave(early = false) {
      const taken = clock.stop();
      const _marks = right === undefined ? marks : [...marks, { id: item.id, right, seconds: taken }];
      if (!_marks.length) return go({ _rounds: ui.get("_rounds").slice(0, -1), _stage: "choosing" });
      go({ _marks, _stage: early || _marks.length === paper().length ? "done" : "asking" });
    }
    const controls = html("div", { class: "wb-stack" });
    function settle(outcome) {
      clock.stop();
      right = outcome;
      const next = action("next", () => leave(), true);
      show(controls, actions(next));
      next.focus({ preventScroll: true });
    }
    function mark(outcome) {
      right = outcome;
      leave();
    }
    const { node, focus } = item.family
      ? askSum(item, controls, settle)
      : askAloud(item, controls, settle, mark);
    const kind = item.family ? ui.say("calculation") : levelName(ui, item.level);
    const progress = ui.say("progress", { i: marks.length + 1, n: paper().length });
    const heading = html(
      "div",
      { class: "wb-mock-bar" },
      html(
        "span",
        {},
        html("b", { "data-stat": "progress" }, progress),
        [words[item.topic], kind].map((tag) => html("span", { class: "wb-tag" }, tag)),
      ),
      clock.caption,
    );
    const stop = action("stop", () => leave(true));
    clock.start(allowance(item));
    return {
      parts: [heading, clock.bar, node, html("div", { class: "wb-mock-bar" }, controls, stop)],
      focus,
    };
  }

  function askSum(item, controls, settle) {
    const onOutcome = ({ status }) => status !== "unattempted" && settle(status === "right");
    const question = drawQuestion(item, { once: true, hint: false, onOutcome });
    function pass() {
      question.close();
      settle(false);
    }
    show(controls, actions(action("pass", pass)));
    return question;
  }

  function askAloud(item, controls, settle, mark) {
    const posed = rendered("p", item.question);
    posed.classList.add("wb-posed");
    posed.id = `wb-posed-${item.id}`;
    const below = html("div", { class: "wb-stack", tabindex: -1 });
    show(below, html("p", { class: "wb-muted" }, ui.say("aloud")));
    function reveal() {
      clock.stop();
      show(below, drawAnswer(ui, item), html("p", {}, ui.say("judge")));
      // Not on a button: a second press of Enter must not award a mark.
      below.focus({ preventScroll: true });
      const marking = [action("had_it", () => mark(true)), action("missed_it", () => mark(false))];
      show(controls, actions(marking));
    }
    function pass() {
      show(below, drawAnswer(ui, item));
      settle(false);
    }
    const answered = action("reveal", reveal, true);
    answered.setAttribute("aria-describedby", posed.id);
    show(controls, actions(answered, action("pass", pass)));
    return {
      node: html("div", { class: "wb-question", "data-question": item.id }, posed, below),
      focus: () => answered.focus({ preventScroll: true }),
    };
  }

  function topicRow(topic, marks) {
    const right = marks.filter((mark) => mark.right).length;
    return [
      html("span", {}, words[topic]),
      meter(right / marks.length),
      html("b", { "data-stat": topic }, `${right}/${marks.length}`),
    ];
  }

  function missRow(item) {
    if (!item.family) return folded(item.id, rendered("span", item.question), () => drawAnswer(ui, item));
    return folded(item.id, `${ui.say("calculation")} · ${item.name}`, () =>
      [item.question, item.solution].map((markup) => rendered("div", markup)),
    );
  }

  function done() {
    const marks = ui.get("_marks").map((mark) => ({ ...mark, item: items.get(mark.id) }));
    const misses = marks.filter((mark) => !mark.right).map((mark) => mark.item);
    const score = ui.say("result", { right: marks.length - misses.length, n: marks.length });
    const heading = html("b", { class: "wb-posed", "data-stat": "result", tabindex: -1 }, score);
    const late = marks.filter((mark) => mark.seconds > allowance(mark.item)).length;
    const time = minutes(total(marks.map((mark) => mark.seconds)));
    const unasked = paper().length - marks.length;
    const byTopic = choices.topics
      .map((topic) => [topic, marks.filter((mark) => mark.item.topic === topic)])
      .filter(([, own]) => own.length);
    const byLesson = [...new Set(misses.map((item) => item.lesson))]
      .sort()
      .map((lesson) =>
        html(
          "section",
          {},
          html("p", { class: "wb-mock-lesson" }, lessonLink(ui, lesson)),
          misses.filter((item) => item.lesson === lesson).map(missRow),
        ),
      );
    const parts = [
      html("div", { class: "wb-mock-bar" }, heading, seedNote(ui.get("_rounds").length)),
      html("p", { class: "wb-muted", "data-stat": "time" }, ui.say("time", { time, late })),
      unasked > 0 && html("p", { class: "wb-muted" }, ui.say("unasked", { n: unasked })),
      html(
        "div",
        { class: "wb-mock-topics" },
        byTopic.map(([topic, own]) => topicRow(topic, own)),
      ),
      misses.length ? [html("b", {}, ui.say("misses")), byLesson] : html("p", {}, ui.say("clean")),
      actions(
        misses.length > 0 && action("again", () => begin(dealAgain(ui, misses)), true),
        action("fresh", () => go({ _stage: "choosing" }), !misses.length),
      ),
    ];
    return { parts, focus: () => heading.focus({ preventScroll: true }) };
  }

  const screens = {
    choosing: () => ({ parts: choosing, focus: () => start.focus({ preventScroll: true }) }),
    asking,
    done,
  };
  ui.root.tabIndex = -1;
  // A screen is drawn once, so that resizing loses neither a half-typed answer nor the time.
  let drawn;
  return () => {
    const stage = ui.get("_stage");
    if (stage === "choosing") drawPlan();
    const now = [stage, ui.get("_rounds").length, ui.get("_marks").length].join();
    if (now === drawn) return;
    drawn = now;
    const { parts, focus } = screens[stage]();
    show(ui.root, parts);
    if (!moved) return;
    moved = false;
    focus();
    // All of the screen if it fits, and otherwise its top.
    for (const node of [ui.root, ui.root.firstChild]) node.scrollIntoView({ block: "nearest" });
  };
});
