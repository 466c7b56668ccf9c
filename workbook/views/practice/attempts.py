"""How the attempts that attempts.js makes in the browser reach Python."""

from typing import Any

import traitlets

from workbook.exercises.attempts import Attempt
from workbook.views.base import View


class AnsweredView(View):
    """A view that takes answers. `attempts` has them all, oldest first."""

    attempts = traitlets.TraitType[tuple[Attempt, ...], Any](())
    _attempts = traitlets.TraitType[list[dict[str, Any]], Any]([]).tag(sync=True)

    @traitlets.observe("_attempts")
    def _receive(self, change: Any) -> None:
        self.attempts = tuple(Attempt(**fields) for fields in change.new)
