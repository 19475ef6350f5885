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


def merge(folder, packages):
    (out / folder).mkdir()
    for name in sorted({name for package in packages for name in os.listdir(package / folder)}):
        path = folder / name
        owners = [package for package in packages if os.path.lexists(package / path)]
        folders = [package for package in owners if os.path.isdir(package / path)]
        if path == Path("nix-support"):
            continue
        if any(path.is_relative_to(prefix) for prefix in prefixes):
            link(path, owners, folders)
        elif folders and any(prefix.is_relative_to(path) for prefix in prefixes):
            merge(path, folders)


def link(path, owners, folders):
    winner, *rivals = [package for package in owners if ranks[package] == ranks[owners[0]]]
    for rival in rivals:
        if content(rival / path) != content(winner / path):
            sys.exit(f"collision at {path} between {winner} and {rival}")
    if winner in folders and len(folders) > 1:
        merge(path, folders)
    else:
        (out / path).symlink_to(winner / path)


plan = json.loads(Path(sys.argv[1]).read_text())
out = Path(sys.argv[2])
prefixes = [Path(prefix.lstrip("/")) for prefix in plan["pathsToLink"]]
ranks = rank_packages(plan["requested"])
merge(Path(), sorted(ranks, key=lambda package: (ranks[package], package)))
