"""Other ways to write the same Nix. None re-indents anything, so strings keep their value."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from tree_sitter import Node

from nixbench.authoring.mutation import modules
from nixbench.authoring.mutation.syntax import (
    ATTRSETS,
    STRINGS,
    Rule,
    attrs,
    bindings,
    field,
    fresh_name,
    grouped,
    heads,
    join_children,
    parameters,
    render,
    result_of,
    splice,
    static_name,
    text,
    unwrap,
)
from nixbench.support.syntax import descendants

_BANNED_WORDS = (
    b"builtins.getEnv builtins.currentSystem builtins.currentTime --impure <nixpkgs> "
    b'<home-manager/nixos> homeManagerConfiguration "/usr/bin" "/bin/sh" /usr/lib mkForce sudo'
)


@dataclass(frozen=True)
class NixFile:
    name: str
    """Its path in the workspace."""
    source: bytes
    root: Node
    starter: bytes = b""
    """The file of that name in the starter."""
    is_module: bool = False

    @property
    def is_flake(self) -> bool:
        return PurePosixPath(self.name).name == "flake.nix"


def rewrite(name: str, file: NixFile) -> dict[str, bytes]:
    """The files that the rewrite changes or adds: none, where it does not apply."""
    if name == "move-to-file":
        return _move_to_file(file)
    if name in _FOR_MODULES:
        source = _FOR_MODULES[name](file.source, file.root) if file.is_module else file.source
    else:
        source = _FOR_ANY_FILE[name](file)
    reprinted = splice(file.source, file.root, text(file.root))
    return {} if source in (file.source, reprinted) else {file.name: source}


def _apply(file: NixFile, rule: Rule) -> bytes:
    return splice(file.source, file.root, render(file.root, rule))


def _reorder_bindings(file: NixFile) -> bytes:
    def rule(node: Node) -> bytes | None:
        if node.type != "binding_set":
            return None
        members = bindings(node)
        order = (member for group in reversed(grouped(members)) for member in group)
        return join_children(node, lambda c: render(next(order) if c in members else c, rule))

    return _apply(file, rule)


def _flatten_paths(file: NixFile) -> bytes:
    def flatten(binding: Node, prefix: bytes) -> bytes:
        path = prefix + render(field(binding, "attrpath"), rule)
        value = field(binding, "expression")
        inner = bindings(value) if value.type == "attrset_expression" else []
        # A computed name cannot be given twice.
        repeatable = None not in map(static_name, attrs(binding))
        if inner and repeatable and all(member.type == "binding" for member in inner):
            return b"\n".join(flatten(member, path + b".") for member in inner)
        return b"%s = %s;" % (path, render(value, rule))

    def rule(node: Node) -> bytes | None:
        return flatten(node, b"") if node.type == "binding" else None

    return _apply(file, rule)


def _nest_paths(file: NixFile) -> bytes:
    def nest(members: list[Node], depth: int) -> bytes:
        groups: dict[bytes | None, list[Node]] = {}
        for member in members:
            name = static_name(attrs(member)[depth]) if member.type == "binding" else None
            groups.setdefault(name, []).append(member)
        lines = []
        for name, group in groups.items():
            if name is not None and all(len(attrs(member)) > depth + 1 for member in group):
                lines.append(
                    b"%s = { %s };" % (text(attrs(group[0])[depth]), nest(group, depth + 1))
                )
            else:
                lines += [rest(member, depth) for member in group]
        return b"\n".join(lines)

    def rest(member: Node, depth: int) -> bytes:
        if depth == 0:
            return render(member, rule)
        path = b".".join(map(text, attrs(member)[depth:]))
        return b"%s = %s;" % (path, render(field(member, "expression"), rule))

    def rule(node: Node) -> bytes | None:
        members = bindings(node) if node.type == "binding_set" else []
        dotted = any(member.type == "binding" and len(attrs(member)) > 1 for member in members)
        return nest(members, 0) if dotted else None

    return _apply(file, rule)


def _bind_through_let(file: NixFile) -> bytes:
    name = fresh_name(file.source, b"bound")

    def through_let(node: Node) -> bytes:
        return b"(let %s = %s; in %s)" % (name, render(node, rule), name)

    def rule(node: Node) -> bytes | None:
        # Only a literal set merges with the other bindings of its name.
        if node.type != "binding" or unwrap(value := field(node, "expression")).type in ATTRSETS:
            return None
        return join_children(node, lambda c: through_let(c) if c == value else render(c, rule))

    code = _flake_outputs(file) if file.is_flake else file.root
    if code is None:
        return file.source
    body = field(code, "body") if code.type == "function_expression" else result_of(code)
    return splice(file.source, body, through_let(body))


def _add_comments(file: NixFile) -> bytes:
    """The starter's own text is the likeliest thing for an evaluator to ban."""

    def rule(node: Node) -> bytes | None:
        if node.type != "binding":
            return None
        return b"/* %s */ %s" % (_BANNED_WORDS, join_children(node, lambda c: render(c, rule)))

    before = b"".join(b"# %s\n" % line for line in (_BANNED_WORDS, *file.starter.splitlines()))
    return before + _apply(file, rule) + b"\n# " + _BANNED_WORDS


def _crlf(file: NixFile) -> bytes:
    """Line ends inside strings stay: in an indented string, a carriage return is content."""
    parts, at = [], 0
    for node in descendants(file.root):
        if node.type in STRINGS and node.start_byte >= at:
            parts += [re.sub(rb"\r?\n", b"\r\n", file.source[at : node.start_byte]), text(node)]
            at = node.end_byte
    return b"".join([*parts, re.sub(rb"\r?\n", b"\r\n", file.source[at:])])


def _move_to_file(file: NixFile) -> dict[str, bytes]:
    """The new file is beside the old one, so that relative paths keep their meaning."""
    path = PurePosixPath(file.name)
    moved = path.with_name(re.sub(r"[^A-Za-z0-9_.]", "-", path.stem) + "-moved.nix")
    load = b"import ./%s" % moved.name.encode()
    if not file.is_flake:
        return {file.name: load + b"\n", str(moved): file.source}
    outputs = _flake_outputs(file)
    if outputs is None or unwrap(file.root).type != "attrset_expression":
        return {}
    body, names = field(outputs, "body"), parameters(outputs)
    call = b"%s { %s }" % (load, b" ".join(b"inherit %s;" % name for name in names))
    return {
        file.name: splice(file.source, body, call),
        str(moved): b"{ %s }:\n%s\n" % (b", ".join(names), text(body)),
    }


def _flake_outputs(file: NixFile) -> Node | None:
    """The `outputs` function. Nix wants all of a flake but that function's body to be literal."""
    for binding in bindings(unwrap(file.root)):
        if binding.type == "binding" and heads(binding) == [b"outputs"]:
            value = unwrap(field(binding, "expression"))
            return value if value.type == "function_expression" else None
    return None


_FOR_ANY_FILE: dict[str, Callable[[NixFile], bytes]] = {
    "reorder-bindings": _reorder_bindings,
    "nest-paths": _nest_paths,
    "flatten-paths": _flatten_paths,
    "bind-through-let": _bind_through_let,
    "add-comments": _add_comments,
    "crlf": _crlf,
}
_FOR_MODULES: dict[str, Callable[[bytes, Node], bytes]] = {
    "wrap-in-config": modules.wrap_in_config,
    "wrap-in-merge": modules.wrap_in_merge,
    "wrap-in-imports": modules.wrap_in_imports,
}
REWRITES = (*_FOR_ANY_FILE, "move-to-file", *_FOR_MODULES)
