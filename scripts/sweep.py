"""`bench.py sweep`: the checks that are too slow for CI. docs/setup.md describes each part."""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nixbench.corpus.loading import load_corpus
from nixbench.corpus.model import TIERS, host_system
from nixbench.support.scratch import scratch_dir
from scripts.environment import CHECKOUT

_VERDICT = ("status", "passed", "score", "criteria", "lib", "sandbox")
_REFERENCES = ("--agent", "reference", "--fail-under", "1")
_NOBODY = 65534


class Disproved(Exception):
    pass


def run(*argv: str | Path, **options: Any) -> str:
    """Its output. Its progress and errors are shown as they come, so that no log is lost."""
    options = {"cwd": CHECKOUT, "stdout": subprocess.PIPE, "text": True, **options}
    done = subprocess.run(argv, **options)
    if done.returncode != 0:
        print(done.stdout or "", end="")
        raise Disproved(f"`{shlex.join(map(str, argv))[:200]}` exited with {done.returncode}.")
    return str(done.stdout)


def nixbench(*arguments: str, **options: Any) -> str:
    return run(sys.executable, "-m", "nixbench", *arguments, **options)


@dataclass(frozen=True)
class Sweep:
    tasks: Sequence[str]
    scratch: Path

    @property
    def chosen(self) -> list[str]:
        return [f"--task={task}" for task in self.tasks]

    def validate(self, *options: str, **env: str) -> list[dict[str, Any]]:
        report = json.loads(
            nixbench("validate", *self.chosen, *options, "--json", env=os.environ | env)
        )
        if left_out := set(self.tasks) - {result["task_id"] for result in report["results"]}:
            raise Disproved(f"Not graded: {', '.join(sorted(left_out))}.")
        return list(report["results"])

    def contracts(self) -> None:
        self.validate("--lib=offline")

    def contracts_on_sid(self) -> None:
        self.validate(NIXBENCH_DEBIAN_SUITE="sid")

    def on_nixos(self, *command: str) -> str:
        """The other tasks are deleted from the stand-in's copy, so that plain commands will do."""
        others = {task.id for task in load_corpus().tasks} - set(self.tasks)
        folders = [f"{part}/{task}" for task in others for part in ("tasks", "contracts")]
        script = f"git rm -rq --ignore-unmatch {shlex.join(folders)} && " if others else ""
        as_root = [] if os.geteuid() == 0 else ["sudo", "--set-home", "--preserve-env"]
        host = [*as_root, sys.executable, "scripts/nixos-host.py", "--"]
        return run(*host, "bash", "-c", script + shlex.join(command))

    def nixos_run_all(self) -> None:
        self.require_all(self.on_nixos("nix", "run", ".#run-all", "--", *_REFERENCES, "--json"))

    def nixos_commands(self) -> None:
        print(
            self.on_nixos(
                "nix", "run", ".#validate", "--", "--solution=reference", "--solution=starter"
            ),
            end="",
        )

    def nixos_check(self) -> None:
        self.on_nixos("nix", "flake", "check", "--keep-going", "--print-build-logs")

    def nixos_release(self) -> None:
        job = f".#hydraJobs.release.{host_system()}"
        self.on_nixos("nix", "build", "--no-link", "--keep-going", "--print-build-logs", job)

    def as_new_user(self, *arguments: str, **options: Any) -> str:
        """With the system's own Python, an empty HOME, and a checkout that is read-only."""
        home, checkout = self.scratch / "home", self.scratch / "checkout"
        if os.geteuid() == 0:
            options |= {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
        if not home.exists():
            self.scratch.chmod(0o755)
            shutil.copytree(
                CHECKOUT, checkout, symlinks=True, ignore=shutil.ignore_patterns("results")
            )
            home.mkdir()
            os.chown(home, options.get("user", -1), options.get("group", -1))
        own = ("XDG_", "NIXBENCH_", "MAMBA_", "TMPDIR")
        env = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        path = (entry for entry in os.get_exec_path() if Path.home() not in Path(entry).parents)
        env |= {"HOME": str(home), "PATH": os.pathsep.join(path), "NIXBENCH_LIB": "offline"}
        return run("python3", checkout / "bench.py", *arguments, cwd=home, env=env, **options)

    def user_run_all(self) -> None:
        self.require_all(self.as_new_user("run-all", *self.chosen, *_REFERENCES, "--json"))

    def user_tests(self) -> None:
        self.as_new_user("test", stdout=None)

    def exhaustive(self) -> None:
        # `contracts` has graded those.
        tests = ("-m", "exhaustive", "-k", "not contracts_hold")
        run(sys.executable, "bench.py", "test", *tests, stdout=None)

    def host_flake(self) -> None:
        nix = ("nix", *self.chosen, "--")
        check = (*nix, "flake", "check", "--keep-going", "--print-build-logs")
        first, second = (nixbench(*check, stderr=subprocess.STDOUT) for _ in range(2))
        if not re.search(r"building '\S+-check-python-tests", first) or "building '" in second:
            raise Disproved(f"The first check must build, and the second not:\n{first}{second}")
        options = (*_REFERENCES, f"--results-dir={self.scratch}/results", "--json")
        self.require_all(nixbench(*nix, "run", ".#run-all", "--", *options))

    def back_ends(self) -> None:
        def verdicts(backend: str) -> dict[str, list[Any]]:
            return {
                f"{result['task_id']}: {result['solution']}": [result[key] for key in _VERDICT]
                for result in self.validate(f"--backend={backend}", "--skip-commands")
            }

        local = verdicts("local")
        for backend in ("app", "derivation"):
            other = verdicts(backend)
            if differing := [name for name in local | other if local.get(name) != other.get(name)]:
                raise Disproved(f"local and {backend} differ on:\n" + "\n".join(differing))

    def require_all(self, study: str) -> None:
        """`run-all` leaves out a task that the machine cannot grade."""
        passed = {seen["task_id"] for seen in json.loads(study)["observations"] if seen["passed"]}
        if left_out := set(self.tasks) - passed:
            raise Disproved(f"Not passed: {', '.join(sorted(left_out))}.")


USUAL: dict[str, Callable[[Sweep], None]] = {
    "contracts": Sweep.contracts,
    "nixos-run-all": Sweep.nixos_run_all,
    "nixos-commands": Sweep.nixos_commands,
    "nixos-check": Sweep.nixos_check,
    "nixos-release": Sweep.nixos_release,
    "exhaustive": Sweep.exhaustive,
}
PARTS = USUAL | {
    "contracts-sid": Sweep.contracts_on_sid,
    "user-run-all": Sweep.user_run_all,
    "user-tests": Sweep.user_tests,
    "host-flake": Sweep.host_flake,
    "back-ends": Sweep.back_ends,
}


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("bench.py sweep", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help=f"of {', '.join(PARTS)}; by default the first {len(USUAL)}"
    )
    parser.add_argument("--tier", choices=TIERS, help="only this tier, and each --task")
    parser.add_argument("--task", action="append", default=[], help="repeatable")
    options = parser.parse_intermixed_args(arguments)
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part '{min(unknown)}'")
    corpus = load_corpus()
    tasks = corpus.select(options.task) if options.task or not options.tier else ()
    tasks += corpus.select(tier=options.tier) if options.tier else ()
    if left_out := sorted({task.id for task in tasks if task.upstream}):
        print(f"Left out, as they have no reference and no offline lib: {', '.join(left_out)}.")
    tasks = tuple(task for task in tasks if not task.upstream)
    if not tasks:
        parser.error("no task is left. `nixbench validate` checks these")
    lines = []
    # In /tmp itself, which another user can enter.
    with scratch_dir(Path("/tmp")) as scratch:
        # A new store, so that the host toolchain takes nothing on trust from an earlier run.
        os.environ["NIXBENCH_STORE"] = f"{scratch}/store"
        sweep = Sweep(sorted({task.id for task in tasks}), scratch)
        for name in options.parts or USUAL:
            print(f"== {name}", flush=True)
            started, outcome = time.monotonic(), "passed"
            try:
                PARTS[name](sweep)
            except Disproved as error:
                outcome = f"FAILED. {error}"
            lines.append(f"== {name} ({time.monotonic() - started:.0f} s): {outcome}")
            print(lines[-1], flush=True)
    print("", *lines, sep="\n")
    return int(not all(line.endswith("): passed") for line in lines))
