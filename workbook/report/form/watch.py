"""The part of a form that notices when Python does not answer, as after a restart of the kernel."""

from pathlib import Path

import anywidget
import traitlets

from workbook.i18n import say


class Watch(anywidget.AnyWidget):
    """The browser counts up `asked` whenever the form is used, and Python repeats it in `answered`."""

    asked = traitlets.Int().tag(sync=True)
    answered = traitlets.Int().tag(sync=True)
    words = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        self._esm, self._css = (Path(__file__).with_suffix(end).read_text("utf-8") for end in (".js", ".css"))
        super().__init__(words=say("form.no_answer"))

    @traitlets.observe("asked")
    def _answer(self, _: object) -> None:
        self.answered = self.asked
