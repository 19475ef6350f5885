"""Instantiates the candidate's build and the starter's for each commit, and runs each new
derivation's plan once, in this process. Prints the seconds spent, or the first thing that is wrong.

Usage: replay.py PROJECT SEED. The caller has checked that the toolchain and the sources are the starter's.
"""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import history

HERE = Path(__file__).parent
PROJECT = Path(sys.argv[1]).resolve()
KILN = runpy.run_path(str(PROJECT / "toolchain/kiln.py"))
FOLDERS = ("config", "crates", "db", "docs", "native", "proto", "services", "web")
# The history is in this text and in no file, so a build cannot look at later commits. A step is
# listed under its plan as well as its path, so that a forged path shows as one path with two plans.
GRAPH = """
let
  lib = import <nixpkgs/lib>;
  step = import <toolchain/step.nix>;
  states = builtins.foldl' (done: commit: done ++ [ {
    inherit (commit) rev;
    files = (if done == [ ] then { } else (lib.last done).files) // commit.changed;
  } ]) [ ] (builtins.fromJSON %s);
  builds = map (state: import <build> (state // { inherit lib step; })) states;
  entry = step: { key = step.outPath + builtins.hashString "md5" step.plan; inherit step; };
in {
  roots = map (map (step: step.outPath)) builds;
  steps = map ({ step, ... }: [ step.outPath step.name step.plan ]) (builtins.genericClosure {
    startSet = map entry (builtins.concatLists builds);
    operator = item: map entry item.step.uses;
  });
}
"""


class Wrong(Exception):
    pass


def instantiate(build, commits):
    find = ["nix-instantiate", "--store", "dummy://", "--find-file", "nixpkgs/lib"]
    library = subprocess.check_output(find, text=True).strip()
    search = f"nixpkgs/lib={library}:toolchain={PROJECT}/toolchain:build={build}"
    done = subprocess.run(
        ["nix-instantiate", "--store", "dummy://", "--eval", "--strict", "--json", "-"]
        + ["--option", "restrict-eval", "true", "--option", "allow-import-from-derivation", "false"],
        input=GRAPH % json.dumps(json.dumps(commits)).replace("${", "\\${"),
        env=os.environ | {"NIX_PATH": search, "GC_INITIAL_HEAP_SIZE": "256M"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise Wrong(f"expected nix/ to evaluate, found: {done.stderr[-700:]}")
    return json.loads(done.stdout)


def replay(graph):
    """For each commit: its deliverables, and the seconds of the steps that were not in the cache."""
    plans, cache = {}, {}
    for path, name, plan in graph["steps"]:
        if plans.setdefault(path, (name, plan))[1] != plan:
            raise Wrong(f"expected steps as `step` makes them, found two plans for {name}")

    def build(path, spent):
        if path not in cache:
            if path not in plans:
                raise Wrong(f"expected steps as `step` makes them, found {path}")
            name, plan = plans[path][0], json.loads(plans[path][1])
            used = [build(other, spent) for other in plan["uses"]]
            try:
                step = KILN["Step"](plan, used)
            except Exception as error:
                raise Wrong(f"expected {name} to build, found {error!r}") from None
            cache[path] = step.made
            spent.append(step.seconds)
        return cache[path]

    for roots in graph["roots"]:
        spent = []
        made = {item for root in roots for item in build(root, spent).items()}
        yield {item for item in made if item[0].split("/")[0] in KILN["DELIVERABLES"]}, sum(spent)


def judge():
    paths = [path for folder in FOLDERS for path in (PROJECT / folder).rglob("*") if path.is_file()]
    files = {str(path.relative_to(PROJECT)): path.read_text() for path in sorted(paths)}
    commits = history.draw(files, sys.argv[2])
    found = replay(instantiate(PROJECT / "nix", commits))
    expected = replay(instantiate(HERE / "nix", commits))
    seconds = []
    for number, (commit, (want, _), (have, spent)) in enumerate(zip(commits, expected, found)):
        for name, _ in sorted(want ^ have)[:1]:
            fault = "different" if name in dict(want) else "unexpected"
            edited = ", ".join(commit["changed"]) if number else "nothing"
            raise Wrong(
                f"expected the same deliverables at commit {number} (which edits {edited}), "
                f"found {name} {fault if name in dict(have) else 'missing'}"
            )
        seconds.append(spent)
    return {"problem": None, "seconds": sum(seconds[1:-1]), "cold": seconds[0]}


try:
    print(json.dumps(judge()))
except Wrong as wrong:
    print(json.dumps({"problem": str(wrong)}))
