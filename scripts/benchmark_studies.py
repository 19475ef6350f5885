"""The benchmark's rows about running and reading studies."""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import psutil

from nixbench.support.errors import InputError
from scripts.timing import BENCH, RELEASE, Row, in_turns, ratio_row, release, run

# By the release's own code, so that both versions read the same files.
_SYNTHESISE = """
import pathlib, sys
sys.path.insert(0, sys.argv[1])
from tests.helpers.studies import make_study, save_study
folder, (studies, trials) = pathlib.Path(sys.argv[2]), map(int, sys.argv[3:])
for n in range(studies):
    passes = [[task * trial % (3 + n % 2) > 0 for task in range(50)] for trial in range(trials)]
    print(save_study(folder, make_study(passes)))
"""
_FEW_TRIALS, _MANY_TRIALS = 5, 205


def start(scratch: Path) -> Iterator[Row]:
    # Without the .pth files of whatever this machine has installed, which would flatter us.
    run([BENCH[0], "-m", "venv", "--without-pip", str(scratch / "clean")])
    python = str(scratch / "clean" / "bin" / "python")
    _synthesise(scratch, studies=200, trials=1)
    commands = {
        "`--help`": (["--help"], 5),
        "`list`": (["list"], 5),
        "`show`": (["show", "fetcher-source-pin"], 5),
        "`studies`, with 200 of 50 cells": (["studies", f"--results-dir={scratch}"], 10),
    }
    timed = (partial(run, [python, BENCH[1], *words]) for words, _ in commands.values())
    empty, *taken = in_turns(15, partial(run, [python, "-c", "pass"]), *timed)
    for (name, (_, most)), each in zip(commands.items(), taken, strict=True):
        ratio = each.seconds / empty.seconds
        measured = f"{each.seconds * 1e3:.0f} ms against {empty.seconds * 1e3:.0f} ms: {ratio:.1f}x"
        yield Row(f"{name}, against an empty Python", measured, f"{most}x", ratio <= most)


def cells(scratch: Path) -> Iterator[Row]:
    study = ["run-all", f"--results-dir={scratch}", "--task=fetcher-source-pin", "--jobs=1"]
    study += ["--agent-cmd=true", "--network=none"]

    def per_cell(bench: Sequence[str]) -> float:
        # The first run warms the disk's cache, on which the cost of starting depends.
        trials = _FEW_TRIALS, _FEW_TRIALS, _MANY_TRIALS
        _, few, many = (_own_seconds([*bench, *study, f"--trials={n}"]) for n in trials)
        return (many - few) / (_MANY_TRIALS - _FEW_TRIALS) * 1e3

    ours, theirs = per_cell(BENCH), per_cell(release())
    work = f"The harness's own processor time for each cell, against release {RELEASE}"
    measured = f"{ours:.0f} ms against {theirs:.0f} ms: {ours / theirs:.2f}x"
    yield Row(work, measured, "0.5x", ours <= theirs / 2)


def analysis(scratch: Path) -> Iterator[Row]:
    (whole,) = _synthesise(scratch / "one", studies=1, trials=2000)
    halves, old = _synthesise(scratch / "two", studies=2, trials=1000), release()
    for words in (
        ["report-study", f"--study-path={whole}"],
        ["compare", *halves],
        ["html", whole, f"--output={scratch}/page.html"],
    ):
        ours, theirs = in_turns(3, *(partial(run, [*b, *words]) for b in (BENCH, old)), warm_up=0)
        work = f"`{words[0]}` on 100,000 observations, against release {RELEASE}"
        yield ratio_row(work, ours, theirs, 0.33)


def _synthesise(folder: Path, studies: int, trials: int) -> list[str]:
    places = [str(Path(release()[1]).parent), str(folder)]
    return run([sys.executable, "-c", _SYNTHESISE, *places, str(studies), str(trials)]).split()


def _own_seconds(argv: Sequence[str]) -> float:
    """Without its children, which are the agent and Nix."""
    with psutil.Popen(argv, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        if os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT).si_status:  # type: ignore[union-attr]
            raise InputError(f"A measured command failed: {' '.join(argv)}")
        times = process.cpu_times()
    return float(times.user + times.system)


PARTS = (start, cells, analysis)
