"""``workbook progress``: what the record shows, after merging another into it if asked."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from workbook.cli.console import tell
from workbook.i18n import EDITIONS, LANGUAGES, paragraph, say, set_language
from workbook.progress.course import in_words, last_edition, tallies
from workbook.progress.record import MOST_MB, NAME, Line, Record, find_record


def run(args: argparse.Namespace) -> None:
    record = _record(args.dir)
    if not args.lang and (language := last_edition(record.lines())[:2]) in LANGUAGES:
        set_language(language)
    words = sys.stderr if args.json else sys.stdout
    tell(say("progress.record", path=record.path), words)
    if args.merge:
        tell(_merge(args.merge.expanduser(), record), words)
    lines = record.lines()
    if record.torn:
        tell(say("progress.torn", n=record.torn), words)
    if args.json:
        tell(json.dumps({"exercises": _exercises(lines), "skipped": record.torn}, indent=2))
    else:
        rows = [f"{tally:<8}{say(f'lessons.{lesson}')}" for lesson, tally in tallies(lines)]
        tell("\n".join([*rows, "", *in_words(lines)]))


def _record(given: Path | None) -> Record:
    """That of the folder, as for ``workbook start``. One that lies above it may be just a download."""
    folder = (given or Path("my-workbook")).expanduser().resolve()
    if not given and not folder.is_dir() and (here := find_record(Path.cwd())).path:
        return here
    if not folder.is_dir():
        raise ValueError(say("progress.no_folder", path=folder))
    is_an_edition = folder.name in EDITIONS and not (folder / NAME).exists()
    record = Record((folder.parent if is_an_edition else folder) / NAME)
    if record.is_foreign():
        raise ValueError(say("progress.taken", path=record.path))
    return record


def _merge(file: Path, record: Record) -> str:
    if not file.exists() or file.is_dir():
        raise ValueError(say("progress.no_file", path=file))
    with file.open("rb") as opened:
        content = opened.read(MOST_MB * 10**6 + 1)
    if len(content) > MOST_MB * 10**6:
        raise ValueError(say("progress.too_large", name=file, most=MOST_MB))
    given = Record(content=content)
    if given.torn and not given.lines():
        raise ValueError(say("progress.foreign", name=file))
    added = record.add(content)
    merged = say("progress.merged", added=added, known=len(given.lines()) - added)
    return paragraph(merged, say("progress.torn_given", n=given.torn)) if given.torn else merged


def _exercises(lines: list[Line]) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for line in lines:
        if line.is_attempt:
            found[line.id] = {"status": line.status, "tries": found.get(line.id, {"tries": 0})["tries"] + 1}
    return found
