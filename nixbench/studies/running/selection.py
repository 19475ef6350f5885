"""Which cells a study is to measure."""

import re
from dataclasses import dataclass

from nixbench.corpus.model import Corpus, Task
from nixbench.studies.records.model import Plan, Shard
from nixbench.support.errors import InputError

MAX_TRIALS = 10_000


@dataclass(frozen=True)
class Selection:
    """What is not given is everything, in one trial; or, on a resume, what the study has."""

    task_ids: tuple[str, ...] = ()
    category: str | None = None
    tier: str | None = None
    trials: int | None = None
    shard: Shard | None = None

    def tasks(self, corpus: Corpus) -> tuple[Task, ...]:
        return corpus.select(self.task_ids, self.category, self.tier)

    def differences(self, plan: Plan, corpus: Corpus) -> list[str]:
        """Where this asks for something other than `plan`."""
        found = []
        if self.trials not in (None, plan.trials):
            found.append(f"trials ({plan.trials} against {self.trials})")
        if self.shard not in (None, plan.shard):
            found.append("the shard")
        if self.task_ids or self.category or self.tier:
            chosen = {task.id for task in self.tasks(corpus)}
            # A category or a tier may hold tasks that this machine had to leave out.
            if odd := plan.by_id.keys() ^ (chosen if self.task_ids else chosen & {*plan.by_id}):
                found.append(f"the choice of tasks ({', '.join(sorted(odd))})")
        return found


def parse_shard(text: str) -> Shard:
    match = re.fullmatch(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise InputError(f"--shard is '{text}'. Write I/N with I from 1 to N, such as 2/4.")
    return Shard(int(match[1]), int(match[2]))
