"""Writing tasks as a dataset for Harbor."""

import dataclasses
import json
import os
import shlex
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from nixbench.corpus.contracts import base_files
from nixbench.corpus.model import Corpus, Task
from nixbench.corpus.prompts import prompt_text
from nixbench.exports.archives import WORKSPACE
from nixbench.exports.harbor import images
from nixbench.exports.questions import Question, usual_seconds
from nixbench.grading.engine import Grader
from nixbench.support.errors import InputError
from nixbench.support.scratch import scratch_dir
from nixbench.support.trees import write_tree
from nixbench.toolchain.model import Bubblewrap

ORGANISATION = "nixbench"
ARTIFACT, ARCHIVE_FILE, QUESTION_FILE = "nixbench", "workspace.tar", "question.json"

_HANDOVER = "/tmp/nixbench-handover"
_NAMESPACES = (
    "bwrap --unshare-all --cap-drop ALL --uid 1000 --gid 1000 --ro-bind /usr /usr "
    "--symlink usr/lib /lib --symlink usr/lib64 /lib64 --proc /proc --dev /dev {} true "
    "# Grading needs user namespaces: see `nixbench export harbor --help`."
)
# Nix's sandbox, inside ours, mounts a /proc of its own. For that the container's must be unmasked.
_NESTED = "--tmpfs /tmp --bind /proc /tmp/proc unshare --map-root-user --pid --fork --mount-proc"
_COMPOSE = """\
services:
  main:
    security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
"""
_SOLVE = f"""\
#!/bin/sh
set -e
find {WORKSPACE} -mindepth 1 -delete
cp -a /solution/workspace/. {WORKSPACE}
"""


