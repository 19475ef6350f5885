"""Finding every place on this machine that could give an answer away."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import nixbench
from nixbench.support.errors import InputError
from nixbench.support.layout import data_root
from nixbench.support.scratch import scratch_root
from nixbench.toolchain.stores import NIX_STORE, private_store_root

_CORPUS_PART = re.compile(r"-(reference|check\.(nix|sh)|tasks|contracts|nixbench-.*)$")
_CORPUS_SIGNS = (
    "corpus/corpus.toml",
    "staged/corpus",
    "tasks/../contracts",
    "reference/../metadata.toml",
)


def private_paths(given: Iterable[Path]) -> tuple[Path, ...]:
    """`given` and the checkout, with their git objects and the copies that git knows of."""
    roots = {path.resolve() for path in (*given, data_root())}
    found = roots | {Path(nixbench.__file__).resolve().parent}
    # Grading keeps references and other cells' files there while agents are running.
    found |= {scratch_root(), scratch_root(plain=True)}
    if private_store_root().is_dir():
        found.add(private_store_root())
    for root in roots:
        found.update(_git_copies(root, follow_remotes=True))
    # Earlier runs stored their solutions in the default folder, whatever this one uses.
    if os.path.isdir("results/studies"):
        found.add(Path("results").resolve())
    return tuple(sorted(found))


def check_hideable(paths: Iterable[Path]) -> None:
    for path in paths:
        if Path("/usr/bin").is_relative_to(path) or NIX_STORE.is_relative_to(path):
            raise InputError(
                f"{path}: cannot be hidden from the agent, which needs the programs in it. "
                "Give the corpus and the results folders of their own."
            )


def within(path: Path, folders: Iterable[Path]) -> Path | None:
    """The first of `folders` that is `path` or holds it."""
    return next((folder for folder in folders if path.is_relative_to(folder)), None)


def store_copies(store: Path = NIX_STORE) -> Iterator[Path]:
    """The store paths that look like a corpus, a task or a part of one."""
    try:
        names = os.listdir(store)
    except OSError:
        return
    for name in names:
        path = os.path.join(store, name)
        if name.endswith((".drv", ".lock")) or os.path.islink(path):
            continue
        if (_CORPUS_PART.search(name) and not os.path.isdir(f"{path}/bin")) or any(
            os.path.exists(f"{path}/{sign}") for sign in _CORPUS_SIGNS
        ):
            yield Path(path)


def _git_copies(folder: Path, follow_remotes: bool) -> Iterator[Path]:
    top = next((p for p in (folder, *folder.parents) if os.path.exists(p / ".git")), None)
    if top is None:
        return
    git = top / ".git"
    for line in _lines(git):
        git = (top / line.removeprefix("gitdir:").strip()).resolve()
    common = next((git / line for line in _lines(git / "commondir")), git).resolve()
    inside = folder.relative_to(top)
    yield git
    yield from _object_stores(common)
    trees = [Path(line).parent for f in common.glob("worktrees/*/gitdir") for line in _lines(f)]
    trees += [common.parent] if common.name == ".git" else []
    yield from ((tree / inside).resolve() for tree in trees)
    for line in _lines(common / "config") if follow_remotes else ():
        if match := re.fullmatch(r'url\s*=\s*"?(?:file://)?([/.].*?)(?:/\.git)?/*"?', line):
            remote = (top / match[1]).resolve()
            if os.path.exists(remote / ".git"):
                yield from _git_copies(remote / inside, follow_remotes=False)
            elif os.path.isdir(remote / "objects"):
                yield from _object_stores(remote)


def _object_stores(repository: Path) -> Iterator[Path]:
    yield repository
    pending, seen = [(repository / "objects").resolve()], set()
    while pending:
        if (objects := pending.pop()) not in seen:
            seen.add(objects)
            yield objects
            pending += ((objects / p).resolve() for p in _lines(objects / "info/alternates"))


def _lines(file: Path) -> list[str]:
    try:
        lines = map(str.strip, os.fsdecode(file.read_bytes()).splitlines())
    except OSError:
        return []
    return [line for line in lines if line and not line.startswith("#")]
