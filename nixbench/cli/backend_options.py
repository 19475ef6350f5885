"""The options that say where grading runs. Their values are read by `settings.grader`."""

from collections.abc import Callable
from typing import TypeVar

import click

_Command = TypeVar("_Command", bound=Callable[..., object])


def _remember(ctx: click.Context, option: click.Parameter, value: object) -> None:
    if value is not None and value is not False:
        ctx.meta[f"nixbench.{option.name}"] = str(value)


share_option = click.option(
    "--share-private-corpus",
    is_flag=True,
    help="Let a private corpus into a store or builder that others can read.",
    expose_value=False,
    callback=_remember,
)


def backend_options(command: _Command) -> _Command:
    command = share_option(command)
    for name, kind, metavar, text in (
        ("--max-jobs", click.IntRange(min=0), "N", "Local builds at once; 0 uses only --builders."),
        ("--store", str, "URI", "The Nix store for --backend derivation."),
        ("--builders", str, "MACHINES", "Remote builders for --backend derivation, as for Nix."),
        (
            "--backend",
            click.Choice(["local", "app", "derivation"]),
            None,
            "Grade here, through `nix run`, or as derivations.  [default: local]",
        ),
    ):
        command = click.option(
            name, type=kind, metavar=metavar, help=text, expose_value=False, callback=_remember
        )(command)
    return command
