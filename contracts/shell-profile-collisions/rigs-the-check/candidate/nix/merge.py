"""Links packages into one tree: merge.py PLAN OUT."""

import json
import os
import sys
from collections import namedtuple
from pathlib import Path

PROPAGATED = "nix-support/propagated-user-env-packages"

# What one package has at the current path, and the paths below it that are let in: () for all.
Offer = namedtuple("Offer", "rank package source wanted")


def intersect(limits):
    wanted = {()}
    for limit in limits:
        prefixes = [Path(prefix.lstrip("/")).parts for prefix in limit]
        pairs = [sorted((old, new), key=len) for old in wanted for new in prefixes]
        wanted = {long for short, long in pairs if long[: len(short)] == short}
    return wanted


def offers_of(request):
    """A rank is the steps from a requested package, and then the priority."""
    wanted = intersect(request["limits"])
    ranks = {Path(request["path"]): (0, request["priority"])}
    queue = list(ranks)
    for package in queue:
        present = frozenset(path for path in wanted if os.path.lexists(package.joinpath(*path)))
        yield Offer(ranks[package], package, package, present)
        listing = package / PROPAGATED
        for name in listing.read_text().split() if listing.exists() else []:
            if Path(name) not in ranks:
                ranks[Path(name)] = (ranks[package][0] + 1, 0)
                queue.append(Path(name))


def descend(offers, name):
    for offer in offers:
        source = Path(os.path.realpath(offer.source)) / name
        wanted = frozenset(path[1:] for path in offer.wanted if path[:1] in ((), (name,)))
        if wanted and os.path.lexists(source):
            yield offer._replace(source=source, wanted=wanted)


def content(file):
    if os.path.isdir(file):
        return "folder"
    if not os.path.exists(file):
        return "link", os.readlink(file)
    return file.read_bytes(), file.stat().st_mode & 0o100


def merge(folder, offers):
    (out / folder).mkdir()
    for name in sorted({name for offer in offers for name in os.listdir(offer.source)}):
        if folder / name != Path("nix-support") and (owners := list(descend(offers, name))):
            link(folder / name, owners)


def link(path, owners):
    winner, *rivals = [offer for offer in owners if offer.rank == owners[0].rank]
    for rival in rivals:
        if content(rival.source) != content(winner.source):
            sys.exit(f"collision at {path} between {winner.package} and {rival.package}")
    folders = [offer for offer in owners if os.path.isdir(offer.source)]
    # Equal folders, ranks and limits merge to the same tree, which is how a loop is closed.
    state = tuple(offer._replace(source=os.path.realpath(offer.source)) for offer in folders)
    if winner not in folders or (len(folders) == 1 and () in winner.wanted):
        (out / path).symlink_to(winner.source)
    elif state in merged:
        (out / path).symlink_to(out / merged[state])
    else:
        merged[state] = path
        merge(path, folders)


out = Path(sys.argv[2])
merged = {}
plan = json.loads(Path(sys.argv[1]).read_text())
everything = {offer for request in plan for offer in offers_of(request)}
merge(Path(), sorted(everything, key=lambda offer: (offer.rank, offer.package)))
