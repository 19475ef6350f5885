"""Naming the fields in which a stored record differs from the one that its evidence gives."""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from nixbench.support.errors import InputError
from nixbench.support.text import shorten

_MOST_NAMED = 4
_ABSENT = object()

REMEDY = "The file was edited or damaged: restore it from a copy."


def refuse_differences(parts: Iterable[tuple[str, Any, Any]], source: Path | str) -> None:
    """Each part is a field's name, its stored value and its derived value."""
    found = (
        difference
        for name, stored, derived in parts
        if stored != derived
        for difference in _differences(name, stored, derived)
    )
    if named := list(islice(found, _MOST_NAMED)):
        raise InputError(f"{source}: {'; '.join(named)}. {REMEDY}")


def _differences(name: str, stored: Any, derived: Any) -> Iterator[str]:
    if stored == derived:
        return
    if isinstance(stored, Struct) and isinstance(derived, Struct):
        stored, derived = structs.asdict(stored), structs.asdict(derived)
    if isinstance(stored, dict) and isinstance(derived, dict):
        for key in {**derived, **stored}:
            inner = f"{name}.{key}".removeprefix(".")
            yield from _differences(inner, stored.get(key, _ABSENT), derived.get(key, _ABSENT))
    elif isinstance(stored, list) and isinstance(derived, list):
        if len(stored) != len(derived):
            yield f"{name} has {len(stored)} entries, but the evidence gives {len(derived)}"
        else:
            for index, pair in enumerate(zip(stored, derived, strict=True)):
                yield from _differences(f"{name}[{index}]", *pair)
    elif name.endswith((".digest", "ledger_digest")):
        yield f"{name} does not match what it covers"
    else:
        yield f"{name} is {_show(stored)}, but the evidence gives {_show(derived)}"


def _show(value: Any) -> str:
    return "nothing" if value is _ABSENT else shorten(repr(value), 40)
