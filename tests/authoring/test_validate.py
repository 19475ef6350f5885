import shutil

import pytest

from tests.helpers.commands import nixbench, nixbench_json
from tests.helpers.corpora import METADATA, SOLUTION, STARTER, write_corpus, write_files, write_task


def validate(root, *arguments, expect=0):
    return nixbench("validate", "--corpus-root", root, *arguments, expect=expect).stdout


def test_a_sound_corpus_gets_one_line(tmp_path):
    write_corpus(tmp_path, tasks=2)
    assert validate(tmp_path) == "Checked 8 solutions of 2 tasks: all as expected.\n"


@pytest.mark.parametrize("edited", ["tasks/task-1/prompt.md", "contracts/task-1/sum/case.toml"])
def test_only_what_changed_is_checked_again(tmp_path, edited):
    validate(write_corpus(tmp_path, tasks=2))
    with (tmp_path / edited).open("a") as file:
        file.write("# A remark.\n")
    skipped, checked = validate(tmp_path).splitlines()
    assert skipped.startswith("Skipped 1 task ")
    assert checked == "Checked 4 solutions of 1 task: all as expected."
    assert validate(tmp_path).startswith("Skipped 2 tasks ")
    assert validate(tmp_path, "--fresh").startswith("Checked 8 ")
    assert validate(tmp_path, "--task", "task-2").startswith("Checked 4 ")
    assert nixbench_json("validate", "--corpus-root", tmp_path)["checked"] == 8


def test_a_task_with_a_problem_is_checked_every_time(tmp_path):
    write_files(write_corpus(tmp_path, tasks=2), {"tasks/task-1/reference/answer.nix": STARTER})
    validate(tmp_path, "--solution", "starter")
    for _ in range(2):
        assert validate(tmp_path, expect=1).startswith("task-1: reference")


@pytest.mark.parametrize(
    ("kind", "names"),
    [("reference", ["reference"]), ("starter", ["starter"]), ("contracts", ["empty", "sum"])],
)
def test_one_kind_of_one_task(tmp_path, kind, names):
    options = ("--corpus-root", write_corpus(tmp_path), "--task", "task-2", "--isolate-criteria")
    report = nixbench_json("validate", "--solution", kind, *options)
    assert (report["ok"], report["tasks"]) == (True, ["task-2"])
    assert [result["solution"] for result in report["results"]] == names


@pytest.mark.parametrize(
    ("file", "content", "start"),
    [
        ("tasks/t/reference/answer.nix", STARTER, "t: reference: answer: should hold, but is"),
        ("tasks/t/starter/answer.nix", SOLUTION, "t: starter: should be rejected, but passes"),
        ("contracts/t/sum/candidate/answer.nix", STARTER, "t: sum: answer: should hold, but is"),
        ("contracts/t/empty/candidate/answer.nix", STARTER, "t: empty: question: should be false"),
    ],
)
def test_a_mismatch_is_named(tmp_path, file, content, start):
    write_task(tmp_path, "t")
    problem, summary = validate(write_files(tmp_path, {file: content}), expect=1).splitlines()
    assert problem.startswith(start)
    assert ("42" in problem) == ("should hold" in start)
    assert summary.endswith("1 problem.")


def test_a_criterion_that_no_fixture_rejects(tmp_path):
    write_task(tmp_path, "t")
    shutil.rmtree(tmp_path / "contracts/t/empty")
    report = nixbench_json("validate", "--corpus-root", tmp_path, expect=1)
    assert [problem["criterion"] for problem in report["mismatches"]] == ["answer", "question"]
    validate(tmp_path, "--solution", "reference")


def test_a_broken_evaluator_is_no_mismatch(tmp_path):
    write_task(tmp_path, "t", files={"tests/check.nix": "{ kit, ... }: {"})
    report = nixbench_json("validate", "--corpus-root", tmp_path, expect=2)
    assert (report["ok"], report["mismatches"], len(report["invalid"])) == (False, [], 4)


def test_an_unavailable_task_is_named_and_is_no_failure(tmp_path):
    metadata = 'systems = ["mips-plan9"]\n' + METADATA.format(id="t", category="debugging")
    write_task(write_corpus(tmp_path, tasks=1), "t", files={"metadata.toml": metadata})
    done = nixbench("validate", "--corpus-root", tmp_path)
    assert "t: is unavailable" in done.stderr and "mips-plan9" in done.stderr
    assert "nothing to check" in validate(tmp_path, "--task", "t", expect=2)


@pytest.mark.parametrize(("points", "expect"), [(100, 0), (70, 1)])
def test_a_legacy_reference_must_earn_full_score(tmp_path, points, expect):
    metadata = METADATA.format(id="t", category="debugging").partition("[[")[0]
    check = f'grep -q 42 "$1/answer.nix" || exit 1\necho \'{{"score": {points}}}\''
    files = {
        "metadata.toml": metadata + 'evaluator = "tests/check.sh"\n',
        "tests/check.sh": check + ' > "$NIXBENCH_SCORE_FILE"\n',
    }
    write_task(tmp_path, "t", files=files)
    shutil.rmtree(tmp_path / "contracts")
    assert ("but earns 70" in validate(tmp_path, expect=expect)) == bool(expect)


def test_a_forgotten_corpus_root_is_pointed_out(tmp_path):
    write_task(tmp_path, "mine")
    assert "--corpus-root" in nixbench("validate", "--task", "mine", expect=2, cwd=tmp_path).stderr
    given = nixbench("validate", "--task", "other", "--corpus-root", tmp_path, expect=2)
    assert "--corpus-root" not in given.stderr
