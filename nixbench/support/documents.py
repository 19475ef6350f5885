"""Reading TOML, YAML and JSON as people really save them, within stated limits."""

import codecs
import json
import math
import tomllib
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from nixbench.support.errors import InputError

MAX_SETTINGS_BYTES = 1 << 20
MAX_JSON_BYTES = 512 << 20
MAX_DEPTH = 64
MAX_YAML_NODES = 100_000

_Document = TypeVar("_Document")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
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
    try:
        return _shallow(path, tomllib.loads(read_text(path)))
    except ValueError as error:
        raise InputError(f"{path}: is not valid TOML: {error}.") from error
    except RecursionError:
        _too_deep(path)


def read_json(path: Path, max_bytes: int = MAX_JSON_BYTES) -> Any:
    try:
        text = read_text(path, max_bytes)
        return _shallow(
            path, json.loads(text, parse_float=_finite, parse_constant=_refuse_constant)
        )
    except ValueError as error:
        raise InputError(
            f"{path}: is not valid JSON ({error}). If it was cut short, restore it from a copy."
        ) from error
    except RecursionError:
        _too_deep(path)


def read_yaml(path: Path) -> Any:
    import yaml

    text = read_text(path)
    try:
        # The scanner is iterative, so depth is checked before anything recurses.
        depth = 0
        for event in yaml.parse(text, Loader=yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                _too_deep(path)
        _check_yaml_nodes(path, yaml.compose(text, Loader=yaml.SafeLoader))
        return _shallow(path, yaml.safe_load(text))
    # PyYAML lets the last two through for a value that does not fit its tag.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        raise InputError(f"{path}: is not valid YAML: {' '.join(str(error).split())}.") from error


def read_settings(path: Path) -> Any:
    """A file that a person wrote, as TOML or YAML according to its name."""
    match path.suffix.lower():
        case ".toml":
            return read_toml(path)
        case ".yaml" | ".yml":
            return read_yaml(path)
    raise InputError(f"{path}: has an unknown format. End its name in .toml, .yaml or .yml.")


def _check_yaml_nodes(path: Path, root: Any) -> None:
    """Refuse alias bombs, and repeated keys, of which PyYAML would silently keep the last."""
    pending = [] if root is None else [root]
    for _ in range(MAX_YAML_NODES):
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
    raise InputError(f"{path}: expands to more than the limit of {MAX_YAML_NODES:,} values.")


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


def _too_deep(path: Path) -> NoReturn:
    raise InputError(f"{path}: is nested deeper than the limit of {MAX_DEPTH} levels.") from None
