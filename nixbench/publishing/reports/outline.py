"""A document of sentences and tables, and its two renderings: terminal and Markdown."""

import io
import re
import shutil
from collections.abc import Sequence
from typing import NamedTuple

from nixbench.support.text import one_line

# Markup, and what GitHub would turn into a link, a mention or a formula.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&#$@!]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_UNBOUNDED_WIDTH = 10_000


class Section(NamedTuple):
    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    notes: Sequence[str] = ()
    commands: Sequence[str] = ()
    """To be copied, and so neither wrapped nor escaped."""


class Outline(NamedTuple):
    title: str
    summary: Sequence[str]
    warnings: Sequence[str]
    sections: Sequence[Section]


def to_terminal(outline: Outline, terminal: bool) -> str:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    output = io.StringIO()
    width = shutil.get_terminal_size().columns if terminal else _UNBOUNDED_WIDTH
    console = Console(file=output, force_terminal=terminal, width=width)

    def write(line: str, style: str = "") -> None:
        console.print(Text(one_line(line), style))

    write(outline.title, "bold")
    for line in outline.summary:
        write(line)
    for warning in outline.warnings:
        write(f"warning: {warning}", "yellow")
    for section in outline.sections:
        console.print()
        write(section.title, "bold cyan")
        if section.rows:
            table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
            for name in section.header:
                table.add_column(Text(one_line(name)), overflow="fold")
            for row in section.rows:
                table.add_row(*(Text(one_line(cell)) for cell in row))
            console.print(table)
        for note in section.notes:
            write(note, "dim")
        for command in section.commands:
            console.print(Text(f"  {one_line(command)}"), soft_wrap=True)
    return "".join(f"{line.rstrip()}\n" for line in output.getvalue().splitlines())


def to_markdown(outline: Outline) -> str:
    blocks = [f"# {_escape(outline.title)}", *map(_paragraph, outline.summary)]
    blocks += [f"> **Warning:** {_escape(warning)}" for warning in outline.warnings]
    for section in outline.sections:
        blocks.append(f"## {_escape(section.title)}")
        if section.rows:
            rows = [section.header, ["---"] * len(section.header), *section.rows]
            blocks.append("\n".join(f"| {' | '.join(map(_escape, row))} |" for row in rows))
        blocks += map(_paragraph, section.notes)
        blocks += (f"    {one_line(command)}" for command in section.commands)
    return "\n\n".join(blocks) + "\n"


def _escape(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", one_line(text))


def _paragraph(text: str) -> str:
    """Also escapes what would start a list."""
    return re.sub(r"^(\d*)([-+.)])(?= )", r"\1\\\2", _escape(text))
