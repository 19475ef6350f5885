"""The hash that `nix hash path` gives, without Nix."""

import base64
import hashlib
import os
import stat
from collections.abc import Callable, Collection
from functools import lru_cache
from pathlib import Path

from nixbench.support.errors import InputError


def nar_hash(path: Path, ignore: Collection[str] = ()) -> str:
    """The SRI SHA-256 of the Nix archive of `path`, less every entry with a name in `ignore`."""
    digest = hashlib.sha256(_words(b"nix-archive-1"))
    try:
        _serialise(os.fsencode(path), {os.fsencode(name) for name in ignore}, digest.update)
    except OSError as error:
        name = os.fsdecode(error.filename or path)
        raise InputError(f"{name}: cannot be hashed ({error.strerror}).") from error
    return "sha256-" + base64.b64encode(digest.digest()).decode()


def _serialise(path: bytes, ignore: set[bytes], emit: Callable[[bytes], None]) -> None:
    status = os.lstat(path)
    emit(_words(b"(", b"type"))
    if stat.S_ISLNK(status.st_mode):
        emit(_words(b"symlink", b"target", os.readlink(path)))
    elif stat.S_ISDIR(status.st_mode):
        emit(_words(b"directory"))
        for name in sorted(set(os.listdir(path)) - ignore):
            emit(_words(b"entry", b"(", b"name", name, b"node"))
            _serialise(path + b"/" + name, ignore, emit)
            emit(_words(b")"))
    elif stat.S_ISREG(status.st_mode):
        executable = (b"executable", b"") if status.st_mode & stat.S_IXUSR else ()
        emit(_words(b"regular", *executable, b"contents") + status.st_size.to_bytes(8, "little"))
        with open(path, "rb", buffering=0) as stream:
            while chunk := stream.read(1 << 18):
                emit(chunk)
        emit(bytes(-status.st_size % 8))
    else:
        raise InputError(f"{os.fsdecode(path)}: Nix cannot store a special file. Remove it.")
    emit(_words(b")"))


@lru_cache(4096)
def _words(*words: bytes) -> bytes:
    return b"".join(len(w).to_bytes(8, "little") + w + bytes(-len(w) % 8) for w in words)
