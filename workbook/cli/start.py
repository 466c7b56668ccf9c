"""``workbook start``: the learner's own copies of the notebooks, and a JupyterLab that opens on them."""

import argparse
import json
import os
import secrets
from pathlib import Path
from urllib.parse import quote

import nbformat
import zmq

from workbook import files
from workbook.cli.console import tell
from workbook.i18n import LANGUAGES, languages_of, say
from workbook.publish.notebook import CONTENTS, make_front_page, make_notebook, notebook_names

LOCALES = {"en": "en", "zh": "zh_CN", "ko": "ko_KR"}


def run(args: argparse.Namespace) -> None:
    """Write what is missing, then serve until Ctrl+C. With no edition, offer all three languages."""
    edition, port, open_browser = args.lang, args.port, not args.no_browser
    if port is not None and not 1 <= port <= 65535:
        raise ValueError(say("command.port", value=port))
    folder = args.dir.expanduser().resolve()
    written, kept = write_copies(folder, edition)
    damaged = [path for path in kept if not _opens(path)]
    spoken = languages_of(edition)[:1] if edition else LANGUAGES
    configure_lab(folder, spoken[0] if edition else None)

    from jupyterlab.labapp import LabApp  # only now, because it reads the environment as it loads

    page = "/lab/tree/" + quote(f"{edition}/{CONTENTS}.ipynb" if edition else f"{CONTENTS}.ipynb")
    token = secrets.token_hex(24)
    # As arguments, these win over any configuration file on the machine.
    settings = {
        "ServerApp.ip": "127.0.0.1",
        "IdentityProvider.token": token,
        "ServerApp.root_dir": folder,
        "ServerApp.allow_root": True,  # containers often have no other user
        "ServerApp.answer_yes": True,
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
            tell(say("command.copies", language, folder=folder, written=len(written), kept=len(kept)))
            for path in damaged:
                tell(say("command.damaged", language, path=path))
            tell(say("command.running", language) + "\n")
        tell(f"    {server.connection_url.rstrip('/')}{page}?token={token}\n")

    server.io_loop.add_callback(announce)  # once the server is listening
    server.start()


def write_copies(folder: Path, edition: str | None) -> tuple[list[Path], list[Path]]:
    """Returns the notebooks that were written, and those that were there already and are left as they are."""
    editions = [edition] if edition else LANGUAGES
    notebooks = {
        f"{each}/{name}": make_notebook(name, each) for each in editions for name in notebook_names()
    }
    if not edition:
        notebooks[CONTENTS] = make_front_page()
    texts = {folder / f"{name}.ipynb": nbformat.writes(notebook) for name, notebook in notebooks.items()}
    written = [path for path, text in texts.items() if _write(path, text)]
    return written, [path for path in texts if path not in written]


def configure_lab(folder: Path, language: str | None) -> None:
    """Keep JupyterLab's settings inside the folder, so that the user's own are neither read nor changed."""
    home = folder / ".jupyter"
    settings = home / "lab" / "user-settings"
    os.environ.update(
        JUPYTER_CONFIG_DIR=str(home),
        JUPYTERLAB_SETTINGS_DIR=str(settings),
        JUPYTERLAB_WORKSPACES_DIR=str(home / "lab" / "workspaces"),
        JUPYTER_PREFER_ENV_PATH="1",  # the "python3" kernel must be this Python, which has the package
    )
    plugins = settings / "@jupyterlab"
    _write(
        plugins / "apputils-extension" / "notification.jupyterlab-settings",
        json.dumps({"fetchNews": "false"}),
    )
    if language:
        menus = plugins / "translation-extension" / "plugin.jupyterlab-settings"
        _write(menus, json.dumps({"locale": LOCALES[language]}), replace=True)


def _write(path: Path, text: str, replace: bool = False) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    return files.write(path, text, may_replace=lambda _: replace)


def _opens(notebook: Path) -> bool:
    try:
        return "cells" in json.loads(notebook.read_text("utf-8"))
    except (OSError, TypeError, ValueError):
        return False
