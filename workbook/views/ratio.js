import { prChart, rocChart } from "./kit/chart.js";
import { draggable, slider } from "./kit/controls.js";
import { chip, fraction, stat } from "./kit/counts.js";
import { patch } from "./kit/patch.js";
import { restorable } from "./kit/restore.js";
import { decimal, defineView, html, liveNote, nearest, range, svg, whole } from "./kit/view.js";

const BELLS = { width: 360, floor: 74, low: -3.2, high: 5.2, scale: 140 };
const CROWD = { width: 360, height: 120, top: 28, fewestRows: 5 };

/** Three decimals, or two figures where three decimals would show too little. */
const smallShare = (value) => (value < 0.01 ? value.toPrecision(2) : decimal(value));
/** An expected count, which need not be whole: 0.19, 8.5, 189. */
const amount = (value) => (value < 10 ? Number(value.toPrecision(2)) : Math.round(value));
const alarmsText = (alarms) => (alarms < 10 ? alarms.toPrecision(2) : whole(Math.round(alarms)));
const ratioText = (ratio) => `1:${whole(ratio)}`;
const bellX = (score) => (BELLS.width * (score - BELLS.low)) / (BELLS.high - BELLS.low);

/** How each class's scores are spread, shaded where they reach the threshold. */
function bells(ui, threshold) {
  const { floor, low, high, scale, width } = BELLS;
  const outline = (column, from) =>
    ui.data.bells
      .filter(([score]) => score > from - 1e-9 && score < high + 1e-9)
      .map((row) => `${bellX(row[0])},${floor - scale * row[column]}`)
      .join(" ");
  const cut = bellX(threshold);
  const bell = (role, column, centre, name) =>
    svg(
      "g",
      { class: `wb-${role}` },
      svg("polygon", { class: "wb-ratio-tail", points: `${cut},${floor} ${outline(column, threshold)}` }),
      svg("polyline", { class: "wb-ratio-bell", points: outline(column, low) }),
      svg("text", { x: bellX(centre), y: 10 }, ui.say(name)),
    );
  return [
    bell("tp", 1, 2, "positive"),
    bell("fp", 2, 0, "negative"),
    svg("path", { class: "wb-grid", d: `M0,${floor}H${width}` }),
    svg("path", { class: "wb-ratio-cut", d: `M${cut},15V${floor}` }),
    svg("circle", { class: "wb-ratio-knob", cx: cut, cy: floor, r: 5 }),
    range(6).map((i) => svg("text", { class: "wb-tick", x: bellX(i - 1), y: floor + 17 }, decimal(i - 1, 0))),
    svg("text", { class: "wb-tick wb-start", y: floor + 17 }, ui.say("score")),
  ];
}

/** One round hit and its square false alarms, all of one size. They shrink to fit the box. */
function crowd(ui, alarms) {
  const { width, height, top, fewestRows } = CROWD;
  const shape = width / height;
  const rows = Math.max(fewestRows, Math.ceil(Math.sqrt((alarms + 1) / shape)));
  const [columns, cell] = [rows * shape, height / rows];
  const side = 0.78 * cell;
  // A row of squares is one dashed line, so that thousands of them cost no more than a few dozen.
  const lines = range(Math.ceil((alarms + 1) / columns)).map((row) => {
    const first = row ? 0 : 1;
    const count = Math.min(columns, alarms + 1 - row * columns) - first;
    const length = Math.floor(count) * cell + (count % 1) * side;
    return `M${first * cell + (cell - side) / 2},${top + (row + 0.5) * cell}h${length}`;
  });
  const [cx, cy] = [cell / 2, top + cell / 2];
  const ring = Math.max(6, cell / 2);
  return [
    svg("rect", { class: "wb-ratio-box", x: -3, y: top - 3, width: width + 6, height: height + 6, rx: 5 }),
    svg("path", {
      class: "wb-ratio-alarms",
      d: lines.join(""),
      "stroke-width": side,
      "stroke-dasharray": `${side} ${cell - side}`,
    }),
    svg("circle", { class: "wb-ratio-hit", cx, cy, r: 0.42 * cell }),
    svg("circle", { class: "wb-ratio-pointer", cx, cy, r: ring }),
    svg("path", { class: "wb-ratio-pointer", d: `M${cx},${cy - ring}V10H20` }),
    svg("text", { class: "wb-start", x: 24, y: 14 }, ui.say("one_hit")),
    svg("rect", { class: "wb-ratio-swatch", x: width - 10, y: 5, width: 10, height: 10 }),
    svg(
      "text",
      { class: "wb-strong wb-end", x: width - 16, y: 14 },
      ui.say("alarms", { n: alarmsText(alarms) }),
    ),
  ];
}

