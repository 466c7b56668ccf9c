"""A real JupyterLab, started by ``workbook start`` and driven through Chromium."""

import ast
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from jupyter_client import BlockingKernelClient
from playwright.sync_api import Page, expect

from workbook.i18n import LANGUAGES, say

PATIENCE = 120_000  # ms; only a failing test waits this long
expect.set_options(timeout=15_000)
CONNECTED = "({ sessionContext }) => sessionContext.isReady && sessionContext.kernelDisplayStatus === 'idle'"
# Scrolls a node to the middle of the window, and tells whether that moved it.
CENTRE = """(node) => {
  const before = node.getBoundingClientRect().top;
  node.scrollIntoView({ block: "center" });
  return Math.abs(node.getBoundingClientRect().top - before) >= 1;
}"""
CLEAN_SLATE = """
import ipywidgets, os
ipywidgets.Widget.close_all()
os.chdir({folder!r})
Out.clear()
%reset_selective -f .
"""


def language_for(lesson):
    """The language in which a lesson is driven. The three take turns, since they share all their code."""
    return LANGUAGES[(int(lesson[:2]) + 1) % len(LANGUAGES)]


@dataclass
class Server:
    url: str
    folder: Path
    home: Path

    @property
    def origin(self):
        return f"http://{urlsplit(self.url).netloc}"

    @property
    def token(self):
        return self.url.partition("token=")[2]


@contextmanager
def started(root, *arguments, command=(sys.executable, "-m", "workbook")):
    """`workbook start` in `root`, with a home folder of its own."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    home = root / "home"
    home.mkdir(exist_ok=True)
    own = {"HOME": home, "USERPROFILE": home, "JUPYTER_RUNTIME_DIR": home / "runtime", "PYTHONUTF8": 1}
    environment = os.environ | {name: str(value) for name, value in own.items()}
    line = [*command, "start", "--no-browser", "--port", str(port), *arguments]
    with subprocess.Popen(
        line, cwd=root, env=environment, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            url = next(match[0] for text in process.stdout if (match := re.search(r"http://\S+", text)))
            yield Server(url, root / "my-workbook", home)
        finally:
            process.terminate()


def watch(page, origin="blob:"):
    """A list that collects the page's errors, and any request that would leave the machine."""
    problems = []
    page.on("pageerror", lambda error: problems.append(str(error)))
    page.on(
        "console",
        lambda message: (
            message.type == "error" and problems.append(f"{message.text} {message.location['url']}")
        ),
    )
    page.route(
        re.compile(f"^(?!{re.escape(origin)})https?:"),
        lambda route: (problems.append(route.request.url), route.abort()),
    )
    return problems


class Notebook:
    """A notebook that is open in the browser, with all its cells run."""

    def __init__(self, page, server, language, kernel, problems):
        self.page, self.server, self.language, self.kernel, self.problems = (
            page,
            server,
            language,
            kernel,
            problems,
        )

    def view(self, name, nth=0):
        """The locator of a view, scrolled into sight."""
        return self._show(self.page.locator(f'.wb[data-view="{name}"]').nth(nth))

    def card(self, exercise_id):
        return self._show(self.page.locator(f'.wb[data-exercise="{exercise_id}"]'))

    def say(self, key, **values):
        return say(key, self.language, **values)

    def python(self, expression):
        """The value of an expression in the notebook's kernel, where ``view("Name")`` is that widget."""
        finder = "view = lambda name, nth=0: [v for v in Out.values() if type(v).__name__ == name][nth]"
        reply = self.kernel.execute_interactive(
            finder, store_history=False, user_expressions={"it": expression}, timeout=60
        )
        result = reply["content"]["user_expressions"]["it"]
        assert result["status"] == "ok", result
        return ast.literal_eval(result["data"]["text/plain"])

    def expect_python(self, expression, value):
        """Wait until the kernel has heard from the browser."""
        for _ in range(100):
            if self.python(expression) == value:
                return
            self.page.wait_for_timeout(100)
        assert self.python(expression) == value

    def _show(self, locator):
        # JupyterLab sizes cells only as they come near, so the first scroll may fall short.
        for _ in range(2):
            if not locator.evaluate(CENTRE):
                break
            self.page.wait_for_timeout(150)
        return locator


