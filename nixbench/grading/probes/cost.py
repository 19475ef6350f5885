"""The cost probe: one expression is evaluated on the candidate and on the starter, and counted."""

import json
import re
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, TypedDict

from nixbench.corpus.caches import copy_without_caches
from nixbench.grading.evaluation import NIX_ENVIRONMENT, NIX_SETTINGS, abort_cause
from nixbench.grading.known import known
from nixbench.grading.session import Session
from nixbench.sandbox import bubblewrap
from nixbench.support.scratch import remove_tree
from nixbench.support.text import shorten

_SITE = Path("/nixbench/cost")
_LIB = Path("/nixbench/lib")
_BYTES_PER_CALL = 50
_START_UP = 400_000

_CPU_FACTOR = 2
_CPU_GRACE_SECONDS = 0.25
_CPU_TRIES = 3

_CALL = """(import ./expr.nix) {
  project = ./project;
  files = ./files;
  lib = import <nixpkgs/lib>;
  inputs = builtins.fromJSON (builtins.readFile ./inputs.json);
}"""
_MESSAGE = re.compile(r"^(?:trace|evaluation warning): (.*)", re.MULTILINE)
_ABSENT = object()


class _Run(TypedDict):
    output: str
    messages: list[str]
    cost: int
    cpu_seconds: float


class _Stopped(Exception):
    """The evaluation gave no value. The message says why."""


def observe(session: Session, request: Mapping[str, Any], store: Path | None) -> object:
    task = session.task
    try:
        starter = known(session.conditions, task, request, lambda: _run(session, request, None))
    except _Stopped as error:
        raise ValueError(f"the starter cannot be evaluated: {error}") from None
    try:
        run = _run(session, request, session.snapshot)
    except _Stopped as error:
        return {"problem": str(error)}
    same = run["output"] == starter["output"]
    lost = [line for line in starter["messages"] if line not in run["messages"]]
    return {
        "problem": None,
        "lostMessage": shorten(lost[0], 400) if lost else None,
        "output": run["output"],
        "cost": run["cost"],
        "withinCpuTime": _is_within_cpu_time(session, request, run, starter),
        "difference": None if same else _difference(starter["output"], run["output"]),
    }


def _is_within_cpu_time(
    session: Session, request: Mapping[str, Any], run: _Run, starter: _Run
) -> bool:
    """Processor time grows on a busy machine, so a miss stands only if it repeats side by side."""
    seconds, allowed = run["cpu_seconds"], _allowance(starter)
    # A repeat that finds the grading's time used up says nothing new.
    with suppress(_Stopped):
        for _ in range(_CPU_TRIES - 1):
            if seconds > allowed:
                allowed = max(allowed, _allowance(_run(session, request, None)))
            if allowed < seconds < 2 * allowed:
                seconds = min(seconds, _run(session, request, session.snapshot)["cpu_seconds"])
    return seconds <= allowed


def _allowance(starter: _Run) -> float:
    return _CPU_FACTOR * starter["cpu_seconds"] + _CPU_GRACE_SECONDS


def _run(session: Session, request: Mapping[str, Any], project: Path | None) -> _Run:
    """None stands for the starter. Both are seen at one path, with nothing else of the task."""
    site, lib = session.scratch / "cost", session.toolchain.lib.path.resolve()
    remove_tree(site)
    (site / "files").mkdir(parents=True)
    if project:
        shutil.copytree(project, site / "project", symlinks=True)
        for name in request["restored"]:
            _restore(session.task.starter / _inside(name), site / "project" / name, name)
    else:
        copy_without_caches(session.task.starter, site / "project")
    for name, text in request["files"].items():
        (site / "files" / _inside(name)).parent.mkdir(parents=True, exist_ok=True)
        (site / "files" / name).write_text(text, "utf-8")
    (site / "call.nix").write_text(_CALL)
    (site / "expr.nix").write_text(request["expr"], "utf-8")
    (site / "inputs.json").write_text(request["inputs"], "utf-8")

    seen, seen_lib = (_SITE, _LIB) if session.sandboxed else (site, lib)
    argv = [str(session.toolchain.nix.path.with_name("nix-instantiate")), f"{seen}/call.nix"]
    argv += ["--eval", "--strict", "--json", "--store", "dummy://", "--readonly-mode"]
    argv += ["-I", f"nixbench-cost={seen}", "-I", f"nixpkgs/lib={seen_lib}"]
    for name, value in NIX_SETTINGS.items():
        argv += ["--option", name, value]
    env = {**NIX_ENVIRONMENT, "NIX_SHOW_STATS": "1", "NIX_SHOW_STATS_PATH": f"{seen}/counters.json"}
    # Bytes repeat exactly until the first collection, and then to a few in a million.
    env["GC_INITIAL_HEAP_SIZE"] = f"{session.limits.memory_mib // 2}M"
    mounts = [*bubblewrap.writable(site, _SITE), *bubblewrap.read_only(lib, _LIB)]
    done = session.run(argv, env, seen, mounts)
    printed = done.stderr.decode(errors="replace")
    if done.returncode or not done.stdout:
        session.diagnostics.append(f"--- cost probe: status {done.returncode}\n{printed}")
        raise _Stopped(abort_cause(session, done, printed, f"{seen}/project"))
    counters = json.loads((site / "counters.json").read_bytes())
    calls = counters["nrFunctionCalls"] + counters["nrPrimOpCalls"]
    cost = calls + counters["gc"]["totalBytes"] // _BYTES_PER_CALL + _START_UP
    output, messages = done.stdout.decode(errors="replace"), sorted({*_MESSAGE.findall(printed)})
    return _Run(output=output, messages=messages, cost=cost, cpu_seconds=done.cpu_seconds)


def _inside(name: str) -> str:
    if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
        raise ValueError(f"{name} is outside its folder")
    return name


def _restore(original: Path, folder: Path, name: str) -> None:
    """Put back one of the starter's folders, whatever the candidate has made of it."""
    remove_tree(folder)
    if not folder.parent.is_dir():
        raise _Stopped(f"the folder that holds {name} is gone")
    copy_without_caches(original, folder)


def _difference(expected_text: str, found_text: str) -> str:
    """The first place at which two JSON documents differ."""
    try:
        expected, found, place = json.loads(expected_text), json.loads(found_text), "the result"
    except (ValueError, RecursionError):
        return "the result is too large to be compared"
    while type(expected) is type(found) and isinstance(expected, dict | list):
        ours, theirs = (
            it if isinstance(it, dict) else dict(enumerate(it)) for it in (expected, found)
        )
        differing = (k for k in ours | theirs if ours.get(k, _ABSENT) != theirs.get(k, _ABSENT))
        if (key := next(differing, None)) is None:
            break
        expected, found = ours.get(key, _ABSENT), theirs.get(key, _ABSENT)
        place += f"[{key}]" if isinstance(key, int) else f".{key}"
    if isinstance(expected, str) and isinstance(found, str):
        lines = zip(expected.split("\n"), found.split("\n"), strict=False)
        expected, found = next(((a, b) for a, b in lines if a != b), (expected, found))
    old, new = (
        "nothing" if it is _ABSENT else shorten(json.dumps(it), 200) for it in (expected, found)
    )
    return f"{place}: expected {old} as from the starter, found {new}"
