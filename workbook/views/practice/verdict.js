// A `Verdict` of judging.py in words. It has only ids and values; its evidence may be the learner's, and stays text.
import { html } from "../kit/view.js";
import { rendered } from "./prose.js";

export function wordVerdict(ui, mistakes, { reason, mistake, remark, values, evidence }) {
  const { card, checking } = ui.shared;
  const escaped = (value) => html("i", {}, String(value)).innerHTML;
  const words = (key) =>
    rendered(
      "div",
      (checking[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => escaped(values[name])),
    );
  const named = mistakes.find(({ id }) => id === mistake);
  const lines = Object.entries(evidence).map(([label, text]) => [
    html("dt", {}, words(label).firstChild.textContent),
    html("dd", {}, text),
  ]);
  return [
    named ? rendered("div", named.says) : reason && words(reason),
    remark && html("div", { class: "wb-remark" }, html("b", {}, card.remark), words(remark)),
    lines.length > 0 && html("dl", {}, lines),
  ];
}
