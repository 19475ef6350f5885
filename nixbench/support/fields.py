"""Typed access to a table that a person wrote, with errors that name the file and the field."""

import math
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from nixbench.support.errors import InputError, suggestion
from nixbench.support.text import shorten


class Fields:
    """A getter without a default makes its field required. Test for a field with `in`."""

    def __init__(self, table: object, known: Collection[str], file: Path, within: str = "") -> None:
        self.file = file
        self._within = within
        if not isinstance(table, dict):
            what = f"'{within.rstrip('.')}'" if within else "the file"
            raise InputError(f"{file}: {what} must be a table of keys and values.")
        self._table: dict[Any, Any] = table
        for key in table:
            if key not in known:
                self.refuse(str(key), f"is not a known key.{suggestion(str(key), known)}")

    def __contains__(self, key: str) -> bool:
        return self._table.get(key) is not None

    def refuse(self, key: str, problem: str) -> NoReturn:
        raise InputError(f"{self.file}: '{self._within}{key}' {problem}")

    def raw(self, key: str, default: object = None) -> Any:
        if key in self:
            return self._table[key]
        if default is None:
            self.refuse(key, "is missing. Add it.")
        return default

    def text(self, key: str, default: str | None = None) -> str:
        value = self.raw(key, default)
        if not isinstance(value, str):
            self._wrong(key, "text", "Put the value in quotes.")
        if default is None and not value.strip():
            self.refuse(key, "is empty. Give it a value.")
        return value.strip()

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default)
        matches = [known for known in choices if known.casefold() == value.casefold()]
        if not matches:
            self.refuse(key, f"has the unknown value '{value}'.{suggestion(value, choices)}")
        return matches[0]

    def number(self, key: str, default: float | None = None, minimum: float = 0) -> float:
        value = self.raw(key, default)
        try:
            number = math.nan if isinstance(value, bool) else float(value)
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not math.isfinite(number) or number < minimum:
            self._wrong(key, f"a number, at least {minimum:g}", "Write it in plain digits.")
        return number

    def integer(self, key: str, default: int | None = None, minimum: int = 0) -> int:
        number = self.number(key, default, minimum)
        if not number.is_integer():
            self._wrong(key, "a whole number", "Remove the fraction.")
        try:
            return int(self.raw(key, default))  # Exact, where a float would round a large seed.
        except ValueError:
            return int(number)

    def flag(self, key: str, default: bool | None = None) -> bool:
        word = str(self.raw(key, default)).strip().lower()
        if word not in ("true", "false", "yes", "no", "on", "off"):
            self._wrong(key, "true or false", "Write one of the two.")
        return word in ("true", "yes", "on")

    def texts(self, key: str, default: tuple[str, ...] | None = None) -> tuple[str, ...]:
        value = self.raw(key, default)
        if not isinstance(value, list | tuple) or not all(isinstance(v, str) for v in value):
            self._wrong(key, "a list of texts", 'Write it like ["one", "two"].')
        return tuple(item.strip() for item in value)

    def table(self, key: str, known: Collection[str]) -> "Fields":
        return Fields(self.raw(key, {}), known, self.file, f"{self._within}{key}.")

    def tables(self, key: str, known: Collection[str]) -> list["Fields"]:
        value = self.raw(key, [])
        if not isinstance(value, list):
            self._wrong(key, "a list of tables", f"In TOML, start each with [[{key}]].")
        return [
            Fields(item, known, self.file, f"{self._within}{key}[{index}].")
            for index, item in enumerate(value)
        ]

    def _wrong(self, key: str, expected: str, remedy: str) -> NoReturn:
        found = shorten(repr(self._table.get(key)), 60)
        self.refuse(key, f"must be {expected}, but is {found}. {remedy}")
