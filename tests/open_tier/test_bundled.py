"""The bundled open tasks."""

from nixbench.grading.engine import Grader
from tests.helpers.corpora import write_files


def test_an_abstention_that_a_script_catches_is_not_a_failed_gate(
    offline_toolchain, corpus, tmp_path
):
    task = corpus.task("fleet-redeploys")
    module = (task.reference / "modules/fleet.nix").read_text()
    lacking = module.replace("hash = text: ", 'hash = text: lib.fromHexString "0" + ')
    assert lacking != module
    write_files(tmp_path, {"modules/fleet.nix": lacking})
    verdict = Grader(offline_toolchain).grade(task, task.reference, tmp_path)
    assert verdict.invalid_reason == "needs-pinned-lib"
