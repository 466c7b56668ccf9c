// Ways to show four counts { tp, fp, fn, tn }: as chips, as a metric's fraction, and as the matrix.
import { decimal, html, whole } from "./view.js";

export const addUp = (counts, cells) => cells.reduce((sum, cell) => sum + counts[cell], 0);

/** A metric's value; NaN for 0/0. Python says which cells go above and below the bar. */
export function share(ui, metric, counts) {
  const [above, below] = ui.shares[metric];
  return addUp(counts, above) / addUp(counts, below);
}

export const shareText = (ui, value) => (Number.isNaN(value) ? ui.say("undefined") : decimal(value));

/** "TP", or "TP 7", in the role's colour. */
export const chip = (role, count) =>
  html(
    "span",
    { class: `wb-chip wb-${role}` },
    role.toUpperCase(),
    count !== undefined && html("b", {}, whole(count)),
  );

export const fraction = (above, below) =>
  html("span", { class: "wb-fraction" }, html("span", {}, above), html("span", {}, below));

/** A metric's fraction, with a chip for each count. */
export function chipFraction(ui, metric, counts) {
  const chips = (cells) => cells.map((cell, i) => [i > 0 && "+", chip(cell, counts[cell])]);
  return fraction(...ui.shares[metric].map(chips));
}

/** A metric worked out: its name, the counts inside its formula, and its value or why it has none. */
export function formula(ui, metric, counts, label = ui.say(metric)) {
  const [above, below] = ui.shares[metric];
  const value = share(ui, metric, counts);
  return html(
    "div",
    { class: "wb-formula" },
    html("b", {}, label),
    chipFraction(ui, metric, counts),
    "=",
    fraction(whole(addUp(counts, above)), whole(addUp(counts, below))),
    html(
      "span",
      { class: Number.isNaN(value) ? "wb-no-value" : "wb-value" },
      !Number.isNaN(value) && "=", // with the value, which may go to the next line
      html("b", { "data-stat": metric }, shareText(ui, value)),
      Number.isNaN(value) && html("span", { class: "wb-muted" }, ui.say(`why_${metric}`)),
    ),
  );
}

/** A bar from 0 to 1. */
export const meter = (value) =>
  html("div", { class: "wb-meter" }, html("div", { style: `width: ${100 * (value || 0)}%` }));

/** A named number on one line. */
export const stat = (name, label, value) =>
  html("span", { class: "wb-stat" }, label, html("b", { "data-stat": name }, value));

const ROLES = { positive: { positive: "tp", negative: "fn" }, negative: { positive: "fp", negative: "tn" } };

/**
 * The confusion matrix with its totals. `rows` is "actual" or "predicted", and `first` the class that leads.
 * `content(role)` replaces a cell's count, and `classes(role)` adds to its class names.
 */
export function matrix(
  ui,
  counts,
  { rows = "actual", first = "positive", totals = true, content, classes } = {},
) {
  const columns = rows === "actual" ? "predicted" : "actual";
  const order = first === "positive" ? ["positive", "negative"] : ["negative", "positive"];
  const roleAt = (row, column) => (rows === "actual" ? ROLES[row][column] : ROLES[column][row]);
  const head = (scope, key) => html("th", { scope }, ui.say(key));
  const total = (cells) => totals && html("td", { class: "wb-total" }, whole(addUp(counts, cells)));
  const cell = (role) =>
    html(
      "td",
      { class: `wb-cell wb-${role} ${classes?.(role) ?? ""}`, "data-cell": role },
      html("abbr", { title: ui.say(role) }, role.toUpperCase()),
      content ? content(role) : html("b", { "data-stat": role }, whole(counts[role])),
    );
  const line = (...cells) => html("tr", {}, cells);
  return html(
    "table",
    { class: "wb-matrix", "aria-label": ui.say("confusion_matrix") },
    line(
      html("td"),
      order.map((side) => head("col", `${columns}_${side}`)),
      totals && head("col", "total"),
    ),
    order.map((row) => {
      const roles = order.map((column) => roleAt(row, column));
      return line(head("row", `${rows}_${row}`), roles.map(cell), total(roles));
    }),
    totals &&
      line(
        head("row", "total"),
        order.map((column) => total(order.map((row) => roleAt(row, column)))),
        total(["tp", "fp", "fn", "tn"]),
      ),
  );
}
