"""Views on a page with no kernel and no network."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from workbook.views.joining import joined

State = dict[str, Any]
"""What a view's ``get_state()`` gives."""

_STORAGE = Path(__file__).parent / "practice" / "storage.js"

# The model has all that a view asks of a widget's. Unless the page remembers, answers go nowhere.
_MOUNT = """
const urls = scripts.map((code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
const modules = await Promise.all(urls.map((url) => import(url)));
const models = states.map((state) => {
  const listeners = new Set();
  if (typeof state._setup === "number") state._setup = states[state._setup]._setup;
  if ("_kept" in state) state._kept = "";
  return {
    get: (name) => state[name],
    set(name, value) {
      if (state[name] === value) return;
      state[name] = value;
      for (const listener of listeners) listener();
    },
    save_changes() {},
    send({ receipt }) { this.set("_receipt", receipt); },
    on: (_, listener) => listeners.add(listener),
    off: (_, listener) => listeners.delete(listener),
  };
});
const answered = models.filter((model) => model.get("_kept") === "");
// A store that is slow to open holds the views up for a second at most.
if (remember) await Promise.race([remember(answered), new Promise((done) => setTimeout(done, 1000))]);
for (const [i, model] of models.entries()) {
  modules[model.get("_esm")].default.render({ model, el: document.getElementById(`view-${i}`) });
}
dispatchEvent(new Event("views-drawn"));
"""


def mounting(states: Sequence[State], remembering: bool = False) -> str:
    """The style and the script that draw each view into the element with the id view-0, view-1 and so on.

    They are inline, because a page opened from a file may not import another file.
    A `remembering` page keeps the learner's answers in the browser.
    """
    scripts = list(dict.fromkeys(state["_esm"] for state in states))
    styles = "".join(dict.fromkeys(state["_css"] for state in states))
    setups = [state["_setup"] for state in states]
    # A page's many cards share one script and one setup, which later ones name by its place.
    slim = [
        state | {"_esm": scripts.index(state["_esm"]), "_css": ""} | ({"_setup": first} if first < i else {})
        for i, (state, first) in enumerate(zip(states, map(setups.index, setups), strict=True))
    ]
    data = json.dumps([scripts, slim], separators=(",", ":"), allow_nan=False, ensure_ascii=False)
    data = data.replace("<", "\\u003c")  # so that no text can end the script
    storage = joined(_STORAGE)[0] if remembering else "const remember = null;"
    script = f"const [scripts, states] = {data};{storage}{_MOUNT}"
    return f'<style>{styles}</style><script type="module">{script}</script>'


def standalone(state: State) -> str:
    """The HTML of a page that shows one view."""
    return (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        "<style>:root { color-scheme: light dark; font-family: system-ui, sans-serif }</style>"
        f'<main id="view-0"></main>{mounting([state])}'
    )
