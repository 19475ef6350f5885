import pytest

from nixbench.support.nar import nar_hash
from tests.helpers.commands import nixbench, nixbench_json
from tests.helpers.corpora import write_files, write_task


def test_a_new_task_validates_and_passes_its_audit(each_toolchain, tmp_path):
    options = ("--corpus-root", tmp_path / "a new corpus", "--lib", each_toolchain.lib.kind)
    assert "nixbench validate --task fresh" in nixbench("new-task", "fresh", *options).stdout
    assert nixbench_json("validate", *options)["checked"] == 7
    audit = nixbench_json("mutate", *options)["tasks"]["fresh"]
    assert audit["killed"] > 10
    assert (audit["survived"], audit["waived"], audit["stale_waivers"]) == (0, 2, [])


def test_the_category_comes_from_the_corpus(tmp_path):
    write_files(tmp_path, {"corpus/categories.toml": 'categories = ["ours", "theirs"]'})
    nixbench("new-task", "a", "--corpus-root", tmp_path)
    nixbench("new-task", "b", "--tasks-dir", tmp_path / "tasks", "--category", "theirs")
    listed = nixbench_json("list", "--corpus-root", tmp_path)
    assert [task["category"] for task in listed] == ["ours", "theirs"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["one"], "already has the id"),
        (["ONE"], "already has the id"),
        (["folder"], "already has the id"),
        (["declared"], "already has the id"),
        (["orphan"], "already has the id"),
        (["../escape"], "cannot be a task's id"),
        (["two", "--category", "flake"], "Did you mean 'flakes'?"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, arguments, message):
    write_task(tmp_path, "one")
    write_files(
        tmp_path,
        {"tasks/folder/metadata.toml": 'id = "declared"', "contracts/orphan/notes.txt": "Mine."},
    )
    before = nar_hash(tmp_path)
    assert message in nixbench("new-task", *arguments, "--corpus-root", tmp_path, expect=2).stderr
    assert nar_hash(tmp_path) == before


def test_half_a_task_is_never_left(tmp_path):
    write_files(tmp_path, {"contracts": "A file is in the way."})
    nixbench("new-task", "one", "--corpus-root", tmp_path, expect=2)
    assert not (tmp_path / "tasks/one").exists()
