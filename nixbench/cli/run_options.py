"""The options that the commands which run agents share."""

import math
from collections.abc import MutableMapping
from dataclasses import fields
from typing import Any

import click

from nixbench.cli.options import Command, json_option
from nixbench.studies.running.policy import Policy


class _Amount(click.FloatRange):
    """Click's own range lets `nan` through."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not math.isfinite(number := super().convert(value, param, ctx)):
            self.fail(f"{value} is not a finite number.", param, ctx)
        return number


class _Rate(click.types.FloatParamType):
    name = "rate"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        text = str(value).strip()
        number = _Amount(0, 100).convert(text.removesuffix("%"), param, ctx)
        return number / 100 if text.endswith("%") or number > 1 else number


fail_under_option = click.option(
    "--fail-under", type=_Rate(), help="Exit with 1 below this pass rate, such as 0.8 or 80%."
)


def running_options(command: Command) -> Command:
    """Adds `shard`, `fail_under`, `as_json`, and the fields of a Policy for `take_policy`."""
    for option in (
        json_option,
        fail_under_option,
        click.option(
            "--max-tokens", type=click.IntRange(min=0), help="Start no call after this many tokens."
        ),
        click.option(
            "--max-cost", type=_Amount(min=0), metavar="USD", help="Start no call after this cost."
        ),
        click.option(
            "--keep-going/--no-keep-going",
            default=None,
            help="Go on to other cells after an invalid measurement.",
        ),
        click.option(
            "--retry-delay-seconds",
            type=_Amount(min=0),
            help=f"Before a first retry; it doubles.  [default: {Policy.retry_delay_seconds:g}]",
        ),
        click.option(
            "--retries",
            type=click.IntRange(min=0),
            help="How often to try an invalid cell again.  [default: 0]",
        ),
        click.option(
            "--jobs",
            "-j",
            type=click.IntRange(min=1),
            help="How many agents run at once.  [default: the number of processors]",
        ),
        click.option("--shard", metavar="I/N", help="Run only part I of N; `merge` joins them."),
    ):
        command = option(command)
    return command


def take_policy(options: MutableMapping[str, Any]) -> dict[str, Any]:
    """Remove the fields of a Policy from `options`, and return those that were given."""
    values = {field.name: options.pop(field.name) for field in fields(Policy)}
    return {name: value for name, value in values.items() if value is not None}
