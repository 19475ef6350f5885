"""The cache folder, in which a folder appears whole or not at all."""

import fcntl
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nixbench.support.errors import SetupError
from nixbench.support.layout import cache_dir
from nixbench.support.scratch import remove_tree
from nixbench.support.text import Say, silent


def cache_path(name: str) -> Path:
    """By its real path, which is what a sandbox mounts. It may not be writable."""
    try:
        return cache_dir().resolve() / name
    except RuntimeError:  # No HOME, and no entry in the user database.
        return Path("/nonexistent/nixbench") / name


def name_for(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:16]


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
