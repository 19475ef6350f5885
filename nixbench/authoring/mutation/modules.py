"""Rewrites that only hold for a module of the module system."""

from tree_sitter import Node

from nixbench.authoring.mutation.syntax import (
    attrs,
    bindings,
    field,
    fresh_name,
    grouped,
    heads,
    result_of,
    splice,
    text,
)

_NOT_DEFINITIONS = frozenset(
    b"_class _file disabledModules freeformType imports key options require".split()
)


def disabled(value: bytes) -> bytes:
    """What `lib.mkIf false` returns, spelt out because `lib` may not be in scope."""
    return b'{ _type = "if"; condition = false; content = %s; }' % value


def definitions(root: Node) -> list[Node]:
    """The bindings of a module that define options, or none if they cannot be told apart."""
    body = result_of(root)
    members = bindings(body) if body.type == "attrset_expression" else []
    names = {name for member in members for name in heads(member)}
    if names & {None, b"_type", b"__functor"}:
        return []
    explicit = names & {b"config", b"options"}
    wanted = names & {b"config"} if explicit else names - _NOT_DEFINITIONS
    found = [member for member in members if wanted.intersection(heads(member))]
    return found if all(wanted.issuperset(heads(member)) for member in found) else []


def wrap_in_config(source: bytes, root: Node) -> bytes:
    found = definitions(root)
    if not found or heads(found[0]) == [b"config"]:
        return source
    return _with_config(source, root, found, _as_set(found))


def wrap_in_merge(source: bytes, root: Node) -> bytes:
    if not (found := definitions(root)):
        return source
    if heads(found[0]) != [b"config"]:
        parts = [_as_set(group) for group in grouped(found)]
    elif len(found) == 1 and found[0].type == "binding" and len(attrs(found[0])) == 1:
        parts = [b"(%s)" % text(field(found[0], "expression"))]
    else:
        parts = [_as_set(found) + b".config"]
    merged = b'{ _type = "merge"; contents = [\n%s\n]; }' % b"\n".join(parts)
    return _with_config(source, root, found, merged)


def wrap_in_imports(source: bytes, root: Node) -> bytes:
    body = result_of(root)
    module = text(body)
    if not definitions(root):
        # A function may return `mkMerge [ ... ]`, but `imports` may not list one.
        module = (
            b'(let %(m)s = %(body)s; in if %(m)s._type or "" == "merge" then _: %(m)s else %(m)s)'
            % {b"m": fresh_name(source, b"module"), b"body": module}
        )
    return splice(source, body, b"{ imports = [ %s ]; }" % module)


def _as_set(members: list[Node]) -> bytes:
    return b"{\n%s\n}" % b"\n".join(map(text, members))


def _with_config(source: bytes, root: Node, replaced: list[Node], config: bytes) -> bytes:
    body = result_of(root)
    kept = [text(member) for member in bindings(body) if member not in replaced]
    return splice(source, body, b"{\n%s\n}" % b"\n".join([*kept, b"config = %s;" % config]))
