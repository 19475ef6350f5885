"""Writes the JSON Schemas, and the pages of the manual that follow from the code and the corpus.

    python3 bench.py reference

A test fails when they have drifted.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from nixbench.agents.endings import ENDINGS, Ending
from nixbench.cli import cli
from nixbench.cli.config_options import SettingOption
from nixbench.config import Scope, default_of, flag_of, settings
from nixbench.corpus.caches import count_files
from nixbench.corpus.loading import load_corpus
from nixbench.corpus.model import TIERS, Task
from scripts.environment import CHECKOUT
from scripts.schemas import SCHEMAS, schema_text

_NOTICE = "<!-- Written by `python3 bench.py reference`. -->"
_SHARED_BY = 4
_SCOPES: dict[Scope, str] = {
    "agent": "The agent (in a matrix: in a configuration, or in `defaults`)",
    "display": "Names, which are in no identity (the same)",
    "cells": "The cells (in a matrix: at the top level)",
    "pace": "The pace, which a resume may change (the same; options override them)",
}


def pages() -> dict[Path, str]:
    docs = Path(CHECKOUT, "docs")
    written = {
        "commands.md": _commands_page(),
        "endings.md": _endings_page(),
        "tasks.md": _tasks_page(),
        "settings.md": _settings_page(),
    }
    manual = {
        docs / name: "\n".join([_NOTICE, *lines]).rstrip() + "\n" for name, lines in written.items()
    }
    schemas = Path(CHECKOUT, "nixbench/schemas")
    return manual | {schemas / f"{n}.schema.json": schema_text(form) for n, form in SCHEMAS.items()}


def main() -> None:
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")


def _commands_page() -> Iterator[str]:
    yield "# Commands\n"
    yield "`nixbench X`, `python3 bench.py X` and `nix run .#X` are the same. The options of"
    yield "`nixbench` itself may also follow the command.\n"
    contexts = list(_contexts(click.Context(cli, info_name="nixbench")))
    uses = Counter(row for context in contexts for row in _options(context))
    shared = [row for row, count in uses.items() if count >= _SHARED_BY]
    yield from _command(contexts[0], shared)
    yield "## Shared options\n"
    yield from _table(("Option", "Effect"), [(f"`{names}`", text) for names, text in shared])
    for context in contexts[1:]:
        yield from _command(context, shared)


def _contexts(context: click.Context) -> Iterator[click.Context]:
    yield context
    if isinstance(group := context.command, click.Group):
        for name in group.list_commands(context):
            if inner := group.get_command(context, name):
                yield from _contexts(click.Context(inner, parent=context, info_name=name))


def _options(context: click.Context) -> list[tuple[str, str]]:
    """But for the settings, which have their own page."""
    own = (p for p in context.command.params if type(p) is click.Option)
    records = filter(None, (option.get_help_record(context) for option in own))
    return [(names, " ".join(text.split())) for names, text in records]


def _command(context: click.Context, shared: Sequence[tuple[str, str]]) -> Iterator[str]:
    command, options = context.command, _options(context)
    arguments = [p.make_metavar(context) for p in command.params if isinstance(p, click.Argument)]
    yield f"## `{' '.join([context.command_path, *arguments])}`\n"
    for paragraph in (command.help or "").split("\n\n"):
        yield f"{' '.join(paragraph.replace(chr(8), '').split())}\n"
    if own := [(f"`{names}`", text) for names, text in options if (names, text) not in shared]:
        yield from _table(("Option", "Effect"), own)
    flags = [f"`--{row[0].partition('--')[2].split()[0]}`" for row in options if row in shared]
    if any(isinstance(p, SettingOption) for p in command.params):
        flags.insert(0, "the [settings](settings.md) that apply")
    if flags:
        yield f"Takes {', '.join(flags)}.\n"


def _endings_page() -> Iterator[str]:
    yield "# Endings\n"
    yield "Every try has one ending. What the agent caused counts, and is never repeated. The rest"
    yield "is invalid: it is never a zero, and its cell stays open.\n"
    header = ("Ending", "Meaning", "Cause", "Graded", "Counts", "Repeated", "Stops the study")
    yield from _table(header, [_ending_row(ending) for ending in ENDINGS.values()])
    yield "On an [open task](open-tier.md), every ending that counts can also pass.\n"
    yield "A study stops only when its `--retries` are spent, and never under `--keep-going`."


def _ending_row(ending: Ending) -> tuple[str, ...]:
    counts = "yes" if ending.may_pass else "points, but no pass" if ending.valid else "no"
    by = "`--retries` or a resume" if ending.retried else "a resume"
    repeated = f"the {ending.repeat}, by {by}" if ending.repeat else "never"
    graded, stops = ("yes" if flag else "no" for flag in (ending.graded, ending.stops))
    return (f"`{ending.name}`", ending.meaning, ending.cause, graded, counts, repeated, stops)


def _settings_page() -> Iterator[str]:
    yield "# Settings of a study\n"
    yield "Each is a field of `api.RunConfig`. One with an option is also a key of a"
    yield "[matrix](running.md#several-configurations), but for `shard`.\n"
    for scope, heading in _SCOPES.items():
        yield f"## {heading}\n"
        rows = [
            (
                f"`{name}`",
                "" if each.python_only else f"`{flag_of(name)}`",
                each.help,
                default_of(name),
            )
            for name, _, each in settings(scope)
        ]
        yield from _table(("Setting", "Option", "Effect", "Default"), rows)


def _tasks_page() -> Iterator[str]:
    corpus = load_corpus()
    yield "# Tasks\n"
    yield "`nixbench show ID` prints a task's prompt and criteria. The evidence that their verdicts"
    yield "are right is in [quality.md](quality.md).\n"
    counts = Counter((task.category, task.tier) for task in corpus.tasks)
    rows = [(name, *(str(counts[name, tier]) for tier in TIERS)) for name in corpus.categories]
    yield from _table(("Category", *map(str.capitalize, TIERS)), rows)
    for tier in TIERS:
        yield f"## {tier.capitalize()} tier\n"
        header = ("Task", "What it asks", "Category", "Difficulty", "Starter files", "Graded by")
        yield from _table(header, [_task_row(task) for task in corpus.tasks if task.tier == tier])


def _task_row(task: Task) -> tuple[str, ...]:
    theirs = f", and the pinned {task.upstream.name}" if task.upstream else ""
    files = f"{count_files(task.own_starter)}{theirs}"
    link = f"[{task.id}](../tasks/{task.id}/prompt.md)"
    needs = ", ".join(["build probes", *task.tools]) if task.builds else "evaluation"
    return (link, task.name, task.category, task.difficulty, files, needs)


def _table(header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> Iterator[str]:
    for row in (header, ("---",) * len(header), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
    yield ""
