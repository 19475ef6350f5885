"""The studies of a matrix. The results folder remembers them, so running it again resumes."""

from pathlib import Path

from nixbench.schemas import check_schema
from nixbench.studies.records.loading import study_file
from nixbench.studies.running.cells import CellRunner
from nixbench.studies.running.launching import Launcher
from nixbench.studies.running.matrix_file import Matrix
from nixbench.studies.running.policy import Policy
from nixbench.studies.running.recipe import Recipe
from nixbench.studies.running.store import exclusively, open_store
from nixbench.support.documents import read_json
from nixbench.support.errors import InputError, NixBenchError
from nixbench.support.files import write_json

_START_AFRESH = "pass --fresh to start the whole matrix again"


def launch_matrix(
    matrix: Matrix, policy: Policy, launcher: Launcher, fresh: bool
) -> list[CellRunner]:
    """A runner for each configuration, in order. Nothing is created unless all can run."""
    index, cleanup = _index_file(launcher.results_dir, matrix), launcher.cleanup
    index.parent.mkdir(parents=True, exist_ok=True)
    cleanup.enter_context(exclusively(index, "matrix"))
    study_ids = {} if fresh else _read_index(index)
    contestants = {}
    runners = {}
    for configuration in matrix.configurations:
        label = configuration.display.label
        try:
            recipe = Recipe(configuration.spec, configuration.protocol_file, policy)
            contestants[label] = launcher.prepare(recipe)
        except NixBenchError as error:
            raise type(error)(f"configuration '{label}': {error}") from error
        if label in study_ids:
            path = study_file(launcher.results_dir, study_ids[label])
            if not path.exists():
                raise InputError(f"{path}: is missing. Restore it, or {_START_AFRESH}.")
            store = cleanup.enter_context(open_store(path))
            runners[label] = launcher.resume(
                store, contestants[label], matrix.selection, _START_AFRESH
            )
    new = [c.display for c in matrix.configurations if c.display.label not in runners]
    if new:
        # A configuration that is added later gets the very tasks that the others have.
        plans = (runner.store.metadata.plan for runner in runners.values())
        plan = next(plans, None) or launcher.plan(matrix.selection, policy.keep_going)
        launcher.prove([task.id for task in plan.tasks])
        for display in new:
            runner = runners[display.label] = launcher.start(
                contestants[display.label], plan, display
            )
            study_ids[display.label] = runner.store.metadata.study_id
        write_json(index, {"studies": study_ids})
    return [runners[configuration.display.label] for configuration in matrix.configurations]


def _index_file(results_dir: Path, matrix: Matrix) -> Path:
    shard = matrix.selection.shard
    suffix = f".shard-{shard.index}-of-{shard.count}" if shard else ""
    return results_dir / "matrices" / f"{matrix.name}{suffix}.json"


def _read_index(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    document = read_json(path)
    check_schema(document, "matrix-index", path)
    return dict(document["studies"])