const worked = (name, label, above, below, value) =>
  html(
    "div",
    { class: "wb-ratio-sum" },
    html("b", {}, label),
    fraction(above, below),
    html("span", { class: "wb-value" }, "≈ ", html("b", { "data-stat": name }, value)),
  );

export default defineView((ui) => {
  const thresholds = ui.options.threshold;
  const table = () => ui.data.ratios[ui.options.ratio.indexOf(ui.get("ratio"))];
  const choose = (items, distance) => ui.set({ threshold: thresholds[nearest(items, distance)] });

  const [roc, pr] = [rocChart(ui), prChart(ui)];
  const picture = (viewBox, label) =>
    svg("svg", { class: "wb-ratio-picture", viewBox, role: "img", "aria-label": label });
  const spread = picture("0 0 360 94", ui.say("bells"));
  const haystack = picture("-6 0 372 152", ui.say("per_hit"));
  const cut = slider(ui, "threshold", ui.say("threshold"), (value) => decimal(value, 1));
  draggable(spread, (x) => choose(thresholds, (threshold) => Math.abs(bellX(threshold) - x)), cut);
  draggable(
    roc.node,
    (x, y) => choose(table().points, ({ fpr, tpr }) => Math.hypot(roc.x(fpr) - x, roc.y(tpr) - y)),
    cut,
  );
  draggable(pr.node, (x) => choose(table().points, ({ tpr }) => Math.abs(pr.x(tpr) - x)), cut);

  const [rocNumbers, prNumbers] = range(2).map(() => html("div", { class: "wb-ratio-numbers" }));
  const sums = html("div", { class: "wb-stack" });
  const story = liveNote();
  const panels = (...children) => html("div", { class: "wb-panels" }, children);
  ui.root.append(
    panels(
      html(
        "div",
        { class: "wb-stack wb-ratio-controls" },
        slider(ui, "ratio", ui.say("ratio"), ratioText),
        cut,
      ),
      spread,
    ),
    panels(
      html("div", { class: "wb-ratio-curve" }, roc.node, rocNumbers),
      html("div", { class: "wb-ratio-curve" }, pr.node, prNumbers),
    ),
    panels(sums, haystack),
    story,
    html("p", { class: "wb-muted" }, ui.say("how")),
  );
  restorable(ui, ["ratio", "threshold"]);

  return () => {
    const { negatives, ap, baseline, points, pr: curve } = table();
    const { tpr, fpr, tp, fp, precision } = points[thresholds.indexOf(ui.get("threshold"))];
    patch(spread, bells(ui, ui.get("threshold")));
    patch(roc.marks, roc.area(ui.data.roc), roc.diagonal(), roc.line(ui.data.roc), roc.dot([fpr, tpr], 0, 7));
    patch(
      pr.marks,
      pr.area(curve),
      pr.level(baseline),
      svg("g", { class: "wb-ratio-ghost" }, pr.line(ui.data.ratios[0].pr)),
      pr.label([0.9, 0.92], ratioText(1)),
      pr.line(curve),
      pr.dot([tpr, precision], 0, 7),
    );
    patch(
      rocNumbers,
      stat("auc", "AUC", decimal(ui.data.auc)),
      stat("tpr", "TPR", smallShare(tpr)),
      stat("fpr", "FPR", smallShare(fpr)),
    );
    patch(
      prNumbers,
      stat("ap", "AP", decimal(ap)),
      stat("baseline", `┈ ${ui.say("baseline")}`, smallShare(baseline)),
    );
    const [hits, alarms] = [() => chip("tp", amount(tp)), () => chip("fp", amount(fp))];
    patch(
      sums,
      worked("precision", ui.say("precision"), hits(), [hits(), "+", alarms()], smallShare(precision)),
      worked("per_hit", ui.say("per_hit"), alarms(), hits(), alarmsText(fp / tp)),
    );
    patch(haystack, crowd(ui, fp / tp));
    const counts = { positives: ui.data.positives, negatives, tp: amount(tp), fp: amount(fp) };
    const words = Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, whole(count)]));
    patch(story, ui.say(fp > tp ? "mostly_false" : "mostly_true", words));
  };
});
