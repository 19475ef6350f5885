"""Running one agent on one small task, in this process or through the command line."""

import json
import threading
from dataclasses import dataclass
from pathlib import Path

import pytest

from nixbench.agents.agent import Job
from nixbench.agents.outcome import AgentOutcome
from nixbench.agents.prepare import prepare_agent
from nixbench.agents.protocols import read_files
from nixbench.config import RunConfig
from nixbench.sandbox.limits import Limits
from tests.helpers.confined import Grounds, World
from tests.helpers.schemas import check_schema


@dataclass
class Ran:
    outcome: AgentOutcome
    workspace: Path
    log: str


class Stage(Grounds):
    def prepare(self, command=None, limits=None, **fields):
        config = read_files(RunConfig(**{"agent_cmd": command, **fields}))
        return prepare_agent(
            config, self.toolchain, limits or Limits(), self.hidden, self.said.append
        )

    def job(self):
        folder = self.folder()
        workspace = folder / "workspace"
        return Job(self.task, workspace, self.results / f"{folder.name}.log", threading.Event())

    def run(self, command=None, **fields):
        job = self.job()
        outcome = self.prepare(command, **fields).run(job)
        document = json.loads(json.dumps(outcome.to_json()))
        check_schema(document, "agent-outcome", "the outcome")
        return Ran(outcome, job.workspace, job.log_path.read_text(errors="replace"))


@pytest.fixture
def stage(tmp_path, toolchain):
    return Stage(tmp_path, toolchain)


@pytest.fixture
def world(tmp_path, toolchain):
    return World(tmp_path, toolchain, clis=True)


@pytest.fixture
def bare_world(tmp_path, toolchain):
    """Without the agent CLIs."""
    return World(tmp_path, toolchain)
