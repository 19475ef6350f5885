"""Measures NixBench against its speed targets, and prints the table of docs/performance.md.

    python3 bench.py benchmark [ROW ...]

Run it on an idle machine. What a row compares is measured in turns, under the same noise.
"""

import importlib
import json
import os
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nixbench import api
from nixbench.support.errors import InputError, suggestion
from nixbench.support.scratch import scratch_dir
from scripts import benchmark_grading, benchmark_studies
from scripts.timing import BENCH, Row, run

# Not ru_maxrss, which starts at the peak of the parent.
_PEAK = """
def peak_megabytes():
    with open("/proc/self/status") as status:
        return int(status.read().partition("VmHWM:")[2].split()[0]) / 1024
"""
# Runs the command line, and then writes what the harness itself used, without its children.
_METERED = f"""{_PEAK}
import atexit, json, resource, sys, time
from nixbench.cli import main
from nixbench.studies.store import Store

spent = []
def metered(method):
    def call(*arguments, **options):
        started = time.thread_time()
        method(*arguments, **options)
        spent.append(time.thread_time() - started)
    return call
Store.append, Store.write_summaries = metered(Store.append), metered(Store.write_summaries)

def write(file=sys.argv.pop(1)):
    usage = resource.getrusage(resource.RUSAGE_SELF)
    with open(file, "w") as stream:
        json.dump([usage.ru_utime + usage.ru_stime, sum(spent), peak_megabytes()], stream)
atexit.register(write)
main()
"""


@dataclass(frozen=True)
class Usage:
    seconds: float
    processor_seconds: float
    checkpoint_seconds: float
    megabytes: float


def concurrency(scratch: Path) -> Iterator[Row]:
    used = _study(scratch, "--tier", "core", "--trials", "10", "--agent-cmd", "sleep 5", "-j", "64")
    yield Row(
        "290 cells of an agent that sleeps 5 s, `--jobs 64`",
        f"{used.seconds:.1f} s: {used.seconds / 25:.2f}x the ideal; {used.megabytes:.0f} MB",
        "1.4x or less; under 200 MB",
        used.seconds <= 35 and used.megabytes < 200,
    )


def growth(scratch: Path) -> Iterator[Row]:
    tasks = api.load_corpus().select(tier="core")[:10]
    chosen = [word for task in tasks for word in ("--task", task.id)]
    # A study of one trial stands for the cost of starting, which would hide any growth.
    runs: dict[int, list[Usage]] = {1: [], 10: [], 100: []}
    # The short studies are the noisy ones, so they are repeated around the long one.
    for n in (1, 10, 1, 10, 100, 1, 10, 1, 10):
        runs[n].append(_study(scratch, *chosen, "--agent", "reference", "--trials", str(n)))
    for work, field in (("Harness", "processor_seconds"), ("Checkpoint", "checkpoint_seconds")):
        cost = {n: statistics.median(getattr(used, field) for used in runs[n]) for n in runs}
        at_10, at_100 = ((cost[n] - cost[1]) / (len(tasks) * (n - 1)) * 1000 for n in (10, 100))
        yield Row(
            f"{work} processor time per cell, at 100 trials against 10",
            f"{at_100:.1f} ms against {at_10:.1f} ms: {at_100 / at_10:.2f}x",
            "1.2x or less",
            at_100 <= 1.2 * at_10,
        )


def page(scratch: Path) -> Iterator[Row]:
    from scripts.browser import NAMES, launched

    corpus, file = api.load_corpus(), scratch / "page.html"
    tasks = [task for task in corpus.tasks if task.tier != "open"]
    importlib.import_module("tests.helpers.pages").write_busy_results(scratch, tasks, 10, 5, 50)
    started = time.perf_counter()
    run([*BENCH, "--results-dir", str(scratch), "html", "--output", str(file)])
    work = f"10 agents, 5 trials, {len(tasks)} tasks and 50 steps a call"
    size = f"{file.stat().st_size / 1e6:.0f} MB, written in {time.perf_counter() - started:.0f} s"
    steps = (
        ("open", "", ".leaderboard"),
        ("the map", "#view=tasks", ".heatmap"),
        ("a trajectory", "#view=cell&part=steps", ".steps"),
    )
    for name in NAMES:
        taken: dict[str, list[tuple[float, float]]] = {step: [] for step, _, _ in steps}
        with launched(name) as browser:
            for _ in range(3):
                tab = browser.new_page()
                for step, address, shown in steps:
                    started, used = time.perf_counter(), _seconds_of_descendants()
                    if address:
                        tab.evaluate("address => location.hash = address", address)
                    else:
                        tab.goto(file.as_uri())
                    tab.wait_for_selector(shown)
                    tab.evaluate("new Promise(painted => requestAnimationFrame(painted))")
                    wall = time.perf_counter() - started
                    taken[step].append((wall, _seconds_of_descendants() - used))
                tab.close()
        medians = {
            step: [*map(statistics.median, zip(*taken[step], strict=True))] for step in taken
        }
        times = (f"{step} {wall:.2f} s ({cpu:.2f} s CPU)" for step, (wall, cpu) in medians.items())
        measured, met = f"{size}; {', '.join(times)}", medians["open"][0] < 2
        yield Row(f"The page of {work}, in {name}", measured, "opens in under 2 s", met)


_PARTS = (*benchmark_grading.PARTS, *benchmark_studies.PARTS, concurrency, growth, page)
ROWS = {part.__name__: part for part in _PARTS}


def main(names: Sequence[str]) -> None:
    for name in names:
        if name not in ROWS:
            raise InputError(f"There is no benchmark '{name}'.{suggestion(name, ROWS)}")
    print("| Work | Measured | Target | Met |\n|---|---|---|---|")
    for name in names or ROWS:
        with scratch_dir() as scratch:
            for row in ROWS[name](scratch):
                met = "yes" if row.met else "**no**"
                print(f"| {row.work} | {row.measured} | {row.target} | {met} |", flush=True)


def _seconds_of_descendants() -> float:
    """The processor time that the browser's live processes, and its driver, have used so far."""
    children, ticks = defaultdict(list), {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields, pid = stat.read_text().rpartition(")")[2].split(), int(stat.parent.name)
            children[int(fields[1])].append(pid)
            ticks[pid] = sum(map(int, fields[11:15]))
    family = list(children[os.getpid()])
    for pid in family:
        family += children[pid]
    return sum(ticks[pid] for pid in family) / os.sysconf("SC_CLK_TCK")


def _study(scratch: Path, *options: str) -> Usage:
    meter = scratch / "meter.json"
    command = ["--results-dir", str(scratch / "results"), "run-all", *options]
    started = time.perf_counter()
    run([sys.executable, "-c", _METERED, str(meter), *command])
    return Usage(time.perf_counter() - started, *json.loads(meter.read_text()))
