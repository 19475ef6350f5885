import os
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nixbench.support.errors import InputError
from nixbench.support.nar import nar_hash
from nixbench.support.scratch import scratch_dir
from tests.helpers.corpora import write_files

names = st.binary(min_size=1, max_size=9).filter(
    lambda name: not set(name) & set(b"/\0") and name not in (b".", b"..")
)
files = st.tuples(st.binary(max_size=20), st.sampled_from([0o644, 0o755, 0o744, 0o655, 0o400]))
trees = st.recursive(files | names, lambda tree: st.dictionaries(names, tree, max_size=5))


def write_tree(path, tree):
    """A dictionary is a folder, a pair a file and its mode, and bytes a link's target."""
    if isinstance(tree, dict):
        path.mkdir()
        for name, child in tree.items():
            write_tree(path / os.fsdecode(name), child)
    elif isinstance(tree, tuple):
        path.write_bytes(tree[0])
        path.chmod(tree[1])
    else:
        path.symlink_to(os.fsdecode(tree))


def nix_hashes(toolchain, paths):
    command = [toolchain.nix.path, "--extra-experimental-features", "nix-command", "hash", "path"]
    return subprocess.check_output([*command, *paths], text=True).split()


@settings(max_examples=25)
@given(st.lists(trees, min_size=4, max_size=8))
def test_equals_nix_hash_path(offline_toolchain, forest):
    with scratch_dir() as folder:
        paths = [folder / str(index) for index in range(len(forest))]
        for path, tree in zip(paths, forest, strict=True):
            write_tree(path, tree)
        assert [nar_hash(path) for path in paths] == nix_hashes(offline_toolchain, paths)


def test_a_file_of_many_chunks(offline_toolchain, tmp_path):
    write_files(tmp_path, {"large": bytes(range(251)) * 5003})
    assert [nar_hash(tmp_path)] == nix_hashes(offline_toolchain, [tmp_path])


def test_ignored_names_count_as_absent_at_any_depth(tmp_path):
    before = nar_hash(write_files(tmp_path, {"a/b": "x"}))
    write_files(tmp_path, {"junk": "", "a/junk/c": ""})
    assert nar_hash(tmp_path, {"junk"}) == before != nar_hash(tmp_path)


def test_what_cannot_be_hashed_is_named(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(InputError, match="pipe: Nix cannot store"):
        nar_hash(tmp_path)
    with pytest.raises(InputError, match="absent: cannot be hashed"):
        nar_hash(tmp_path / "absent")
