"""list.py NAME TREE...: prints each tree's files as JSON, with the package that each lies in.

list.py --paths NAME PATH...: prints just that package, for each path.
"""

import json
import os
import sys


def owner(path):
    if not os.path.lexists(path):
        return "absent"
    if not os.path.exists(path):
        return "dangling"
    return os.path.realpath(path).split("/")[3][33:].removeprefix("part-")


def files(root, folder):
    for name in os.listdir(root + folder):
        path = f"{folder}/{name}"
        if name == "X11":
            yield f"{path}/beta", owner(f"{root}{path}/X11/beta")
            yield f"{path}/xterm", owner(f"{root}{path}/xterm")
        elif os.path.isdir(root + path):
            yield from files(root, path)
        else:
            yield path, owner(root + path)


if sys.argv[1] == "--paths":
    print(json.dumps({name: owner(path) for name, path in zip(sys.argv[2::2], sys.argv[3::2])}))
else:
    trees = zip(sys.argv[1::2], sys.argv[2::2])
    print(json.dumps({name: dict(files(root, "")) for name, root in trees}))
