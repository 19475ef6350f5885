"""Remembering a slow check of a file or a folder from one start to the next."""

import hashlib
import json
import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

from nixbench import __version__
from nixbench.support.errors import SetupError
from nixbench.support.files import write_json
from nixbench.toolchain.cache import cache_path, name_for

_Json = TypeVar("_Json")

# A file changed this recently could change again and keep its timestamps.
_SETTLED_NANOSECONDS = 2_000_000_000


def remembered(path: Path, examine: Callable[[Path], _Json]) -> _Json:
    """`examine(path)`, which is not repeated until something in the file or folder changes."""
    memo = cache_path("checked") / f"{examine.__name__.strip('_')}-{name_for(path)}.json"
    state = _fingerprint(path)
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(memo.read_bytes())
        if state is not None and stored["state"] == state:
            return cast(_Json, stored["value"])
    value = examine(path)
    if state is not None:
        with suppress(SetupError):
            write_json(memo, {"state": state, "value": value})
    return value


def _fingerprint(root: Path) -> str | None:
    """Includes the change times, which no program can set back."""
    digest = hashlib.sha256(__version__.encode())
    settled = time.time_ns() - _SETTLED_NANOSECONDS
    pending = [os.fspath(root)]
    try:
        while pending:
            path = pending.pop()
            status = os.lstat(path)
            if status.st_ctime_ns > settled:
                return None
            digest.update(b"%d %d %d;" % (status.st_ino, status.st_size, status.st_ctime_ns))
            if stat.S_ISDIR(status.st_mode):
                pending += [f"{path}/{name}" for name in sorted(os.listdir(path))]
    except OSError:
        return None
    return digest.hexdigest()
