"""One restricted Nix process that evaluates criteria against a candidate."""

import json
import shutil
import signal
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nixbench.grading import diagnostics
from nixbench.grading.session import Session
from nixbench.grading.verdict import Unmeasurable
from nixbench.sandbox import bubblewrap
from nixbench.sandbox.limits import FEW_THREADS_ENVIRONMENT
from nixbench.sandbox.process import Captured
from nixbench.support.layout import data_root

_SANDBOX_ROOT = Path("/nixbench")

# What answers to <lookups>. Other folders are on the search path only so that they may be read.
_SEARCH_PREFIXES = {"data": "", "lib": "nixpkgs/lib"}

_SETTINGS = {
    "restrict-eval": "true",
    "allow-import-from-derivation": "false",
    "build-users-group": "",
    "substituters": "",
    # The same verdict on every machine, even for a candidate that reads currentSystem.
    "system": "x86_64-linux",
}
_ENVIRONMENT = {
    "HOME": "/homeless-shelter",
    "NIX_CONF_DIR": "/homeless-shelter",
    "NIX_USER_CONF_FILES": "/homeless-shelter/nix.conf",
    "NO_COLOR": "1",
    **FEW_THREADS_ENVIRONMENT,
}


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


class Evaluation:
    """Evaluates the source `check` of an evaluator, as often as its probes need."""

    def __init__(self, session: Session, check: str) -> None:
        self._session = session
        self._check = check
        self.notes: dict[str, None] = {}
        self.observations: dict[str, object] = {}
        self.store: Path | None = None
        """A private store. Most candidates need none, and it costs time."""
        self._shown = {
            "kit": data_root() / "nix" / "kit",
            "lib": session.toolchain.lib.path.resolve(),
            "workspace": session.snapshot.resolve(),
        }
        if session.data is not None:
            self._shown["data"] = session.data
        if not session.sandboxed:
            # Nix names a copy of `./.` after its folder, and refuses odd names.
            copy = session.scratch / "workspace"
            self._shown["workspace"] = shutil.copytree(session.snapshot, copy, symlinks=True)

    def use_private_store(self) -> bool:
        """False if it was in use already."""
        if self.store is not None:
            return False
        self.store = self._session.scratch / "store"
        self.store.mkdir()
        return True

    def evaluate(self, criteria: Sequence[str], hopeful: bool = False) -> Evaluated | Aborted:
        """With `hopeful`, the values of `kit.ifEvaluates` are forced without asking first."""
        done = self._run(criteria, hopeful)
        printed = done.stderr.decode(errors="replace")
        if printed:
            self._session.diagnostics.append(f"--- {', '.join(criteria)}\n{printed}")
        self.notes |= dict.fromkeys(diagnostics.notes(printed))
        if done.returncode == 0:
            return self._parse(done.stdout)
        if diagnostics.needs_a_store(printed) and self.use_private_store():
            return self.evaluate(criteria, hopeful)
        return Aborted(self._cause(done, printed), hopeful and "nixbench-hopes" in printed)

    def _parse(self, printed: bytes) -> Evaluated | Aborted:
        if not printed.strip():
            raise _broken("it printed nothing")
        try:
            return Evaluated(**json.loads(printed.decode(errors="replace")))
        except ValueError:
            return Aborted("a value is too large to be checked")

    def _cause(self, done: Captured, printed: str) -> str:
        """What the candidate did. Raises Unmeasurable for what it did not do."""
        limits = self._session.limits
        if done.timed_out:
            raise _broken(
                f"it did not get {limits.cpu_seconds} s of processor time within "
                f"{done.duration_seconds:.0f} s, so the machine is overloaded"
            )
        # Killed any sooner, it was killed from outside.
        if done.returncode == 128 + signal.SIGKILL and done.duration_seconds >= limits.cpu_seconds:
            return f"evaluation was stopped at the limit of {limits.cpu_seconds} s"
        if diagnostics.ran_out_of_memory(printed):
            return f"evaluation was stopped at the memory limit of {limits.memory_mib} MiB"
        if done.returncode == 128 + signal.SIGSEGV:
            return "evaluation stopped: stack overflow"
        if done.returncode != 1:
            raise _broken(f"exit status {done.returncode}")
        if fault := diagnostics.machine_fault(printed):
            raise _broken(fault)
        if self.store is not None:
            self._session.require_free_space()
        if self._session.toolchain.lib.kind == "offline":
            diagnostics.refuse_abstention(printed)
        return diagnostics.explain(printed, str(self._inside("workspace")))

    def _inside(self, name: str) -> Path:
        return _SANDBOX_ROOT / name if self._session.sandboxed else self._shown[name]

    def _run(self, criteria: Sequence[str], hopeful: bool) -> Captured:
        session = self._session
        arguments = {"criteria": json.dumps(list(criteria))}
        if self.observations:
            self._shown["observations"] = session.scratch / "observations.json"
            self._shown["observations"].write_text(json.dumps(self.observations))
        argv = [str(session.toolchain.nix.path.with_name("nix-instantiate"))]
        argv += ["--eval", "--strict", "--json", str(self._inside("kit") / "evaluate.nix")]
        mounts = []
        for name, path in self._shown.items():
            prefix = _SEARCH_PREFIXES.get(name, f"nixbench-{name}")
            argv += ["-I", f"{prefix}={self._inside(name)}"]
            arguments[f"{name}Path"] = str(self._inside(name))
            mounts += bubblewrap.read_only(path, _SANDBOX_ROOT / name)
        argv += ["-I", f"minipkgs={self._inside('kit') / 'minipkgs'}"]
        if self.store is None:
            argv += ["--store", "dummy://", "--readonly-mode"]
        else:
            argv += ["--store", str(self.store), "--read-write-mode"]
            mounts += bubblewrap.writable(self.store)
        for name, value in _SETTINGS.items():
            argv += ["--option", name, value]
        for name, value in arguments.items():
            argv += ["--argstr", name, value]
        # As an argument, the evaluator is in no file that the candidate could read.
        argv += ["--arg", "check", self._check, "--arg", "hopeful", json.dumps(hopeful)]
        cwd = _SANDBOX_ROOT if session.sandboxed else session.task.evaluator.parent
        timeout = max(session.task.timeout_seconds, 3 * session.limits.cpu_seconds)
        return session.run(argv, _ENVIRONMENT, cwd, timeout, mounts)


def _broken(cause: str) -> Unmeasurable:
    return Unmeasurable("setup-error", f"Nix failed ({cause}). Run `nixbench doctor`.")
