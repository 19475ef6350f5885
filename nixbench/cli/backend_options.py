"""The options that say where grading runs. Their values are read by `settings.grader`."""

import click

from nixbench.cli.options import Command, remember

share_option = click.option(
    "--share-private-corpus",
    is_flag=True,
    help="Let a private corpus into a store or builder that others can read.",
    expose_value=False,
    callback=remember,
)


def backend_options(command: Command) -> Command:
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
            name, type=kind, metavar=metavar, help=text, expose_value=False, callback=remember
        )(command)
    return command
