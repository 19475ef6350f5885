"""The shell syntax probe: what snippets would run, for those that cannot safely be run."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from tree_sitter import Node

from nixbench.grading.session import Session
from nixbench.support.syntax import descendants, node_text, parse, without_comments

_SHELLS = ("sh", "bash", "dash", "zsh")
_MAX_NESTING = 5


def observe(session: Session, request: Mapping[str, Any], store: Path | None) -> object:
    return [_read(text, _MAX_NESTING) for text in request["texts"]]


def _read(text: str, nesting: int) -> dict[str, Any]:
    source = text.encode(errors="replace")
    tree = parse("bash", source)
    commands = []
    for node in descendants(tree):
        if node.type == "command" and (name := node.child_by_field_name("name")):
            words = [_word(word) for word in (name, *node.children_by_field_name("argument"))]
            commands.append(words)
            if nesting and (inline := _inline_script(words)):
                commands += _read(inline, nesting - 1)["commands"]
    return {"code": without_comments(tree, source), "commands": commands}


def _word(node: Node) -> str:
    """Without its quotes. Expansions stay as they were written."""
    match node.type:
        case "command_name" | "concatenation":
            return "".join(map(_word, node.children))
        case "string" | "raw_string":
            return node_text(node)[1:-1]
        case "word":
            return node_text(node).replace("\\", "")
    return node_text(node)


def _inline_script(words: list[str]) -> str | None:
    """The code that `eval` or `sh -c` is given."""
    if words[0] == "eval":
        return " ".join(words[1:])
    for index, word in enumerate(words):
        if word.rpartition("/")[2] in _SHELLS:
            for option, script in pairwise(words[index + 1 :]):
                if option.startswith("-") and not option.startswith("--") and "c" in option:
                    return script
    return None
