"""Real parsers for Nix and for shell."""

import warnings
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Literal

from tree_sitter import Language, Node, Parser

LanguageName = Literal["nix", "bash"]


def parse(language: LanguageName, source: bytes) -> Node:
    return Parser(_language(language)).parse(source).root_node


def descendants(root: Node) -> Iterator[Node]:
    """`root` and all below it, in source order, however deep."""
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(node.children)


def node_text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def without_comments(root: Node, source: bytes) -> str:
    code = bytearray(source)
    for node in descendants(root):
        if node.type == "comment":
            code[node.start_byte : node.end_byte] = b" " * (node.end_byte - node.start_byte)
    return code.decode(errors="replace").replace("\0", "\ufffd")


@cache
def _language(name: LanguageName) -> Language:
    with warnings.catch_warnings():
        # Some builds of the grammars still hand over a bare pointer.
        warnings.simplefilter("ignore", DeprecationWarning)
        return Language(import_module(f"tree_sitter_{name}").language())
