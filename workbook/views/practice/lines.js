// Reading a record's lines, by the same rules as progress/record.py.

const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

function readLine(text) {
  try {
    const fields = JSON.parse(text);
    const { v, id, status, time, micro } = fields;
    const at = Date.parse(time) + (Number.isInteger(micro) ? micro / 1000 : 0);
    const typed = Number.isInteger(v) && [id, status, time].every((each) => typeof each === "string");
    if (!typed || !TIME.test(time) || Number.isNaN(at)) return null;
    const key = JSON.stringify(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
    return { text, fields, key, id, status, at };
  } catch {
    return null;
  }
}

/** Oldest first, and each once. */
export const inOrder = (lines) =>
  [...new Map(lines.map((line) => [line.key, line])).values()].sort((a, b) => a.at - b.at);

const linesRead = new Map();

/** The `lines` of a record's text, and how many were `torn` and had to be skipped. */
export function readLines(content) {
  const texts = content
    .split("\n")
    .map((text) => text.trim())
    .filter(Boolean);
  for (const text of texts) if (!linesRead.has(text)) linesRead.set(text, readLine(text));
  const whole = texts.map((text) => linesRead.get(text)).filter(Boolean);
  return { lines: inOrder(whole), torn: texts.length - whole.length };
}

export const asText = (lines) => lines.map(({ text }) => `${text}\n`).join("");

/** The other lines say that a solution was opened, or that a card was cleared. */
export const isAttempt = ({ status }) => status === "right" || status === "wrong";

/** The answer that a card shows, given its exercise's lines: the latest, unless it has been cleared. */
export function standingAnswer(lines) {
  const last = lines.filter((line) => isAttempt(line) || line.status === "cleared").pop();
  return last && isAttempt(last) ? last : undefined;
}
