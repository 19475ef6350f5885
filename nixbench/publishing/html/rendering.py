"""Turning a page into HTML that needs no other file and may make no request."""

import base64
import hashlib
import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from nixbench import __version__
from nixbench.publishing.html.charts import charts
from nixbench.publishing.html.view import Page
from nixbench.publishing.reports import numbers
from nixbench.support.text import printable

_ASSETS = Path(__file__).parent / "assets"
_STYLE_SHEETS = ("base.css", "leaderboard.css", "charts.css", "heatmap.css")


def render_page(page: Page) -> str:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        percent=numbers.percent,
        seconds=numbers.seconds,
        dollars=numbers.dollars,
        bounds=numbers.bounds,
        position=lambda share: f"{100 * share:.2f}%",
    )
    script = _asset("page.js")
    return environment.get_template("page.html").render(
        page=page,
        charts=charts,
        version=__version__,
        style=Markup("".join(map(_asset, _STYLE_SHEETS))),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        evidence=_evidence_json(page),
    )


def _evidence_json(page: Page) -> Markup:
    """Cells by board, task and entry. The script puts their text into text nodes only."""
    cells = [[row.cells for row in board.tasks] for board in page.boards]
    document = json.dumps(cells, default=_printable_fields, separators=(",", ":"))
    return Markup(document.replace("<", "\\u003c"))


def _printable_fields(record: object) -> dict[str, object]:
    def clean(value: object) -> object:
        if isinstance(value, tuple):
            return [clean(item) for item in value]
        return printable(value) if isinstance(value, str) else value

    return {name: clean(value) for name, value in vars(record).items()}


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")
