// Dealing a paper from the piles that interview.py shuffled. Nothing here is random.
import { chosen, isChosen } from "./spoken.js";

/** The pile, with the questions that have been set least often on top. */
function freshFirst(ui, pile) {
  const set = ui.get("_rounds").flat();
  const times = ({ id }) => set.filter((each) => each === id).length;
  return [...pile].sort((a, b) => times(a) - times(b));
}

/** Every third question is a calculation, as far as the choice has any. Spoken questions get harder. */
export function deal(ui) {
  const length = ui.get("length");
  const hardest = Math.max(...chosen(ui, "levels"));
  const sums = freshFirst(ui, ui.data.sums)
    .filter(({ topic, level }) => chosen(ui, "topics").includes(topic) && level <= hardest)
    .slice(0, Math.round(length / 3));
  const paper = freshFirst(ui, ui.data.spoken)
    .filter((question) => isChosen(ui, question))
    .slice(0, length - sums.length)
    .sort((a, b) => a.level - b.level);
  for (const [i, sum] of sums.entries()) paper.splice(3 * i + 1, 0, sum);
  return paper;
}

/** The same questions again, but a calculation has new numbers: its solution has been seen. */
export function dealAgain(ui, misses) {
  const spare = freshFirst(ui, ui.data.sums);
  function another({ family }) {
    const place = spare.findIndex((sum) => sum.family === family);
    return spare.splice(place, 1)[0];
  }
  return misses.map((item) => (item.family ? another(item) : item));
}
