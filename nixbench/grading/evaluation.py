"""Evaluating criteria against a candidate, in restricted Nix processes of its own.

Starting Nix costs more than most evaluations. So one `nix repl` answers every request of a grading:
it outlives an abort, and keeps its values while a probe runs. What it leaves unanswered goes to a
`nix-instantiate` for each request, as everything does under `isolate_criteria`.
"""

import json
import shutil
import signal
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nixbench.grading import diagnostics, repl
from nixbench.grading.session import Ran, Session, Tell
from nixbench.grading.verdict import Unmeasurable
from nixbench.sandbox import bubblewrap
from nixbench.sandbox.limits import FEW_THREADS_ENVIRONMENT
from nixbench.support.layout import data_root
from nixbench.support.text import shorten

_SANDBOX_ROOT = Path("/nixbench")

# What answers to <lookups>. Other folders are on the search path only so that they may be read.
_SEARCH_PREFIXES = {"data": "", "lib": "nixpkgs/lib"}

NIX_SETTINGS = {
    "restrict-eval": "true",
    "allow-import-from-derivation": "false",
    "build-users-group": "",
    "substituters": "",
    "fsync-metadata": "false",
    "gc-reserved-space": "0",
    # The same verdict on every machine, even for a candidate that reads currentSystem.
    "system": "x86_64-linux",
}
NIX_ENVIRONMENT = {
    "HOME": "/homeless-shelter",
    "NIX_CONF_DIR": "/homeless-shelter",
    "NIX_USER_CONF_FILES": "/homeless-shelter/nix.conf",
    "NO_COLOR": "1",
    **FEW_THREADS_ENVIRONMENT,
}
_LOOK_UP = """{ kit, lib, ... }: with builtins; let
  # What only a real system has cannot be looked into without it.
  roots = { inherit builtins lib; kit = kit // { trees = null; realPkgs = null; }; };
  has = value: path: let rest = filter isString (tail path); in
    !isAttrs value || value ? ${head path} && (rest == [ ] || has value.${head path} rest);
in { %s }"""


@dataclass(frozen=True)
class Evaluated:
    names: Sequence[str]
    """Every criterion that the evaluator has."""
    outcomes: Mapping[str, Mapping[str, Any]]
    """For those asked for, what nix/kit/resolve.nix made of them."""


@dataclass(frozen=True)
class Aborted:
    cause: str
    hoped_in_vain: bool = False
    """A hint, which a candidate can forge: it aborted in a value that is allowed to."""
    line: str = ""
    """Such as `:12`, if it happened in the evaluator."""


