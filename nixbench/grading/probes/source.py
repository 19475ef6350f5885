"""The source probe: the text of a Nix file and of those that it refers to, less comments."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tree_sitter import Node

from nixbench.grading.session import Session
from nixbench.support.syntax import descendants, node_text, parse, without_comments

_STRINGS = {"string_expression": '"', "indented_string_expression": "''"}


def observe(session: Session, request: Mapping[str, Any], store: Path | None) -> object:
    root = session.snapshot.resolve()
    code: list[str] = []
    strings: list[str] = []
    identifiers: set[str] = set()
    top_level = None
    files = [root / request["file"]]
    for file in files:
        if not os.path.isfile(file):
            continue
        source = file.read_bytes()
        tree = parse("nix", source)
        code.append(without_comments(tree, source))
        top_level = top_level or _top_level(tree)
        for node in descendants(tree):
            if node.type == "identifier":
                identifiers.add(node_text(node))
            elif quote := _STRINGS.get(node.type):
                strings.append(node_text(node)[len(quote) : -len(quote)].replace("\0", ""))
            elif node.type == "path_expression":
                files += {*_nix_files(root, file.parent, node)}.difference(files)
    return {
        "code": "\n".join(sorted(code)),
        "strings": sorted(strings),
        "identifiers": sorted(identifiers),
        "isLiteralSet": top_level in ("attrset_expression", "rec_attrset_expression"),
    }


def _top_level(tree: Node) -> str:
    node = tree.child_by_field_name("expression")
    while node is not None and node.type == "parenthesized_expression":
        node = node.child_by_field_name("expression")
    return "empty" if node is None else node.type


def _nix_files(root: Path, folder: Path, literal: Node) -> Iterator[Path]:
    """What a path literal can lead to. A leftover file that nothing names is not source."""
    fixed, interpolated, _ = node_text(literal).partition("${")
    target = Path(os.path.normpath(folder / (os.path.dirname(fixed) if interpolated else fixed)))
    if not target.is_relative_to(root):
        return
    extended = literal.parent is not None and literal.parent.type == "binary_expression"
    if not os.path.isdir(target):
        yield from [target] if target.suffix == ".nix" else []
    elif interpolated or extended:
        yield from target.rglob("*.nix")
    else:
        yield target / "default.nix"
