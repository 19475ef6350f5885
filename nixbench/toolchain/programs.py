"""Examining a Nix or a bubblewrap by running it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from nixbench.sandbox.bubblewrap import bare_system, beyond_the_system, is_system_path
from nixbench.sandbox.process import Captured, Command, capture
from nixbench.support.errors import SetupError
from nixbench.support.text import shorten
from nixbench.toolchain.cache import cache_path, name_for
from nixbench.toolchain.memo import remembered
from nixbench.toolchain.model import Bubblewrap, Nix

OLDEST_NIX = "2.19"
NIX_COMMANDS = (
    "nix",
    "nix-build",
    "nix-collect-garbage",
    "nix-env",
    "nix-hash",
    "nix-instantiate",
    "nix-prefetch-url",
    "nix-shell",
    "nix-store",
)

_REFUSED_REMEDY = (
    "Allow unprivileged user namespaces: on Ubuntu, give bwrap an AppArmor profile with the "
    "'userns' rule; in a container, start it with a security profile that permits them."
)


class _NixFacts(TypedDict):
    version: str
    libraries: list[str]


def on_path(name: str) -> Iterator[Path]:
    """Every program of this name, not just the first."""
    for folder in dict.fromkeys(os.get_exec_path()):
        program = Path(folder, name)
        if program.is_absolute() and os.path.isfile(program) and os.access(program, os.X_OK):
            yield program


def examine_nix(program: Path) -> Nix:
    """Raises SetupError, with the cause alone, if grading cannot use this Nix."""
    path = program.resolve()
    facts = remembered(path, _nix_facts)
    if not all(map(os.path.exists, facts["libraries"])):
        facts = _nix_facts(path)
    version = facts["version"]
    if is_older(version, OLDEST_NIX):
        raise SetupError(f"{program}: is Nix {version}, and {OLDEST_NIX} or later is needed.")
    if not path.with_name("nix-instantiate").exists():
        raise SetupError(f"{path}: has no nix-instantiate beside it (a link to nix will do).")
    bin_dir = path.parent if is_system_path(path) else _command_links(path)
    mounts = beyond_the_system({path.parent, bin_dir, *folders_of(facts["libraries"])})
    return Nix(path, version, bin_dir, tuple(mounts))


def examine_bubblewrap(program: Path) -> Bubblewrap:
    """Never remembered: the kernel may refuse today what it allowed yesterday."""
    path = program.resolve()
    try:
        done = _run(path, *bare_system(), "/bin/sh", "-c", ":")
    except SetupError as error:
        return Bubblewrap(path, f"{error} Install bubblewrap again.")
    if done.returncode != 0:
        return Bubblewrap(path, f"{path} was refused ({complaint(done)}). {_REFUSED_REMEDY}")
    return Bubblewrap(path)


def is_older(version: str, wanted: str) -> bool:
    """A pre-release, such as 2.26pre20250101, counts as its release."""
    return _numbers(version) < _numbers(wanted)


def _numbers(version: str) -> list[int]:
    release = re.split(r"[^\d.]", version)[0]
    return [*map(int, re.findall(r"\d+", release)), 0, 0, 0][:3]


def complaint(done: Captured) -> str:
    """Why a program failed, on one line."""
    if done.timed_out:
        return f"no answer in {done.duration_seconds:.0f} s"
    lines = done.stderr.decode(errors="replace").strip().splitlines()[-4:]
    return shorten(" ".join(" ".join(lines).split()), 600) or f"exit status {done.returncode}"


def _nix_facts(path: Path) -> _NixFacts:
    done = _run(path, "--version")
    # The last number is the language's: "nix (Determinate Nix 3.6.2) 2.29.0".
    first_line = done.stdout.decode(errors="replace").partition("\n")[0]
    version = re.search(r"\) (\d+\.\d+\S*)\s*$", first_line)
    if done.returncode != 0 or version is None:
        raise SetupError(f"{path}: does not report a Nix version ({complaint(done)}).")
    return {"version": version[1], "libraries": loaded_libraries(path)}


def loaded_libraries(path: Path) -> list[str]:
    """What a program from outside the system's folders loads, its loader included."""
    if sys.platform != "linux" or is_system_path(path):
        return []
    listing = os.fsdecode(_run(path, "--version", LD_TRACE_LOADED_OBJECTS="1").stdout)
    return re.findall(r"^\t(?:.* => )?(/.*) \(0x\w+\)$", listing, re.MULTILINE)


def folders_of(libraries: list[str]) -> set[Path]:
    """Both as they are named and as they really are."""
    named = [Path(os.path.normpath(library)) for library in libraries]
    return {path.parent for path in (*named, *(Path(library).resolve() for library in libraries))}


def _command_links(path: Path) -> Path:
    """A folder with Nix's commands alone, because what else is beside them may not work here."""
    folder = cache_path("commands") / name_for(path)
    try:
        for name in NIX_COMMANDS:
            if not (folder / name).is_symlink():
                folder.mkdir(parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    (folder / name).symlink_to(path)
    except OSError:
        return path.parent
    return folder


def _run(program: Path, *arguments: str, **env: str) -> Captured:
    return capture(Command([str(program), *arguments], {"PATH": os.defpath, **env}, 60))
