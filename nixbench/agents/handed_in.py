"""The trajectory that a command of the user's own may leave, with the tokens that it reports."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from nixbench.agents import events as ev
from nixbench.agents.atif import TRAJECTORY_FILE, Trajectory, read_trajectory
from nixbench.agents.clis.base import is_plain_file
from nixbench.agents.isolation.sandbox import Sandbox
from nixbench.agents.outcome import Usage
from nixbench.agents.output import Output
from nixbench.support.errors import InputError, SetupError
from nixbench.support.files import write_json


def invitation(box: Sandbox) -> Mapping[str, str]:
    return {"NIXBENCH_TRAJECTORY": str(box.view.home / TRAJECTORY_FILE)}


def collect(box: Sandbox, folder: Path, output: Output) -> None:
    """Store it in `folder`. One that cannot be read costs the call only a line in its log."""
    file = box.folder.home / TRAJECTORY_FILE
    try:
        if box.folder.home.is_symlink() or not is_plain_file(file, box.folder.home):
            return
        trajectory = read_trajectory(file)
    except (InputError, OSError, UnicodeError) as error:
        problem = str(error).replace(str(file), "$NIXBENCH_TRAJECTORY")
        output.stderr(f"\nnixbench: ignored {problem}\n".encode(errors="replace"))
        return
    if not output.turn.usage.total_tokens:
        output.turn.take([ev.Spent(_usage(trajectory), cumulative=True)])
    with suppress(SetupError):
        write_json(folder / TRAJECTORY_FILE, trajectory.to_json(output.redactor.text))


def _usage(trajectory: Trajectory) -> Usage:
    total = trajectory.final_metrics
    if total and total.total_prompt_tokens is not None:
        given, cached = total.total_prompt_tokens, total.total_cached_tokens
        return Usage(given, cached, None, total.total_completion_tokens, None, total.total_cost_usd)
    return ev.sum_usage(
        Usage(m.prompt_tokens, m.cached_tokens, None, m.completion_tokens, None, m.cost_usd)
        for step in trajectory.steps
        if (m := step.metrics)
    )
