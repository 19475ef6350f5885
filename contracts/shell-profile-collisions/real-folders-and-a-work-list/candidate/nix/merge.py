"""Links packages into one tree: merge.py PLAN OUT."""

import json
import os
import sys
from pathlib import Path

PROPAGATED = "nix-support/propagated-user-env-packages"


def rank_packages(requested):
    """Each package's rank, as its steps from a requested one and then its priority."""
    ranks = {}
    for entry in sorted(requested, key=lambda entry: entry["priority"]):
        ranks.setdefault(Path(entry["path"]), (0, entry["priority"]))
    queue = list(ranks)
    for package in queue:
        listing = package / PROPAGATED
        for name in listing.read_text().split() if listing.exists() else []:
            if Path(name) not in ranks:
                ranks[Path(name)] = (ranks[package][0] + 1, 0)
                queue.append(Path(name))
    return ranks


def content(file):
    if os.path.isdir(file):
        return "folder"
    if not os.path.exists(file):
        return "link", os.readlink(file)
    return file.read_bytes(), file.stat().st_mode & 0o100


def place(path, packages):
    """Returns the packages whose folders at this path are still to be merged."""
    owners = [package for package in packages if os.path.lexists(package / path)]
    folders = [package for package in owners if os.path.isdir(package / path)]
    if not any(path.is_relative_to(prefix) for prefix in prefixes):
        return folders if any(prefix.is_relative_to(path) for prefix in prefixes) else []
    best = {}
    for package in owners:
        if ranks[package] == ranks[owners[0]]:
            best.setdefault(content(package / path), package)
    if len(best) > 1:
        sys.exit(" clashes with ".join(str(package / path) for package in best.values()))
    source = owners[0] / path
    if "folder" in best and (len(folders) > 1 or not source.is_symlink()):
        return folders
    (out / path).symlink_to(source)
    return []


def merge(top, everything):
    work = [(top, everything)]
    while work:
        folder, packages = work.pop()
        (out / folder).mkdir()
        paths = {folder / name for package in packages for name in os.listdir(package / folder)}
        for path in paths - {Path("nix-support")}:
            if below := place(path, packages):
                work.append((path, below))


plan = json.loads(Path(sys.argv[1]).read_text())
out = Path(sys.argv[2])
prefixes = [Path(prefix.lstrip("/")) for prefix in plan["pathsToLink"]]
ranks = rank_packages(plan["requested"])
merge(Path(), sorted(ranks, key=lambda package: (ranks[package], package)))
