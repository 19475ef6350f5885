"""The real CLIs, at their pinned versions, against the scripted model."""

import json
import shutil

import pytest

from tests.helpers import model_server
from tests.helpers.corpora import SOLVE
from tests.helpers.loopback import (
    CODE_MODE_MODEL,
    KEY,
    MODEL_PORT,
    MODELS,
    cli_folder,
    cli_options,
)
from tests.helpers.model_server import Script

CLIS = pytest.mark.parametrize("cli", MODELS)
SEALED = ("--isolation", "linux-bwrap-v1")
# Solves the task only where Nix and the lib work in the CLI's own shell.
SOLVE_WITH_NIX = f"nix eval --impure --expr '(import <nixpkgs/lib>).id 1' && env && {SOLVE}"


@CLIS
def test_a_task_is_solved_under_the_allow_list_with_a_complete_protocol(world, tmp_path, cli):
    protocol = tmp_path / "protocol.toml"
    protocol.write_text(
        f'model_id = "{MODELS[cli]}"\neffort = "low"\nisolation_profile = "linux-bwrap-v1"\n'
        f'completion_attestation = "required"\nagent_adapter = "{cli}-json-bwrap"\n'
    )
    options = [*cli_options(cli), "--protocol-file", protocol]
    record = world.attempt(*options, script=Script(SOLVE_WITH_NIX))

    outcome, metadata = record.agent, world.summary["metadata"]
    assert record.verdict.passed, world.log
    assert metadata["protocol_complete"]
    assert metadata["controlled_protocol"]["network_policy"] == "provider-only"
    assert f"{cli}-{metadata['controlled_protocol']['harness_version']}" in str(cli_folder())
    assert outcome.attestation.completed
    assert outcome.preflight.passed
    assert outcome.refused_destinations == ()
    assert outcome.usage.input_tokens == 2 * model_server.INPUT_TOKENS
    assert outcome.usage.cached_input_tokens == 2 * model_server.CACHED_TOKENS
    assert outcome.usage.output_tokens == 2 * model_server.OUTPUT_TOKENS
    assert (outcome.usage.cost_usd is not None) == (cli == "claude")
    assert outcome.model.evidence == ("reported" if cli == "claude" else "requested")

    first, _ = (request for request in world.requests if request["body"])
    assert (first["port"], first["key"]) == (MODEL_PORT, KEY)
    asked = {key: value for key, value in first["body"].items() if key != "tools"}
    assert "NIXBENCH_PROMPT.md" in json.dumps(asked)
    assert 'effort": "low"' in json.dumps(asked)
    tools = [tool.get("function", tool) for tool in first["body"]["tools"]]
    assert not [tool for tool in tools if "web" in tool.get("name", tool.get("type")).lower()]
    assert KEY.encode() not in world.stored()


@CLIS
def test_the_defaults_work_and_leave_the_users_settings_out(world, cli):
    for file in (".codex/config.toml", ".claude/settings.json", ".config/opencode/opencode.json"):
        (world.home / file).parent.mkdir(parents=True)
        (world.home / file).write_text("not a settings file {")
    record = world.attempt(*cli_options(cli), script=Script(SOLVE_WITH_NIX))
    assert record.verdict.passed, world.log
    assert record.agent.preflight.profile == "local"
    assert record.agent.attestation.adapter == f"{cli}-json"


def test_codex_solves_a_task_in_code_mode(world):
    options = cli_options("codex", CODE_MODE_MODEL)
    record = world.attempt(*options, *SEALED, script=Script(SOLVE, code_mode=True))
    assert record.verdict.passed, world.log


def test_codex_without_its_code_mode_host_is_never_a_zero(world, tmp_path):
    (native,) = cli_folder().parent.glob("node_modules/@openai/codex-*/vendor/*/bin/codex")
    alone = tmp_path / "programs/codex-alone"
    try:
        alone.hardlink_to(native)
    except OSError:
        shutil.copy(native, alone)
    options = [*cli_options("codex", CODE_MODE_MODEL), "--agent-executable", alone]
    record = world.attempt(*options, *SEALED, script=Script(SOLVE, code_mode=True), expect=2)
    alone.unlink()
    assert record.agent.ending == "process-error", world.log


@CLIS
def test_a_turn_that_changes_nothing_is_a_valid_failure(world, cli):
    record = world.attempt(*cli_options(cli), *SEALED)
    assert (record.agent.ending, record.verdict.score) == ("completed", 40)


@CLIS
@pytest.mark.parametrize("fault", [401, 429, 503, "cut", "eof"])
def test_a_provider_fault_is_invalid_and_never_a_zero(world, cli, fault):
    # The 503 comes once the work is done: even a solved task does not count then.
    script = Script(SOLVE, fault, fault_after_command=fault == 503)
    record = world.attempt(*cli_options(cli), *SEALED, script=script, expect=2)
    assert record.agent.ending == "provider-error", world.log
    assert not record.agent.attestation.completed
    assert not record.agent.timed_out
    assert world.summary["trials"] == []
    assert 0 < len(world.requests) < 20
    assert KEY.encode() not in world.stored() + world.done.stderr.encode()


@CLIS
def test_a_provider_that_never_answers_is_invalid_and_not_a_timeout(world, cli):
    options = [*cli_options(cli), *SEALED, "--agent-timeout-seconds", "4"]
    record = world.attempt(*options, script=Script(SOLVE, "hang"), expect=2)
    assert (record.agent.ending, record.agent.timed_out) == ("provider-error", True), world.log
    assert record.agent.usage.total_tokens is None


def test_claude_names_the_model_that_answered_and_guesses_no_cost(world):
    script = Script(reported_model="another-model")
    record = world.attempt(*cli_options("claude", "a-router-alias"), *SEALED, script=script)
    assert record.agent.model.requested == "a-router-alias"
    assert record.agent.model.reported == ("another-model",)
    assert record.agent.usage.cost_usd is None