@dataclasses.dataclass(frozen=True)
class Dataset:
    corpus: Corpus
    grader: Grader
    seconds: float | None = None
    open_network: bool = False
    allow_namespaces: bool = False

    def write(self, tasks: Sequence[Task], output: Path) -> list[Task]:
        """Whole or not at all. Returns the tasks that need user namespaces."""
        if output.exists() and (not output.is_dir() or any(output.iterdir())):
            raise InputError(f"{output}: is in use. Give a new or empty folder.")
        if output.resolve().is_relative_to(self.corpus.tasks_dir):
            raise InputError(f"{output}: is among the corpus's tasks. Give another folder.")
        output.absolute().parent.mkdir(parents=True, exist_ok=True)
        confined = [task for task in tasks if self._runs_code(task)]
        with scratch_dir(output.absolute().parent) as scratch:
            images.lay_shared(scratch / "shared", self.grader.toolchain.lib)
            for task in tasks:
                folder = scratch / "dataset" / task.id
                shutil.copytree(scratch / "shared", folder, symlinks=True, copy_function=_share)
                self._write_task(task, folder, task in confined)
            (scratch / "dataset").replace(output.resolve())
        return confined

    def _runs_code(self, task: Task) -> bool:
        """Whether grading runs a candidate's code, which it refuses to do without bubblewrap."""
        if task.builds or not (task.reference.is_dir() or task.record_ratio):
            return True
        toolchain = dataclasses.replace(self.grader.toolchain, bubblewrap=Bubblewrap(None, "None."))
        bare = dataclasses.replace(self.grader, toolchain=toolchain, unconfined=False)
        with scratch_dir() as scratch:
            snapshot = bare.lay(
                task, [] if task.record_ratio else [task.reference], scratch / "files"
            )
            return not bare.grade_snapshot(task, dataclasses.replace(snapshot, trusted=False)).valid

    def _write_task(self, task: Task, folder: Path, confined: bool) -> None:
        lib, seconds = self.grader.toolchain.lib, self.seconds or usual_seconds(task)
        if task.needs_pinned_lib and lib.kind != "pinned":
            raise InputError(f"{task.id} needs the pinned lib. Run `nixbench lib sync`.")
        images.lay_own(folder, task, self.corpus.categories, lib)
        prompt = prompt_text(task, seconds, can_measure=False).rstrip()
        instruction = f"{prompt}\n\nThe project is in `{WORKSPACE}`. Change its files there.\n"
        (folder / "instruction.md").write_text(instruction, "utf-8")
        (folder / "task.toml").write_text(_toml(self._settings(task, seconds, confined)), "utf-8")
        verify = f"{images.PYTHON} -m nixbench.exports.harbor.verifier /tests/corpus {task.seed}"
        _write_script(
            folder / "tests/test.sh",
            f"#!/bin/sh\nexport NIXBENCH_LIB={lib.kind} PYTHONPATH={images.ENGINE}\n"
            f"cd / && exec {verify} {_HANDOVER}/{ARCHIVE_FILE} /logs/verifier\n",
        )
        if task.reference.is_dir():
            write_tree(base_files(task, "reference"), folder / "solution/workspace")
            _write_script(folder / "solution/solve.sh", _SOLVE)
        if confined and self.allow_namespaces:
            for context in ("environment", "tests"):
                (folder / context / "docker-compose.yaml").write_text(_COMPOSE)

    def _settings(self, task: Task, seconds: float, confined: bool) -> dict[str, object]:
        """The keys of task.toml, by table."""
        manifest, machine = self.corpus.manifest, {"cpus": 2, "memory_mb": 8192}
        question = shlex.quote(msgspec.json.encode(Question.of(task, seconds)).decode())
        # Harbor takes a folder that it failed to copy for an empty one, which would score zero.
        collect = (
            f"rm -rf {_HANDOVER} && mkdir {_HANDOVER} && cd {_HANDOVER} && "
            f"printf %s {question} >{QUESTION_FILE} && "
            f"{{ tar -cf part --ignore-failed-read --exclude=.git -C / {WORKSPACE.lstrip('/')}; "
            f"[ $? -le 1 ]; }} && mv part {ARCHIVE_FILE}"
        )
        environment: dict[str, object] = {"workdir": WORKSPACE, "build_timeout_sec": 1800}
        if confined:
            command = _NAMESPACES.format(_NESTED if task.builds else "")
            environment["healthcheck"] = {"command": command, "retries": 1}
        network = {} if self.open_network else {"network_mode": "allowlist"}
        return {
            "schema_version": "1.4",
            "artifacts": [{"source": _HANDOVER, "destination": ARTIFACT}],
            "task": {
                "name": f"{ORGANISATION}/{task.id}",
                "version": manifest.version,
                "description": task.name,
            },
            "metadata": {
                "corpus": manifest.id,
                **{key: getattr(task, key) for key in ("tier", "category", "difficulty")},
            },
            "agent": {"timeout_sec": seconds, **network},
            "environment": environment | machine,
            "verifier": {
                # Far more than our own limits allow, so that they decide.
                "timeout_sec": 600 + 20 * task.timeout_seconds,
                "environment_mode": "separate",
                "environment": {"network_mode": "no-network", **machine},
                "collect": [{"command": collect, "user": "root", "timeout_sec": 300}],
            },
        }


def _share(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _write_script(file: Path, text: str) -> None:
    file.write_text(text)
    file.chmod(0o755)


def _toml(document: Mapping[str, object]) -> str:
    """The standard library only reads TOML. Tables must come last in `document`."""

    def pairs(table: Mapping[str, object]) -> list[str]:
        return [f"{key} = {inline(value)}" for key, value in table.items()]

    def inline(value: object) -> str:
        if isinstance(value, dict):
            return f"{{ {', '.join(pairs(value))} }}"
        if isinstance(value, list):
            return f"[{', '.join(map(inline, value))}]"
        return json.dumps(value, ensure_ascii=False)

    lines = []
    for key, value in document.items():
        lines += ["", f"[{key}]", *pairs(value)] if isinstance(value, dict) else pairs({key: value})
    return "\n".join(lines) + "\n"
