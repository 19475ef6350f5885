"""Every way to alter one field of a JSON document."""

import copy
import functools
import operator

DISPLAY_FIELDS = {("metadata", name) for name in ("label", "series", "marker")}
REMOVED = object()


def alterations(value, path=()):
    """Pairs of a path and another value for it: of the same type, of another, and none at all."""
    if path:
        yield path, REMOVED
    if isinstance(value, dict):
        yield (*path, "extra"), True
        for key, inner in value.items():
            yield from alterations(inner, (*path, key))
    elif isinstance(value, list):
        yield path, [*value, value[-1] if value else "extra"]
        for index, inner in enumerate(value):
            yield from alterations(inner, (*path, index))
    elif isinstance(value, bool):
        yield from ((path, other) for other in (not value, int(value)))
    elif isinstance(value, int | float):
        yield from ((path, other) for other in (value + 1, value - 1, str(value)))
    elif isinstance(value, str):
        yield from ((path, other) for other in (value[:-1] + "01"[value[-1:] == "0"], 7))
    else:
        yield path, "something"


def altered(document, path, value):
    document = copy.deepcopy(document)
    parent = functools.reduce(operator.getitem, path[:-1], document)
    if value is REMOVED:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value
    return document
