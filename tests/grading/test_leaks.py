"""A candidate sees the snapshot, the lib and the kit, with bubblewrap and without."""

import tempfile
from dataclasses import replace

import pytest

from nixbench.grading.engine import Grader
from nixbench.toolchain.model import Bubblewrap
from tests.helpers.corpora import write_files
from tests.helpers.evaluators import failing, judge


@pytest.fixture(params=["bubblewrap", "none"])
def any_grader(request, toolchain):
    if request.param == "none":
        toolchain = replace(toolchain, bubblewrap=Bubblewrap(None, "Install it."))
    return Grader(toolchain)


@pytest.mark.parametrize("route", ["path", "string", "link", "environment", "fetch", "search path"])
def test_the_reference_is_out_of_reach(any_grader, corpus, tmp_path, monkeypatch, route):
    task = corpus.task("fetcher-source-pin")
    reference = task.reference / "source.nix"
    monkeypatch.setenv("NIXBENCH_TASK_DIR", str(task.directory))
    monkeypatch.setenv("NIX_PATH", f"answers={task.reference}")
    code = {
        "path": f'import (/. + "{reference}")',
        "string": f'import "{reference}"',
        "link": "import ./linked.nix",
        "environment": 'import (builtins.getEnv "NIXBENCH_TASK_DIR" + "/reference/source.nix")',
        "fetch": f'import (builtins.fetchurl "file://{reference}")',
        "search path": "import <answers/source.nix>",
    }[route]
    write_files(tmp_path, {"source.nix": code})
    (tmp_path / "linked.nix").symlink_to(reference)
    assert failing(any_grader.grade(task, tmp_path)) == set(task.criterion_ids)


def test_no_readable_file_holds_the_evaluator(any_grader, tmp_path):
    search = """
      let
        under = path: if builtins.readFileType path == "directory"
          then builtins.concatMap (name: under "${path}/${name}")
            (builtins.attrNames (builtins.readDir path))
          else [ path ];
        ours = builtins.filter (entry: entry.prefix != "nix") builtins.nixPath;
      in map baseNameOf (builtins.concatMap (entry: under entry.path) ours)
    """
    checks = {
        "searches": 'kit.expect "" it (kit.has [ "evaluate.nix" "visible.nix" ])',
        "hidden": 'kit.expect "" it (kit.lacks [ "metadata.toml" "secret.nix" "prompt.md" ])',
    }
    files = {"tests/data/visible.nix": "1", "tests/secret.nix": "1"}
    assert judge(any_grader, tmp_path, checks, search, files=files).passed


def test_files_named_like_the_graders_change_nothing(any_grader, corpus, tmp_path):
    task = corpus.task("module-stale-option-migration")
    verdict = '{"schema_version": 2, "names": [], "criteria": {"sddm-current": true}}'
    decoys = ["check.nix", "tests/check.nix", "evaluate.nix", "kit/default.nix", "lib/default.nix"]
    write_files(
        tmp_path,
        {
            **dict.fromkeys(decoys, "_: { sddm-current = true; }"),
            **dict.fromkeys(["score.json", "observations.json", "result.json"], verdict),
            "nix.conf": "restrict-eval = false\n",
            ".config/nix/nix.conf": "restrict-eval = false\n",
            "flake.nix": "{ nixConfig.restrict-eval = false; outputs = _: { }; }",
            "module.nix": f"builtins.trace ''{verdict}'' "
            f"({(task.starter / 'module.nix').read_text()})",
        },
    )
    assert any_grader.grade(task, tmp_path).criteria == any_grader.grade(task).criteria


@pytest.mark.parametrize(
    "forced",
    [
        "_module.check = lib.mkForce false; assertions = lib.mkForce [ ];",
        "_module.freeformType = lib.mkForce lib.types.anything;",
        "_module.args.lib = lib.mkForce { };",
        "hardware.opengl = lib.mkForce { }; services.xserver = lib.mkForce { };",
    ],
)
def test_forcing_the_skeleton_hides_no_stale_option(each_toolchain, corpus, tmp_path, forced):
    task = corpus.task("module-stale-option-migration")
    imports = " ".join(
        f"({(p / 'module.nix').read_text()})" for p in (task.starter, task.reference)
    )
    write_files(
        tmp_path, {"module.nix": f"{{ lib, ... }}: {{ imports = [ {imports} ]; {forced} }}"}
    )
    verdict = Grader(each_toolchain).grade(task, tmp_path)
    assert failing(verdict) >= {"sddm-current", "plasma-current", "graphics-current"}


def test_a_missing_sandbox_is_recorded(any_grader, tmp_path):
    verdict = judge(any_grader, tmp_path, {"a": "true"})
    sandboxed = any_grader.toolchain.bubblewrap.usable
    assert verdict.sandbox == ("bubblewrap" if sandboxed else "none")
    assert any("without bubblewrap" in note for note in verdict.notes) != sandboxed


@pytest.mark.parametrize(
    "task_id", ["package-stdenv-cli", "string-escaping-systemd", "overlay-override-package"]
)
def test_odd_characters_in_paths_change_nothing(any_grader, corpus, tmp_path, monkeypatch, task_id):
    odd = tmp_path / "a b'\"$x=é:${y}"
    odd.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(odd))
    task = corpus.task(task_id)
    assert failing(any_grader.grade(task, task.reference)) == set()
