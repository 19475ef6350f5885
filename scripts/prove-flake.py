#!/usr/bin/env python3
"""Proves the flake on the whole corpus, or on the tasks that --task, --category or --tier choose.

It works in a new store, so that nothing is taken on trust from an earlier run.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent
_VERDICT = ("status", "passed", "score", "criteria", "lib", "sandbox")


class Disproved(Exception):
    pass


def nixbench(*arguments: str) -> subprocess.CompletedProcess[str]:
    argv = [sys.executable, "-m", "nixbench", *arguments]
    done = subprocess.run(argv, cwd=CHECKOUT, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        command = " ".join(arguments)
        raise Disproved(f"`nixbench {command}` exited with {done.returncode}:\n{done.stderr}")
    return done


def check_twice(filters: Sequence[str], scratch: Path) -> str:
    command = ("nix", *filters, "--", "flake", "check", "--keep-going")
    first, second = (nixbench(*command).stderr for _ in range(2))
    built = re.findall(r"building '\S+?-nixbench-check-(\S+)\.drv'", first)
    if "python-tests" not in built or "building '" in second:
        raise Disproved(f"The first check must build, and the second must not:\n{first}{second}")
    left_out = [line for line in first.splitlines() if line.endswith("left out.")]
    return " ".join([f"{len(built)} checks pass, and a second run builds nothing.", *left_out])


def run_all(filters: Sequence[str], scratch: Path) -> str:
    options = ("--agent", "reference", "--results-dir", str(scratch / "results"), "--json")
    done = nixbench("nix", *filters, "--", "run", ".#run-all", "--", *options, "--fail-under", "1")
    return f"{len(json.loads(done.stdout)['observations'])} references pass."


def compare_back_ends(filters: Sequence[str], scratch: Path) -> str:
    def verdicts(backend: str) -> dict[str, list[Any]]:
        report = json.loads(nixbench("validate", *filters, "--backend", backend, "--json").stdout)
        return {
            f"{result['task_id']}: {result['solution']}": [result[key] for key in _VERDICT]
            for result in report["results"]
        }

    local = verdicts("local")
    for backend in ("app", "derivation"):
        other = verdicts(backend)
        if differing := [name for name in local | other if local.get(name) != other.get(name)]:
            raise Disproved(f"local and {backend} differ on:\n" + "\n".join(differing))
    return f"local, app and derivation agree on {len(local)} solutions."


PROOFS: dict[str, Callable[[Sequence[str], Path], str]] = {
    "check": check_twice,
    "run-all": run_all,
    "back-ends": compare_back_ends,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PROOFS, action="append", help="repeatable")
    options, filters = parser.parse_known_args()
    sys.path.insert(0, str(CHECKOUT))
    from scripts import environment

    # That of `bench.py test`, because one of the checks needs pytest.
    environment.enter(extras=("test", "lint"))
    failed = False
    with tempfile.TemporaryDirectory(prefix="nixbench-") as scratch:
        os.environ["NIXBENCH_STORE"] = f"{scratch}/store"
        for name in options.only or PROOFS:
            started = time.monotonic()
            try:
                outcome = PROOFS[name](filters, Path(scratch))
            except Disproved as error:
                outcome, failed = f"FAILED. {error}", True
            print(f"== {name} ({time.monotonic() - started:.0f} s): {outcome}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
