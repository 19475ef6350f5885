"""The environment for `verifiers`, which wants a top-level module: `nixbench_verifiers`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import verifiers.v1 as vf
from pydantic import Field

# As the default, it keeps the model from a shell, in which it might find the corpus.
from verifiers.v1.harnesses.null import NullHarness

from nixbench import api
from nixbench.corpus.model import Tier
from nixbench.exports import training

__all__ = ["NixBenchTaskset", "NullHarness"]

_corpus = cache(api.load_corpus)


class NixBenchConfig(vf.TasksetConfig):
    split: Literal["train", "test", "all"] = "train"
    tier: Tier | None = None
    category: str | None = None
    variants: Annotated[int, Field(ge=1)] = 8
    """How many seeds each open task gets. They start at 1, since 0 is the benchmark's."""
    corpus_root: Path | None = None


class NixBenchData(vf.TaskData):
    task_id: str
    seed: int
    corpus_root: Path | None


class NixBenchTask(vf.Task[NixBenchData]):
    @vf.reward
    async def nixbench(self, trace: vf.Trace) -> float:
        value, verdict = await self._reward(trace.last_reply)
        trace.record_metric("passed", float(bool(verdict and verdict.passed)))
        return value

    async def validate(self, runtime: vf.Runtime) -> bool:
        task = self._task()
        value, _ = await self._reward({} if task.record_ratio else task.reference)
        return value == (0 if task.record_ratio else 1)

    def _task(self) -> api.Task:
        return _corpus(self.data.corpus_root).task(self.data.task_id)

    async def _reward(self, answer: training.Answer) -> tuple[float, api.Verdict | None]:
        """An invalid measurement becomes the rollout's error."""
        found = await training.async_reward(self._task(), answer, seed=self.data.seed)
        if found.value is None:
            raise api.SetupError(f"{self.data.id} could not be measured ({found.problem})")
        return found.value, found.verdict


class NixBenchTaskset(vf.Taskset[NixBenchTask, NixBenchConfig]):
    def load(self) -> Iterator[NixBenchTask]:
        config, grader = self.config, api.make_grader()
        for task in _corpus(config.corpus_root).select((), config.category, config.tier):
            # Upstream's code fits in no single request.
            if task.upstream or config.split not in ("all", training.split_of(task)):
                continue
            if obstacle := grader.unavailable(task):
                raise api.SetupError(f"{obstacle} Or choose another tier.")
            system, user = training.messages(task)
            for seed in range(1, config.variants + 1) if task.measure else [0]:
                data = NixBenchData(
                    id=f"{task.id}@{seed}" if task.measure else task.id,
                    name=task.id,
                    system_prompt=system["content"],
                    prompt=user["content"],
                    task_id=task.id,
                    seed=seed,
                    corpus_root=config.corpus_root,
                )
                yield NixBenchTask(data, config.task)
