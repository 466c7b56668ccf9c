"""JupyterLab's settings. They are kept in the learner's folder, so the user's own are not read or changed."""

import json
import os
from pathlib import Path

from workbook import files

LOCALES = {"en": "en", "zh": "zh_CN", "ko": "ko_KR"}


def configure(folder: Path, language: str | None) -> None:
    home = folder / ".jupyter"
    settings = home / "lab" / "user-settings"
    os.environ.update(
        IPYTHONDIR=str(home / "ipython"),
        JUPYTER_CONFIG_DIR=str(home),
        JUPYTERLAB_SETTINGS_DIR=str(settings),
        JUPYTERLAB_WORKSPACES_DIR=str(home / "lab" / "workspaces"),
        JUPYTER_PREFER_ENV_PATH="1",  # the "python3" kernel must be this Python, which has the package
    )
    kernels = home / "ipython" / "profile_default" / "ipython_kernel_config.json"
    _write(kernels, {"IPKernelApp": {"extensions": ["workbook.lab.kernel"]}})
    plugins = settings / "@jupyterlab"
    _write(plugins / "apputils-extension" / "notification.jupyterlab-settings", {"fetchNews": "false"})
    if language:
        menus = plugins / "translation-extension" / "plugin.jupyterlab-settings"
        _write(menus, {"locale": LOCALES[language]}, replace=True)


def _write(path: Path, values: object, replace: bool = False) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    files.write(path, json.dumps(values), may_replace=lambda _: replace)
