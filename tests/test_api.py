import subprocess
import sys

import pytest

from nixbench import api
from tests.helpers.corpora import SOLUTION, write_corpus
from tests.helpers.studies import make_study, save_study


@pytest.fixture
def task(tmp_path):
    return api.load_corpus(str(write_corpus(tmp_path, tasks=1))).task("task-1")


def test_candidates_are_folders_or_files_and_keep_their_order(task):
    candidates = [
        task.reference,
        str(task.starter),
        {},
        {"answer.nix": "import ./sub/real.nix", "sub/real.nix": SOLUTION.encode()},
        {"answer.nix": "{"},
    ]
    verdicts = api.grade_many(api.make_grader(), ((task, each) for each in candidates))
    assert [verdict.score for verdict in verdicts] == [100, 40, 40, 100, 0]


@pytest.mark.parametrize("name", ["../out.nix", "/etc/out.nix", "", "a\0b", "x" * 300])
def test_a_file_outside_the_workspace_is_refused(grader, task, name):
    with pytest.raises(api.InputError):
        api.grade(grader, task, {name: SOLUTION})


def test_studies_are_loaded_reported_and_compared(tmp_path):
    paths = [save_study(tmp_path, make_study([[1, 1, solved, 0]] * 2)) for solved in (1, 0)]
    better, worse = (api.load_study(str(path)) for path in paths)
    assert sorted(study.id for study in api.load_studies(tmp_path / "studies")) == sorted(
        [better.id, worse.id]
    )
    assert api.report_study(better).to_json()["macro_pass_rate"]["mean"] == 0.75
    comparison = api.compare_studies(better, worse)
    assert (comparison.difference, comparison.distinguishable) == (0.25, False)
    assert isinstance(better, api.Study) and isinstance(comparison, api.Comparison)
    with pytest.raises(api.InputError, match="Did you mean 'pass-rate'"):
        api.compare_studies(better, worse, metric="pass_rate")


def test_every_exported_name_is_there_and_no_other():
    assert all(getattr(api, name) for name in api.__all__)
    assert not hasattr(api, "Studies")


@pytest.mark.parametrize(
    ("candidate", "said"),
    [(SOLUTION * 50, "under its name"), ({"answer.nix": None}, "NoneType as content")],
)
def test_a_candidate_of_the_wrong_shape_is_refused(grader, task, candidate, said):
    with pytest.raises(api.InputError, match=said):
        api.grade(grader, task, candidate)


def test_grading_does_not_import_the_statistics():
    code = "import sys, nixbench.api; print({'scipy', 'click'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
