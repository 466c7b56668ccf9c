// What is to be reviewed, worked out from the record. Days are those of the learner's own clock.
import { isAttempt } from "./lines.js";

export const dayOf = (at) => new Date(at).setHours(0, 0, 0, 0);

/** What a line is about. A calculation comes back with new numbers, so it is known by its kind. */
export const subjectOf = (id) => id.replace(/^([a-z][a-z\d_]*)-\d+$/, "$1");

/** Each subject that is still missed, with the day of its latest miss. The longest waiting come first. */
export function missesIn(lines) {
  const [missed, opened] = [new Map(), new Map()];
  for (const line of lines) {
    if (line.fields.rerun) continue;
    const [subject, day] = [subjectOf(line.id), dayOf(line.at)];
    if (line.status === "opened") opened.set(subject, day);
    if (!isAttempt(line)) continue;
    const miss = line.status === "wrong" || opened.get(subject) === day;
    if (miss || day > missed.get(subject)) missed.delete(subject);
    if (miss) missed.set(subject, day);
  }
  return missed;
}

/**
 * The mistakes made on two occasions or more, the commonest first. An occasion is one question on one day.
 * A mistake is dropped once none of its questions is `missed`. `nameOf(line)` gives { key, ... } or nothing.
 */
export function habitsIn(lines, missed, nameOf) {
  const habits = new Map();
  for (const line of lines) {
    const named = line.status === "wrong" && !line.fields.rerun && nameOf(line);
    if (!named) continue;
    const { occasions, open } = habits.get(named.key) ?? { occasions: new Set(), open: false };
    occasions.add(`${line.id} ${dayOf(line.at)}`);
    habits.set(named.key, { ...named, occasions, open: open || missed.has(subjectOf(line.id)) });
  }
  return [...habits.values()]
    .filter(({ occasions, open }) => open && occasions.size > 1)
    .sort((a, b) => b.occasions.size - a.occasions.size);
}
