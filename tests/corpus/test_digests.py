import hashlib
import subprocess

import pytest

from nixbench.corpus.digests import corpus_digests
from nixbench.corpus.loading import load_corpus
from nixbench.support.layout import data_root
from nixbench.support.nar import nar_hash
from nixbench.toolchain.pin import load_pin
from tests.helpers.commands import nixbench, nixbench_json
from tests.helpers.corpora import write_corpus, write_files


def digest(root):
    return corpus_digests(load_corpus(root)).digest


def test_task_hashes_are_those_of_nix_and_the_digest_is_of_the_preimage(tmp_path, toolchain):
    root = write_corpus(tmp_path, 2)
    identity = nixbench_json("--corpus-root", root, "corpus-id")
    command = [
        "--extra-experimental-features",
        "nix-command",
        "hash",
        "path",
        root / "tasks/task-2",
    ]
    by_nix = subprocess.check_output([toolchain.nix.bin_dir / "nix", *command], text=True)
    assert identity["tasks"]["task-2"]["nar_hash"] == by_nix.strip()
    text = nixbench("--corpus-root", root, "corpus-id", "--preimage").stdout
    assert hashlib.sha256(text.encode()).hexdigest() == identity["digest"]
    helper = (data_root() / "vendor/nixpkgs-lib/nixbench-evaluator.sh").read_bytes()
    assert f"\nlib {load_pin().lib_nar_hash}\n" in text
    assert f"\nkit {nar_hash(data_root() / 'nix/kit')}\n" in text
    assert f"\nshell-helper {hashlib.sha256(helper).hexdigest()}\n" in text


@pytest.mark.parametrize(
    "name",
    [
        "tasks/task-1/metadata.toml",
        "tasks/task-1/prompt.md",
        "tasks/task-1/starter/answer.nix",
        "tasks/task-1/reference/answer.nix",
        "tasks/task-1/tests/check.nix",
        "contracts/task-1/sum/case.toml",
    ],
)
def test_content_and_the_executable_bit_change_the_digest(tmp_path, name):
    digests = [digest(write_corpus(tmp_path, 1))]
    (tmp_path / name).write_text((tmp_path / name).read_text() + "\n")
    digests.append(digest(tmp_path))
    (tmp_path / name).chmod(0o755)
    assert len({*digests, digest(tmp_path)}) == 3


def test_the_manifest_changes_the_digest(tmp_path):
    assert digest(write_corpus(tmp_path, 1)) != digest(write_corpus(tmp_path, 1, "private"))


def test_place_governance_docs_caches_and_umask_do_not(tmp_path):
    other = write_corpus(tmp_path / "b $é", 1)
    noise = (
        "README.md",
        ".git/HEAD",
        "corpus/task-lifecycle.toml",
        "corpus/releases/1.0.0.json",
        "corpus/calibration/task-1.json",
        "tasks/task-1/tests/__pycache__/x.pyc",
        "tasks/task-1/.git/HEAD",
    )
    write_files(other, dict.fromkeys(noise, "noise"))
    (other / "tasks/task-1/prompt.md").chmod(0o600)
    assert digest(other) == digest(write_corpus(tmp_path / "a", 1))