@dataclass
class Lab:
    """A window of JupyterLab and a kernel, which notebooks take in turn.

    Loading the two costs more than running a lesson.
    """

    page: Page
    server: Server
    problems: list
    kernel_id: str
    kernel: BlockingKernelClient

    @contextmanager
    def opened(self, path):
        """Open `path`, such as "zh/04_watermelon_tradeoff", and choose Run All Cells."""
        (self.server.folder / "progress.jsonl").write_text("")  # or a card would show another test's answer
        clean = CLEAN_SLATE.format(folder=str((self.server.folder / path).parent))
        assert self.kernel.execute(clean, silent=True, reply=True, timeout=60)["content"]["status"] == "ok"
        self.page.set_default_timeout(PATIENCE)
        panel = self.page.evaluate_handle(
            "options => jupyterapp.commands.execute('docmanager:open', options)",
            {"path": f"{path}.ipynb", "kernel": {"id": self.kernel_id}},
        )
        try:
            # JupyterLab shows "idle" before it has heard from the kernel, and runs no cell until it has.
            self.page.wait_for_function(CONNECTED, arg=panel)
            _run_all(self.page, cells=panel.evaluate("panel => panel.model.cells.length"))
            self.page.set_default_timeout(30_000)
            yield Notebook(self.page, self.server, path[:2], self.kernel, self.problems)
        finally:
            panel.evaluate("panel => panel.dispose()")
            panel.dispose()
            self.problems.clear()


@contextmanager
def jupyterlab(browser, root):
    settings = root / "my-workbook" / ".jupyter" / "jupyter_lab_config.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"LabApp": {"expose_app_in_browser": True}}))
    with started(root) as server, browser.new_context(viewport={"width": 1280, "height": 1000}) as window:
        page = window.new_page()
        problems = watch(page, server.origin)
        page.goto(f"{server.origin}/lab/workspaces/tests?token={server.token}", timeout=PATIENCE)
        page.locator(".jp-Launcher").wait_for(timeout=PATIENCE)
        # Not through the page, whose first connection to a kernel is the only one that gets its widgets.
        headers = {"Authorization": f"token {server.token}"}
        kernel_id = window.request.post(f"{server.origin}/api/kernels", headers=headers).json()["id"]
        kernel = BlockingKernelClient()
        kernel.load_connection_file(str(server.home / "runtime" / f"kernel-{kernel_id}.json"))
        kernel.start_channels(hb=False)  # or a kernel that is slow to start is taken for dead
        try:
            kernel.wait_for_ready(PATIENCE / 1000)
            yield Lab(page, server, problems, kernel_id, kernel)
        finally:
            kernel.stop_channels()


def _run_all(page, cells):
    page.locator(".lm-MenuBar-item").nth(3).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    # JupyterLab adds cells to the page while it is idle. Until all are there, the last is any of them.
    expect(page.locator(".jp-Cell")).to_have_count(cells, timeout=PATIENCE)
    last = page.locator(".jp-CodeCell").last
    expect(last.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\d"), timeout=PATIENCE)
    expect(last.locator(".wb")).to_be_attached(timeout=PATIENCE)


def stat(view, name):
    """A number that a view shows."""
    return view.locator(f'[data-stat="{name}"]')


def drag(locator, start, end, steps=10):
    """Drag the mouse between two points, given as shares of the element's width and height."""
    box, mouse = locator.bounding_box(), locator.page.mouse
    mouse.move(box["x"] + start[0] * box["width"], box["y"] + start[1] * box["height"])
    mouse.down()
    mouse.move(box["x"] + end[0] * box["width"], box["y"] + end[1] * box["height"], steps=steps)
    mouse.up()
