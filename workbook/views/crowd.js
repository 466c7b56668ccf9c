import { stepSlider } from "./kit/controls.js";
import { chip, formula, share, stat } from "./kit/counts.js";
import { patch } from "./kit/patch.js";
import { restorable } from "./kit/restore.js";
import { clamp, decimal, defineView, html, liveNote, nearest, svg, whole } from "./kit/view.js";

const RATES = ["prevalence", "sensitivity", "specificity"];
const ABREAST = 100;
/** The height that a panel's title and its two headings take, gaps included. */
const HEADINGS = 96;

/** The outline of the first `n` places of a grid that fills row by row. */
function firstPlaces(n, { columns, w, h }) {
  const rows = Math.floor(n / columns);
  return `M0,0H${columns * w}V${rows * h}H${(n % columns) * w}v${h}H0z`;
}

/** Groups of people, one after another. Each is a single path, filled with a pattern of one person. */
function block(groups, grid, draw) {
  const { columns, w, h } = grid;
  const tile = { width: w, height: h, patternUnits: "userSpaceOnUse" };
  let placed = 0;
  const shapes = Object.entries(groups).map(([role, n]) => {
    const id = `wb-crowd-${Math.random().toString(36).slice(2)}`; // ids are shared by the whole page
    const d = firstPlaces(placed, grid) + firstPlaces(placed + n, grid);
    placed += n;
    return [
      svg("pattern", { id, class: `wb-${role}`, ...tile }, draw(role)),
      svg("path", { d, fill: `url(#${id})`, "fill-rule": "evenodd", "data-people": role }),
    ];
  });
  const height = Math.ceil(placed / columns) * h;
  return svg("svg", { width: columns * w, height, "aria-hidden": true }, shapes);
}

/** One of the whole crowd: a large speck for a positive result and a small one for a negative. */
function speck(role, pitch) {
  const side = Math.max(1, pitch - (role === "tp" || role === "fp" ? 1 : 2));
  return svg("rect", { class: "wb-crowd-speck", width: side, height: side });
}

/** One of the positives, close up: solid if ill and hollow if healthy. */
const person = ({ w, h }) =>
  svg(
    "g",
    { class: "wb-crowd-person", transform: `scale(${w / 10} ${h / 14})` },
    svg("circle", { cx: 5, cy: 3.4, r: 2.2 }),
    svg("path", { d: "M1.5,12.4V10a3.5,3 0 0 1 7,0v2.4z" }),
  );

/** The grid with the largest places in which every group fits, each starting on a new row. */
function closeUp(groups, width, height) {
  for (let w = 40; ; w--) {
    const grid = { columns: Math.max(1, Math.floor(width / w)), w, h: Math.round(1.4 * w) };
    const rows = groups.reduce((sum, n) => sum + Math.ceil(n / grid.columns), 0);
    if (rows * grid.h <= height || w === 1) return grid;
  }
}

export default defineView((ui) => {
  // A value from Python arrives just before the table that has a stop for it.
  const stopOf = (rate) => nearest(ui.get("_table")[rate], (stop) => Math.abs(stop - ui.get(rate)));
  const sliders = RATES.map((rate) =>
    stepSlider(ui, {
      name: rate,
      label: ui.say(rate),
      last: () => ui.get("_table")[rate].length - 1,
      step: () => stopOf(rate),
      caption: () => `${Number(decimal(100 * ui.get(rate), 3))}%`,
      move: (step) => ui.set({ [rate]: ui.get("_table")[rate][step] }),
    }),
  );
  const working = html("div", { class: "wb-crowd-working" });
  const [everyone, positives] = ["everyone", "positives"].map((name) =>
    html("div", { class: `wb-crowd-panel wb-crowd-${name}` }),
  );
  const pictures = html("div", { class: "wb-crowd-pictures" }, everyone, positives);
  const story = liveNote();
  ui.root.append(
    html("div", { class: "wb-panels wb-crowd-top" }, html("div", {}, sliders), working),
    story,
    pictures,
    html("p", { class: "wb-muted" }, ui.say("how")),
  );
  restorable(ui, RATES);

  const title = (name, n) => html("div", { class: "wb-crowd-title" }, stat(name, ui.say(name), whole(n)));
  const heading = (key, groups) =>
    html(
      "div",
      { class: "wb-crowd-heading" },
      html("span", {}, ui.say(key, { n: whole(Object.values(groups).reduce((sum, n) => sum + n)) })),
      Object.entries(groups).map(([role, n]) => chip(role, n)),
    );
  const section = (key, groups, grid, draw) => [heading(key, groups), block(groups, grid, draw)];

  return () => {
    const [prevalence, sensitivity, specificity] = RATES.map(stopOf);
    const [tp, fn] = ui.get("_table").ill[prevalence][sensitivity];
    const [fp, tn] = ui.get("_table").healthy[prevalence][specificity];
    const counts = { tp, fp, fn, tn };

    // Patterns are sharp only at a whole number of pixels.
    const beside = ui.width >= 600;
    const pitch = clamp(Math.floor((beside ? 0.56 * ui.width : ui.width) / ABREAST), 2, 4);
    const far = { columns: ABREAST, w: pitch, h: pitch };
    const height = (ui.data.people / ABREAST + 1) * pitch;
    const near = closeUp([tp, fp], beside ? ui.width - ABREAST * pitch - 24 : ui.width, height);
    pictures.style.gridTemplateColumns = beside ? `${ABREAST * pitch}px minmax(0, 1fr)` : "minmax(0, 1fr)";
    pictures.style.gridAutoRows = `${height + HEADINGS}px`;

    patch(
      everyone,
      title("everyone", ui.data.people),
      section("ill", { tp, fn }, far, (role) => speck(role, pitch)),
      section("healthy", { fp, tn }, far, (role) => speck(role, pitch)),
    );
    patch(
      positives,
      title("positives", tp + fp),
      section("ill", { tp }, near, () => person(near)),
      section("healthy", { fp }, near, () => person(near)),
    );
    patch(working, formula(ui, "precision", counts));
    const outcome = fp > tp ? "mostly_false" : fp ? "some_false" : tp ? "none_false" : "nobody";
    const percent = `${decimal(100 * share(ui, "precision", counts), 1)}%`;
    patch(story, ui.say(outcome, { n: whole(tp + fp), tp: whole(tp), percent }));
  };
});
