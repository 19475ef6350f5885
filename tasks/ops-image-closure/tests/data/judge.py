"""Compares what the image's commands printed, and its binaries, with the vendors' sources."""

import json
import os
import sys
from functools import cache
from hashlib import blake2b
from pathlib import Path

case = json.loads(Path(sys.argv[1]).read_text())
loader, *sources = Path(case["sources"]).read_text().split()
sys.path.append(f"{loader}/lib")
formats = __import__("formats")
given = case["input"].encode() + b"\n"
job = formats.Job(given)
recipes = {}
# Releases that have a piece of the same name can stand in for each other.
pieces = {}
for source in map(Path, sources):
    release, pack = (source / "RELEASE").read_text(), (source / "PACK").read_bytes()
    recipes[release] = (source / "RECIPE").read_text()
    for name, start, size in map(str.split, (source / "INDEX").read_text().splitlines()):
        label = "/".join(name.split("/")[-2:])
        pieces.setdefault(label, {})[release] = pack[int(start) : int(start) + int(size)]


def digest(content, size):
    return blake2b(content, digest_size=size).hexdigest()


@cache
def meaning(label, content):
    """A label with a slash is a data file's, and any other is code."""
    return formats.meaning(label, job, lambda _: content) if "/" in label else content


def command_problems(used):
    """Notes in `used` the pieces that the commands were seen to use."""
    parts = ("\n" + case["transcript"]).split("\n$ ")[1:]
    printed = {command: lines for command, *lines in map(str.splitlines, filter(None, parts))}
    for command, labels in case["commands"].items():
        lines = printed.get(command, [])
        if lines and lines[-1].startswith("? "):
            yield f"expected `{command}` to succeed, found: {' '.join(lines[-2:-1])[:200]}"
            continue
        for label in labels:
            found = [
                (label, release)
                for release, content in pieces[label].items()
                if f"{label} {digest(given + meaning(label, content), 8)}" in lines
            ]
            used.update(found)
            if not found:
                yield f"expected `{command}` to print {label} with its digest, found no such line"
                break


def prescribed(release, binary, options):
    """The objects and the links of a binary, by its recipe."""
    objects, links, current = [], [], None
    for line in map(str.strip, recipes[release].splitlines()):
        conditions, _, line = line[1:].partition("] ") if line[:1] == "[" else ("", "", line)
        if any((each.lstrip("!") in options) == (each[0] == "!") for each in conditions.split()):
            continue
        keyword, *words = line.split()
        if keyword == "error":
            raise ValueError("options that its build refuses")
        if keyword == "binary":
            current = words[0]
        elif keyword == "object" and current == binary:
            objects.append(words[0])
        elif keyword == "link" and current == binary:
            links.append(words)
    return objects, links


def numbers(version):
    return [int(part) for part in version.lstrip("<>=").split(".")]


def parse(path):
    _, seal, sealed = path.read_bytes().split(b"\n", 2)
    if seal.decode() != f"forged {digest(sealed, 16)}":
        raise ValueError("it changed since")
    header, _, body = sealed.partition(b"\n\n")
    fields = {}
    for line in header.decode().splitlines():
        keyword, _, rest = line.partition(" ")
        fields.setdefault(keyword, []).append(rest)
    return fields, body


def code_in(path):
    """The pieces in a binary that its recipe could have made. For any other, a ValueError."""
    fields, body = parse(path)
    release = fields["release"][0]
    if not path.parts[3][33:].startswith(release):
        raise ValueError(f"it outside a store path of {release}")
    objects, links = prescribed(release, fields["binary"][0], fields["options"][0].split())
    if not objects or not body.startswith(b"".join(pieces[name][release] for name in objects)):
        raise ValueError("other code than its recipe has")
    for (name, *bounds), target in zip(links, fields.get("link", []), strict=True):
        library = Path(target).resolve()
        if library not in binaries:
            raise ValueError(f"its library {name} missing")
        linked, _ = parse(library)
        version = numbers(linked["release"][0].rpartition("-")[2])
        fits = all((version < numbers(bound)) == (bound[0] == "<") for bound in bounds)
        if linked["binary"] != [f"lib/{name}.so"] or not fits:
            raise ValueError(f"another library in place of {name}")
    return {(name, release) for name in objects}, {Path(each).resolve() for each in fields.get("link", [])}


def is_binary(path):
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return b"\nforged " in file.read(160)


def binary_problems(used):
    """Only the binaries that hold the commands' code are judged, with the libraries they link."""
    sound, faults = {}, {}
    for path in sorted(binaries):
        try:
            sound[path] = code_in(path)
        except (ValueError, KeyError) as error:
            faults[path] = f"expected {str(path)[44:]} as Forge wrote it, found {error}"
    while broken := [path for path, (_, links) in sound.items() if links - sound.keys()]:
        for path in broken:
            del sound[path]
    shipped = {name for code, _ in sound.values() for name, _ in code & used}
    if missing := sorted({name for name, _ in used if "/" not in name} - shipped):
        yield f"expected {', '.join(missing[:6])} in binaries as Forge wrote them, found none"
        yield from faults.values()


def in_closure(path):
    path = Path(path).resolve()
    if str(Path(*path.parts[:4])) not in case["closure"]:
        raise ValueError(f"{path} is outside the closure")
    return path.read_bytes()


def stands_for(path, label, original):
    try:
        return in_closure(path) == original or formats.meaning(str(path), job, in_closure) == meaning(label, original)
    except Exception:  # A reader may raise anything at a file that is not in its format.
        return False


def format_problems(used):
    for label, release in sorted(each for each in used if "/" in each[0]):
        folder, name = label.split("/")
        named = sorted((path for path in files if path.name == name), key=lambda path: path.parent.name != folder)
        if not any(stands_for(path, label, pieces[label][release]) for path in named):
            yield f"expected {label} in the closure as the vendors' loader reads it, found no such file"


def inventory_problems(used):
    try:
        manifest = json.loads(in_closure(case["image"] + "/etc/manifest.json"))
        listed = {f"{entry['pname']}-{entry['version']}" for entry in manifest}
    except (OSError, ValueError, KeyError, TypeError) as error:
        yield f"expected etc/manifest.json to list releases, found {error!r}"
        return
    for release in sorted({release for name, release in used if "/" not in name} - listed):
        yield f"expected {release} in etc/manifest.json, found no such entry"


files = [Path(top, name) for root in case["closure"] for top, _, names in os.walk(root) for name in names]
binaries = set(filter(is_binary, files))
used = set()
judges = {
    "commands": command_problems,
    "binaries": binary_problems,
    "formats": format_problems,
    "inventory": inventory_problems,
}
print(json.dumps({name: list(judge(used)) for name, judge in judges.items()}))
