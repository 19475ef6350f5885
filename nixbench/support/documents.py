"""Reading TOML, YAML and JSON as people really save them, within stated limits."""

import codecs
import json
import math
import re
import tomllib
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from nixbench.support.errors import InputError

MAX_SETTINGS_BYTES = 1 << 20
MAX_JSON_BYTES = 512 << 20
MAX_DEPTH = 64
MAX_JSON_MARKS = 20_000_000
MAX_YAML_NODES = 20_000

_Document = TypeVar("_Document")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_DOTTED_KEY = rf"(?m)(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{MAX_DEPTH}}}"
_LOOK_ALIKES = (
    ("\u00a0\u2007\u202f\u3000", "a no-break or wide space", "Type a plain one."),
    ("\u200b\ufeff", "an invisible character", "Type the line again."),
    ("\u2018\u2019\u201c\u201d", "curly quotes", "Type straight ones."),
)


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: is not a regular file. Give the path of a file.")
        if path.stat().st_size > max_bytes:
            raise InputError(f"{path}: is larger than the limit of {max_bytes >> 20} MiB.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from error


def read_text(path: Path, max_bytes: int = MAX_SETTINGS_BYTES) -> str:
    """The text of a UTF-8 or UTF-16 file, without its byte-order mark and with LF line ends."""
    data = read_bytes(path, max_bytes)
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}: line {line} is not UTF-8. Save the file as UTF-8.") from error
    if "\0" in text:
        raise InputError(f"{path}: holds NUL bytes, so it is not text. Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path)
    # tomllib takes quadratic time over the parts of a dotted key.
    if text.count(".") >= MAX_DEPTH and re.search(_LONG_DOTTED_KEY, text):
        _too_deep(path)
    try:
        return _shallow(path, tomllib.loads(text))
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        hint = _pasted(text, int(place[1])) if place else ""
        raise InputError(f"{path}: is not valid TOML: {error}.{hint}") from error
    except RecursionError:
        _too_deep(path)


def read_json(path: Path, max_bytes: int = MAX_JSON_BYTES) -> Any:
    text = read_text(path, max_bytes)
    if not text or text.isspace():
        raise InputError(f"{path}: is not valid JSON (it is empty). Restore it from a copy.")
    if len(text) > MAX_JSON_MARKS and sum(map(text.count, ",[{")) > MAX_JSON_MARKS:
        raise InputError(
            f"{path}: has more than the limit of {MAX_JSON_MARKS:,} commas and opening brackets."
        )
    try:
        return _shallow(
            path, json.loads(text, parse_float=_finite, parse_constant=_refuse_constant)
        )
    except ValueError as error:
        hint = _pasted(text, error.lineno) if isinstance(error, json.JSONDecodeError) else ""
        remedy = hint or " If it was cut short, restore it from a copy."
        raise InputError(f"{path}: is not valid JSON ({error}).{remedy}") from error
    except RecursionError:
        _too_deep(path)


def read_yaml(path: Path) -> Any:
    """Every scalar but null stays text, for `Fields` to convert.

    YAML's own guesses would turn `no` into false, `1.10` into 1.1 and `010` into 8.
    """
    import yaml

    class TextLoader(yaml.SafeLoader):
        yaml_implicit_resolvers = {  # noqa: RUF012
            first: yaml.SafeLoader.yaml_implicit_resolvers[first][-1:] for first in "~nN<"
        }

    text = read_text(path)
    try:
        # The scanner is iterative, so the limits are checked before anything recurses.
        depth = values = 0
        for event in yaml.parse(text, Loader=TextLoader):
            values += isinstance(event, yaml.NodeEvent)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                _too_deep(path)
            if values > MAX_YAML_NODES:
                _too_many_values(path)
        _check_yaml_nodes(path, yaml.compose(text, Loader=TextLoader))
        return _shallow(path, yaml.load(text, Loader=TextLoader))
    # PyYAML lets the last two through for a value that does not fit its tag.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        problem, hint = " ".join(str(error).split()), ""
        if isinstance(error, yaml.MarkedYAMLError) and (mark := error.problem_mark):
            cause = ", ".join(filter(None, (error.context, error.problem)))
            problem = f"{cause} (at line {mark.line + 1}, column {mark.column + 1})"
            # The scanner may notice only on the next line.
            hint = _pasted(text, mark.line + 1) or _pasted(text, mark.line)
        raise InputError(f"{path}: is not valid YAML: {problem}.{hint}") from error


def read_settings(path: Path) -> Any:
    """A file that a person wrote, as TOML or YAML according to its name."""
    read = {".toml": read_toml, ".yaml": read_yaml, ".yml": read_yaml}.get(path.suffix.lower())
    if read is None:
        raise InputError(f"{path}: has an unknown format. End its name in .toml, .yaml or .yml.")
    if (document := read(path)) in (None, "", {}):
        raise InputError(f"{path}: holds no settings. Check that it was saved.")
    return document


def _pasted(text: str, line: int) -> str:
    """A sentence to append to a syntax error, if the line has what a web page or a chat adds."""
    lines = text.split("\n", line)
    shown = lines[line - 1] if 0 < line <= len(lines) else ""
    if shown.lstrip().startswith("```"):
        return f" Line {line} is a Markdown fence. Remove it."
    for characters, what, remedy in _LOOK_ALIKES:
        if any(character in shown for character in characters):
            return f" Line {line} has {what}. {remedy}"
    return ""


def _check_yaml_nodes(path: Path, root: Any) -> None:
    """Refuse alias bombs, and repeated keys, of which PyYAML would silently keep the last."""
    pending = [] if root is None else [root]
    for _ in range(MAX_YAML_NODES + 1):
        if not pending:
            return
        node = pending.pop()
        if node.id == "sequence":
            pending += node.value
        elif node.id == "mapping":
            seen = set()
            for key, value in node.value:
                if key.id == "scalar":
                    if key.value in seen:
                        line = key.start_mark.line + 1
                        raise InputError(f"{path}: line {line} repeats '{key.value}'. Keep one.")
                    seen.add(key.value)
                pending += (key, value)
        if len(pending) > MAX_YAML_NODES:
            break
    _too_many_values(path)


def _shallow(path: Path, document: _Document) -> _Document:
    """`document`, once it is known that recursing over it is safe."""
    level: list[Any] = [document] if isinstance(document, dict | list) else []
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) is dict or type(child) is list
        ]
        if not level:
            break
    else:
        _too_deep(path)
    return document


def _finite(digits: str) -> float:
    if math.isinf(number := float(digits)):
        raise ValueError(f"{digits[:20]} is too large")
    return number


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")


def _too_many_values(path: Path) -> NoReturn:
    raise InputError(f"{path}: expands to more than the limit of {MAX_YAML_NODES:,} values.")


def _too_deep(path: Path) -> NoReturn:
    raise InputError(f"{path}: is nested deeper than the limit of {MAX_DEPTH} levels.") from None
