"""JSON Schemas of everything that is stored or exchanged, one `<name>.schema.json` each."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from nixbench.support.errors import InputError
from nixbench.support.text import shorten

_FOLDER = Path(__file__).parent


def check_schema(document: object, name: str, source: Path | str) -> None:
    """Refuse a `document` that breaks the schema `name`, naming `source` and the field."""
    from jsonschema.exceptions import best_match

    if error := best_match(_validator(name).iter_errors(document)):
        field = error.json_path.removeprefix("$").removeprefix(".") or "the document"
        raise InputError(
            f"{source}: {field} breaks the {name} schema: {shorten(error.message, 300)}."
        )


@cache
def load_schema(name: str) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((_FOLDER / f"{name}.schema.json").read_bytes())
    return schema


@cache
def _validator(name: str) -> Any:
    from jsonschema import Draft202012Validator
    from referencing import Registry
    from referencing.jsonschema import DRAFT202012

    # One schema refers to another by its file name.
    registry: Registry[Any] = Registry().with_resources(
        (file.name, DRAFT202012.create_resource(load_schema(file.name.partition(".")[0])))
        for file in _FOLDER.glob("*.schema.json")
    )
    return Draft202012Validator(load_schema(name), registry=registry)
