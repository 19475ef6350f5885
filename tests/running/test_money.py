"""No finished call is paid for twice, and no budget is passed unknowingly."""

import json
import os
import shlex
import signal
import subprocess

import psutil
import pytest

from tests.helpers.commands import NIXBENCH
from tests.helpers.corpora import SOLVE
from tests.helpers.pages import unpacked
from tests.helpers.waiting import wait_until

STARTED = {"type": "turn.started"}
COMPLETED = {"type": "turn.completed", "usage": {"input_tokens": 90, "output_tokens": 10}}
MESSAGE = {"type": "item.completed", "item": {"id": "1", "type": "agent_message", "text": "Hm."}}
STEP = {
    "type": "step_finish",
    "part": {"reason": "tool-calls", "tokens": {"input": 950_000, "output": 1}},
}
KEY = "made-up-0123456789abcdef"


def printing(*events):
    return "printf '%s\\n' " + " ".join(shlex.quote(json.dumps(event)) for event in events)


def on_small_disk(bench, toolchain, folder, script):
    disk = ["--dev-bind", "/", "/", "--size", str(16 << 20), "--tmpfs", folder]
    nixbench = shlex.join(map(str, [*NIXBENCH, *bench.folders]))
    prelude = f'nixbench() {{ {nixbench} "$@"; echo "status $?"; }}\n'
    done = subprocess.run(
        [toolchain.bubblewrap.path, *disk, "sh", "-c", prelude + script],
        env={**os.environ, **bench.env},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert "Traceback" not in done.stderr
    return [line[7:] for line in done.stdout.splitlines() if line.startswith("status ")], done


def test_usage_of_a_call_that_times_out_counts(bench):
    agent = bench.agent(f"{printing({'type': 'step_start'}, STEP)}; hold")
    options = ["--agent-adapter", "opencode-json", "--agent-timeout-seconds", 2, "--jobs", 1]
    done = bench.run("run-all", *agent, *options, "--max-tokens", 1000, expect=2)
    assert "950,001 tokens are spent" in done.stderr
    assert bench.calls() == ["task-1"]


def test_unknown_usage_stops_a_study_with_a_budget_until_it_is_resumed(bench):
    agent = bench.agent(f"{printing(STARTED, MESSAGE)}; on task-1 && hold; {printing(COMPLETED)}")
    options = ["--agent-adapter", "codex-json", "--agent-timeout-seconds", 3, "--jobs", 1]
    done = bench.run("run-all", *agent, *options, "--max-tokens", 1000, expect=2)
    assert "timed-out reports no tokens" in done.stderr
    assert bench.calls() == ["task-1"]
    assert "leaves out the unknown usage of 1 earlier call" in bench.resume().stderr


def test_a_request_that_the_provider_refused_is_known_to_have_cost_nothing(bench):
    failed = {"type": "turn.failed", "error": {"message": "unexpected status 503"}}
    script = f'[ "$(wc -l < "$CONTROL/calls")" = 1 ] && {printing(failed)} || {printing(COMPLETED)}'
    options = ["--agent-adapter", "codex-json", "--retries", 1, "--retry-delay-seconds", 0]
    bench.run("run", "task-1", *bench.agent(script), *options, "--max-tokens", 1000)


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGINT])
def test_a_turn_that_had_finished_is_graded_on_resume(bench, ending):
    agent = bench.agent(f"{SOLVE}; {printing(STARTED, COMPLETED)}; hold")
    process = bench.start_held("run", "task-1", *agent, "--agent-adapter", "codex-json")
    wait_until(lambda: "holding" in (bench.folder("task-1") / "agent.log").read_text())
    process.send_signal(ending)
    process.communicate()
    wait_until(lambda: not bench.agent_processes())
    bench.resume()
    (record,) = bench.study().tries
    assert (record.verdict.passed, record.agent.usage.total_tokens) == (True, 100)
    assert (bench.calls(), bench.workspaces()) == (["task-1"], [])


