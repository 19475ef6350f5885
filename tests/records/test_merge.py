import shutil
from pathlib import Path

import pytest

from nixbench.studies.records.loading import load_study
from nixbench.studies.records.merging import merge_studies
from nixbench.studies.records.model import Shard
from nixbench.support.errors import InputError
from tests.helpers.commands import nixbench, nixbench_json
from tests.helpers.corpora import write_files
from tests.helpers.studies import make_study, planned_task, save_study

MATRIX = [[True, False, ["provider-error", True]], [False, True, True]]


def shard(index, matrix=MATRIX, count=2, **options):
    return make_study(matrix, shard=Shard(index, count), **options)


def test_shards_from_two_machines_become_one_study_with_its_artefacts(tmp_path):
    paths = []
    for index in (1, 2):
        part, results = shard(index), tmp_path / f"machines/{index}"
        write_files(results, {f"{t.artefacts}/agent.log": t.task_id for t in part.tries})
        paths.append(save_study(results, part))
    done = nixbench_json("--results-dir", tmp_path / "all", "merge", *paths)
    shutil.rmtree(tmp_path / "machines")
    merged = load_study(Path(done["study_path"]))
    assert [trial.score for trial in merged.trials] == [240, 240]
    assert merged.metadata.source.study_ids == tuple(sorted(path.parent.name for path in paths))
    assert len(merged.tries) == 7
    for record in merged.tries:
        assert (merged.artefacts_of(record) / "agent.log").read_text() == record.task_id


def test_missing_artefacts_are_reported(tmp_path):
    paths = [save_study(tmp_path, shard(index)) for index in (1, 2)]
    assert "7 of the tries" in nixbench("--results-dir", tmp_path, "merge", *paths).stderr


@pytest.mark.parametrize(
    ("parts", "named"),
    [
        (lambda: [shard(1, count=3), shard(3, count=3)], "missing shard: 2/3"),
        (lambda: [shard(1), shard(2), shard(2)], "overlaps"),
        (lambda: [shard(1), make_study(MATRIX)], "overlaps"),
        (lambda: [shard(1), shard(2, model_id="other")], "model_id"),
        (lambda: [shard(1), shard(2, MATRIX * 2)], "trials"),
        (lambda: [shard(1), shard(2, tasks=[*map(planned_task, "abc")])], "corpus_digest"),
        (lambda: [shard(1), shard(2, [["provider-error"] * 3] * 2)], "--resume"),
    ],
)
def test_gaps_overlaps_and_mixed_identities_are_refused(parts, named):
    with pytest.raises(InputError, match=named):
        merge_studies(parts())


def test_a_study_can_be_cut_down_to_some_of_its_tasks():
    whole = make_study([[True, False, "provider-error"]])
    assert merge_studies([whole], ["task-1", "task-2"]).trials[0].score == 140
    with pytest.raises(InputError, match="Did you mean 'task-1'"):
        merge_studies([whole], ["task1"])
