"""Real parsers for Nix and for shell."""

import re
import warnings
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Literal

from tree_sitter import Language, Node, Parser

LanguageName = Literal["nix", "bash"]

_LAST_COMMA = re.compile(rb",(?=(?:\s|#[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*\})")


def parse(language: LanguageName, source: bytes) -> Node:
    parser = Parser(_language(language))
    root = parser.parse(source).root_node
    if language != "nix" or not root.has_error:
        return root

    def blank(comma: re.Match[bytes]) -> bytes:
        token = root.descendant_for_byte_range(*comma.span())
        return b" " if token is not None and token.type == "," else b","

    # The grammar lacks the comma that ends `{ a, b, }`. A space keeps every offset.
    return parser.parse(_LAST_COMMA.sub(blank, source)).root_node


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
