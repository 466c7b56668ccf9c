// Dealing a paper from the piles that interview.py shuffled.
import { isOnSite } from "./journal.js";
import { isAttempt } from "./lines.js";
import { chosen, isChosen } from "./spoken.js";
import { watchStock } from "./stock.js";

/**
 * Returns `pile(name)`: "spoken" or "sums", with the questions that have been set least often on top.
 * In a notebook the seed decides the rest. A page has one seed for good, so there each visit cuts the piles
 * anew, and the questions of earlier visits count as set.
 */
export function makePiles(ui, journal) {
  const stock = watchStock(ui);
  const [cut, earlier] = isOnSite(ui)
    ? [Math.random(), journal.lines(isAttempt).map(({ id }) => id)]
    : [0, []];
  return (name) => {
    const pile = (name === "sums" && stock().spare) || ui.data[name];
    const times = new Map(pile.map(({ id }) => [id, 0]));
    for (const id of earlier.concat(...ui.get("_rounds"))) times.set(id, times.get(id) + 1);
    const top = Math.floor(cut * pile.length);
    return [...pile.slice(top), ...pile.slice(0, top)].sort((a, b) => times.get(a.id) - times.get(b.id));
  };
}

/** Every third question is a calculation, as far as the choice has any. Spoken questions get harder. */
export function deal(ui, pile) {
  const length = ui.get("length");
  const hardest = Math.max(...chosen(ui, "levels"));
  const sums = pile("sums")
    .filter(({ topic, level }) => chosen(ui, "topics").includes(topic) && level <= hardest)
    .slice(0, Math.round(length / 3));
  const paper = pile("spoken")
    .filter((question) => isChosen(ui, question))
    .slice(0, length - sums.length)
    .sort((a, b) => a.level - b.level);
  for (const [i, sum] of sums.entries()) paper.splice(3 * i + 1, 0, sum);
  return paper;
}

/** The same questions again, but a calculation has new numbers: its solution has been seen. */
export function dealAgain(pile, misses) {
  const spare = pile("sums");
  function another({ family }) {
    const place = spare.findIndex((sum) => sum.family === family);
    return spare.splice(place, 1)[0];
  }
  return misses.map((item) => (item.family ? another(item) : item));
}
