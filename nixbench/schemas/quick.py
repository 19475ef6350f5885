"""A check against the same schemas as `check_schema`, some fifty times faster, for big documents.

It knows the keywords that the stored records use, and refuses to compile any other.
"""

import math
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from nixbench.schemas import load_schema
from nixbench.support.errors import InputError
from nixbench.support.text import shorten

_TYPES: Mapping[str, tuple[type, ...]] = {
    "null": (type(None),),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
    "string": (str,),
    "array": (list,),
    "object": (dict,),
}
_ANNOTATIONS = {"$schema", "$defs", "title", "description", "type"}
_OBJECT_KEYWORDS = {"properties", "required", "additionalProperties"}

_Test = Callable[[Any], None]


class _Broken(Exception):
    def __init__(self, problem: str, path: str = "") -> None:
        self.problem = problem
        self.path = path


class _Shape(NamedTuple):
    types: frozenset[type]
    test: _Test | None
    expected: str


def check_quickly(document: object, reference: str, source: Path | str) -> None:
    """Refuse a `document` that breaks `reference`, such as `run` or `study#/$defs/try`."""
    name, _, pointer = reference.partition("#")
    try:
        _check(_resolve(name, pointer), document)
    except _Broken as broken:
        field = broken.path.removeprefix(".") or "the document"
        raise InputError(f"{source}: {field} {broken.problem} (the {name} schema).") from None


def _check(shape: _Shape, value: Any) -> None:
    if type(value) not in shape.types:
        raise _Broken(f"must be {shape.expected}, but is {shorten(repr(value), 60)}")
    if shape.test and value is not None:
        shape.test(value)


@cache
def _resolve(name: str, pointer: str) -> _Shape:
    schema = load_schema(name)
    for step in pointer.split("/")[1:]:
        schema = schema[step]
    return _compile(schema, name)


def _compile(schema: Mapping[str, Any], name: str) -> _Shape:
    if "$ref" in schema:
        file, _, pointer = schema["$ref"].partition("#")
        return _resolve(file.partition(".")[0] or name, pointer)
    if "enum" in schema:
        expected = f"one of {schema['enum']}"
        test = _requiring(frozenset(schema["enum"]).__contains__, f"must be {expected}")
        return _Shape(frozenset(map(type, schema["enum"])), test, expected)
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    types = frozenset(each for kind in kinds for each in _TYPES[kind])
    return _Shape(types, _test(schema, name), " or ".join(kinds))


def _test(schema: Mapping[str, Any], name: str) -> _Test | None:
    keywords = schema.keys() - _ANNOTATIONS
    if not keywords:
        return None
    if keywords <= _OBJECT_KEYWORDS:
        return _object_test(schema, name)
    if keywords == {"items"}:
        return _array_test(_compile(schema["items"], name))
    if keywords == {"pattern"}:
        return _requiring(re.compile(schema["pattern"]).search, f"must match {schema['pattern']}")
    if keywords <= {"minimum", "maximum"}:
        return _range_test(schema.get("minimum", -math.inf), schema.get("maximum", math.inf))
    raise NotImplementedError(f"the {name} schema combines {sorted(keywords)}")


def _requiring(holds: Callable[[Any], object], problem: str) -> _Test:
    def test(value: Any) -> None:
        if not holds(value):
            raise _Broken(f"{problem}, but is {shorten(repr(value), 60)}")

    return test


def _range_test(low: float, high: float) -> _Test:
    def test(value: float) -> None:
        if not low <= value <= high:
            raise _Broken(f"must be from {low:g} to {high:g}, but is {shorten(repr(value), 60)}")

    return test


def _array_test(item: _Shape) -> _Test:
    def test(values: list[Any]) -> None:
        for index, value in enumerate(values):
            try:
                _check(item, value)
            except _Broken as broken:
                raise _Broken(broken.problem, f"[{index}]{broken.path}") from None

    return test


def _object_test(schema: Mapping[str, Any], name: str) -> _Test:
    shapes = {key: _compile(each, name) for key, each in schema.get("properties", {}).items()}
    required = frozenset(schema.get("required", ()))
    others = schema.get("additionalProperties", True)
    other = _compile(others, name) if isinstance(others, dict) else None

    def test(table: dict[str, Any]) -> None:
        if not required <= table.keys():
            raise _Broken("is missing", f".{min(required - table.keys())}")
        try:
            for key, value in table.items():
                if (shape := shapes.get(key, other)) is None:
                    if not others:
                        raise _Broken("is not a known field")
                # `_check`, inlined: this loop is most of the time that a big study takes.
                elif type(value) not in shape[0]:
                    _check(shape, value)
                elif (inner := shape[1]) and value is not None:
                    inner(value)
        except _Broken as broken:
            raise _Broken(broken.problem, f".{shorten(key, 100)}{broken.path}") from None

    return test
