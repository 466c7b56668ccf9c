"""``workbook export``: things to take away or to class. An export overwrites only what an export made."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import Any

from workbook.cli.console import tell
from workbook.i18n import LANGUAGES, get_language, languages_of, say, set_language

_FOLDERS = {
    "site": "the whole workbook as pages that need no Python and no network",
    "slides": "a deck for each lesson, with its live views",
    "worksheet": "A4 sheets to print, and their answer keys",
}
# Each is a module of workbook.publish, whose make(language) gives the file's content.
_FILES = {
    "anki": (".apkg", "the interview questions as an Anki deck"),
    "cheatsheet": (".html", "a cheat sheet to print on one A4 page"),
}


def add_export_command(commands: "argparse._SubParsersAction[Any]") -> None:
    about = "write a site, slides, worksheets, an Anki deck or a cheat sheet"
    kinds = commands.add_parser("export", help=about, allow_abbrev=False).add_subparsers(
        required=True, metavar="WHAT"
    )
    for kind, about in _FOLDERS.items():
        command = kinds.add_parser(kind, help=about, description=f"Write {about}.", allow_abbrev=False)
        command.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder to write to")
        command.add_argument(
            "--lang", dest="editions", nargs="+", action="extend", metavar="L", help="default: en zh ko"
        )
        command.set_defaults(run=_export_folder, kind=kind, lang=None)
        if kind == "worksheet":
            command.add_argument("--lessons", default="1-7", help="such as 3 or 1,4-6 (default: 1-7)")
            command.add_argument("--variants", type=int, default=1, metavar="N", help="default: 1")
            command.add_argument("--seed", type=int, default=0, metavar="S", help="default: 0")
    for kind, (suffix, about) in _FILES.items():
        command = kinds.add_parser(kind, help=about, description=f"Write {about}.", allow_abbrev=False)
        command.add_argument("--lang", help="en, zh or ko (default: en, or the language of the notebook)")
        command.add_argument("--out", type=Path, metavar="FILE", help=f"default: {kind}-LANG{suffix}")
        command.set_defaults(run=_export_file, kind=kind)


def _export_folder(args: argparse.Namespace) -> None:
    given = " ".join(args.editions or LANGUAGES).replace(",", " ").split() or [""]
    editions = list(dict.fromkeys("+".join(languages_of(edition)) for edition in given))
    set_language(languages_of(editions[0])[0])
    if args.kind == "worksheet":
        from workbook.classroom.worksheet import export_worksheets

        progress = export_worksheets(args.out, editions, args.lessons, args.variants, args.seed)
    else:
        from workbook.publish import site, slides

        progress = (site.export_site if args.kind == "site" else slides.export_slides)(args.out, editions)
    for line in progress:
        tell(line)


def _export_file(args: argparse.Namespace) -> None:
    from workbook.publish.folder import Folder

    language = args.lang or get_language()
    if language not in LANGUAGES:
        raise ValueError(say("export.one_language", value=repr(language)))
    suffix, _ = _FILES[args.kind]
    path = (args.out or Path(f"{args.kind}-{language}{suffix}")).expanduser()
    if path.suffix.lower() != suffix:
        raise ValueError(say("export.suffix", suffix=suffix, path=path))
    folder = Folder(path.parent, [path.name])
    folder.write(path.name, import_module(f"workbook.publish.{args.kind}").make(language))
    tell(say(f"export.{args.kind}", path=path.resolve()))
