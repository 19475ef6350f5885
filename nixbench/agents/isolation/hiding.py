"""Finding every place on this machine that could give an answer away."""

import glob
import os
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from nixbench.sandbox.bubblewrap import SYSTEM_PATHS, is_system_path
from nixbench.support.errors import InputError
from nixbench.support.layout import cache_dir, data_root
from nixbench.support.scratch import scratch_root
from nixbench.toolchain.stores import NIX_STORE, private_store_root

_CORPUS_PART = re.compile(r"-(reference|check\.(nix|sh)|tasks|contracts|nixbench-.*)$")
_CORPUS_SIGNS = (
    "corpus/corpus.toml",
    "staged/corpus",
    "tasks/../contracts",
    "reference/../metadata.toml",
)
_CORPUS_PARTS = ("tasks", "contracts")
# A name in a folder, and what else shows that it holds answers.
_SIGNS = (
    ("tasks", "tasks/*/reference/../metadata.toml"),
    ("contracts", "contracts/../corpus/corpus.toml"),
    ("metadata.toml", "reference/../prompt.md"),
    ("studies", "studies/*/summary.json"),
    ("studies", "studies/*/journal.jsonl"),
    ("agent.log", "result.json"),
    # A bare repository, which may be a mirror of the corpus.
    ("HEAD", "objects/pack"),
)
_PACKAGE_FOLDERS = ("site-packages", "dist-packages", "node_modules")
_ARCHIVE = re.compile(r"nixbench.*\.(whl|zip|tgz|tar(\.\w+)?|bundle)", re.IGNORECASE)
_REPORT = re.compile(rb"content=.NixBench|data:; style-src 'unsafe-inline'; script-src 'sha")


def private_paths(
    given: Iterable[Path], searched: Iterable[Path] = (), kept: Collection[Path] = ()
) -> set[Path]:
    """`given`, the checkout, whatever `searched` holds of their kind, and git's copies of them.

    A corpus that holds one of the `kept` folders is hidden only where it has answers.
    """
    roots = {path.resolve() for path in (*given, data_root())}
    # Grading keeps references and other cells' files there while agents are running.
    found = roots | {scratch_root(), scratch_root(plain=True), private_store_root()}
    if searched := [folder.resolve() for folder in searched]:
        around = {parent for folder in searched for parent in folder.parents}
        around |= {e for root in roots - {data_root()} for e in root.parent.glob("*")}
        roots |= {folder.resolve() for folder in around if _has_answers(folder, _names(folder))}
        opened = [root for root in roots if _is_opened(root, kept)]
        closed = (found | roots | {cache_dir().resolve()}) - {*opened}
        roots |= set(_search([*searched, *opened], closed, kept))
    for root in filter(os.path.isdir, roots):
        found.update(_git_copies(root, follow_remotes=True))
    found |= roots
    opened = [path for path in found if _is_opened(path, kept)]
    return (found - {*opened}) | {root / part for root in opened for part in _CORPUS_PARTS}


def check_hideable(paths: Iterable[Path]) -> None:
    for path in paths:
        if Path("/usr/bin").is_relative_to(path) or NIX_STORE.is_relative_to(path):
            raise InputError(
                f"{path}: cannot be hidden from the agent, which needs the programs in it. "
                "Give the corpus and the results folders of their own."
            )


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


def _search(folders: Sequence[Path], closed: set[Path], kept: Collection[Path]) -> Iterator[Path]:
    # Links are followed at the top only: a deeper one may lead to the whole disk.
    linked = [e.resolve() for f in folders for e in f.glob("*") if os.path.islink(e)]
    pending = [*map(str, folders), *(str(f) for f in linked if not is_system_path(f))]
    seen = {*map(str, closed), *SYSTEM_PATHS, "/proc", "/sys", "/dev"}
    while pending:
        if (folder := pending.pop()) in seen:
            continue
        seen.add(folder)
        with suppress(OSError), os.scandir(folder) as listing:
            entries = {entry.name: entry for entry in listing}
            if _has_answers(folder, entries) and not any(k.is_relative_to(folder) for k in kept):
                yield Path(folder)
                continue
            for name, entry in entries.items():
                if entry.is_dir(follow_symlinks=False):
                    if name in _PACKAGE_FOLDERS:
                        pending.append(os.path.realpath(f"{entry.path}/nixbench"))
                    elif name != ".git":
                        pending.append(entry.path)
                elif _ARCHIVE.fullmatch(name) or (name.endswith(".html") and _is_report(entry)):
                    yield Path(entry).resolve()


def _has_answers(folder: Path | str, names: Collection[str]) -> bool:
    return any(
        name in names and any(glob.iglob(pattern, root_dir=folder)) for name, pattern in _SIGNS
    )


def _is_opened(folder: Path, kept: Collection[Path]) -> bool:
    names = _names(folder) if any(path.is_relative_to(folder) for path in kept) else []
    return "tasks" in names and "studies" not in names


def _is_report(file: os.DirEntry[str]) -> bool:
    with suppress(OSError):
        if file.is_file():
            with open(file, "rb", buffering=0) as stream:
                return bool(_REPORT.search(stream.read(1024)))
    return False


def _names(folder: Path) -> list[str]:
    return glob.glob("*", root_dir=folder)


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
