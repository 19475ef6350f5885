"""Running an evaluator that is a shell script, as other people's corpora have."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nixbench.corpus.caches import CACHES
from nixbench.grading import diagnostics
from nixbench.grading.criteria import Measurement
from nixbench.grading.session import Session, tool_path
from nixbench.grading.verdict import Unmeasurable, tally
from nixbench.sandbox import bubblewrap
from nixbench.sandbox.limits import FEW_THREADS_ENVIRONMENT, FEW_THREADS_SETTING
from nixbench.sandbox.process import Captured
from nixbench.schemas import check_schema
from nixbench.support.documents import MAX_SETTINGS_BYTES, read_json, read_text
from nixbench.support.errors import InputError
from nixbench.support.layout import data_root
from nixbench.support.text import shorten
from nixbench.toolchain.pin import load_pin

_HELPER = "nixbench-evaluator.sh"


@dataclass(frozen=True)
class Delegated:
    """The script called `nixbench_score` with this Nix evaluator."""

    check: str


@dataclass(frozen=True)
class LegacyScore:
    passed: bool
    score: float
    notes: tuple[str, ...]


def run(session: Session) -> Delegated | LegacyScore | Measurement | None:
    """None when the script ran out of time, which only the candidate can have changed."""
    root = session.scratch / "evaluator"
    done = _execute(session, root)
    printed = (done.stdout + done.stderr).decode(errors="replace")
    session.diagnostics.append(printed)
    if session.toolchain.lib.kind == "offline":
        diagnostics.refuse_abstention(printed)
    if done.timed_out:
        return None
    if done.returncode > 1:
        last_line = shorten(printed.strip().rpartition("\n")[2], 300)
        raise _faulty(session, f"exited with status {done.returncode} ({last_line})")
    try:
        if (root / "delegated.nix").exists():
            return Delegated(read_text(root / "delegated.nix"))
        report: dict[str, Any] = {}
        if (root / "score.json").exists():
            report = read_json(root / "score.json", MAX_SETTINGS_BYTES)
            check_schema(report, "score-file", "score.json")
    except InputError as error:
        raise _faulty(session, f"wrote a bad file ({error})") from error
    return _interpret(session, done.returncode == 0, report)


def _execute(session: Session, root: Path) -> Captured:
    task, toolchain = session.task, session.toolchain
    # Copies: the script may write to the workspace, and a candidate that it evaluates
    # impurely must find no reference beside it.
    shutil.copytree(session.snapshot, root / "workspace", symlinks=True)
    shutil.copytree(
        task.directory,
        root / "task",
        symlinks=True,
        ignore=lambda folder, _: (
            [*CACHES, "reference"] if folder == str(task.directory) else CACHES
        ),
    )
    # Scripts import either this folder or its lib/, and source the helper from it.
    vendor = root / "nixpkgs-lib"
    vendor.mkdir()
    (vendor / "lib").symlink_to(lib := toolchain.lib.path.resolve())
    (vendor / "default.nix").write_text("import ./lib\n")
    shutil.copyfile(data_root() / "vendor" / "nixpkgs-lib" / _HELPER, vendor / _HELPER)
    for folder in ("home", "tmp"):
        (root / folder).mkdir()
    env = {
        "PATH": os.pathsep.join([str(toolchain.nix.bin_dir), str(vendor), tool_path()]),
        "HOME": str(root / "home"),
        "TMPDIR": str(root / "tmp"),
        "LANG": "C.UTF-8",
        "NIX_CONF_DIR": str(root / "home"),
        "NIX_CONFIG": "experimental-features = nix-command flakes\nbuild-users-group =\n"
        f"substituters =\nflake-registry =\n{FEW_THREADS_SETTING}store = {root / 'store'}\n",
        **FEW_THREADS_ENVIRONMENT,
        "NIXBENCH_TASK_ID": task.id,
        "NIXBENCH_TASK_DIR": str(root / "task"),
        "NIXBENCH_SCORE_FILE": str(root / "score.json"),
        "NIXBENCH_VENDOR_LIB": str(vendor),
        "NIXBENCH_LIB_REVISION": load_pin().revision,
        "NIXBENCH_DELEGATION_FILE": str(root / "delegated.nix"),
    }
    script = root / "task" / task.evaluator.relative_to(task.directory)
    return session.run(
        ["/bin/sh", str(script), str(root / "workspace")],
        env,
        root / "workspace",
        task.timeout_seconds,
        [
            *bubblewrap.room_for_nix_sandbox(),
            *bubblewrap.read_only(lib),
            *bubblewrap.writable(root),
        ],
    )


def _interpret(session: Session, passed: bool, report: dict[str, Any]) -> LegacyScore | Measurement:
    task = session.task
    notes = tuple(report.get("notes", ()))
    if not task.criteria:
        score = report.get("score", task.max_score if passed else 0)
        if score > task.max_score:
            raise _faulty(session, f"gave the score {score}, above max_score")
        return LegacyScore(passed, float(score), notes)
    criteria = report.get("criteria", {})
    if differing := set(criteria).symmetric_difference(task.criterion_ids):
        raise _faulty(
            session,
            f"its criteria differ from those of metadata.toml in {', '.join(sorted(differing))}",
        )
    if tally(task.criteria, criteria)[0] != passed:
        raise _faulty(session, "its exit status contradicts its criteria")
    return Measurement({name: criteria[name] for name in task.criterion_ids}, notes=notes)


def _faulty(session: Session, problem: str) -> Unmeasurable:
    return Unmeasurable(
        "evaluator-error",
        f"{session.task.evaluator}: {problem}. NIXBENCH_EVALUATOR_DEBUG=1 shows what it printed.",
    )
