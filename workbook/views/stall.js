import { draggable, steppable } from "./kit/controls.js";
import { formula, meter, share, shareText, stat } from "./kit/counts.js";
import { patch, patchDrawing } from "./kit/patch.js";
import { restorable } from "./kit/restore.js";
import { allRows, rowAt, thresholdFlag, thresholdSteps } from "./kit/threshold.js";
import { caption, defineView, html, liveNote, nearest, range, svg } from "./kit/view.js";

/** A melon cut open. A good one is red and has seeds; a bad one is pale and has none. */
function melon(good, x, y, radius) {
  const seed = (i) =>
    svg("ellipse", { class: "wb-seed", cy: -8.5, rx: 1.4, ry: 2.5, transform: `rotate(${i * 60})` });
  return svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${radius / 20})` },
    svg("circle", { class: "wb-rind", r: 20 }),
    svg("circle", { class: "wb-stripes", r: 18.4 }),
    svg("circle", { class: good ? "wb-ripe" : "wb-unripe", r: 15.6 }),
    good && range(6).map(seed),
  );
}

function awning(width) {
  const count = 2 * Math.round(width / 64) + 1;
  const w = width / count;
  return range(count).map((i) =>
    svg("path", {
      class: i % 2 ? "wb-awning-pale" : "wb-awning",
      d: `M${i * w},0h${w}v12a${w / 2},8 0 0 1 ${-w},0z`,
    }),
  );
}

/** The melons in a row, sweetest on the right, and the threshold between two of them. */
function stall(ui, counts) {
  const { melons } = ui.data;
  const { width } = ui;
  const slot = width / melons.length;
  const radius = Math.min(21, slot * 0.45);
  const longest = Math.max(...melons.map(({ sugar }) => sugar.length));
  const tight = slot < Math.max(36, 7.2 * longest);
  const picked = counts.tp + counts.fp;
  const cut = width - picked * slot;
  const shelf = 72 + 2 * radius;
  const roles = shelf + (tight ? Math.max(50, 7.2 * longest + 14) : 30);
  const height = roles + 42;

  function place({ good, sugar }, rank) {
    const x = width - (rank + 0.5) * slot;
    const taken = rank < picked;
    const role = taken ? (good ? "tp" : "fp") : good ? "fn" : "tn";
    const turned = `translate(${x + 4} ${(shelf + roles) / 2 + 3}) rotate(-90)`;
    return svg(
      "g",
      { class: `wb-${role}`, "data-melon": role },
      melon(good, x, shelf - radius, radius),
      svg("text", { class: "wb-sugar", transform: tight ? turned : `translate(${x} ${shelf + 23})` }, sugar),
      svg("rect", { class: "wb-role-tag", x: x - radius, y: roles, width: 2 * radius, height: 19, rx: 4 }),
      svg(
        "text",
        { x, y: roles + 14, style: `font-size: ${Math.min(12, slot * 0.55)}px` },
        role.toUpperCase(),
      ),
    );
  }

  const marks = [
    svg("rect", { class: "wb-picked", x: cut, y: 42, width: width - cut, height: roles - 18 }),
    awning(width),
    svg("rect", { class: "wb-wood", y: shelf, width, height: 7, rx: 3 }),
    melons.map(place),
    svg("path", { class: "wb-cut", d: `M${cut},42V${roles + 24}` }),
    thresholdFlag(ui, cut, 29),
    caption(0, height - 3, "start", ui.say("less_sweet")),
    caption(width, height - 3, "end", ui.say("sweeter")),
  ];
  return { marks, height };
}

/** The picked melons, piled up from the bottom of a basket. */
function basket(ui, picked) {
  const piled = ui.data.melons.slice(0, picked).map(({ good }, i) => {
    const [layer, place] = [Math.floor(i / 6), i % 6];
    return melon(good, 40 + place * 33 + (layer % 2) * 14, 125 - layer * 29, 16);
  });
  const weave = range(12).map((i) => `M${26 + i * 19},134l${(5.5 - i) * 1.6},28`);
  return [
    svg("path", { class: "wb-handle", d: "M17,134C5,-32 255,-32 243,134" }),
    piled.reverse(),
    svg("path", { class: "wb-wood", d: "M12,132H248L234,164H26z" }),
    svg("path", { class: "wb-weave", d: `${weave.join("")}M19,148H241` }),
    svg("text", { class: "wb-strong", x: 130, y: 183 }, ui.say("basket", { n: picked })),
  ];
}

export default defineView((ui) => {
  const shelf = steppable(ui, svg("svg", { class: "wb-stall" }), thresholdSteps(ui));
  draggable(shelf, (x) => {
    const wanted = (1 - x / ui.width) * ui.data.melons.length;
    // A threshold set from Python may pick the same melons as a score above it; the pointer takes the score.
    ui.set({ _row: nearest(allRows(ui), ({ tp, fp }) => Math.abs(tp + fp - wanted)) });
  });
  const load = svg("svg", { class: "wb-basket", viewBox: "0 0 260 188", role: "img" });
  const numbers = html("div", { class: "wb-stack wb-stall-numbers" });
  const story = liveNote();
  const key = (good, name) =>
    html(
      "span",
      { class: "wb-key" },
      svg("svg", { width: 22, height: 22 }, melon(good, 11, 11, 11)),
      ui.say(name),
    );
  ui.root.append(
    html(
      "div",
      { class: "wb-row" },
      key(true, "good"),
      key(false, "bad"),
      html("span", { class: "wb-muted" }, ui.say("how")),
    ),
    shelf,
    html("div", { class: "wb-panels" }, numbers, load),
    story,
  );
  restorable(ui, ["_row"]);

  return () => {
    const counts = rowAt(ui);
    const picked = counts.tp + counts.fp;
    const { marks, height } = stall(ui, counts);
    patchDrawing(shelf, ui.width, height, marks);
    load.setAttribute("aria-label", ui.say("basket", { n: picked }));
    patch(load, basket(ui, picked));
    patch(
      numbers,
      ["precision", "recall"].map((metric) => [
        formula(ui, metric, counts),
        meter(share(ui, metric, counts)),
      ]),
      stat("f1", ui.say("f1"), shareText(ui, share(ui, "f1", counts))),
    );
    const outcome = counts.fp ? (counts.fn ? "both" : "all_found") : counts.fn ? "all_good" : "perfect";
    patch(story, ui.say(picked ? outcome : "empty", counts));
  };
});
