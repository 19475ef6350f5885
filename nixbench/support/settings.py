"""Reading a file that a person wrote into a Struct, with errors that name the file and the key."""

import math
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from nixbench.support.documents import read_settings
from nixbench.support.errors import InputError, suggestion
from nixbench.support.text import shorten

_Settings = TypeVar("_Settings")

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_PLAIN_WORDS = {
    "Expected `str` matching regex '\\\\S'": "is empty. Give it a value",
    "Expected `array` of length >= 1": "is empty. List some, or remove the key",
    "Expected": "must be",
    "`str` matching regex": "text that matches",
    "`int`": "a whole number",
    "`int | null`": "a whole number",
    ", got `float`": "",
    "`float`": "a number",
    " >=": ", at least",
}
_LIST = types.CollectionType
_type_info: Callable[[Any], types.Type] = cache(types.type_info)


class SettingError(InputError):
    def __init__(self, file: Path, key: str, problem: str) -> None:
        super().__init__(f"{file}: '{key}' {problem}" if key else f"{file}: {problem}")


def load_settings(file: Path, kind: type[_Settings]) -> _Settings:
    """The TOML or YAML `file` as a `kind`."""
    return convert_settings(read_settings(file), kind, file)


def convert_settings(value: object, kind: type[_Settings], file: Path) -> _Settings:
    """`value`, which was read from `file`, as a `kind`."""
    try:
        return msgspec.convert(_respelt(value, _type_info(kind), file, ""), kind)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        for words, plain in _PLAIN_WORDS.items():
            problem = problem.replace(words, plain)
        raise SettingError(file, place.strip(".`"), f"{problem.rstrip('.')}.") from error


def choose(value: object, choices: Collection[_Settings], file: Path, key: str) -> _Settings:
    """The one of `choices` that `value` names, in any letter case."""
    for choice in choices:
        if str(choice).casefold() == str(value).strip().casefold():
            return choice
    hint = suggestion(str(value), map(str, choices))
    raise SettingError(file, key, f"has the unknown value '{value}'.{hint}")


def _respelt(value: Any, kind: types.Type, file: Path, key: str) -> Any:
    """`value` in the one spelling that msgspec takes, of the several in docs/formats.md."""
    match kind, value:
        case types.StrType(), str():
            return value.strip()
        case types.Metadata(type=inner), _:
            return _respelt(value, inner, file, key)
        case types.UnionType(types=members), _:
            real = [member for member in members if not isinstance(member, types.NoneType)]
            fitting = [m for m in real if isinstance(m, _LIST) == isinstance(value, list | tuple)]
            return _respelt(value, (fitting or real)[0], file, key)
        case types.StructType(), dict():
            return _respelt_table(value, kind, file, f"{key}." if key else "")
        case types.DictType(value_type=item), dict():
            return {name: _respelt(v, item, file, f"{key}.{name}") for name, v in value.items()}
        case types.StructType() | types.DictType(), _:
            raise SettingError(file, key, "must be a table of keys and values.")
        case types.CollectionType(item_type=item), list() | tuple():
            return [_respelt(v, item, file, f"{key}[{n}]") for n, v in enumerate(value)]
        case types.CollectionType(), _:
            problem = f"must be a list, but is {_shown(value)}. Write it like [..., ...]."
            raise SettingError(file, key, problem)
        case types.LiteralType(values=choices), _:
            return choose(value, choices, file, key)
        case types.StrType(), _:
            raise SettingError(
                file, key, f"must be text, but is {_shown(value)}. Put it in quotes."
            )
        case types.BoolType(), _:
            if (word := str(value).strip().lower()) not in _FLAGS:
                raise SettingError(file, key, f"must be true or false, but is {_shown(value)}.")
            return _FLAGS[word]
        case types.IntType() | types.FloatType(), _:
            with suppress(ValueError):
                return int(str(value))
            with suppress(ValueError):
                if math.isfinite(number := float(str(value))):
                    return int(number) if number.is_integer() else number
            raise SettingError(
                file, key, f"must be a number, but is {_shown(value)}. Write it in plain digits."
            )
    return value


def _respelt_table(
    table: dict[Any, Any], kind: types.StructType, file: Path, prefix: str
) -> dict[str, Any]:
    fields = {field.encode_name: field for field in kind.fields}
    for name in (str(name) for name in table if name not in fields):
        raise SettingError(file, prefix + name, f"is not a known key.{suggestion(name, fields)}")
    given = {
        name: _respelt(value, fields[name].type, file, prefix + name)
        for name, value in table.items()
        if value is not None
    }
    for name, field in fields.items():
        if field.required and given.get(name, "") == "":
            problem = "is empty. Give it a value." if name in given else "is missing. Add it."
            raise SettingError(file, prefix + name, problem)
    return given


def _shown(value: object) -> str:
    return shorten(repr(value), 60)
