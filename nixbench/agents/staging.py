"""Finding an agent's program, and the files that it cannot work without."""

import os
import platform
import re
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from nixbench.agents.clis.base import Adapter
from nixbench.support.errors import SetupError


@dataclass(frozen=True)
class Staged:
    name: str
    """What the program is called on PATH."""
    source: Path
    """The program on the host."""
    files: Mapping[Path, Path]
    """Files and folders of the host, by their place in the staging folder."""

    @property
    def program(self) -> Path:
        return Path("bin", self.source.name)


def find_program(
    executable: str | None, command: str | None, adapter: Adapter | None = None
) -> Staged | None:
    """`executable`, or else the adapter's CLI, if that is called and is on PATH."""
    if adapter and command:
        # A command may print a CLI's events without being that CLI.
        called = [Path(executable).name] if executable else re.split(r"[\s;&|()]", command)
        adapter = adapter if adapter.cli in called else None
    cli = adapter.cli if adapter else None
    wanted = executable or cli
    found = shutil.which(os.path.expanduser(wanted)) if wanted else None
    if found is None:
        if executable:
            raise SetupError(f"{executable}: is not an executable file. Check --agent-executable.")
        return None
    source = _native(Path(found).resolve(), adapter) if adapter else Path(found).resolve()
    files = {Path("bin", source.name): source}
    # Only a package has a layout. Above any other folder lie the user's own files.
    packaged = "node_modules" in source.parts or (source.parent / f"../{cli}-package.json").exists()
    for pattern in adapter.companions if adapter else ():
        folder, _, glob = pattern.rpartition("/")
        if packaged or not folder:
            for companion in (source.parent / folder).resolve().glob(glob):
                files[Path(os.path.normpath(Path("bin", folder, companion.name)))] = companion
    return Staged(cli or Path(found).name, source, files)


def _native(program: Path, adapter: Adapter) -> Path:
    """What npm puts on PATH is a launcher that needs Node.js. The real program is near it."""
    package = next((p for p in program.parents if p.match(f"node_modules/{adapter.package}")), None)
    if package is None or _is_binary(program):
        return program
    machine = "arm64" if platform.machine().lower() in ("aarch64", "arm64") else "x64"
    pattern = adapter.native.format(platform=f"{sys.platform}-{machine}")
    for folder in (package, *package.parents):
        for found in sorted((folder / "node_modules").glob(pattern)):
            return found.resolve()
    return program


def _is_binary(program: Path) -> bool:
    with program.open("rb") as stream:
        return b"\0" in stream.read(64)
