"""What tools leave in a corpus's folders: pip, for one, compiles every Python file it installs.

It is no part of a task, so no digest, workspace or evaluator may see it.
"""

import os
import shutil
from pathlib import Path

CACHES = (".git", "__pycache__", ".DS_Store", ".mypy_cache", ".pytest_cache", ".ruff_cache")


def has_caches(folder: Path) -> bool:
    return any(name in CACHES for _, folders, files in os.walk(folder) for name in folders + files)


def count_files(folder: Path) -> int:
    paths = filter(Path.is_file, folder.rglob("*"))
    return sum(set(CACHES).isdisjoint(path.relative_to(folder).parts) for path in paths)


def copy_without_caches(source: Path, target: Path, *left_out: str) -> Path:
    """`left_out` has patterns for more names to leave out."""
    shutil.copytree(
        source, target, symlinks=True, ignore=shutil.ignore_patterns(*CACHES, *left_out)
    )
    return target
