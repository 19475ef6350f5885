"""Writing files so that a crash loses nothing."""

import json
import os
from contextlib import suppress
from pathlib import Path

from nixbench.support.errors import SetupError


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace `path` durably. Whatever goes wrong, it holds either the old or the new content."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
        sync_to_disk(path.parent)
    except OSError as error:
        raise SetupError(
            f"{path}: cannot be written ({error.strerror}). "
            "Its last version is intact; free some space or fix the folder, and try again."
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_json(path: Path, document: object) -> None:
    write_atomically(path, json.dumps(document, indent=2, allow_nan=False) + "\n")


def sync_to_disk(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
