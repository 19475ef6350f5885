"""What is wrong with an agent is reported before any task starts."""

import json
import math

import pytest

from nixbench.agents.model import AgentSpec
from nixbench.support.errors import NixBenchError
from tests.helpers.corpora import write_files
from tests.helpers.loopback import KEYS, MODELS, cli_options


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({}, "exactly one of"),
        ({"name": "starter", "command": "true"}, "exactly one of"),
        ({"name": "codx"}, "Did you mean 'codex'"),
        ({"name": "codex"}, "needs --model"),
        ({"name": "codex", "model": "m", "network": "none"}, "must reach its model"),
        ({"name": "codex", "model": "m", "adapter": "claude-json"}, "--agent-adapter codex-json"),
        ({"name": "starter", "adapter": "codex-json"}, "runs no program"),
        ({"command": " "}, "is empty"),
        ({"command": "x" * 200_000}, "at most"),
        ({"command": "true", "adapter": "codex"}, "Did you mean 'codex-json'"),
        ({"command": "true", "adapter": "codex-json-bwrap", "isolation": "local"}, "does not fit"),
        ({"command": "true", "isolation": "none", "network": "none"}, "cannot restrict"),
        ({"command": "true", "network": "provider-only"}, "--allow-endpoint"),
        ({"command": "true", "network": "open", "endpoints": ("a",)}, "no meaning"),
        ({"command": "true", "endpoints": ("*.example.invalid",)}, "is not an endpoint"),
        ({"command": "true", "endpoints": ("a:port",)}, "is not an endpoint"),
        ({"command": "true", "timeout_seconds": math.nan}, "above 0"),
        ({"command": "true", "pass_env": ("NO_SUCH_VARIABLE",)}, "is not set"),
        ({"command": "true", "pass_env": ("A=hidden",)}, "--pass-env A: give only"),
        ({"command": "true", "executable": "/no/such/file"}, "not an executable file"),
    ],
)
def test_a_bad_spec_gets_its_remedy(stage, fields, complaint):
    with pytest.raises(NixBenchError, match=complaint):
        stage.prepare(**fields)


def test_a_spec_survives_storage():
    spec = AgentSpec(command="true", endpoints=("a",), pass_env=("B",), timeout_seconds=3)
    assert AgentSpec.from_json(json.loads(json.dumps(spec.to_json()))) == spec


def refusal(world, *arguments, **options):
    done = world.nixbench(*world.folders, "run-all", *arguments, expect=2, **options)
    assert not list(world.results.glob("*/*"))
    assert world.requests == []
    return done.stderr


def test_a_missing_cli_is_reported(bare_world):
    path = bare_world.env["PATH"].removesuffix(":/usr/bin:/bin")
    assert "@openai/codex" in refusal(bare_world, *cli_options("codex"), env={"PATH": path})


def test_a_cli_that_does_not_start_is_reported(bare_world):
    broken = write_files(bare_world.home, {"claude": "#!/bin/sh\necho damaged >&2; exit 1\n"})
    (broken / "claude").chmod(0o755)
    options = [*cli_options("claude"), "--agent-executable", broken / "claude"]
    assert "damaged" in refusal(bare_world, *options)


@pytest.mark.parametrize("cli", MODELS)
def test_a_missing_key_is_reported(world, cli):
    said = refusal(world, "--agent", cli, "--model", MODELS[cli], env=dict.fromkeys(KEYS))
    assert "has no API key" in said
    assert any(name in said for name in KEYS)
