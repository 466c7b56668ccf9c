"""Writing a file: whole or not at all, and never over somebody's work."""

import errno
import os
import secrets
import shutil
from collections.abc import Callable
from pathlib import Path


def write(path: Path, content: str | bytes, may_replace: Callable[[Path], bool]) -> bool:
    """Put `content` at `path`. If something is there and `may_replace` says no, leave it and return False.

    The content goes to a draft beside the file, and the draft is renamed once it is complete. So a full disk
    or Ctrl+C leaves the earlier file, or none.
    """
    if os.path.lexists(path) and not may_replace(path):
        return False
    content = content.encode() if isinstance(content, str) else content
    if path.exists() and not path.is_file():  # renaming would replace a device such as /dev/stdout
        path.write_bytes(content)
        return True
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".workbook-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            if not os.access(target, os.W_OK):  # renaming would ignore that it is read-only
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # the draft's name would puzzle
    finally:
        if draft.exists():
            draft.unlink()
    return True
