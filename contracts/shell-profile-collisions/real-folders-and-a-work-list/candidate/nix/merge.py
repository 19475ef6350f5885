"""Links packages into one tree: merge.py TREE OUT."""

import json
import os
import sys
from pathlib import Path

PROPAGATED = "nix-support/propagated-user-env-packages"


def ways(node, forced, limits):
    """Yields (rank, package, limits) for each way in which a package comes in."""
    priority = node.get("priority") if forced is None else forced
    if "members" in node:
        own = [Path(prefix.lstrip("/")) for prefix in node["pathsToLink"]]
        for member in node["members"]:
            yield from ways(member, priority, [*limits, own])
        return
    level, seen, rank = set(node["outputs"]), set(), (0, 5 if priority is None else priority)
    while level:
        yield from ((rank, Path(package), limits) for package in level)
        seen |= level
        listings = [Path(package, PROPAGATED) for package in level]
        level = {name for file in listings if file.exists() for name in file.read_text().split()} - seen
        rank = (rank[0] + 1, 0)


def inside(path, limits):
    return all(any(path.is_relative_to(prefix) for prefix in limit) for limit in limits)


def has(path, package, limits):
    below = [prefix for limit in limits for prefix in limit if prefix.is_relative_to(path)]
    return any(inside(each, limits) and os.path.lexists(package / each) for each in [path, *below])


def content(file):
    if os.path.isdir(file):
        return "folder"
    if not os.path.exists(file):
        return "link", os.readlink(file)
    return file.read_bytes(), file.stat().st_mode & 0o100


def place(path, offers, ancestors):
    owners = [offer for offer in offers if has(path, *offer[1:])]
    if not owners:
        return
    best = {}
    for rank, package, _ in owners:
        if rank == owners[0][0]:
            best.setdefault(content(package / path), package / path)
    if len(best) > 1:
        sys.exit(" clashes with ".join(map(str, best.values())))
    if "folder" not in best:
        (out / path).symlink_to(*best.values())
        return
    folders = [offer for offer in owners if os.path.isdir(offer[1] / path)]
    state = tuple(
        (rank, os.path.realpath(package / path), inside(path, limits) or path) for rank, package, limits in folders
    )
    if state in ancestors:
        (out / path).symlink_to(os.path.relpath(ancestors[state], path.parent))
    else:
        work.append((path, folders, {**ancestors, state: path}))


out = Path(sys.argv[2])
work = [(Path(), sorted(ways(json.loads(sys.argv[1]), None, []), key=lambda offer: offer[:2]), {})]
while work:
    folder, offers, ancestors = work.pop()
    (out / folder).mkdir()
    paths = {folder / name for _, package, _ in offers for name in os.listdir(package / folder)}
    for path in paths - {Path("nix-support")}:
        place(path, offers, ancestors)
