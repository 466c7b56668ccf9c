import { lineKey, prChart, rocChart } from "./kit/chart.js";
import { button, draggable, steppable } from "./kit/controls.js";
import { chip, fraction, meter, share } from "./kit/counts.js";
import { patch, patchDrawing } from "./kit/patch.js";
import { restorable } from "./kit/restore.js";
import { caption, clamp, decimal, defineView, html, liveNote, range, svg } from "./kit/view.js";

const CONTENDERS = [
  { name: "A", trait: "above_a" },
  { name: "B", trait: "above_b" },
];
const LINEUP = { margin: 9, floor: 44, height: 62 };

const slotWidth = (ui) => (ui.width - 2 * LINEUP.margin) / (ui.data.negatives + 1);
const placeX = (ui, place) => ui.width - LINEUP.margin - (place + 0.5) * slotWidth(ui);

/** The counts at the threshold that just catches the positive. */
const caught = (ui, above) => ({ tp: 1, fp: above, fn: 0, tn: ui.data.negatives - above });

/** Every sample as a bar, the highest score on the right. Bars that reach the threshold are taller. */
function lineup(ui, above) {
  const { floor, height } = LINEUP;
  const thickness = 0.68 * slotWidth(ui);
  function bar(place) {
    const [role, tall] = place < above ? ["fp", 22] : place > above ? ["tn", 11] : ["tp", 30];
    const box = { x: placeX(ui, place) - thickness / 2, y: floor - tall, width: thickness, height: tall };
    return svg("rect", { class: `wb-one-bar wb-${role}`, "data-sample": role, ...box, rx: thickness / 3 });
  }
  const x = placeX(ui, above);
  return [
    range(ui.data.negatives + 1).map(bar),
    svg("circle", { class: "wb-one-knob", cx: x, cy: 10, r: 10 }),
    svg("path", { class: "wb-one-plus", d: `M${x - 5},10h10M${x},5v10` }),
    caption(0, height - 2, "start", ui.say("below", { n: ui.data.negatives - above })),
    caption(ui.width, height - 2, "end", ui.say("above_it", { n: above })),
  ];
}

const measure = (name, label, working, value) =>
  html(
    "div",
    {},
    html(
      "div",
      { class: "wb-one-sum" },
      html("b", {}, label),
      working,
      "=",
      html("b", { class: "wb-value", "data-stat": name }, decimal(value)),
    ),
    meter(value),
  );

/** One classifier's lasting part: its ranking, the ways to move the positive, and its two numbers. */
function contender(ui, { name, trait }, model) {
  const { negatives } = ui.data;
  const place = (above) => ui.set({ [trait]: clamp(above, 0, negatives) });
  const title = ui.say("classifier", { name });
  const strip = steppable(ui, svg("svg", { class: "wb-one-lineup" }), {
    label: title,
    last: () => negatives,
    step: () => negatives - ui.get(trait),
    caption: () => ui.say("above_it", { n: ui.get(trait) }),
    move: (step) => place(negatives - step),
  });
  draggable(strip, (x) => place(Math.round((placeX(ui, 0) - x) / slotWidth(ui))));
  const nudge = (sign, key, by) =>
    button(sign, () => place(ui.get(trait) + by), { name: key, "aria-label": ui.say(key, { name }) });
  const numbers = html("div", { class: "wb-panels wb-one-numbers" });

  ui.updates.push(() => {
    const above = ui.get(trait);
    const counts = caught(ui, above);
    const flagged = fraction(chip("tp", 1), [chip("tp", 1), "+", chip("fp", above)]);
    const pairs = fraction(ui.say("pairs_right", { n: counts.tn }), ui.say("pairs", { n: negatives }));
    patchDrawing(strip, ui.width, LINEUP.height, lineup(ui, above));
    patch(
      numbers,
      measure("auc", "AUC", pairs, ui.data.auc[above]),
      measure("precision", ui.say("precision"), flagged, share(ui, "precision", counts)),
    );
  });
  const nudges = [nudge("‹", "down", 1), nudge("›", "up", -1)];
  return html(
    "div",
    { class: `wb-one wb-one-${model}`, "data-classifier": name },
    html("div", { class: "wb-one-head" }, lineKey(model), html("b", {}, title), nudges),
    strip,
    numbers,
  );
}

function comparison(ui) {
  const [ahead, behind] = CONTENDERS.map(({ name, trait }) => ({ name, above: ui.get(trait) })).sort(
    (a, b) => a.above - b.above,
  );
  if (ahead.above === behind.above) return ui.say("level");
  return ui.say("ahead", {
    ahead: ahead.name,
    behind: behind.name,
    gap: decimal((behind.above - ahead.above) / ui.data.negatives, 2),
    times: Number(decimal((behind.above + 1) / (ahead.above + 1), 2)),
  });
}

export default defineView((ui) => {
  const [roc, pr] = [rocChart(ui), prChart(ui)];
  const story = liveNote();
  ui.root.append(
    html("p", { class: "wb-muted" }, ui.say("how")),
    ...CONTENDERS.map((each, model) => contender(ui, each, model)),
    html("div", { class: "wb-panels wb-one-charts" }, roc.node, pr.node),
    story,
  );
  restorable(ui, ["above_a", "above_b"]);

  return () => {
    const both = CONTENDERS.map(({ trait }) => caught(ui, ui.get(trait)));
    const curves = (chart, metric, corners) =>
      both.map((counts, model) => {
        const points = corners(share(ui, metric, counts));
        return [chart.area(points, model), chart.line(points, model)];
      });
    patch(
      roc.marks,
      curves(roc, "fpr", (fpr) => [
        [0, 0],
        [fpr, 0],
        [fpr, 1],
        [1, 1],
      ]),
    );
    patch(
      pr.marks,
      curves(pr, "precision", (precision) => [
        [0, precision],
        [1, precision],
      ]),
    );
    patch(story, comparison(ui));
  };
});
