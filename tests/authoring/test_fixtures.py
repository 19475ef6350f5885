"""A fixture is stored as a difference, and lays out exactly as it was given."""

import pytest

from nixbench.corpus.contracts import fixture_names, load_fixtures
from nixbench.support.nar import nar_hash
from tests.helpers.commands import nixbench
from tests.helpers.corpora import SOLUTION, write_files, write_task

LONG = "".join(f"line {n}\n\n" for n in range(30))


@pytest.fixture
def root(tmp_path):
    task = write_task(tmp_path, "t")
    write_files(task / "starter", {"long.txt": LONG, "gone.bin": b"\0", "dir/file": "x\n"})
    return tmp_path


def fixture(root, command, name, folder, *options, expect=0):
    arguments = (command, "t", name, root / folder, *options, "--corpus-root", root)
    return nixbench("fixture", *arguments, expect=expect)


@pytest.fixture
def diff(root):
    fixture(root, "unpack", "reference", "work")
    write_files(root / "work", {"long.txt": LONG.replace("line 20", "twenty")})
    fixture(root, "pack", "edit", "work", "--description", "Edits a line.")
    return root / "contracts/t/edit/change.diff"


def test_only_the_changed_line_is_stored(diff):
    assert sorted(path.name for path in diff.parent.iterdir()) == ["case.toml", "change.diff"]
    assert "\n-line 20\n+twenty\n" in diff.read_text()
    assert diff.with_name("case.toml").read_text() == (
        'outcome = "pass"\ndescription = "Edits a line."\nbase = "reference"\n'
    )


def test_bytes_modes_links_and_deletions_are_exact(root):
    fixture(root, "unpack", "starter", "work")
    work = root / "work"
    for name in ("gone.bin", "dir/file"):
        (work / name).unlink()
    (work / "dir").rmdir()
    odd = {"long.txt": LONG.encode() + b"caf\xe9\r\nend", "dir": "", "a b/ü.bin": b"\0\1"}
    write_files(work, odd)
    (work / "long.txt").chmod(0o755)
    (work / "link").symlink_to("long.txt")
    said = fixture(root, "pack", "odd", "work", "--description", "Odd.", "--failing", "answer")
    assert "It deletes dir/file, gone.bin" in said.stdout
    fixture(root, "unpack", "odd", "again")
    assert nar_hash(root / "again") == nar_hash(work)


def test_a_deleted_file_is_gone_when_it_is_graded(root):
    write_files(root / "tasks/t/starter", {"other.nix": SOLUTION})
    write_files(root / "work", {"answer.nix": "import ./other.nix\n"})
    both = ("--failing", "answer", "--failing", "question")
    fixture(root, "pack", "deletes", "work", "--description", "Lacks other.nix.", *both)
    fixture(root, "pack", "keeps", "work", "--description", "Has other.nix.", "--overlay")
    nixbench("validate", "--corpus-root", root)


def test_a_change_to_the_task_reaches_the_fixture(root, diff):
    write_files(root / "tasks/t/starter", {"long.txt": f"new\nlines\n{LONG}"})
    diff.write_text(diff.read_text().replace("\n \n", "\n\n"))  # As editors save it.
    fixture(root, "unpack", "edit", "again")
    assert (root / "again/long.txt").read_text() == "new\nlines\n" + LONG.replace(
        "line 20", "twenty"
    )


def test_a_diff_as_windows_saves_it(root, diff):
    diff.write_bytes(diff.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    fixture(root, "unpack", "edit", "again")
    assert nar_hash(root / "again") == nar_hash(root / "work")


@pytest.mark.parametrize(
    ("starter", "cause"),
    [
        (LONG.replace("line 20", "other"), "has lines that are no longer there"),
        (f"\n{LONG}{LONG}", "fits in several places"),
    ],
)
def test_a_difference_that_no_longer_applies(root, diff, starter, cause):
    write_files(root / "tasks/t/starter", {"long.txt": starter})
    said = nixbench("validate", "--corpus-root", root, expect=2).stderr
    assert (
        f"{diff}: does not apply to the reference: long.txt: the hunk for line 38 {cause}" in said
    )
    fixture(root, "pack", "edit", "work")
    fixture(root, "unpack", "edit", "again")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("long.txt", "../long.txt", "is not a path inside the workspace"),
        ("long.txt", "short.txt", "there is no file short.txt"),
        ("+twenty", "twenty", "'twenty' must start with"),
        ("diff --git", "diff", "must start with 'diff --git"),
        ("@@ -", "@@ ", "is not the start of a hunk"),
    ],
)
def test_a_malformed_diff(root, diff, old, new, cause):
    diff.write_text(diff.read_text().replace(old, new))
    assert cause in fixture(root, "unpack", "edit", "again", expect=2).stderr


def test_a_refused_command_changes_nothing(root, diff):
    before = nar_hash(root)
    for command, name, options, cause in (
        ("pack", "edit", ("--failing", "anser"), "Did you mean 'answer'?"),
        ("pack", "new", (), "'description' is missing"),
        ("pack", "..", ("--description", "Leaves."), "cannot be a fixture's name"),
        ("unpack", "edit", (), "is not empty"),
    ):
        assert cause in fixture(root, command, name, "work", *options, expect=2).stderr
    assert nar_hash(root) == before


def test_the_bundled_fixtures_apply_and_are_short(corpus):
    count = sum(len(fixture_names(task)) for task in corpus.tasks)
    assert all(load_fixtures(task) for task in corpus.tasks if not task.upstream)
    files = filter(lambda path: path.is_file(), corpus.contracts_dir.rglob("*"))
    assert sum(path.read_bytes().count(b"\n") for path in files) <= 40 * count
