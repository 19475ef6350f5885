"""A task's tests/mutation.toml: where its modules are, and what its audit lets pass."""

import re
from dataclasses import dataclass
from pathlib import Path

from nixbench.authoring.mutation.mutants import OPERATORS
from nixbench.authoring.mutation.rewrites import REWRITES
from nixbench.corpus.caches import count_files
from nixbench.corpus.model import Task
from nixbench.support.documents import read_toml
from nixbench.support.errors import suggestion
from nixbench.support.fields import Fields

_LARGE_STARTER_FILES = 10


def matches(patterns: tuple[str, ...], name: str) -> bool:
    """Only `*` is special, since attribute paths hold brackets and question marks."""
    return any(re.fullmatch(_as_regex(pattern), name) for pattern in patterns)


@dataclass(frozen=True)
class Waiver:
    paths: tuple[str, ...]
    operators: tuple[str, ...]
    files: tuple[str, ...]
    solutions: tuple[str, ...]
    reason: str

    def covering(self, solution: str, file: str, path: str, operator: str) -> list[str]:
        """Those of `paths` that match. Each may leave out the first steps of a path."""
        if not (
            operator in self.operators
            and matches(self.files, file)
            and matches(self.solutions, solution)
        ):
            return []
        return [pattern for pattern in self.paths if matches((pattern, f"*.{pattern}"), path)]


@dataclass(frozen=True)
class Skip:
    """A rewrite that changes what this particular task's code means."""

    rewrite: str
    files: tuple[str, ...]
    reason: str


@dataclass(frozen=True)
class Settings:
    file: Path
    modules: tuple[str, ...] | None
    """None where the task does not say."""
    only_changes: bool
    waivers: tuple[Waiver, ...]
    skips: tuple[Skip, ...]


def load_settings(task: Task) -> Settings:
    file = task.directory / "tests" / "mutation.toml"
    fields = Fields(
        read_toml(file) if file.exists() else {}, ("modules", "scope", "waiver", "skip"), file
    )
    large = task.tier == "hard" or count_files(task.starter) >= _LARGE_STARTER_FILES
    usual_scope = "changes" if large else "files"
    waivers = fields.tables("waiver", ("path", "operator", "file", "solution", "reason"))
    return Settings(
        file=file,
        modules=_patterns(fields, "modules") if "modules" in fields else None,
        only_changes=fields.choice("scope", ("files", "changes"), usual_scope) == "changes",
        waivers=tuple(map(_waiver, waivers)),
        skips=tuple(
            Skip(skip.choice("rewrite", REWRITES), _patterns(skip, "file"), skip.text("reason"))
            for skip in fields.tables("skip", ("rewrite", "file", "reason"))
        ),
    )


def _waiver(fields: Fields) -> Waiver:
    paths = _patterns(fields, "path", None)
    if not paths:
        fields.refuse("path", "is empty. Name the places that the waiver covers.")
    for pattern in paths:
        if "*" in pattern and len(re.sub(r"let:|arg:|\W", "", pattern)) < 3:
            fields.refuse("path", f"has the catch-all '{pattern}'. Name the places that it is for.")
    operators = _patterns(fields, "operator", OPERATORS)
    for unknown in sorted(set(operators) - set(OPERATORS)):
        hint = suggestion(unknown, OPERATORS)
        fields.refuse("operator", f"has the unknown value '{unknown}'.{hint}")
    files, solutions = _patterns(fields, "file"), _patterns(fields, "solution")
    return Waiver(paths, operators, files, solutions, fields.text("reason"))


def _patterns(
    fields: Fields, key: str, default: tuple[str, ...] | None = ("*",)
) -> tuple[str, ...]:
    """One text or a list of them."""
    one = isinstance(fields.raw(key, default), str)
    return (fields.text(key),) if one else fields.texts(key, default)


def _as_regex(pattern: str) -> str:
    return ".*".join(map(re.escape, pattern.split("*")))
