"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

import click

from nixbench.support.machine import processors

Command = TypeVar("Command", bound=Callable[..., object])

seed_option = click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Draws the hidden inputs of open tasks.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON document; all else goes to stderr."
)

jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    default=processors,
    help="How many to run at once.  [default: the number of processors]",
)


def task_filters(command: Command) -> Command:
    """The command takes them as `**filters`, for `settings.tasks`."""
    for option in (
        click.option("--tier", type=click.Choice(["core", "hard", "open"]), help="Only this tier."),
        click.option("--category", metavar="NAME", help="Only this category."),
        click.option(
            "--task", "task_ids", metavar="ID", multiple=True, help="Only this task; repeatable."
        ),
    ):
        command = option(command)
    return command


def global_options(hidden: bool) -> list[click.Option]:
    """Their values are read through `nixbench.cli.settings`."""
    lib = click.Choice(["auto", "pinned", "offline"], case_sensitive=False)
    folder = click.Path(file_okay=False)
    return [
        click.Option(
            [name], type=kind, help=text, hidden=hidden, expose_value=False, callback=remember
        )
        for name, kind, text in (
            ("--results-dir", folder, "Where runs and studies are stored.  [default: results]"),
            ("--corpus-root", folder, "Another corpus: a folder with tasks/ and contracts/."),
            ("--tasks-dir", folder, "Another folder of tasks."),
            ("--lib", lib, "The nixpkgs lib to grade on.  [default: $NIXBENCH_LIB, or auto]"),
        )
    ]


def remember(ctx: click.Context, option: click.Parameter, value: object) -> None:
    """The callback of an option that `nixbench.cli.settings` reads."""
    if value is not None and value is not False:
        ctx.meta[f"nixbench.{option.name}"] = str(value)
