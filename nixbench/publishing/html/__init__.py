"""One self-contained page: a leaderboard, charts, a heat map and the evidence for each cell."""

from collections.abc import Sequence
from pathlib import Path

from nixbench.publishing.html.from_studies import page_of_studies
from nixbench.publishing.html.rendering import render_page
from nixbench.studies.records.loading import load_study

__all__ = ["page_for_files", "page_of_studies", "render_page"]


def page_for_files(paths: Sequence[Path], title: str, artefacts: bool = True) -> str:
    studies = [load_study(path) for path in paths]
    return render_page(page_of_studies(studies, title, artefacts))
