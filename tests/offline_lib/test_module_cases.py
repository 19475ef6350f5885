"""The module system's conformance cases are real ones: agreement on them means something."""

import json

import pytest

from nixbench.authoring.conformance.cases import Agreement, Case, CaseRunner, Suite
from nixbench.authoring.conformance.module_generated import merging_suite
from nixbench.authoring.conformance.module_upstream import module_test_suite
from nixbench.support.errors import SetupError

SCRIPT = r"""
checkConfigOutput() {
    checkConfigError ignored
}
# A comment, with an odd ' in it
checkConfigOutput '^1$' config.list.0 ./a.nix
set -- config.on ./a.nix
ABORT_ON_WARN=1 checkConfigError "it's \"bad\"" \
  "$@" ./dir/{b.nix,c.nix}
checkConfigOutput 'one' config.hosts.\"a.b\"
checkConfigOutput 'the same evaluation' config.hosts.\"a.b\"
"""


def lib_with_script(folder, text):
    (folder / "tests").mkdir()
    (folder / "tests/modules.sh").write_text(text)
    return folder


@pytest.fixture(scope="module")
def runner(offline_toolchain, pinned_lib):
    return CaseRunner(offline_toolchain, pinned_lib.path, offline_toolchain.lib.path)


def test_the_script_is_read_as_the_shell_reads_it(tmp_path):
    suite = module_test_suite(lib_with_script(tmp_path, SCRIPT))
    assert [case.expression for case in suite.cases] == [
        'evaluate [ "config" "list" 0 ] [ "./a.nix" ]',
        'evaluate [ "config" "on" ] [ "./a.nix" "./dir/b.nix" "./dir/c.nix" ]',
        'evaluate [ "config" "hosts" "a.b" ] [  ]',
    ]


def test_a_missing_or_empty_script_is_an_error(tmp_path):
    with pytest.raises(SetupError, match="lib verify"):
        module_test_suite(tmp_path)
    with pytest.raises(SetupError, match="no checks"):
        module_test_suite(lib_with_script(tmp_path, "true\n"))


def test_generated_cases_depend_on_the_seed_alone():
    assert merging_suite(1, 20) == merging_suite(1, 20)
    assert not set(merging_suite(1, 20).cases) & set(merging_suite(2, 20).cases)


def test_generated_cases_give_both_values_and_errors(offline_toolchain):
    lib = offline_toolchain.lib.path
    seen = CaseRunner(offline_toolchain, lib, lib).observe(merging_suite(1, 60), lib)
    configs = [json.loads(one.value)[".config"] for one in seen if one.value]
    values = [json.dumps(config[".a"]) for config in configs if ".a" in config]
    refused = sum("throws" in value for value in values)
    assert refused > 5
    assert len(values) - refused > 20


def test_the_pinned_lib_gives_values_where_its_script_expects_them(runner, tmp_path):
    lines = (runner.pinned_lib / "tests/modules.sh").read_text().replace("\\\n", " ").splitlines()
    outputs = "\n".join(line for line in lines if "checkConfigError " not in line)
    suite = module_test_suite(lib_with_script(tmp_path, outputs))
    seen = runner.observe(suite, runner.pinned_lib)
    failed = [
        case.name
        for case, one in zip(suite.cases, seen, strict=True)
        if one.value is None or '{"throws":true}' in one.value
    ]
    assert len(seen) > 200
    # This one needs a store to build in.
    assert failed == ["config.enable ./import-from-store.nix"]


def test_functions_take_the_arguments_of_the_pinned_ones(runner):
    names = json.loads((runner.offline_lib / "names.json").read_text())["namespaces"]
    cases = tuple(
        Case(name, f'(it: if lib.isFunction it then it else null) lib.{space}."{name}"')
        for space in ("modules", "options", "types")
        for name in names[space]
    )
    results = runner.compare(Suite("arguments", cases))
    assert [r.case.name for r in results if r.agreement is Agreement.DISAGREES] == []
    assert sum(r.agreement is Agreement.AGREES for r in results) > 100
