"""Unpacking an archive that nothing vouches for yet."""

import lzma
import os
import shutil
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from nixbench.support.errors import InputError

MAX_BYTES = 64 << 20
MAX_ENTRIES = 20_000

_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError)


class _Entry(NamedTuple):
    name: str
    mode: int
    size: int
    content: IO[bytes]
    """A file's bytes, or a link's target."""


def extract(archive: Path, into: Path, label: str) -> None:
    """Unpack a tar or zip file. Nothing is written outside `into`, or through a link."""
    into.mkdir()
    into = into.resolve()
    total = 0
    try:
        entries = _tar_entries if tarfile.is_tarfile(archive) else _zip_entries
        for count, entry in enumerate(entries(archive), 1):
            total += entry.size
            if total > MAX_BYTES or count > MAX_ENTRIES:
                raise ValueError(f"it holds over {MAX_BYTES >> 20} MiB or {MAX_ENTRIES:,} entries")
            _write(entry, into)
    except (OSError, ValueError, *_DAMAGE) as error:
        raise InputError(
            f"{label}: cannot be unpacked ({error}). Give a whole tar or zip archive of the lib."
        ) from error


def _write(entry: _Entry, into: Path) -> None:
    path = into / PurePosixPath(entry.name)
    if not path.is_relative_to(into) or path.resolve() != path:
        raise ValueError(f"'{entry.name}' leads outside the archive or through a link")
    (path if stat.S_ISDIR(entry.mode) else path.parent).mkdir(parents=True, exist_ok=True)
    if stat.S_ISLNK(entry.mode):
        path.symlink_to(os.fsdecode(entry.content.read(4096)))
        if not path.resolve().is_relative_to(into):
            raise ValueError(f"'{entry.name}' links outside the archive")
    elif stat.S_ISREG(entry.mode):
        with path.open("xb") as stream:
            shutil.copyfileobj(entry.content, stream)
        path.chmod(0o755 if entry.mode & stat.S_IXUSR else 0o644)
    elif not stat.S_ISDIR(entry.mode):
        raise ValueError(f"'{entry.name}' is not a file, a folder or a symbolic link")


def _tar_entries(archive: Path) -> Iterator[_Entry]:
    with tarfile.open(archive) as tar:
        for member in tar:
            if member.isreg() and (content := tar.extractfile(member)):
                yield _Entry(member.name, stat.S_IFREG | member.mode & 0o777, member.size, content)
            else:
                kind = stat.S_IFDIR if member.isdir() else stat.S_IFLNK if member.issym() else 0
                yield _Entry(member.name, kind, 0, BytesIO(os.fsencode(member.linkname)))


def _zip_entries(archive: Path) -> Iterator[_Entry]:
    with zipfile.ZipFile(archive) as zipped:
        for member in zipped.infolist():
            mode = member.external_attr >> 16
            if not stat.S_IFMT(mode):
                mode |= stat.S_IFDIR if member.is_dir() else stat.S_IFREG
            with zipped.open(member) as content:
                yield _Entry(member.filename, mode, member.file_size, content)
