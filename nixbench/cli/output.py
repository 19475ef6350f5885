"""Printing. Results go to standard output, all else to standard error, and text stays text."""

import json
from collections.abc import Sequence

import click

from nixbench.support.text import one_line, printable


def say(message: str) -> None:
    click.echo(printable(message), err=True)


def warn(message: str) -> None:
    say(f"warning: {message}")


def print_text(text: str) -> None:
    click.echo(printable(text))


def print_json(document: object) -> None:
    click.echo(json.dumps(document, indent=2, allow_nan=False))


def print_result(as_json: bool, document: object, text: str) -> None:
    if as_json:
        print_json(document)
    else:
        print_text(text)


def print_report(as_json: bool, *lines: str) -> None:
    """Lines that --json does not replace, but moves to standard error."""
    for line in lines:
        click.echo(printable(line), err=as_json)


def print_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Plain aligned columns, never cut, so that they can be piped and cost no import."""
    cells = [[one_line(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for index, row in enumerate(cells):
        line = "  ".join(map(str.ljust, row, widths)).rstrip()
        click.secho(line, bold=index == 0)
