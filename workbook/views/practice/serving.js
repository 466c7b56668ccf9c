// What the site's pages do for their views in place of a kernel.
import { pythonFrom } from "./python.js";
import { remember } from "./storage.js";

/** Resolves when the views may be drawn. A store that is slow to open holds them up for 3 seconds at most. */
export function serveViews(models, { stock, python }) {
  const judge = Object.keys(python).length > 0 && pythonFrom(python);
  for (const model of models) {
    model.set("_stock", stock);
    model.judge = judge;
  }
  return Promise.race([remember(models), new Promise((done) => setTimeout(done, 3000))]);
}
