import { button, draggable, pointIn } from "./kit/controls.js";
import { fraction, stat } from "./kit/counts.js";
import { patch } from "./kit/patch.js";
import { restorable } from "./kit/restore.js";
import { clamp, decimal, defineView, html, liveNote, range, svg } from "./kit/view.js";

const SQUARE = { left: 36, top: 62, side: 270 };
const TILE_MOVES = { ArrowUp: [1, 0], ArrowDown: [-1, 0], ArrowRight: [0, 1], ArrowLeft: [0, -1] };

/** A tile whose bottom left corner is at x, y: full for a win, half full for a tie, and empty for a loss. */
function pairTile(kind, x, y, width, height) {
  const corners = { win: `h${width}v${-height}h${-width}z`, tie: `h${width}v${-height}z` }[kind];
  return [
    corners && svg("path", { class: "wb-pg-fill", d: `M${x},${y}${corners}` }),
    svg("rect", { class: "wb-pg-edge", x, y: y - height, width, height }),
  ];
}

/** Positives run upwards and negatives to the right, highest score first: the order of the walk. */
function pairSquare(ui) {
  const { scores, positives, negatives, tiles, stops } = ui.data;
  const { left, top, side } = SQUARE;
  const [width, height] = [side / negatives.length, side / positives.length];
  const x = (column) => left + column * width;
  const y = (row) => top + side - row * height;
  const [step, pair] = [ui.get("step"), ui.get("pair")];
  const here = stops[step];
  const line = (points) => points.map(({ tp, fp }) => `${x(fp)},${y(tp)}`).join(" ");

  const longest = Math.max(...scores.map((label) => label.length));
  const turned = 7 * longest + 4 > width;
  function score(at, chosen, transform, anchor) {
    const mood = chosen ? "wb-pg-chosen" : at < step ? "" : "wb-pg-ahead";
    const squeeze = anchor === "start" && scores[at].length > 5;
    const fit = squeeze ? { textLength: 36, lengthAdjust: "spacingAndGlyphs" } : {};
    return svg("text", { class: `${mood} wb-${anchor}`, transform, ...fit }, scores[at]);
  }
  const columnScore = (at, column) =>
    turned
      ? score(at, pair?.[1] === column, `translate(${x(column + 0.5) + 4} ${top - 7}) rotate(-90)`, "start")
      : score(at, pair?.[1] === column, `translate(${x(column + 0.5)} ${top - 11})`, "middle");
  const rowScore = (at, row) =>
    score(at, pair?.[0] === row, `translate(${left + side + 9} ${y(row + 0.5) + 4})`, "start");
  const title = (key, tx, ty, angle = 0) =>
    svg("text", { transform: `translate(${tx} ${ty}) rotate(${angle})` }, ui.say(key));
  const tick = (tx, ty, label) => svg("text", { class: "wb-tick", x: tx, y: ty }, label);
  const tile = (kind, row, column) =>
    svg(
      "g",
      { class: column < here.fp ? null : "wb-pg-faint", "data-tile": kind },
      pairTile(kind, x(column), y(row), width, height),
    );

  return [
    tiles.map((kinds, row) => kinds.map((kind, column) => tile(kind, row, column))),
    negatives.map(columnScore),
    positives.map(rowScore),
    title("negative_scores", left + side / 2, turned ? 12 : 30),
    title("positive_scores", left + side + 52, top + side / 2, 90),
    title("fpr", left + side / 2, top + side + 22),
    title("tpr", left - 16, top + side / 2, -90),
    tick(left - 12, top + side + 16, "0"),
    tick(left - 12, top + 4, "1"),
    tick(left + side, top + side + 16, "1"),
    pair && [
      svg("path", {
        class: "wb-pg-sight",
        d: `M${x(pair[1] + 0.5)},${y(pair[0] + 1)}V${top}M${x(pair[1] + 1)},${y(pair[0] + 0.5)}H${left + side}`,
      }),
      svg("rect", { class: "wb-pg-cursor", x: x(pair[1]), y: y(pair[0] + 1), width, height }),
    ],
    svg("polyline", { class: "wb-pg-walk", points: line(stops.slice(0, step + 1)) }),
    svg("circle", { class: "wb-pg-walker", cx: x(here.fp), cy: y(here.tp), r: 7 }),
  ];
}

/** How many positives and negatives the walk meets at a step. */
function stride(ui, step) {
  const [from, to] = ui.data.stops.slice(step - 1, step + 1);
  return { up: to.tp - from.tp, right: to.fp - from.fp, score: ui.data.scores[step - 1] };
}

