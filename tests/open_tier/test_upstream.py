"""Tasks whose starter holds a pinned dependency, and whose record is a stated ratio."""

import math
import random
import shutil
from dataclasses import replace

import pytest

from nixbench import api
from nixbench.authoring.fixtures import pack_fixture
from nixbench.authoring.records import set_record
from nixbench.authoring.validation import validate_tasks
from nixbench.corpus import upstream
from nixbench.corpus.contracts import base_files, load_fixture
from nixbench.corpus.digests import corpus_digests
from nixbench.corpus.edits import apply_edits, edits_between, quoted_lines
from nixbench.grading.engine import Grader
from nixbench.studies.planning import plan_tasks
from nixbench.support.nar import nar_hash
from nixbench.support.patches import PatchError
from nixbench.support.trees import REGULAR, TreeEntry, read_tree
from nixbench.toolchain.model import Lib
from nixbench.toolchain.pin import load_pin, tree_pin
from tests.helpers.corpora import write_files

LONG_LINE = "# This line is long enough to be taken for upstream's own.\n"
SUM = LONG_LINE + "n:\nbuiltins.foldl' (a: b: a + b) 0 (builtins.genList (x: x) n)\n"
QUICK = LONG_LINE + "n:\nn * (n - 1) / 2\n"
CHECK = """{ kit, ... }: let sum = kit.evalCost {
  expr = ''{ project, ... }: import (project + "/bench/run.nix")'';
  restored = [ "bench" ];
}; in {
  same-results = sum (run: run.sameAsStarter);
  cpu-time = sum (run: run.withinCpuTime);
  measure = sum (run: kit.measured run.cost);
}"""
FILE = "home-manager/modules/modules.nix"


