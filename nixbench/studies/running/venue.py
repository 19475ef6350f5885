"""What all the studies of one run share."""

import threading
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from nixbench.corpus.model import Corpus
from nixbench.grading.engine import Grader
from nixbench.studies.running.observer import Observer
from nixbench.studies.running.watch import CorpusWatch


@dataclass(frozen=True)
class Venue:
    corpus: Corpus
    grader: Grader
    results_dir: Path
    """For new studies. One that is resumed or extended stays where it is."""
    observer: Observer = field(default_factory=Observer)
    stop: threading.Event = field(default_factory=threading.Event)
    """Setting it kills what is running, and ends the run."""
    proven: set[tuple[str, bool]] = field(default_factory=set)
    starter_scores: dict[str, float | None] = field(default_factory=dict)
    """Both by task (`proven` also by whether for a baseline), to serve a whole matrix."""

    @cached_property
    def watch(self) -> CorpusWatch:
        return CorpusWatch(self.corpus)
