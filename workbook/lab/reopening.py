"""What JupyterLab is given when it opens a notebook. Opening changes nothing in the file.

A saved widget is only the id of something in a kernel. Once that kernel has stopped, JupyterLab would show
"model not found". So the learner gets a note instead, and the contents page gets its progress unasked.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from nbformat import NotebookNode
from nbformat.v4 import new_output

from workbook.i18n import LANGUAGES, paragraph, say, speaking
from workbook.progress.course import in_words, next_place, tallies
from workbook.progress.record import Line, find_record, standing_answer
from workbook.publish.kernel import VIEW

NOTE = "workbook_note"
"""In the metadata of an output that is such a note. If it is saved, it is written anew next time."""

_LANGUAGE = re.compile(rf"""set_language\(["']({"|".join(LANGUAGES)})""")
_VERDICT = re.compile(r"^Card\(.*status='(right|wrong)'")
_EXERCISE = re.compile(r"""^(ask|check)\(["']([\w-]+)""", re.MULTILINE)


class Reopening(AsyncLargeFileManager):
    async def get(self, path: str, content: bool = True, *more: Any, **options: Any) -> dict[str, Any]:
        model: dict[str, Any] = await super().get(path, content, *more, **options)  # type: ignore[no-untyped-call]
        if content and model["type"] == "notebook":
            file, live = Path(self.root_dir, model["path"]), await self._live_widgets(model["path"])
            lines = []
            with suppress(OSError):  # the notebook must open, whatever is wrong with the record
                lines = find_record(file.parent).lines()
            put_notes(model["content"], file.stem, live, lines)
        return model

    async def _live_widgets(self, path: str) -> set[str] | None:
        """Those in the notebook's kernel, as after a reload. None if it is too busy to say."""
        server: Any = self.parent
        sessions = [each for each in await server.session_manager.list_sessions() if each["path"] == path]
        if not sessions:
            return set()
        client = server.kernel_manager.get_kernel(sessions[0]["kernel"]["id"]).client()
        try:
            return set((await client.comm_info(reply=True, timeout=2))["content"]["comms"])
        except TimeoutError:
            return None
        finally:
            client.shell_channel.stop()
            client.context.destroy()


def put_notes(notebook: NotebookNode, name: str, live: set[str] | None, lines: list[Line]) -> None:
    """Put a note in place of each widget that is not `live`, and a link to where the learner stopped."""

    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    code = "".join(f"{cell.source}\n" for cell in cells)

    def last_answer(cell: NotebookNode) -> Line | None:
        """For a function, only if that code is still in the notebook."""
        call = _EXERCISE.search(cell.source)
        last = standing_answer([line for line in lines if line.id == call[2]]) if call else None
        return last if call and last and (call[1] == "ask" or str(last.fields.get("given")) in code) else None

    def is_gone(output: NotebookNode, cell: NotebookNode) -> bool:
        data = output.get("data", {})
        if VIEW not in data:
            return bool(output.get("metadata", {}).get(NOTE) == "widget")
        # JupyterLab forgets at a reload that a cell was edited, and would show the old verdict under it.
        stale = (
            _VERDICT.search(data.get("text/plain", "")) and "check(" in cell.source and not last_answer(cell)
        )
        return bool(stale) or (live is not None and data[VIEW].get("model_id") not in live)

    language = _LANGUAGE.search(code)
    with speaking(language[1] if language else "en"):
        for cell in cells:
            had_widget = any(is_gone(output, cell) for output in cell.outputs)
            cell.outputs = [
                out for out in cell.outputs if not (is_gone(out, cell) or NOTE in out.get("metadata", {}))
            ]
            if (
                cell.source.endswith("\nprogress()")
                and "workbook.practice" in cell.source
                and not cell.outputs
            ):
                _add_note(cell, "widget", _progress(lines))
            elif had_widget:
                _add_note(cell, "widget", _asleep(cell.source, last_answer(cell)))
        lesson, exercise = next_place(lines) or ("", "")
        if lesson == name and cells and any(cell.get("id") == exercise for cell in notebook.cells):
            _add_note(cells[0], "place", f"**[{say('lab.place')}]({name}.ipynb#cell-id={exercise})**")


def _add_note(cell: NotebookNode, kind: str, markdown: str) -> None:
    # One untrusted output would keep JupyterLab from trusting any of the notebook's widgets.
    cell.metadata.trusted = cell.metadata.get("trusted", False) or not cell.outputs
    cell.outputs.append(new_output("display_data", {"text/markdown": markdown}, metadata={NOTE: kind}))


def _asleep(source: str, last: Line | None) -> str:
    if not _EXERCISE.search(source):
        return f"> {say('lab.asleep')}"
    return f"> {paragraph(say(f'lab.{last.status}') if last else '', say('lab.asleep_card'))}"


def _progress(lines: list[Line]) -> str:
    total, onward = in_words(lines)
    if place := next_place(lines):
        onward = f"[{onward}]({place[0]}.ipynb{f'#cell-id={place[1]}' if place[1] else ''})"
    rows = [f"| [{say(f'lessons.{name}')}]({name}.ipynb) | {tally} |" for name, tally in tallies(lines)]
    table = "\n".join([f"| {say('progress.lesson')} | {say('progress.done')} |", "|:--|:--|", *rows])
    parts = [total, table] if any(line.is_attempt for line in lines) else []
    return "\n\n".join([f"**{onward}**", *parts, f"> {say('progress.as_opened')}"])
