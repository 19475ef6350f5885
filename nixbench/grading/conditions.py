"""All that a verdict depends on, besides the task and the candidate."""

import os
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from nixbench.corpus.model import Task, host_system
from nixbench.grading.verdict import EvaluatorRun, InvalidReason, Verdict, tidy
from nixbench.sandbox.limits import Limits
from nixbench.support.errors import SetupError
from nixbench.support.text import Say, silent
from nixbench.toolchain import trees
from nixbench.toolchain.model import Toolchain, TreeName

UNCONFINED_VARIABLE = "NIXBENCH_ALLOW_UNCONFINED"


@dataclass(frozen=True)
class Conditions:
    toolchain: Toolchain
    limits: Limits = field(default_factory=Limits)
    isolate_criteria: bool = False
    _: KW_ONLY
    hasty: bool = False
    """Stop at the first required criterion that fails. Only `passed` can then be relied on."""
    unconfined: bool = field(default_factory=lambda: os.environ.get(UNCONFINED_VARIABLE) == "1")
    """Without bubblewrap, a candidate's shell code may run all the same."""
    trusted: bool = False
    """The candidates are the corpus's own: they may run unconfined, and are expected to fail."""
    real: bool | None = None
    """Whether a task's `real_system` grades. With None it does where the kit abstains."""

    def trees_of(self, task: Task, say: Say = silent) -> dict[TreeName, Path]:
        return trees.find_trees(task.real_system, self.toolchain.downloads, say)

    def without_real_system(self, task: Task, say: Say = silent) -> str | None:
        """What this machine lacks of the task's `real_system`, with the remedy."""
        return trees.absence(task.real_system, self.trees_of(task, say))

    def obstacle(self, task: Task) -> str | None:
        """Why this machine cannot grade `task`, with the remedy."""
        if not task.runs_on(system := host_system()):
            return f"{task.id} runs on {', '.join(task.systems)}, not {system}. Use such a machine."
        if task.needs_pinned_lib and self.toolchain.lib.kind != "pinned":
            return f"{task.id} needs the pinned lib. Run `nixbench lib sync`."
        if task.upstream:
            try:
                task.upstream.laid_out_with(task.own_starter, self.toolchain.downloads)
            except SetupError as error:
                return f"{task.id} takes its starter from {task.upstream.name}. {error}"
        if self.real and (absence := self.without_real_system(task)):
            return f"{task.id} is to be graded by the real system. {absence}"
        if task.builds:
            from nixbench.toolchain.builds import build_problem

            if problem := build_problem(self.toolchain, task.tools):
                return f"{task.id} is graded by real builds, but {problem}"
        return None

    def unmeasured(self, task: Task, cause: str, reason: InvalidReason = "setup-error") -> Verdict:
        """An invalid verdict."""
        program = "nix-instantiate" if task.evaluator.suffix == ".nix" else "/bin/sh"
        command = f"{program} {task.evaluator.relative_to(task.directory)}"
        return Verdict(
            task_id=task.id,
            passed=False,
            score=None,
            max_score=task.max_score,
            scoring="criteria" if task.criteria else "legacy",
            criteria={},
            lib=self.toolchain.lib.kind,
            sandbox="bubblewrap" if self.toolchain.bubblewrap.usable else "none",
            evaluator=EvaluatorRun(2, timed_out=False, duration_seconds=0, command=command),
            notes=(tidy(cause),),
            invalid_reason=reason,
            nix_version=self.toolchain.nix.version,
        )
