"""What pip and other tools leave in a corpus reaches neither an agent nor an evaluator."""

import pytest

from tests.helpers.corpora import SOLVE, write_files, write_task

CHECK = """\
{ kit, candidate, ... }:
let
  names = folder: builtins.attrNames (builtins.readDir folder);
in
{
  answer = kit.equals "answer" 42 (import (candidate + "/answer.nix")).answer or null;
  question = [
    (kit.equals "question" "unknown" (import (candidate + "/answer.nix")).question or null)
    (kit.equals "the files" [ "answer.nix" ] (names candidate))
    (kit.equals "the data" [ "tool.py" ] (names <inputs>))
  ];
}
"""
CACHE = {"__pycache__/tool.pyc": b"\0", ".DS_Store": b"\0"}


@pytest.fixture(autouse=True)
def littered(bench):
    files = {"tests/check.nix": CHECK, "tests/data/inputs/tool.py": ""}
    task = write_task(bench.corpus, "task-1", files=files)
    fixture = bench.corpus / "contracts/task-1/sum/candidate"
    for folder in (task / "starter", task / "reference", task / "tests/data/inputs", fixture):
        write_files(folder, CACHE)


def test_contracts_hold(bench):
    bench.run("validate", "--task", "task-1")


def test_the_reference_passes_and_its_diff_has_one_file(bench):
    (seen,) = bench.observations("run", "task-1", "--agent", "reference")
    assert seen["passed"]
    assert (bench.folder("task-1") / "diff.patch").read_text().count("diff --git") == 1


def test_a_cache_that_the_agent_made_is_part_of_its_work(bench):
    agent = bench.agent(f"mkdir __pycache__ && {SOLVE}")
    (seen,) = bench.observations("run", "task-1", *agent)
    assert seen["criteria"] == {"answer": True, "question": False}
