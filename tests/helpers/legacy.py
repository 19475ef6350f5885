"""A study of schema 1, with its run summaries."""

from nixbench.support.files import write_json


def write_legacy_study(results_dir, matrix=((1, 0, 1), (1, 1, 1)), study_id="old", **metadata):
    """`matrix[trial][task]` says whether the task was passed. Returns the study's file."""
    metadata = {"kind": "codex", "model": "old-model", "label": "Old", "host": "box", **metadata}
    trials = []
    for number, row in enumerate(matrix, 1):
        run_id = f"{study_id}-run-{number}"
        tasks = [
            {
                "task_id": f"task-{index}",
                "category": "debugging",
                "passed": bool(passed),
                "score": 100.0 * passed,
                "max_score": 100.0,
                "agent": {"command": "secret-command", "returncode": 0, "duration_seconds": 2.0},
                "check": {"returncode": 1 - passed, "timed_out": False, "duration_seconds": 0.1},
            }
            for index, passed in enumerate(row, 1)
        ]
        write_json(results_dir / run_id / "summary.json", {"run_id": run_id, "tasks": tasks})
        trials.append(
            {
                "run_id": run_id,
                "score": 100.0 * sum(row),
                "max_score": 100.0 * len(row),
                "score_rate": sum(row) / len(row),
                "task_count": len(row),
                "passed_tasks": sum(row),
                "agent_time_seconds": 2.0 * len(row),
            }
        )
    path = results_dir / "studies" / study_id / "summary.json"
    write_json(
        path, {"schema_version": 1, "study_id": study_id, "metadata": metadata, "trials": trials}
    )
    return path
