"""Which tests run on the same worker."""

import re

from xdist.scheduler import LoadFileScheduling

# The files that use the `lab` fixture. One that is missing here still passes, but may start it once more.
IN_JUPYTERLAB = re.compile(r"tests/browser/test_(attempts|class_names|lesson_\d+)\.py")


class OneJupyterLab(LoadFileScheduling):
    """A file at a time, but those that drive JupyterLab go to one worker, so that it starts only once."""

    def _split_scope(self, nodeid):
        file = super()._split_scope(nodeid)
        return "JupyterLab" if IN_JUPYTERLAB.fullmatch(file) else file
