"""The pinned lib's own module tests, read from its tests/modules.sh each time."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from nixbench.authoring.conformance.cases import Case, Suite
from nixbench.support.errors import SetupError

SCRIPT = "tests/modules.sh"
# The script's helper functions are indented, so only its checks start a line like this.
COMMAND = re.compile(
    r"^(?:[A-Z_]+=1 )*(checkConfigOutput|checkConfigError|checkExpression|set --)(\s.*)?$",
    re.MULTILINE,
)
ALTERNATIVES = re.compile(r"(.*)\{(.*)\}")
ATTRIBUTE = re.compile(r'"([^"]*)"|([^.]+)')

PRELUDE = """
fixture = name: pinnedPath + "/tests/modules/${name}";
step = value: key: if builtins.isInt key then builtins.elemAt value key else value.${key};
evaluate =
  attribute: files:
  builtins.foldl' step (import (fixture "default.nix") {
    inherit lib;
    modules = map fixture files;
  }) attribute;
expression =
  name:
  builtins.scopedImport { import = file: if file == pinnedPath then lib else import file; } (
    fixture name
  );
"""


def module_test_suite(pinned_lib: Path) -> Suite:
    """A case for each distinct evaluation in the script.

    The script's patterns are not used: the two libs' answers are compared whole, and the wording
    of errors and warnings is free.
    """
    script = pinned_lib / SCRIPT
    try:
        text = script.read_text(encoding="utf-8")
    except OSError as error:
        raise SetupError(f"{script}: {error.strerror}. Run `nixbench lib verify`.") from error
    cases = tuple(dict.fromkeys(_cases(text)))
    if not cases:
        raise SetupError(f"{script}: it holds no checks. Run `nixbench lib verify`.")
    return Suite(SCRIPT, cases, PRELUDE)


def _cases(script: str) -> Iterator[Case]:
    positional: list[str] = []
    for command, rest in COMMAND.findall(script.replace("\\\n", " ")):
        words = shlex.split(rest)
        if command.startswith("checkConfig"):
            del words[0]
        words = [part for word in words for part in _expand(word, positional)]
        if command == "set --":
            positional = words
        elif command == "checkExpression":
            yield Case(words[0], f"expression {json.dumps(words[0])}")
        else:
            attribute, *files = words
            steps = [
                int(bare) if bare.isdigit() else quoted or bare
                for quoted, bare in ATTRIBUTE.findall(attribute)
            ]
            yield Case(" ".join(words), f"evaluate {_nix_list(steps)} {_nix_list(files)}")


def _expand(word: str, positional: Sequence[str]) -> Sequence[str]:
    """The two shell expansions that the script uses: "$@", and dir/{a,b}."""
    if word == "$@":
        return positional
    if braces := ALTERNATIVES.fullmatch(word):
        return [braces[1] + choice for choice in braces[2].split(",")]
    return [word]


def _nix_list(items: Sequence[str | int]) -> str:
    return f"[ {' '.join(json.dumps(item) for item in items)} ]"
