"""What a lesson needs beyond the workbook's own installation."""

from importlib.util import find_spec

from workbook.i18n import say


class NotInstalled(ModuleNotFoundError):
    """Being an error, it stops "Run All Cells" before every later cell fails too."""

    def _render_traceback_(self) -> list[str]:
        """What Jupyter shows in place of a traceback."""
        return str(self).splitlines()


def needs_torch() -> None:
    """Stop with the steps to install PyTorch, unless it is there. It is not imported."""
    if find_spec("torch") is None:
        raise NotInstalled(say("needs.torch"), name="torch")
