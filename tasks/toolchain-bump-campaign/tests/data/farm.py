"""Runs many derivations' builders in one sandbox, since a sandbox costs more than these builds.

`plan` reads the derivations outside the sandbox. `run` builds them inside it, at their own store
paths, and reports what each package installed and what its programs print.
"""

import ast
import contextlib
import json
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

HASH = re.compile(r"/nix/store/[0-9a-z]{32}-")
PLACEHOLDER = "/1rz4g4znpzjwh1xymhjpm42vipw92pr73vdgl6xs1hycac8kf2n9"  # placeholder "out"
CPU_SECONDS = 2
WALL_SECONDS = 15


def plan(store):
    roots = dict(re.findall(r"^built (\S+) (/nix/store/\S+\.drv)$", sys.stdin.read(), re.M))
    steps, sources = {}, set()

    def add(path):
        if path not in steps:
            text = Path(store + path).read_text(errors="replace").removeprefix("Derive")
            outputs, inputs, paths, _, builder, args, env = ast.literal_eval(text)
            needs = [need for need, _ in inputs]
            for need in needs:
                add(need)
            sources.update(paths)
            steps[path] = {
                "outputs": {name: place for name, place, *_ in outputs},
                "needs": needs,
                "argv": [builder, *args],
                "env": dict(env),
            }

    for root in roots.values():
        add(root)
    json.dump({"roots": roots, "steps": list(steps.items()), "sources": list(sources)}, sys.stdout)


def call(argv, env, folder):
    """What the program prints, or None if it fails."""
    with tempfile.TemporaryFile() as output:
        try:
            process = subprocess.Popen(
                argv,
                env=env,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=output,
                start_new_session=True,
            )
        except OSError:
            return None
        signal.signal(signal.SIGALRM, lambda *_: process.kill())
        signal.alarm(WALL_SECONDS)
        with contextlib.suppress(ProcessLookupError):
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
        status = process.wait()
        signal.alarm(0)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        output.seek(0)
        return None if status else output.read(4096).decode(errors="replace")


def build(step):
    folder = tempfile.mkdtemp()
    out = step["outputs"].get("out", "")
    env = {name: value.replace(PLACEHOLDER, out) for name, value in step["env"].items()}
    for name in env.get("passAsFile", "").split():
        env[f"{name}Path"] = f"{folder}/.attr-{name}"
        Path(env[f"{name}Path"]).write_text(env.pop(name, ""))
    env = {"NIX_BUILD_TOP": folder, "TMPDIR": folder, **env}
    return call(step["argv"], env, folder) is not None and os.path.exists(out)


def describe(path, name, arguments):
    if not path.is_file():
        return "a broken link"
    if not os.access(path, os.X_OK) or not path.stat().st_mode & 0o100:
        return "holds: " + path.read_bytes()[:4096].decode(errors="replace")
    if not name.startswith("bin/"):
        return "an executable"
    printed = call([path, *arguments], {"PATH": "/usr/bin:/bin"}, "/")
    return "a program that fails" if printed is None else f"prints: {printed}"


def installed(out, arguments):
    found = {}
    for folder, _, files in os.walk(out, followlinks=True):
        for file in files:
            path = Path(folder, file)
            name = str(path.relative_to(out))
            if not name.startswith("bin/."):
                text = describe(path, name, arguments)
                found[name] = HASH.sub("/nix/store/", text).replace("\0", "")
        if len(found) > 100:
            break
    return found


def change_times(sources):
    paths = [path for source in map(Path, sources) for path in (source, *source.rglob("*"))]
    return {path: path.lstat().st_ctime_ns for path in paths}


def run(plan_file, report_file, *arguments):
    todo = json.loads(Path(plan_file).read_text())
    outs, seen, before = {}, {}, change_times(todo["sources"])
    for path, step in todo["steps"]:
        if all(need in outs for need in step["needs"]) and build(step):
            outs[path] = step["outputs"]["out"]
            seen[path] = installed(outs[path], arguments)
    # A builder owns its inputs here, and could mend the toolchain for all that come after it.
    if change_times(todo["sources"]) != before:
        sys.exit("error: a build changed the toolchain or the sources")
    report = {name: seen[path] for name, path in todo["roots"].items() if path in seen}
    Path(report_file).write_text(json.dumps(report))


{"plan": plan, "run": run}[sys.argv[1]](*sys.argv[2:])
