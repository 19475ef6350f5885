"""One page that needs no other file and may make no request: leaderboards, charts and evidence."""

import base64
import gzip
import hashlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from nixbench import __version__
from nixbench.analysis.comparison import p_text
from nixbench.corpus.model import Corpus
from nixbench.grading.measure import shown
from nixbench.publishing import numbers
from nixbench.publishing.html import charts
from nixbench.publishing.html.boards import Board, boards_of
from nixbench.publishing.html.entries import Entry, entries_of
from nixbench.publishing.html.evidence import EvidenceReader
from nixbench.publishing.html.pairs import MOST_PAIRED
from nixbench.publishing.publication import MIN_GROUP_OBSERVATIONS, MIN_GROUP_TASKS
from nixbench.publishing.reports.comparisons import outline_comparison
from nixbench.publishing.reports.summaries import outline_report
from nixbench.publishing.site.model import Row, is_site, read_site
from nixbench.studies.loading import Warn, load_study, summary_file
from nixbench.support.errors import InputError
from nixbench.support.text import counted, printable

_ASSETS = Path(__file__).parent / "assets"
_SCRIPTS = ("common", "tasks", "cell", "views")


def page_for_files(
    paths: Sequence[Path],
    title: str,
    artefacts: bool = True,
    warn: Warn = None,
    corpus: Corpus | None = None,
) -> str:
    """`paths` are studies, or one site. The tasks' requests come from `corpus`."""
    studies, problems = [], {}
    for path in paths:
        try:
            studies.append(load_study(path, warn))
        except InputError as error:
            problems[summary_file(path)] = str(error)
    if site := next(filter(is_site, problems), None):
        if len(paths) > 1:
            raise InputError(f"{site}: is a site, which gets a page of its own. Give it alone.")
        return page_for_rows(read_site(site).rows, title)
    if problems and not studies:
        raise InputError("\n".join(problems.values()))
    left_out = _left_out(problems, warn)
    entries = entries_of(studies)
    reader = EvidenceReader([e.study for e in entries if e.study], artefacts, corpus)
    return _render(title, boards_of(entries), reader, left_out)


def page_for_rows(rows: Sequence[Row], title: str) -> str:
    return _render(title, boards_of([Entry(row) for row in rows]), None, ())


def _left_out(problems: Mapping[Path, str], warn: Warn) -> list[str]:
    if warn:
        for problem in problems.values():
            warn(f"Left out {problem}")
    # The page is shared, so it does not say where the results are kept.
    return [
        problem.replace(f"{file.absolute().parent.parent}{os.sep}", "")
        for file, problem in problems.items()
    ]


def _packed(value: object) -> Markup:
    """What the script unpacks only when a reader opens it."""
    data = msgspec.json.encode(value, enc_hook=str.__str__)  # The hook is for Markup.
    return Markup(base64.b64encode(gzip.compress(data, 5, mtime=0)).decode())


def _render(
    title: str, boards: Sequence[Board], reader: EvidenceReader | None, left_out: Sequence[str]
) -> str:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    for name in ("percent", "points", "relative", "seconds", "dollars", "bounds", "tally_text"):
        environment.filters[name] = getattr(numbers, name)
    environment.filters.update(
        counted=counted, position="{:.2%}".format, packed=_packed, p_text=p_text, measured=shown
    )
    environment.globals.update(
        charts=charts,
        numbers=numbers,
        outline_report=outline_report,
        outline_comparison=outline_comparison,
        most_paired=MOST_PAIRED,
    )
    parts = ((_ASSETS / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)
    script = "\n".join(['"use strict";', *parts])
    return environment.get_template("page.html").render(
        title=title,
        boards=boards,
        reader=reader,
        left_out=left_out,
        version=__version__,
        smallest_group=(MIN_GROUP_TASKS, MIN_GROUP_OBSERVATIONS),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
