import { button, switcher } from "./kit/controls.js";
import { chip, matrix } from "./kit/counts.js";
import { restorable } from "./kit/restore.js";
import { defineView, html, liveNote, show, svg } from "./kit/view.js";
import { classKey, ENVELOPE, lineIcon, signed, signProduct, signWord } from "./signs.js";

const MAIL_ICONS = {
  predicted_positive: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6",
  predicted_negative: "M3 13l3-8h12l3 8v7H3zM3 13h5l1 3h6l1-3h5",
  actual_positive: "M12 3l10 18H2zM12 10v5M12 18v.1",
  actual_negative: ENVELOPE,
};

/** One email's way from the prediction to the actual class: straight down for True, across for False. */
function crossing(ui, { tf, pn, actual }) {
  const centre = (sign) => (sign > 0 ? 76 : 244);
  function box(side, sign, y, chosen) {
    const key = `${side}_${classKey(sign)}`;
    const state = sign !== chosen ? "wb-rule-idle" : side === "actual" ? "wb-rule-found" : "";
    return svg(
      "g",
      { class: `wb-rule-box ${state}`, transform: `translate(${centre(sign)} ${y})` },
      svg("rect", { x: -74, width: 148, height: 50, rx: 9 }),
      lineIcon(MAIL_ICONS[key], { x: -67, y: 12, width: 26, height: 26 }),
      svg("text", { class: "wb-muted", x: 17, y: 20 }, `${ui.say(side)} ${signed(sign)}`),
      svg("text", { class: "wb-strong", x: 17, y: 38 }, ui.say(`mail_${key}`)),
    );
  }
  const [from, to] = [centre(pn), centre(actual)];
  const label = `× (${signed(tf)})  ${ui.say(tf > 0 ? "keep" : "flip")}`;
  return [
    [1, -1].map((sign) => [box("predicted", sign, 2, pn), box("actual", sign, 132, actual)]),
    svg("path", { class: "wb-rule-arrow", d: `M${from} 53C${from} 108 ${to} 68 ${to} 120` }),
    svg("path", { class: "wb-rule-tip", d: `M${to - 7} 118h14l-7 12z` }),
    svg("rect", { class: "wb-rule-pill", x: (from + to) / 2 - 50, y: 75, width: 100, height: 24, rx: 12 }),
    svg("text", { class: "wb-strong", x: (from + to) / 2, y: 91 }, label),
  ];
}

export default defineView((ui) => {
  const { signs } = ui.data;
  const words = (trait) => switcher(ui, trait, ui.say(`ask_${trait}`), (sign) => signWord(ui, trait, sign));
  const name = html("p", { class: "wb-rule-name" });
  const product = html("div");
  const drawing = svg("svg", { class: "wb-rule-crossing", viewBox: "0 0 320 184", "aria-hidden": "true" });
  const table = html("div", { class: "wb-rule-matrix" });
  const sentence = liveNote();
  const gap = () => html("span", { class: "wb-sign-operator" });
  ui.root.append(
    html("div", { class: "wb-sign-columns wb-rule-switches" }, words("tf"), gap(), words("pn"), gap(), name),
    product,
    html("div", { class: "wb-panels" }, html("div", {}, drawing), table),
    sentence,
  );
  restorable(ui, ["tf", "pn"]);

  return () => {
    const isSet = (cell) => signs[cell].tf === ui.get("tf") && signs[cell].pn === ui.get("pn");
    const lit = Object.keys(signs).find(isSet);
    function working(cell) {
      const { tf, pn, actual } = signs[cell];
      const text = `(${signed(tf)})(${signed(pn)}) = ${signed(actual)}`;
      return button(text, () => ui.set({ tf, pn }), {
        class: "wb-rule-pick",
        "data-key": cell,
        "aria-label": `${ui.say(cell)} ${text}`,
        "aria-pressed": cell === lit,
      });
    }
    const classes = (cell) => (cell === lit ? "wb-rule-lit" : "");
    show(name, chip(lit), html("b", { "data-stat": "name" }, ui.say(lit)));
    show(product, signProduct(ui, ["tf", "pn", "actual"], signs[lit]));
    show(drawing, crossing(ui, signs[lit]));
    show(table, matrix(ui, {}, { totals: false, content: working, classes }));
    show(sentence, ui.say(`story_${lit}`));
  };
});
