"""Running a shell command as an agent would be run, for a user with a home of the test's own."""

import json
import shutil
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

import pytest

from nixbench.agents.isolation.confinement import confine
from nixbench.agents.isolation.sandbox import Sandbox
from nixbench.corpus.loading import load_corpus
from nixbench.studies.loading import load_study
from nixbench.support.layout import cache_dir
from tests.helpers.corpora import SOLVE, write_corpus, write_files
from tests.helpers.loopback import Loopback

SEALED = "linux-bwrap-v1"
CONFINING = pytest.mark.parametrize("profile", ["local", SEALED])
EVERY_PROFILE = pytest.mark.parametrize("profile", ["none", "local", SEALED])


@dataclass
class Finished:
    status: int
    log: str
    box: Sandbox

    @property
    def workspace(self):
        return self.box.folder.workspace


class Grounds:
    """A corpus of one task, and the folders that a study hides from its agent."""

    def __init__(self, root, toolchain):
        self.root, self.toolchain = root, toolchain
        self.corpus = write_corpus(root / "corpus", tasks=1)
        self.task = load_corpus(self.corpus).tasks[0]
        self.results, self.pool = root / "results", root / "pool"
        self.results.mkdir()
        self.pool.mkdir()
        self.hidden = [self.corpus, self.results, self.pool]
        self.said = []

    def folder(self):
        root = Path(tempfile.mkdtemp(dir=self.pool))
        shutil.copytree(self.task.starter, root / "workspace")
        shutil.copy(self.task.prompt, root / "workspace/NIXBENCH_PROMPT.md")
        return root


class User(Grounds):
    def __init__(self, root, toolchain, monkeypatch):
        super().__init__(root, toolchain)
        self.home, self.cwd = root / "home", root / "project"
        self.home.mkdir()
        self.cwd.mkdir()
        monkeypatch.setenv("XDG_CACHE_HOME", str(cache_dir().parent))
        monkeypatch.setenv("HOME", str(self.home))
        monkeypatch.chdir(self.cwd)

    def confine(self, command=None, **options):
        return confine(
            self.toolchain, command=command, hidden=self.hidden, say=self.said.append, **options
        )

    def attempt(self, command, files=None, **options):
        with self.confine(command, **options).open(self.folder(), "task-1") as box:
            box.furnish(files or {})
            return run_in(box, command)

    def run(self, command, **options):
        done = self.attempt(command, **options)
        assert done.status == 0, done.log
        return done


def run_in(box, command, seconds=300):
    chunks = []
    end = box.run(box.shell(command), {}, seconds, chunks.append, chunks.append, threading.Event())
    return Finished(end.returncode, b"".join(chunks).decode(errors="replace"), box)


def script(path, text=SOLVE):
    write_files(path.parent, {path.name: f"#!/bin/sh\n{text}\n"})
    path.chmod(0o755)
    return path


class World(Loopback):
    """Runs the one task of a small corpus, and keeps what was stored."""

    def __init__(self, root, toolchain, clis=False):
        super().__init__(root, toolchain, clis)
        self.results = root / "results"
        self.folders = ["--corpus-root", write_corpus(root / "corpus", tasks=1)]
        self.folders += ["--results-dir", self.results]

    def attempt(self, *arguments, **options):
        self.done = self.nixbench(*self.folders, "run", "task-1", *arguments, **options)
        (path,) = self.results.glob("studies/*/summary.json")
        self.summary = json.loads(path.read_text())
        (record,) = load_study(path).tries
        self.log = (self.results / record.artefacts / "agent.log").read_text()
        return record

    def stored(self):
        return b"".join(file.read_bytes() for file in self.results.rglob("*") if file.is_file())
