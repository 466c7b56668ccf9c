"""``workbook build``: run the lessons, and save them as the notebooks that are read on GitHub."""

import argparse

from workbook.cli.console import tell
from workbook.i18n import LANGUAGES, say
from workbook.publish.notebook import notebook_names


def run(args: argparse.Namespace) -> None:
    try:
        from workbook.publish.build import build
    except ModuleNotFoundError as error:
        raise ValueError(say("command.no_extra", name=error.name)) from None
    names = notebook_names()
    for wanted in args.lessons:
        if not any(name.startswith(wanted) for name in names):
            raise ValueError(say("command.no_lesson", value=repr(wanted), names=", ".join(names)))
    for edition in [args.lang] if args.lang else LANGUAGES:
        for name in names:
            if name.startswith(tuple(args.lessons) or ""):
                key = "command.built" if build(name, edition, args.out) else "command.unchanged"
                tell(say(key, path=args.out / edition / f"{name}.ipynb"))
