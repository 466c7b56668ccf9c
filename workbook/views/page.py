"""Views on a page with no kernel and no network."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from html import escape
from pathlib import Path
from typing import Any

from workbook.i18n import say
from workbook.views.joining import joined

State = dict[str, Any]
"""What a view's ``get_state()`` gives."""


@dataclass(frozen=True)
class Site:
    """What makes a page one of the site's, which remember their learner."""

    stock: str
    """The address of the script with more calculations."""
    python: dict[str, list[str]]
    """The scripts that hold Python, if it is in the pages."""


# The model has all that a view asks of a widget's. Off the site, answers go nowhere.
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
if (site) await serveViews(models.filter((model) => model.get("_kept") === ""), site);
for (const [i, model] of models.entries()) {
  modules[model.get("_esm")].default.render({ model, el: document.getElementById(`view-${i}`) });
}
dispatchEvent(new Event("views-drawn"));
"""


def mounting(states: Sequence[State], site: Site | None = None) -> str:
    """The style and the script that draw each view into the element with the id view-0, view-1 and so on.

    They are inline, because a page opened from a file may not import another file.
    """
    scripts = list(dict.fromkeys(state["_esm"] for state in states))
    styles = "".join(dict.fromkeys(state["_css"] for state in states))
    setups = [state["_setup"] for state in states]
    # A page's many cards share one script and one setup, which later ones name by its place.
    slim = [
        state | {"_esm": scripts.index(state["_esm"]), "_css": ""} | ({"_setup": first} if first < i else {})
        for i, (state, first) in enumerate(zip(states, map(setups.index, setups), strict=True))
    ]
    data = json.dumps(
        [scripts, slim, site and asdict(site)], separators=(",", ":"), allow_nan=False, ensure_ascii=False
    )
    data = data.replace("<", "\\u003c")  # so that no text can end the script
    serving = joined(Path(__file__).parent / "practice" / "serving.js")[0] if site else ""
    script = f"const [scripts, states, site] = {data};{serving}{_MOUNT}"
    return f'<style>{styles}</style><script type="module">{script}</script>'


def no_scripts(language: str) -> str:
    """A notice that stays only where scripts do not run, or have been stripped, as in a mail's preview."""
    style = "padding: 0.5em 0.9em; border: 2px solid #d63864; border-radius: 8px"
    words = escape(say("pages.no_scripts", language))
    return f'<p style="{style}">{words}</p><script>document.currentScript.previousSibling.remove()</script>'


def standalone(state: State) -> str:
    """The HTML of a page that shows one view."""
    return (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        "<style>:root { color-scheme: light dark; font-family: system-ui, sans-serif }</style>"
        f'<main id="view-0"></main>{mounting([state])}'
    )