function strideStory(ui, step) {
  if (!step) return ui.say("start");
  const move = stride(ui, step);
  return ui.say(move.up && move.right ? "diagonal" : move.up ? "up" : "right", move);
}

export default defineView((ui) => {
  const { scores, positives, negatives, tiles, stops } = ui.data;
  const { left, top, side } = SQUARE;
  const square = svg("svg", {
    class: "wb-pg-square",
    viewBox: `0 0 ${left + side + 66} ${top + side + 28}`,
    role: "application",
    tabindex: 0,
    "aria-label": `${ui.say("roc_curve")}. ${ui.say("how")}`,
  });
  function choose(row, column) {
    const pair = [clamp(row, 0, positives.length - 1), clamp(column, 0, negatives.length - 1)];
    if (String(pair) !== String(ui.get("pair"))) ui.set({ pair });
  }
  function pointAt(x, y) {
    const [up, along] = [1 - (y - top) / side, (x - left) / side];
    if (Math.min(up, along) < 0 || Math.max(up, along) > 1) return;
    choose(Math.floor(up * positives.length), Math.floor(along * negatives.length));
  }
  draggable(square, pointAt);
  square.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") pointAt(...pointIn(square, event));
  });
  square.addEventListener("keydown", (event) => {
    const [move, pair] = [TILE_MOVES[event.key], ui.get("pair")];
    if (!move) return;
    event.preventDefault();
    if (pair) choose(pair[0] + move[0], pair[1] + move[1]);
    else choose(0, 0);
  });

  // The buttons stay enabled at the ends of the walk, or they would drop the keyboard's focus.
  const walk = (name, target) =>
    button(ui.say(name), () => ui.set({ step: clamp(target(ui.get("step")), 0, scores.length) }), { name });
  const strides = range(scores.length).map((i) => {
    const { up, right, score } = stride(ui, i + 1);
    const arrow = up && right ? "↗" : up ? "↑" : "→";
    const label = [
      html("b", {}, arrow, !(up && right) && up + right > 1 && html("sub", {}, up + right)),
      score,
    ];
    const attributes = { name: "step", value: i + 1, "aria-label": strideStory(ui, i + 1) };
    return button(label, () => ui.set({ step: i + 1 }), attributes);
  });
  const [story, meeting] = range(2).map(() => liveNote());
  const [rates, tally] = [html("div", { class: "wb-row" }), html("div", { class: "wb-pg-tally" })];
  const sum = html("div", { class: "wb-formula" });
  const walking = html(
    "div",
    { class: "wb-row wb-pg-controls" },
    html(
      "div",
      { class: "wb-switcher" },
      walk("next", (step) => step + 1),
      walk("back", (step) => step - 1),
      walk("reset", () => 0),
    ),
    html("div", { class: "wb-pg-strides", role: "group", "aria-label": ui.say("score") }, strides),
  );
  const panel = html("div", { class: "wb-stack" }, story, rates, meeting, tally, sum);
  ui.root.append(walking, html("div", { class: "wb-panels wb-pg-panels" }, square, panel));
  restorable(ui, ["step", "pair"]);

  return () => {
    const [step, pair] = [ui.get("step"), ui.get("pair")];
    const here = stops[step];
    patch(square, pairSquare(ui));
    for (const [i, node] of strides.entries()) node.setAttribute("aria-pressed", i < step);
    patch(story, strideStory(ui, step));
    const met = pair && { positive: scores[positives[pair[0]]], negative: scores[negatives[pair[1]]] };
    patch(meeting, pair ? ui.say(`meet_${tiles[pair[0]][pair[1]]}`, met) : ui.say("how"));
    patch(
      rates,
      stat("tpr", "TPR", `${here.tp}/${positives.length}`),
      stat("fpr", "FPR", `${here.fp}/${negatives.length}`),
    );
    const key = (kind) => svg("svg", { width: 18, height: 18 }, pairTile(kind, 1, 17, 16, 16));
    patch(
      tally,
      ["win", "tie", "loss"].map((kind) => html("span", {}, key(kind), stat(kind, ui.say(kind), here[kind]))),
    );
    patch(
      sum,
      html("b", {}, here.fp === negatives.length ? "AUC" : ui.say("so_far")),
      fraction(`${here.win} + ½ × ${here.tie}`, `${positives.length} × ${negatives.length}`),
      "=",
      html("b", { class: "wb-value", "data-stat": "area" }, decimal(here.area)),
    );
  };
});
