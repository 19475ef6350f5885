"""Links packages into one tree: merge.py PLAN OUT."""

import json
import os
import sys

PROPAGATED = "nix-support/propagated-user-env-packages"


def with_propagated(package, priority):
    listing = os.path.join(package, PROPAGATED)
    if os.path.exists(listing):
        with open(listing) as names:
            for name in names.read().split():
                yield from with_propagated(name, priority)
    yield package, priority


def wanted(path):
    return any(path.startswith(prefix) or prefix.startswith(path) for prefix in plan["pathsToLink"])


def link(package, priority, folder):
    for name in sorted(os.listdir(package + folder)):
        path = f"{folder}/{name}"
        if name == "nix-support" or not wanted(path):
            continue
        source, target = package + path, out + path
        if not os.path.exists(target):
            os.symlink(source, target)
            priorities[path] = priority
        elif os.path.isdir(source):
            link(package, priority, path)
        elif priorities.get(path) == priority:
            sys.exit(f"collision at {path}")


with open(sys.argv[1]) as file:
    plan = json.load(file)
out = sys.argv[2]
priorities = {}

os.mkdir(out)
for entry in sorted(plan["requested"], key=lambda entry: entry["priority"]):
    for package, priority in with_propagated(entry["path"], entry["priority"]):
        link(package, priority, "")