@pytest.fixture
def tree(tmp_path, monkeypatch):
    """A stand-in for Home Manager."""
    write_files(tmp_path / "tree", {"modules/modules.nix": SUM, "docs/unwanted.md": "no"})
    monkeypatch.setenv("NIXBENCH_HOME_MANAGER_PATH", str(tmp_path / "tree"))
    monkeypatch.setattr("nixbench.toolchain.cache.cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "tree"


@pytest.fixture
def real(own_corpus, tree):
    task = own_corpus.task("ports")
    for folder in (task.reference, task.contracts, task.starter):
        shutil.rmtree(folder)
    metadata = (task.directory / "metadata.toml").read_text()
    metadata = metadata.replace("[measure]", "[measure]\nrecord_ratio = 0.9  # a target")
    metadata += f'[upstream]\nname = "home-manager"\nnar_hash = "{nar_hash(tree)}"\n'
    files = {"starter/bench/run.nix": f"import ../{FILE} 50000", "tests/check.nix": CHECK}
    write_files(task.directory, {**files, "metadata.toml": metadata + 'paths = ["modules"]'})
    return api.load_corpus(own_corpus.root)


@pytest.fixture
def grader(offline_toolchain):
    """These tasks use no lib, so any will do for the pinned one."""
    return Grader(replace(offline_toolchain, lib=Lib("pinned", offline_toolchain.lib.path)))


def with_file(task, text):
    return {**base_files(task, "starter"), FILE: TreeEntry(REGULAR, text.encode())}


def test_the_record_is_the_stated_share_of_the_starter(grader, real):
    task = real.task("ports")
    assert set(base_files(task, "starter")) == {"bench/run.nix", FILE}
    measure = api.grade(grader, task, {FILE: QUICK}).measure
    assert measure.record == 0.9 * measure.starter
    expected = math.log(measure.value / measure.starter) / math.log(0.9)
    assert measure.relative == pytest.approx(expected)
    assert expected > 1


def test_a_restored_folder_is_the_starters(grader, real):
    verdict = api.grade(grader, real.task("ports"), {"bench/run.nix": "1249975000"})
    assert (verdict.measure.gates_passed, verdict.score) == (True, 0)


def test_a_new_record_changes_only_the_ratio(grader, real):
    task = real.task("ports")
    before = set(read_tree(real.root))
    measure = set_record(grader, task, with_file(task, QUICK), [0])
    renewed = api.load_corpus(real.root).task("ports")
    assert renewed.record_ratio == pytest.approx(measure.value / measure.starter, abs=1e-5)
    assert set(read_tree(real.root)) == before
    assert not plan_tasks([task])[0].graded_like(plan_tasks([renewed])[0])


def test_a_fixture_holds_none_of_upstreams_lines(real):
    task = real.task("ports")
    folder = pack_fixture(task, "quick", with_file(task, QUICK), {"description": "Gauss."})
    assert (folder / "change.edits").read_text() == f"@@ {FILE} 3 1\n+n * (n - 1) / 2\n"
    assert load_fixture(task, "quick").files == with_file(task, QUICK)
    with pytest.raises(api.InputError, match="would store upstream's line"):
        pack_fixture(task, "quick", with_file(task, f"{QUICK}  {LONG_LINE}"), {})


def test_runs_go_without_a_reference(run, real):
    (observation,) = run(real, agent="starter").attempts[0].observations
    assert observation.record.verdict.score == 0
    with pytest.raises(api.InputError, match="no reference to hand in"):
        run(real, agent="reference")


@pytest.mark.parametrize(
    ("fault", "remedy"), [("absent", "lib sync home-manager"), ("changed", "Use that revision")]
)
def test_without_the_dependency_nothing_is_scored(grader, real, tree, monkeypatch, fault, remedy):
    task, digests = real.task("ports"), (corpus_digests(real), plan_tasks(real.tasks))
    if fault == "absent":
        monkeypatch.delenv("NIXBENCH_HOME_MANAGER_PATH")
    else:
        (tree / "modules/modules.nix").write_text(QUICK)
    assert (corpus_digests(real), plan_tasks(real.tasks)) == digests
    verdict = api.grade(grader, task, {FILE: QUICK})
    assert (verdict.score, verdict.invalid_reason) == (None, "setup-error")
    assert remedy in verdict.notes[0]
    assert remedy in validate_tasks(grader, [task]).unavailable["ports"]


def test_an_edited_copy_in_the_cache_is_replaced(real, monkeypatch):
    (real.task("ports").starter / FILE).write_text(QUICK)
    monkeypatch.setattr(upstream, "_intact", set())
    assert (real.task("ports").starter / FILE).read_text() == SUM


def test_edits_give_back_the_file():
    draw = random.Random(1)
    for _ in range(200):
        was, now = (
            b"".join(draw.choices([b"a\n", b"\n", b"+\n", b"@@ f 1 1\n"], k=8)) for _ in "ab"
        )
        edits = edits_between("f", was, now)
        assert apply_edits(edits, {"f": TreeEntry(REGULAR, was)})["f"].content == now


@pytest.mark.parametrize("edits", [b"@@ g 1 0", b"@@ f 2 2", b"@@ f 1 2\n@@ f 2 1", b"@@ f 1 1\nx"])
def test_edits_that_do_not_fit_are_refused(edits):
    with pytest.raises(PatchError):
        apply_edits(edits, {"f": TreeEntry(REGULAR, b"a\nb\n")})


@pytest.mark.parametrize(
    "task", [task for task in api.load_corpus().tasks if task.upstream], ids=lambda task: task.id
)
def test_a_bundled_task_follows_its_pin_and_quotes_nothing(toolchain, task):
    pins = {"lib": load_pin().lib_nar_hash, "home-manager": tree_pin("home-manager").nar_hash}
    assert task.upstream.nar_hash == pins[task.upstream.name]
    if problem := Grader(toolchain).unavailable(task):
        pytest.skip(problem)
    theirs = read_tree(task.starter / task.upstream.name)
    assert quoted_lines(read_tree(task.contracts), theirs) == []
