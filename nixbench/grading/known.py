"""A cache of what a task's own solutions give, so that a grading pays only for itself."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from nixbench import __version__
from nixbench.corpus.digests import content_hash
from nixbench.corpus.model import Task
from nixbench.grading.conditions import Conditions
from nixbench.support.digests import text_digest
from nixbench.support.errors import SetupError
from nixbench.support.files import write_json
from nixbench.support.layout import data_root
from nixbench.toolchain.cache import cache_path
from nixbench.toolchain.memo import remembered
from nixbench.toolchain.model import Toolchain
from nixbench.toolchain.tools import declared_tools

_Json = TypeVar("_Json")

# A trainer may use a new seed for every grading.
_MAX_ENTRIES = 2000


def known(conditions: Conditions, task: Task, question: object, find: Callable[[], _Json]) -> _Json:
    """`find()`, which is not repeated for one `question` on one task and toolchain."""
    file = entry_for(conditions, task, question)
    with suppress(OSError, ValueError):
        return cast(_Json, json.loads(file.read_bytes()))
    keep(file, value := find())
    return value


def entry_for(conditions: Conditions, task: Task, question: object) -> Path:
    programs = declared_tools(task.builds, task.tools).programs.values()
    shared = (__version__, astuple(conditions.limits), _installed(conditions.toolchain, *programs))
    state = [shared, remembered(task.directory, content_hash), question]
    return cache_path("measures") / f"{text_digest(json.dumps(state))}.json"


def keep(file: Path, value: object) -> None:
    with suppress(SetupError, OSError):
        write_json(file, value)
        if len(entries := list(file.parent.glob("*.json"))) > _MAX_ENTRIES:
            for old in sorted(entries, key=os.path.getmtime)[: _MAX_ENTRIES // 2]:
                old.unlink()


@cache
def _installed(toolchain: Toolchain, *programs: str) -> str:
    folders = (data_root() / "nix/kit", toolchain.lib.path.resolve())
    files = (os.path.realpath(toolchain.nix.path), *programs)
    state = [toolchain.bubblewrap.usable, [remembered(it, content_hash) for it in folders]]
    return text_digest(json.dumps([state, [(it, os.stat(it).st_mtime_ns) for it in files]]))