def killed_after_its_agent_ended(bench, script, *options, env=None):
    """The harness is suspended first, so that it never sees the agent's exit."""
    agent = ["--agent-cmd", f"echo begun; sleep 1; {script} # {bench.control}", *options]
    bench.env |= env or {}
    process = bench.start("run", "task-1", *agent)
    wait_until(lambda: any("begun" in f.read_text() for f in bench.results.glob("*/*/agent.log")))
    process.send_signal(signal.SIGSTOP)
    children = psutil.Process(process.pid).children()
    wait_until(lambda: any(child.status() == psutil.STATUS_ZOMBIE for child in children))
    process.kill()
    process.wait()


@pytest.mark.parametrize("isolation", ["local", "none"])
def test_a_command_that_had_exited_is_graded_on_resume(bench, isolation):
    killed_after_its_agent_ended(bench, SOLVE, "--isolation", isolation)
    bench.run("run", "task-2", "--agent", "starter", "--results-dir", bench.control)
    assert "passed 1/1" in bench.resume().stdout
    assert (len(bench.study().tries), bench.workspaces()) == (1, [])


@pytest.mark.parametrize("isolation", ["local", "none"])
def test_a_last_event_that_the_harness_never_read_counts_on_resume(bench, isolation):
    options = ["--isolation", isolation, "--agent-adapter", "codex-json"]
    killed_after_its_agent_ended(bench, f"{SOLVE}; {printing(STARTED, COMPLETED)}", *options)
    bench.resume()
    (record,) = bench.study().tries
    assert (record.verdict.passed, record.agent.usage.total_tokens) == (True, 100)
    assert bench.workspaces() == []


def test_an_unread_failure_of_the_provider_is_not_scored_on_resume(bench):
    failed = {"type": "turn.failed", "error": {"message": "unexpected status 503"}}
    killed_after_its_agent_ended(bench, printing(STARTED, failed), "--agent-adapter", "codex-json")
    bench.resume("--retries", 0, expect=2)
    assert {record.outcome.name for record in bench.study().tries} == {"provider-error"}


@pytest.mark.parametrize("later", [{"MY_KEY": "rotated-0123456789"}, {}], ids=["rotated", "unset"])
@pytest.mark.parametrize("stopped_in", ["the call", "grading"])
def test_an_old_key_stays_out_after_a_resume(bench, stopped_in, later):
    script, options = 'echo "{ answer = \\"$MY_KEY\\"; }" > answer.nix', ["--pass-env", "MY_KEY"]
    if stopped_in == "the call":
        killed_after_its_agent_ended(bench, script, *options, env={"MY_KEY": KEY})
        del bench.env["MY_KEY"]
    else:
        check = bench.corpus / "tasks/task-1/tests/check.nix"
        original = check.read_text()
        agent = bench.agent(f"{script}; echo >> {check}")
        bench.run("run", "task-1", *agent, *options, env={"MY_KEY": KEY}, expect=2)
        check.write_text(original)
    assert "passed 0/1" in bench.resume(env=later).stdout
    bench.run("html", "--output", bench.results / "page.html")
    assert KEY not in unpacked(bench.results / "page.html")
    files = [file for file in bench.results.rglob("*") if file.is_file()]
    assert {file.parent.name for file in files if KEY.encode() in file.read_bytes()} == {"snapshot"}


def test_work_outlives_a_results_folder_that_is_full(bench, toolchain):
    bench.results.mkdir()
    fill = f"on task-2 && cat /dev/zero > {bench.results}/filler; echo more for the log"
    agent = shlex.join(bench.agent(f"{fill}; {SOLVE}"))
    script = f"""
        nixbench run-all {agent} --jobs 1; rm {bench.results}/filler
        nixbench run-all --resume {bench.results}/studies/* --fail-under 1
    """
    statuses, done = on_small_disk(bench, toolchain, bench.results, script)
    assert statuses == ["2", "0"], done.stderr
    assert "No space left on device" in done.stderr
    assert bench.calls() == ["task-1", "task-2", "task-3"]


def test_a_temporary_folder_that_fills_under_the_agent_is_no_score(bench, toolchain):
    agent = shlex.join(bench.agent(f"cat /dev/zero > {bench.tmp}/filler; {SOLVE}; true"))
    on_small_disk(bench, toolchain, bench.tmp, f"nixbench run task-1 {agent}")
    assert [(t.outcome.name, t.verdict) for t in bench.study().tries] == [("machine-error", None)]
