"""Reading and reprinting Nix syntax trees."""

from collections.abc import Callable

from tree_sitter import Node

from nixbench.support import syntax

ATTRSETS = ("attrset_expression", "rec_attrset_expression")
STRINGS = ("string_expression", "indented_string_expression")
RECURSIVE_SCOPES = ("let_expression", "let_attrset_expression", "rec_attrset_expression")

Rule = Callable[[Node], bytes | None]
"""New text for a node, or None to keep it and go on to its children."""


def parse(source: bytes) -> Node | None:
    """The file's expression, or None if it has a syntax error."""
    root = syntax.parse("nix", source)
    return None if root.has_error else root.child_by_field_name("expression")


def text(node: Node) -> bytes:
    return node.text or b""


def field(node: Node, name: str) -> Node:
    child = node.child_by_field_name(name)
    assert child is not None, f"{node.type} has no {name}"
    return child


def splice(source: bytes, node: Node, new: bytes) -> bytes:
    return source[: node.start_byte] + new + source[node.end_byte :]


def render(node: Node, rule: Rule) -> bytes:
    """The node's text with `rule` applied from the top down. All else is kept byte for byte."""
    new = rule(node)
    return join_children(node, lambda child: render(child, rule)) if new is None else new


def join_children(node: Node, printer: Callable[[Node], bytes]) -> bytes:
    source, at, parts = text(node), 0, []
    for child in node.children:
        parts += [source[at : child.start_byte - node.start_byte], printer(child)]
        at = child.end_byte - node.start_byte
    return b"".join([*parts, source[at:]])


def unwrap(node: Node) -> Node:
    while node.type == "parenthesized_expression":
        node = field(node, "expression")
    return node


def result_of(node: Node) -> Node:
    """What a file gives once its functions are called, below any `let`, `with` and `assert`."""
    wrappers = ("function_expression", "let_expression", "with_expression", "assert_expression")
    while (node := unwrap(node)).type in wrappers:
        node = field(node, "body")
    return node


def bindings(node: Node) -> list[Node]:
    """The bindings and `inherit`s of a set or a `let`."""
    for child in (node, *node.children):
        if child.type == "binding_set":
            return child.children_by_field_name("binding")
    return []


def attrs(binding: Node) -> list[Node]:
    """The steps of a binding's path, or the names that an `inherit` lists."""
    holder = field(binding, "attrpath" if binding.type == "binding" else "attrs")
    return holder.children_by_field_name("attr")


def static_name(attr: Node) -> bytes | None:
    """The name of an attribute, or None if it takes evaluation or unescaping to know it."""
    if attr.type == "identifier":
        return text(attr)
    if attr.type == "interpolation":
        attr = unwrap(field(attr, "expression"))
    if attr.type in STRINGS and all(c.type == "string_fragment" for c in attr.named_children):
        return b"".join(map(text, attr.named_children))
    return None


def heads(binding: Node) -> list[bytes | None]:
    """The names that a binding defines in its own set."""
    names = attrs(binding)
    return [static_name(attr) for attr in (names[:1] if binding.type == "binding" else names)]


def grouped(members: list[Node]) -> list[list[Node]]:
    """Bindings that share a first name, in their order: Nix merges those as it parses them."""
    groups: dict[bytes | None, list[Node]] = {}
    for member in members:
        names = heads(member)
        groups.setdefault(names[0] if names else None, []).append(member)
    return list(groups.values())


def parameters(function: Node) -> list[bytes]:
    formals = function.child_by_field_name("formals")
    named = [field(f, "name") for f in formals.children_by_field_name("formal")] if formals else []
    return [text(name) for name in (*named, *function.children_by_field_name("universal"))]


def steps(selection: Node) -> list[Node]:
    """The names after the first dot of `a.b.c`."""
    return field(selection, "attrpath").children_by_field_name("attr")


def callee(application: Node) -> bytes:
    """The function that is applied, by its last name: `mkIf` for `lib.mkIf`."""
    function = unwrap(field(application, "function"))
    return text(steps(function)[-1] if function.type == "select_expression" else function)


def binder(node: Node, name: bytes) -> Node | None:
    """The function, `let` or `rec` set that gives `name` its meaning at `node`."""
    scope = node.parent
    while scope is not None:
        if scope.type == "function_expression" and name in parameters(scope):
            return scope
        if scope.type in RECURSIVE_SCOPES and any(name in heads(b) for b in bindings(scope)):
            return scope
        scope = scope.parent
    return None


def mentions(node: Node) -> set[bytes | None]:
    """Every variable that the node may read, and perhaps more, since shadowing is ignored."""
    found: set[bytes | None] = set()
    for inner in syntax.descendants(node):
        if inner.type == "variable_expression":
            found.add(text(inner))
        elif inner.type == "inherit" and inner.is_named:
            found.update(heads(inner))
    return found


def fresh_name(source: bytes, stem: bytes) -> bytes:
    while stem in source:
        stem += b"'"
    return stem
