import { lineKey, prChart, prSteps } from "./kit/chart.js";
import { draggable, stepSlider, switcher } from "./kit/controls.js";
import { patch } from "./kit/patch.js";
import { restorable } from "./kit/restore.js";
import { decimal, defineView, html, liveNote, nearest, range, svg } from "./kit/view.js";

/** Names too long for the chart and the table are listed once, and stand there as (a), (b) and (c). */
const needsKey = (ui) => ui.data.rivals.some(({ name }) => name.length > 4);
const shortName = (ui, i) => (needsKey(ui) ? `(${"abc"[i]})` : ui.data.rivals[i].name);

/** Each name goes on its curve where the others are furthest away, and in a stretch of its own. */
function nameTags(ui, chart) {
  const { rivals } = ui.data;
  const recalls = ui.options.recall;
  let free = range(recalls.length).filter((at) => recalls[at] >= 0.2 && recalls[at] <= 0.8);
  return rivals.map((rival, i) => {
    const others = rivals.filter((other) => other !== rival);
    const room = (at) => Math.min(1, ...others.map((other) => Math.abs(other.recall[at] - rival.recall[at])));
    const at = free[nearest(free, (stop) => -room(stop))];
    free = free.filter((stop) => Math.abs(stop - at) > 2);
    const point = [recalls[at], rival.recall[at]];
    return chart.label(point, shortName(ui, i), { dy: point[1] > 0.96 ? 17 : -9 });
  });
}

/** What each way of comparing draws behind the curves, and the point that it marks on each. */
function overlay(ui, chart, compare) {
  const { rivals, winners } = ui.data;
  const recall = ui.get("recall");
  if (compare === "area") return { behind: rivals.map(({ points }, i) => chart.area(prSteps(points), i)) };
  if (compare === "break_even") {
    return { behind: chart.diagonal(), spot: (rival) => [rival.break_even, rival.break_even] };
  }
  if (compare === "f1") {
    const points = chart.path([...rivals[winners.f1[0]].f1_contour, [1, 1]]);
    const contours = rivals.map((rival) => chart.guide(...rival.f1_contour));
    const behind = [svg("polygon", { class: "wb-rivals-beyond", points }), contours];
    return { behind, spot: (rival) => rival.f1_point };
  }
  return {
    behind: svg("path", { class: "wb-rivals-probe", d: `M${chart.x(recall)},${chart.y(0)}V${chart.y(1)}` }),
    spot: (rival) => [recall, rival.recall[ui.options.recall.indexOf(recall)]],
  };
}

/** The baseline and its name, which moves to the top corner if there is no room under the line. */
function baselineMarks(ui, chart) {
  const { baseline } = ui.data;
  const name = `${ui.say("baseline")} ${Number(baseline.toPrecision(3))}`;
  return [
    chart.level(baseline),
    baseline < 0.08
      ? chart.label([1, 1], `┈ ${name}`, { dx: -4, dy: 15, anchor: "end" })
      : chart.label([0.7, baseline], name, { dy: 15 }),
  ];
}

/** One way of comparing: its name, each rival's value, and who wins. */
function contest(ui, way) {
  const recall = ui.get("recall");
  const pick = (entry) => (way === "recall" ? entry[ui.options.recall.indexOf(recall)] : entry);
  const best = pick(ui.data.winners[way]);
  return {
    title: ui.say(`row_${way}`, { recall: decimal(recall, 2) }),
    values: ui.data.rivals.map((rival) => decimal(pick(rival[way]))),
    best,
    winner: best.length === 1 ? ui.data.rivals[best[0]].name : null,
  };
}

function scoreboard(ui) {
  const { rivals } = ui.data;
  const contested = rivals.length > 1;
  const heading = (_, i) => html("th", { scope: "col" }, shortName(ui, i), lineKey(i));
  function row(way) {
    const { title, values, best, winner } = contest(ui, way);
    const cell = (value, i) => {
      const leads = contested && best.includes(i);
      return html("td", { class: leads ? "wb-rivals-best" : null, "data-stat": `${way}-${i}` }, value);
    };
    const verdict = winner === null ? ui.say("draw") : shortName(ui, best[0]);
    return html(
      "tr",
      { "aria-current": way === ui.get("compare") },
      html("th", { scope: "row" }, title),
      values.map(cell),
      contested && html("td", { class: "wb-strong", "data-stat": `${way}-winner` }, verdict),
    );
  }
  const winnerHeading = contested && html("th", { scope: "col", class: "wb-muted" }, ui.say("winner"));
  return [html("tr", {}, html("td"), rivals.map(heading), winnerHeading), ui.options.compare.map(row)];
}

export default defineView((ui) => {
  const { rivals } = ui.data;
  const recalls = ui.options.recall;
  const chart = prChart(ui);
  const probe = (step) => ui.set({ compare: "recall", recall: recalls[step] });
  const slider = stepSlider(ui, {
    name: "recall",
    label: ui.say("recall"),
    last: () => recalls.length - 1,
    step: () => recalls.indexOf(ui.get("recall")),
    caption: () => decimal(ui.get("recall"), 2),
    move: probe,
  });
  const pointAt = (x, y) => probe(nearest(recalls, (stop) => Math.abs(stop - chart.at(x, y)[0])));
  draggable(chart.node, pointAt, slider);
  const table = html("table", { class: "wb-rivals-table" });
  const note = liveNote("wb-rivals-note");
  const names = rivals.map(({ name }, i) => html("span", {}, html("b", {}, shortName(ui, i)), ` ${name}`));
  const key = needsKey(ui) && html("div", { class: "wb-row wb-rivals-key" }, names);
  const panel = html("div", { class: "wb-stack wb-rivals-panel" }, key, table, slider);
  ui.root.append(
    switcher(ui, "compare", ui.say("compare"), (way) => ui.say(`by_${way}`)),
    html("div", { class: "wb-panels" }, chart.node, panel),
    note,
  );
  restorable(ui, ["compare", "recall"]);

  return () => {
    const compare = ui.get("compare");
    const { behind, spot } = overlay(ui, chart, compare);
    patch(
      chart.marks,
      behind,
      baselineMarks(ui, chart),
      rivals.map(({ points }, i) => chart.line(prSteps(points), i)),
      svg("g", { class: "wb-rivals-names" }, nameTags(ui, chart)),
      spot && rivals.map((rival, i) => chart.dot(spot(rival), i, 5.5)),
    );
    patch(table, scoreboard(ui));
    const { values, best, winner } = contest(ui, compare);
    const verdict = ui.say(winner === null ? "level" : "leads", { name: winner, value: values[best[0]] });
    patch(
      note,
      html("span", {}, ui.say(`about_${compare}`, { recall: decimal(ui.get("recall"), 2) })),
      rivals.length > 1 && html("b", {}, verdict),
    );
  };
});
