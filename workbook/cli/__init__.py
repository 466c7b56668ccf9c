"""The ``workbook`` command. A user's mistake ends with one message on standard error and exit status 2.

A command's code is imported only when it runs, so that Ctrl+C during a slow import ends quietly too.
"""

import argparse
import sys
from pathlib import Path
from typing import NoReturn

from workbook.cli.console import allow_any_text, tell
from workbook.cli.export import add_export_command
from workbook.i18n import LANGUAGES, languages_of, say, set_language


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message} ({self.prog} --help)")


def main(argv: list[str] | None = None) -> int:
    allow_any_text()
    try:
        args = _parser().parse_args(argv)
        if args.lang is not None:
            languages = languages_of(args.lang)
            args.lang = "+".join(languages)
            set_language(languages[0])
        args.run(args)
    except ValueError as error:
        tell(f"workbook: {error}", sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        words = say("command.file", path=error.filename, reason=error.strerror) if error.filename else error
        tell(f"workbook: {words}", sys.stderr)
        return 2
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="workbook", description="Watermelon Workbook: learn to judge a classifier.", allow_abbrev=False
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser(
        "start", help="open your own copy of the workbook in JupyterLab", allow_abbrev=False
    )
    command.add_argument(
        "dir",
        nargs="?",
        type=Path,
        default="my-workbook",
        help="where your copies live (default: %(default)s)",
    )
    command.add_argument("--lang", help="en, zh, ko, or a pair such as zh+en (default: offer all three)")
    command.add_argument("--no-browser", action="store_true", help="only print the address")
    command.add_argument("--port", type=int, metavar="N", help="the first port to try (default: 8888)")
    command.set_defaults(run=_start)

    _add_report(commands.add_parser("report", help="judge your own predictions", allow_abbrev=False))

    command = commands.add_parser(
        "build", help="for contributors: run the lessons and save the notebooks", allow_abbrev=False
    )
    command.add_argument(
        "lessons", nargs="*", metavar="LESSON", help="a name or its start, such as 04 (default: all)"
    )
    command.add_argument("--lang", help="one edition, such as zh or zh+en (default: en, zh and ko)")
    command.add_argument("--out", type=Path, default="notebooks", metavar="DIR", help="default: %(default)s")
    command.set_defaults(run=_build)
    add_export_command(commands)
    return parser


def _add_report(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="CSV, TSV or xlsx; several are compared")
    add("--label", metavar="COLUMN", help="the true labels (usual column names are recognised)")
    add("--score", metavar="COLUMN", action="append", help="the scores; repeat it to compare models")
    add("--pred", metavar="COLUMN", help="the predicted labels")
    add("--fold", metavar="COLUMN", help="the cross-validation folds; --fold= ignores them")
    add("--pos-label", metavar="LABEL", help="the positive class")
    add("--threshold", metavar="T", help="a score of at least T is predicted positive (default: 0.5)")
    add("--splits", type=int, metavar="K", help="the k of k-fold, where the folds' names do not tell")
    add("--where", metavar="COLUMN=VALUE", action="append", help="use these rows only; may be repeated")
    add("--sheet", metavar="NAME", help="the sheet of an Excel workbook")
    add("--encoding", metavar="NAME", help="such as gbk, cp949 or cp1252 (default: UTF-8)")
    add("--html", type=Path, metavar="OUT", help="also write one page with live views, which works offline")
    add("--json", action="store_true", help="print the numbers as JSON, and the words on standard error")
    add("--lang", help="en, zh or ko (default: en)")
    command.set_defaults(run=_report)


def _report(args: argparse.Namespace) -> None:
    from workbook.cli.report import run

    run(args)


def _start(args: argparse.Namespace) -> None:
    from workbook.cli.start import start

    if args.port is not None and not 1 <= args.port <= 65535:
        raise ValueError(say("command.port", value=args.port))
    start(args.dir, args.lang, args.port, open_browser=not args.no_browser)


def _build(args: argparse.Namespace) -> None:
    from workbook.publish.notebook import notebook_names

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
                path = args.out / edition / f"{name}.ipynb"
                tell(
                    say("command.built" if build(name, edition, args.out) else "command.unchanged", path=path)
                )
