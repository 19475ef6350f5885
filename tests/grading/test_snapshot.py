import os

import pytest

from nixbench.grading.snapshot import PROMPT_FILE, take_snapshot
from nixbench.sandbox.limits import Limits
from nixbench.support.nar import nar_hash
from tests.helpers.corpora import write_files

LIMITS = Limits(snapshot_files=100)


@pytest.fixture
def workspace(tmp_path):
    return write_files(tmp_path / "workspace", {"sub/kept": "kept"})


def snap(*layers):
    return take_snapshot(layers, layers[0].parent / "snapshot", LIMITS)


def test_bytes_names_modes_and_inner_links_are_kept(workspace):
    odd_name = os.fsdecode(b"caf\xe9")
    write_files(workspace, {"crlf": b"a\r\nb", odd_name: b"\xe9", "big": bytes(2 << 20)})
    (workspace / "crlf").chmod(0o700)
    (workspace / "empty").mkdir()
    (workspace / "sub/link").symlink_to("../crlf")
    snapshot = snap(workspace)
    assert (nar_hash(snapshot.path), snapshot.notes) == (nar_hash(workspace), ())


def test_what_is_not_the_solution_is_left_out_with_a_note(workspace):
    expected = nar_hash(workspace)
    write_files(workspace, {PROMPT_FILE: "prompt", **{f".git/{n}": "" for n in range(200)}})
    os.mkfifo(workspace / "pipe")
    links = {"result": "/nix/store/x", "up": "..", "loop": "loop", "back": "../workspace/sub"}
    for name, target in links.items():
        (workspace / name).symlink_to(target)
    snapshot = snap(workspace)
    assert nar_hash(snapshot.path) == expected
    assert {note.split()[5] for note in snapshot.notes} == {".git", "pipe", *links}


def test_a_link_cannot_leave_through_another(workspace):
    (workspace / "sub/root").symlink_to("..")
    (workspace / "out").symlink_to("sub/root/..")
    assert sorted(os.listdir(snap(workspace).path)) == ["sub"]


def test_a_later_layer_replaces_files_and_folders(workspace, tmp_path):
    write_files(workspace, {"file": "old", "other": "stays"})
    overlay = write_files(tmp_path / "overlay", {"sub": "now a file", "file/now": "a folder"})
    files = {"sub": "now a file", "file/now": "a folder", "other": "stays"}
    assert nar_hash(snap(workspace, overlay).path) == nar_hash(write_files(tmp_path / "e", files))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda w: os.truncate(w / "sub/kept", 5 << 30), "size limit of 32 MiB (sub/kept has"),
        (lambda w: write_files(w, {str(n): "" for n in range(100)}), "limit of 100 files"),
        (lambda w: w.joinpath(*"d" * 70).mkdir(parents=True), "limit of 64 levels"),
        (lambda w: w.rename(w.with_name("moved")), "was deleted"),
        (lambda w: w.symlink_to(w.rename(w.with_name("moved"))), "was deleted"),
    ],
)
def test_a_workspace_over_the_limits_is_a_valid_zero(grader, corpus, workspace, damage, cause):
    damage(workspace)
    snapshot = snap(workspace)
    verdict = grader.grade_snapshot(corpus.task("fetcher-source-pin"), snapshot)
    assert (verdict.valid, verdict.score, os.listdir(snapshot.path)) == (True, 0, [])
    assert cause in verdict.notes[0]
