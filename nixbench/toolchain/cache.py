"""The cache folder: remembered checks, and folders that appear whole or not at all."""

import fcntl
import hashlib
import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar, cast

from nixbench import __version__
from nixbench.support.errors import SetupError
from nixbench.support.files import remove_tree, write_json
from nixbench.support.layout import cache_dir
from nixbench.support.text import Say

_Json = TypeVar("_Json")

# A file changed this recently could change again and keep its timestamps.
_SETTLED_NANOSECONDS = 2_000_000_000


def silent(message: str) -> None:
    pass


def cache_path(name: str) -> Path:
    """By its real path, which is what a sandbox mounts. It may not be writable."""
    try:
        return cache_dir().resolve() / name
    except RuntimeError:  # No HOME, and no entry in the user database.
        return Path("/nonexistent/nixbench") / name


def name_for(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:16]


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
            if status.st_mode & 0o170000 == 0o040000:
                pending += [f"{path}/{name}" for name in sorted(os.listdir(path))]
    except OSError:
        return None
    return digest.hexdigest()


@contextmanager
def staging_for(target: Path, say: Say = silent) -> Iterator[Path]:
    """An empty folder beside `target`, held by one process at a time. See `publish`."""
    staging = target.with_name(f"{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        lock = target.with_name(f"{target.name}.lock").open("a")
    except OSError as error:
        raise SetupError(
            f"{target.parent}: cannot be written ({error.strerror}). "
            "Set XDG_CACHE_HOME to a folder that you can write to."
        ) from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"Waiting for another nixbench, which is setting up {target}.")
            fcntl.flock(lock, fcntl.LOCK_EX)
        # Each attempt has its own folder: a killed one may have left a child that still writes.
        remove_tree(staging)
        attempt = staging / os.urandom(4).hex()
        attempt.mkdir(parents=True)
        try:
            yield attempt
        finally:
            remove_tree(staging)


def publish(finished: Path, target: Path) -> None:
    remove_tree(target)
    finished.rename(target)
