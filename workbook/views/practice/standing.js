// How far through the course a record is. progress/course.py works out the same for the commands.
import { isAttempt } from "./lines.js";

/** For each step: "done", "wrong" or "open". A guess, whose number is 0, is done once it is tried. */
export function marksOf(steps, lines) {
  const idsOf = (wanted) => new Set(lines.filter(wanted).map(({ id }) => id));
  const [tried, right] = [idsOf(isAttempt), idsOf(({ status }) => status === "right")];
  const mark = ({ id, number }) =>
    (number ? right : tried).has(id) ? "done" : tried.has(id) ? "wrong" : "open";
  return new Map(steps.map((step) => [step, mark(step)]));
}

/** The place of the latest answer in a lesson. A drill counts as its lesson's start. */
function lastStep(steps, lines) {
  const places = new Map(steps.map(({ lesson }, i) => [lesson, i]).reverse());
  for (const [i, { id }] of steps.entries()) places.set(id, i);
  const placeOf = ({ id, fields }) => places.get(id) ?? places.get(fields.page);
  const counts = (line) => isAttempt(line) && line.fields.page !== "review" && !line.fields.rerun;
  const last = lines.filter((line) => counts(line) && placeOf(line) !== undefined).pop();
  return last ? placeOf(last) : 0;
}

/** The lesson to go on with, and the exercise to open it at, or "" for its top. Null if all is done. */
export function nextPlace(steps, lines, canDo) {
  const marks = marksOf(steps, lines);
  const start = lastStep(steps, lines);
  const step = [...steps.slice(start), ...steps.slice(0, start)].find(
    (each) => marks.get(each) !== "done" && canDo(each),
  );
  if (!step) return null;
  if (steps.every((each) => each.lesson !== step.lesson || marks.get(each) === "open"))
    return [step.lesson, ""];
  // The text between the last answer and the next exercise is still to be read.
  const readingOn = step.lesson === steps[start].lesson && steps.indexOf(step) >= start;
  return [step.lesson, (readingOn ? steps[start] : step).id];
}
