"""``workbook start``: the learner's own copies of the notebooks, and a JupyterLab that opens on them."""

import argparse
import secrets
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

import zmq

from workbook import files
from workbook.cli.console import tell
from workbook.i18n import EDITIONS, LANGUAGES, languages_of, say
from workbook.lab.copies import Copies
from workbook.lab.settings import configure
from workbook.progress.course import last_edition, next_place
from workbook.progress.record import NAME, record_at
from workbook.publish.notebook import CONTENTS


def run(args: argparse.Namespace) -> None:
    """Write what is missing, then serve until Ctrl+C. With no edition, offer all three languages."""
    edition, port, open_browser = args.lang, args.port, not args.no_browser
    if port is not None and not 1 <= port <= 65535:
        raise ValueError(say("command.port", value=port))
    folder = args.dir.expanduser().resolve()
    spoken = languages_of(edition)[:1] if edition else [*LANGUAGES]
    for line in prepare(folder, edition, args.refresh, spoken):
        tell(line)
    configure(folder, spoken[0] if edition else None)

    from jupyterlab.labapp import LabApp  # only now, because it reads the environment as it loads

    page = "/lab/tree/" + quote(opening_page(folder, edition))
    token = secrets.token_hex(24)
    # As arguments, these win over any configuration file on the machine.
    settings = {
        "ServerApp.ip": "127.0.0.1",
        "IdentityProvider.token": token,
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,  # containers often have no other user
        "ServerApp.answer_yes": True,
        "ServerApp.contents_manager_class": "workbook.lab.reopening.Reopening",
        "ServerApp.log_level": "ERROR",
        "ServerApp.open_browser": open_browser,
        # Without this, every kernel warns in the terminal that its local connection is not encrypted.
        "MappingKernelManager.transport_encryption": "auto" if zmq.has("curve") else "disabled",
        "ServerApp.tornado_settings": {"websocket_max_message_size": 2**30},  # uploads in lesson 12
        "LabApp.log_level": "ERROR",
        "LabApp.open_browser": open_browser,
        "LabApp.default_url": page,
        "LabApp.extension_manager": "readonly",
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    } | ({} if port is None else {"ServerApp.port": port})
    server = LabApp.initialize_server([f"--{name}={value}" for name, value in settings.items()])

    def announce() -> None:
        for language in spoken:
            tell(say("command.running", language))
        tell(f"\n    {server.connection_url.rstrip('/')}{page}?token={token}\n")

    server.io_loop.add_callback(announce)  # once the server is listening
    server.start()


def prepare(folder: Path, edition: str | None, refresh: bool, spoken: list[str]) -> Iterator[str]:
    """Write the missing copies and the record, and renew the outdated if asked. Yields what to tell."""

    def words(key: str, **values: object) -> str:
        return "".join(say(key, language, **values) + "\n" for language in spoken)

    copies = Copies(folder, edition)
    written, outdated = len(copies.write_missing()), copies.outdated()
    files.write(folder / NAME, "", may_replace=lambda _: False)
    kept = len(copies.newest) - written - (len(outdated) if refresh else 0)
    yield words("command.copies", folder=folder, written=written, kept=kept)
    for path in copies.damaged():
        yield words("command.damaged", path=path)
    record = record_at(folder / NAME)
    if record.is_foreign():
        yield words("progress.taken", path=record.path)
    elif record.torn:
        yield words("progress.torn", n=record.torn)
    if outdated:
        if refresh:
            yield words("command.refreshed", n=len(outdated), folder=copies.renew(outdated))
        else:
            yield words("command.outdated")
        for parent, paths in groupby(outdated, lambda path: path.parent.relative_to(folder)):
            yield f"  {parent}: {', '.join(path.name for path in paths)}\n"
    elif refresh:
        yield words("command.up_to_date")


def opening_page(folder: Path, edition: str | None) -> str:
    """The lesson to go on with. Before the first answer and after the last, the contents."""
    lines = record_at(folder / NAME).lines()
    if not edition and (last := last_edition(lines)) in EDITIONS and (folder / last).is_dir():
        edition = last
    place = next_place(lines) if any(line.is_attempt for line in lines) else None
    if not edition and not place:
        return f"{CONTENTS}.ipynb"
    return f"{edition or 'en'}/{place[0] if place else CONTENTS}.ipynb"
