"""The live parts of a Nix file, each under a name that layout does not affect."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from nixbench.authoring.mutation.syntax import (
    attrs,
    bindings,
    callee,
    field,
    heads,
    mentions,
    static_name,
    text,
)
from nixbench.support.text import shorten

TOP = "(top)"

_PLAIN_NAME = re.compile(rb"[A-Za-z_][\w'-]*")
_PLAIN_ELEMENT = re.compile(rb"[^\s\[\]{}()*]{1,48}")


@dataclass(frozen=True)
class Place:
    node: Node
    """An expression, a binding, or a name that is inherited."""
    path: str
    is_element: bool = False


def walk(node: Node, path: str = "", is_element: bool = False) -> Iterator[Place]:
    """Every place at or below `node`, except in unread `let` bindings and in errors' wording."""
    yield Place(node, path or TOP, is_element)
    match node.type:
        case "let_expression":
            for binding in _live_bindings(node):
                yield from _walk_binding(binding, path, "let:")
            yield from walk(field(node, "body"), path)
        case "binding_set":
            for binding in bindings(node):
                yield from _walk_binding(binding, path, "")
        case "list_expression":
            for index, element in enumerate(node.children_by_field_name("element")):
                label = text(element).strip(b'"')
                name = brief(label, 48) if _PLAIN_ELEMENT.fullmatch(label) else index
                yield from walk(element, f"{path}[{name}]", is_element=True)
        case "apply_expression" if callee(node) in (b"throw", b"abort"):
            pass
        case "formal":
            if default := node.child_by_field_name("default"):
                yield from walk(default, _join(path, f"arg:{_name(field(node, 'name'))}"))
        case "attrpath":
            for attr in node.named_children:
                if static_name(attr) is None:
                    for part in attr.named_children:
                        yield from walk(part, path)
        case _:
            for child in node.named_children:
                if child.type != "identifier":
                    yield from walk(child, path)


def brief(source: bytes, limit: int = 40) -> str:
    return shorten(" ".join(source.decode(errors="replace").split()), limit)


def _walk_binding(binding: Node, path: str, marker: str) -> Iterator[Place]:
    names = [_join(path, marker + _name(attr)) for attr in attrs(binding)]
    if binding.type == "binding":
        inner = ".".join([names[0], *map(_name, attrs(binding)[1:])])
        yield Place(binding, inner)
        yield from walk(field(binding, "attrpath"), inner)
        yield from walk(field(binding, "expression"), inner)
        return
    for attr, name in zip(attrs(binding), names, strict=True):
        if attr.type == "identifier":
            yield Place(attr, name)
    if binding.type == "inherit_from" and names:
        yield from walk(field(binding, "expression"), names[0])


def _live_bindings(let: Node) -> list[Node]:
    members, read = bindings(let), mentions(field(let, "body"))
    live: list[Node] = []
    while more := [m for m in members if m not in live and read.intersection(heads(m))]:
        live += more
        read = read.union(*map(mentions, more))
    return [member for member in members if member in live]


def _name(attr: Node) -> str:
    name = static_name(attr)
    return name.decode() if name and _PLAIN_NAME.fullmatch(name) else brief(text(attr), 80)


def _join(path: str, step: str) -> str:
    return f"{path}.{step}" if path else step
