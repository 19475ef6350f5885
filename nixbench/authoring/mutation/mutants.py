"""Small changes to one Nix file, each of which should break it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tree_sitter import Node

from nixbench.authoring.mutation import modules
from nixbench.authoring.mutation.places import Place, brief, walk
from nixbench.authoring.mutation.syntax import (
    ATTRSETS,
    STRINGS,
    binder,
    callee,
    field,
    heads,
    join_children,
    mentions,
    parse,
    splice,
    static_name,
    steps,
    text,
)
from nixbench.support.syntax import descendants

OPERATORS = (
    "drop-binding",
    "drop-element",
    "flip-boolean",
    "change-constant",
    "swap-final-prev",
    "disable-definition",
    "force-condition",
)

_CONDITIONALS = (b"mkIf", b"optional", b"optionals", b"optionalAttrs", b"optionalString")
_FINAL = re.compile(rb"final|self|^_$", re.IGNORECASE)
_PREV = re.compile(rb"prev|super|^_$", re.IGNORECASE)

# An operator, the node that it replaces, and the new text.
_Edit = tuple[str, Node, bytes]


@dataclass(frozen=True)
class Mutant:
    path: str
    operator: str
    change: str
    """The line and the edit, for people."""
    tokens: tuple[bytes, ...]
    """What was replaced, free of layout and comments."""
    source: bytes


def mutants_of(source: bytes, root: Node, is_module: bool = False) -> list[Mutant]:
    """Every distinct mutant that parses, in the order of the file."""
    definitions = modules.definitions(root) if is_module else []
    found: dict[bytes, Mutant] = {}
    for place in walk(root):
        for operator, node, new in _edits(place, definitions):
            mutated = splice(source, node, new)
            words = b" ".join(mutated.split())
            if mutated != source and words not in found and parse(mutated) is not None:
                edit = f"{brief(text(node))} -> {brief(new)}" if new.strip() else brief(text(node))
                line = source.count(b"\n", 0, node.start_byte) + 1
                change = f"line {line}: {edit}"
                found[words] = Mutant(place.path, operator, change, _tokens(node), mutated)
    return list(found.values())


def _edits(place: Place, definitions: list[Node]) -> Iterator[_Edit]:
    node = place.node
    if place.is_element:
        yield "drop-element", node, b" "
    if node.type in ("binding", "identifier"):
        if _can_drop(node):
            yield "drop-binding", _whole_statement(node), b" "
        if node in definitions:
            value = field(node, "expression")
            yield "disable-definition", value, modules.disabled(text(value))
    elif node.type == "variable_expression":
        yield from _variable_edits(node)
    elif node.type == "apply_expression" and callee(node) in _CONDITIONALS:
        condition = field(node, "argument")
        if text(condition) not in (b"true", b"false"):
            yield "disable-definition", condition, b" false "
            yield "force-condition", condition, b" true "
    elif (new := _other_constant(node)) is not None:
        yield "change-constant", node, new


def _whole_statement(node: Node) -> Node:
    """An `inherit` goes with its only name."""
    names = node.parent if node.type == "identifier" else None
    return names.parent if names and names.parent and names.named_child_count == 1 else node


def _can_drop(node: Node) -> bool:
    """Dropping a variable that is read leaves a file that Nix will not even load."""
    names = heads(node) if node.type == "binding" else [static_name(node)]
    owner = node.parent
    while owner is not None and owner.type != "binding_set":
        owner = owner.parent
    owner = owner.parent if owner is not None else None
    if owner is None or owner.type not in ATTRSETS:
        return False
    return owner.type == "attrset_expression" or not mentions(owner).intersection(names)


def _variable_edits(node: Node) -> Iterator[_Edit]:
    name = text(node)
    function = binder(node, name)
    if function is None:
        if name in (b"true", b"false"):
            yield "flip-boolean", node, b"false" if name == b"true" else b"true"
        return
    for outer in (function, function.parent):
        if (
            outer is None
            or not (pair := _overlay_arguments(outer))
            or function not in pair.values()
        ):
            continue
        other = next(argument for argument in pair if argument != name)
        if binder(node, other) == pair[other] and not _selects_lib(node):
            yield "swap-final-prev", node, other


def _overlay_arguments(outer: Node) -> dict[bytes, Node]:
    """For `final: prev: ...`, under any of the usual names, the function that binds each."""
    if outer.type != "function_expression":
        return {}
    pair = {}
    for function, pattern in ((outer, _FINAL), (field(outer, "body"), _PREV)):
        argument = function.child_by_field_name("universal")
        if argument and pattern.search(text(argument)):
            pair[text(argument)] = function
    return pair if len(pair) == 2 else {}


def _selects_lib(variable: Node) -> bool:
    parent = variable.parent
    if parent is None or parent.type not in ("select_expression", "inherit_from"):
        return False
    if parent.type == "inherit_from":
        return heads(parent) == [b"lib"]
    return field(parent, "expression") == variable and text(steps(parent)[0]) == b"lib"


def _other_constant(node: Node) -> bytes | None:
    parent = node.parent
    # A missing import says nothing about an evaluator.
    if parent and parent.type == "apply_expression" and callee(parent) == b"import":
        return None
    match node.type:
        case "integer_expression":
            return b"%d" % (int(text(node)) + 1 if int(text(node)) < 2**63 - 1 else 0)
        case "float_expression":
            return b"%f" % (float(text(node)) * 2 + 1)
        case "path_expression":
            return text(node) + b"-mutant"
        case "uri_expression":
            return b'"mutant"'
    return _other_string(node) if node.type in STRINGS else None


def _other_string(node: Node) -> bytes:
    """Its text is replaced and its interpolations stay."""
    if not any(child.type == "interpolation" for child in node.children):
        return b'"changed"' if text(node) == b'"mutant"' else b'"mutant"'

    def replace(child: Node) -> bytes:
        literal = child.is_named and child.type != "interpolation" and text(child).strip()
        return b"mutant" if literal else text(child)

    return join_children(node, replace)


def _tokens(node: Node) -> tuple[bytes, ...]:
    leaves = (n for n in descendants(node) if not n.children and n.type != "comment")
    return tuple(map(text, leaves))