class Evaluation:
    """Evaluates the source `check` of an evaluator, as often as its probes need."""

    def __init__(self, session: Session, check: str, isolate: bool) -> None:
        self._session = session
        self._check = check
        self._isolate = isolate
        self.notes: dict[str, None] = {}
        self.observations: dict[str, object] = {}
        self.answered: dict[str, str] = {}
        """For each place in a criterion that asked for a probe, the key of its observation."""
        self.store: Path | None = None
        """A private store. Most candidates need none, and it costs time."""
        self._shown = {
            "kit": data_root() / "nix" / "kit",
            "lib": session.toolchain.lib.path.resolve(),
            "workspace": session.snapshot.resolve(),
            "observations": session.scratch / "observations.json",
        }
        self._shown.update(session.trees.items())
        if session.data is not None:
            self._shown["data"] = session.data
        if not session.sandboxed:
            # Nix names a copy of `./.` after its folder, and refuses odd names.
            copy = session.scratch / "workspace"
            self._shown["workspace"] = shutil.copytree(session.snapshot, copy, symlinks=True)
        self._repl = session.cleanup.enter_context(ExitStack())
        self._tell: Tell | None = None
        self._cut_short: Aborted | None = None
        """That a file ends too soon, which costs a process to learn, and so is learnt once."""
        self._has_aborted = False

    def use_private_store(self) -> bool:
        """False if it was in use already."""
        if self.store is not None:
            return False
        self._repl.close()
        self._tell, self.store = None, Path(tempfile.mkdtemp(dir=self._session.scratch))
        return True

    def evaluate(self, criteria: Sequence[str], hopeful: bool = False) -> Evaluated | Aborted:
        """With `hopeful`, the values of `kit.ifEvaluates` are forced without asking first."""
        known = {"observations": self.observations, "answered": self.answered}
        self._shown["observations"].write_text(json.dumps(known))
        request = json.dumps({"criteria": list(criteria), "hopeful": hopeful})
        # The repl has no read-only mode, and writing a real system's derivations doubles its time.
        in_repl = not self._isolate and (self._has_aborted or not self._session.trees)
        done = self._ask_repl(request) if in_repl else None
        if (cut_short := in_repl and not done) and self._cut_short:
            return self._cut_short
        if done and done.ended:
            # Earlier requests count towards its limits, so its end decides no criterion.
            self._isolate, self.store = True, None
            done = done if done.limit and len(criteria) > 1 else None
        done = done or self._instantiate(request)
        printed = done.stderr.decode(errors="replace")
        if printed:
            self._session.diagnostics.append(f"--- {', '.join(criteria)}\n{printed}")
        self.notes |= dict.fromkeys(diagnostics.notes(printed))
        if done.returncode == 0 and done.stdout.strip():
            try:
                return Evaluated(**json.loads(done.stdout.decode(errors="replace")))
            except (ValueError, RecursionError):
                return Aborted("a value is too large to be checked")
        if diagnostics.needs_a_store(printed) and self.use_private_store():
            return self.evaluate(criteria, hopeful)
        self._has_aborted = True
        hoped = hopeful and "nixbench-hopes" in printed
        cause = abort_cause(self._session, done, printed, str(self._inside("workspace")))
        if cut_short and "unexpected end of file" in cause:
            self._cut_short = Aborted(cause[cause.index("evaluation stopped") :])
        return Aborted(cause, hoped, diagnostics.evaluator_line(printed))

    def _ask_repl(self, request: str) -> Ran | None:
        if self._session.trees:
            self.use_private_store()
        self._tell = self._tell or self._repl.enter_context(self._start("nix", *repl.OPTIONS))
        return repl.ask(self._tell, request)

    def _instantiate(self, request: str) -> Ran:
        mode = "--read-write-mode" if self.store else "--readonly-mode"
        options = ("--eval", "--strict", "--json", mode, "--argstr", "request", request)
        with self._start("nix-instantiate", *options) as tell:
            return tell(b"", None)

    def _inside(self, name: str) -> Path:
        return _SANDBOX_ROOT / name if self._session.sandboxed else self._shown[name]

    def _start(self, program: str, *options: str) -> AbstractContextManager[Tell]:
        session, kit = self._session, self._inside("kit")
        argv = [str(session.toolchain.nix.path.with_name(program)), *options, f"{kit}/evaluate.nix"]
        argv += ["--store", str(self.store or "dummy://")]
        mounts = bubblewrap.writable(self.store) if self.store else []
        for name, path in self._shown.items():
            inside, prefix = self._inside(name), _SEARCH_PREFIXES.get(name, f"nixbench-{name}")
            argv += ["-I", f"{prefix}={inside}", "--argstr", f"{name}Path", str(inside)]
            mounts += bubblewrap.read_only(path, inside)
        argv += ["-I", f"minipkgs={kit}/minipkgs"]
        for name, value in NIX_SETTINGS.items():
            argv += ["--option", name, value]
        # As arguments, the evaluator and the seed are in no file that the candidate could read.
        argv += ["--arg", "check", self._check]
        if (task := session.task).measure:
            seed = "sample" if task.sample else f"hidden/{task.id}/{task.seed}"
            argv += ["--argstr", "seed", seed]
        cwd = _SANDBOX_ROOT if session.sandboxed else task.evaluator.parent
        # The repl insists on a folder for its history.
        env = {**NIX_ENVIRONMENT, "XDG_DATA_HOME": str(session.scratch)}
        return session.start(argv, env, cwd, mounts, self.store)


def abort_cause(session: Session, done: Ran, printed: str, workspace: str) -> str:
    """What the candidate did, unless the session's doubt turns out to be right."""
    limits = session.limits
    if done.limit or done.timed_out or done.cpu_seconds >= limits.cpu_seconds:
        return f"evaluation was stopped at {done.limit or 'the limit on time'}"
    if diagnostics.ran_out_of_memory(printed):
        return f"evaluation was stopped at the memory limit of {limits.memory_mib} MiB"
    if done.returncode == 128 + signal.SIGSEGV or printed.startswith("error: stack overflow"):
        return "evaluation stopped: stack overflow"
    # An expression can send no signal.
    if done.returncode in (128 + signal.SIGKILL, 128 + signal.SIGTERM):
        raise Unmeasurable("setup-error", "Nix was killed. Is the machine out of memory?")
    sign = diagnostics.sign_of_a_fault(done.returncode, printed)
    if sign or not diagnostics.has_error(printed):
        sign = sign or shorten(printed.strip(), 200) or "it gave no reason"
        session.suspect(f"Nix failed ({sign}). Run `nixbench doctor`.")
    if session.task.real_system and not session.trees:
        diagnostics.refuse_guessing(printed)
    if session.toolchain.lib.kind == "offline" and not session.trees:
        diagnostics.refuse_abstention(printed)
    return diagnostics.explain(printed, workspace)


def find_typos(session: Session, checks: Mapping[Path, str]) -> list[str]:
    """Where evaluators, in any branch, name what the kit, the lib or Nix does not have."""
    from nixbench.grading.names import names_used

    # The offline lib has every name of the pinned one, but abstains on what is below some.
    shallow = session.toolchain.lib.kind == "offline"
    used = {file: names_used(check, shallow) for file, check in checks.items()}
    paths = sorted({path for names in used.values() for path in names})
    lookups = "".join(f'"{path}" = has roots (builtins.split "[.]" "{path}");' for path in paths)
    result = Evaluation(session, _LOOK_UP % lookups, isolate=True).evaluate(paths)
    if isinstance(result, Aborted):
        raise session.doubt or Unmeasurable("setup-error", f"Nix failed ({result.cause}).")
    return [
        f"{file}:{line}: there is no `{path}`"
        for file, names in used.items()
        for path, line in names.items()
        if result.outcomes[path]
    ]
