import os
import subprocess

from hypothesis import given
from hypothesis import strategies as st

from nixbench.studies.running.diffs import diff_trees
from nixbench.support.nar import nar_hash
from nixbench.support.scratch import scratch_dir
from tests.helpers.corpora import write_files


def assert_git_rebuilds(old, new):
    patch = diff_trees(old, new)
    if patch:
        environment = {"PATH": os.environ["PATH"], "GIT_CEILING_DIRECTORIES": str(old.parent)}
        command = ["git", "apply", "--whitespace=nowarn", "-"]
        subprocess.run(command, input=patch, cwd=old, env=environment, check=True)
    assert nar_hash(old) == nar_hash(new)


def test_an_edit_reads_as_a_unified_diff(tmp_path):
    lines = "".join(f"{n}\n" for n in range(1, 10))
    old = write_files(tmp_path / "old", {"a.nix": lines, "same": "x"})
    new = write_files(tmp_path / "new", {"a.nix": lines.replace("5", "five"), "same": "x"})
    assert diff_trees(old, new) == (
        b"diff --git a/a.nix b/a.nix\n--- a/a.nix\n+++ b/a.nix\n"
        b"@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+five\n 6\n 7\n 8\n"
    )


texts = st.lists(st.sampled_from([b"a\n", b"b\n", b"c\r\n", b"\xe9\r", b"\n", b"-- x"])).map(
    b"".join
)


@given(texts, texts, texts, texts)
def test_git_applies_any_change_of_text(before, middle, after, other):
    with scratch_dir() as folder:
        assert_git_rebuilds(
            write_files(folder / "old", {"f": before + middle * 4 + after}),
            write_files(folder / "new", {"f": other + middle * 4 + before}),
        )


def test_git_applies_modes_links_and_odd_names(tmp_path):
    old = write_files(tmp_path / "old", {"run": "x\n", "gone": "y", "link": "z\n", "void": ""})
    odd = {os.fsdecode(b"caf\xe9"): "1", 'a "b"\n': "2", "sub dir/empty": ""}
    new = write_files(tmp_path / "new", {"run": "x\n", **odd})
    (new / "run").chmod(0o755)
    (new / "link").symlink_to("run")
    assert_git_rebuilds(old, new)


def test_a_change_too_large_to_align_is_still_exact(tmp_path):
    numbers = [f"{n % 997}\n" for n in range(50_000)]
    assert_git_rebuilds(
        write_files(tmp_path / "old", {"f": "".join(numbers)}),
        write_files(tmp_path / "new", {"f": "".join(reversed(numbers))}),
    )


def test_a_binary_file_is_only_named(tmp_path):
    old = write_files(tmp_path / "old", {"f": "text"})
    new = write_files(tmp_path / "new", {"f": b"\0\1"})
    assert diff_trees(old, new).endswith(b"Binary files a/f and b/f differ\n")
