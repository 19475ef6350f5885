"""Instantiates the fleet for each day of a history, deploys it and runs the acceptance checks.
Prints the cost, or the first thing that is wrong.

Usage: replay.py PROJECT SEED. The caller has checked that PROJECT/platform is the starter's.
"""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import history

PROJECT = Path(sys.argv[1]).resolve()
SWITCH = runpy.run_path(str(PROJECT / "platform/switch.py"))
ACCEPTANCE = runpy.run_path(str(PROJECT / "platform/acceptance.py"))
# The history is in this text and in no file, so the modules cannot look at other days.
SYSTEMS = """
map (inventory: builtins.mapAttrs (_: import <platform/system.nix>) (
  import <modules> { inherit inventory; lib = import <nixpkgs/lib>; }
)) (builtins.fromJSON %s)
"""


def instantiate(inventories):
    find = ["nix-instantiate", "--store", "dummy://", "--find-file", "nixpkgs/lib"]
    library = subprocess.check_output(find, text=True).strip()
    search = f"nixpkgs/lib={library}:platform={PROJECT}/platform:modules={PROJECT}/modules"
    return subprocess.run(
        ["nix-instantiate", "--store", "dummy://", "--eval", "--strict", "--json", "-"]
        + ["--option", "restrict-eval", "true", "--option", "allow-import-from-derivation", "false"],
        input=SYSTEMS % json.dumps(json.dumps(inventories)),
        env=os.environ | {"NIX_PATH": search, "GC_INITIAL_HEAP_SIZE": "256M"},
        capture_output=True,
        text=True,
    )


def judge():
    days = history.draw(sys.argv[2])
    done = instantiate([inventory for inventory, _, _ in days])
    if done.returncode:
        return {"problem": f"expected modules/ to evaluate, found: {done.stderr[-700:]}"}
    running, total = {}, 0
    for (inventory, changes, counted), systems in zip(days, json.loads(done.stdout)):
        hosts = inventory["hosts"].items()
        addresses = {f"{name}.{inventory['domain']}": host["ip"] for name, host in hosts}
        before, running = running, {}
        try:
            for name, system in systems.items():
                running[name], cost = SWITCH["switch"](before.get(name, {}), system, addresses)
                # A new host serves nobody yet.
                total += cost if counted and name in before else 0
            ACCEPTANCE["accept"](inventory, running)
        except Exception as error:
            # Whatever the platform cannot deploy or read is the modules' fault.
            return {"problem": f"day {inventory['day']}, after {changes}: {type(error).__name__}: {error}"}
    return {"problem": None, "cost": total}


print(json.dumps(judge()))
