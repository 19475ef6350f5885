"""What the rows of the benchmark are measured with."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from nixbench.support.errors import InputError
from scripts.environment import CHECKOUT

BENCH = [os.path.realpath(sys.executable), f"{CHECKOUT}/bench.py"]
RELEASE = "9f59742"


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    target: str
    met: bool


class Taken(NamedTuple):
    seconds: float
    processor_seconds: float
    """With that of the children."""


def run(argv: Sequence[str]) -> str:
    done = subprocess.run(argv, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise InputError(f"A measured command failed: {done.stdout}{done.stderr}")
    return done.stdout


def release() -> list[str]:
    """As BENCH, for RELEASE. It stays in the cache, and so keeps its virtual environment."""
    from nixbench.support.layout import cache_dir

    if not (folder := cache_dir() / f"release-{RELEASE}").exists():
        (unfinished := Path(f"{folder}.part")).mkdir(parents=True, exist_ok=True)
        run(["git", "-C", CHECKOUT, "archive", "--output", f"{unfinished}/all.tar", RELEASE])
        run(["tar", "-C", str(unfinished), "-xf", f"{unfinished}/all.tar"])
        unfinished.rename(folder)
    run([*(bench := [BENCH[0], f"{folder}/bench.py"]), "list"])
    return bench


def in_turns(rounds: int, *contenders: Callable[[], object], warm_up: int = 1) -> list[Taken]:
    """The median time of each."""
    times: list[list[Taken]] = [[] for _ in contenders]
    for _ in range(warm_up + rounds):
        for contender, taken in zip(contenders, times, strict=True):
            started, used = time.perf_counter(), sum(os.times()[:4])
            contender()
            taken.append(Taken(time.perf_counter() - started, sum(os.times()[:4]) - used))
    return [Taken(*map(statistics.median, zip(*taken[warm_up:], strict=True))) for taken in times]


def ratio_row(work: str, ours: Taken, theirs: Taken, most: float) -> Row:
    ratio, used = ours.seconds / theirs.seconds, ours.processor_seconds / theirs.processor_seconds
    measured = f"{ours.seconds:.2f} s against {theirs.seconds:.2f} s: {ratio:.2f}x"
    return Row(work, f"{measured} ({used:.2f}x in processor time)", f"{most:g}x", ratio <= most)
