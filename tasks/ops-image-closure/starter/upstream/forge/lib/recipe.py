"""Reads recipes."""


def lines(text, options=None):
    """Each line's keyword and the rest: all lines, or those that count under `options`."""
    for line in text.splitlines():
        line, conditions = line.strip(), []
        if line.startswith("["):
            inside, line = line[1:].split("] ", 1)
            conditions = inside.split()
        holds = options is None or all((c.lstrip("!") in options) != (c[0] == "!") for c in conditions)
        if line and line[0] != "#" and holds:
            yield line.partition(" ")[::2]


def paths(pattern):
    """Expands a{b,c}d as a shell does."""
    if "{" not in pattern:
        return [pattern]
    before, rest = pattern.split("{", 1)
    choices, after = rest.split("}", 1)
    return [path for choice in choices.split(",") for path in paths(before + choice + after)]


def satisfies(version, bounds):
    def numbers(text):
        return [int(part) for part in text.lstrip("<>=").split(".")]

    return all((numbers(version) < numbers(bound)) == (bound[0] == "<") for bound in bounds)
