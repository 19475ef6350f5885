"""The offline lib alone, on values that follow from the manual. The pinned lib is not needed."""

import json

import pytest

from nixbench.authoring.conformance.cases import Case, CaseRunner, Suite

# An expression, and the Nix value that it equals.
VALUES = {
    "pipe 3 [ (x: x + 1) toString ]": '"4"',
    "mod 17 5": "2",
    "toHexString 250": '"FA"',
    "functionArgs (setFunctionArgs id { a = true; })": "{ a = true; }",
    "flatten [ 1 [ 2 [ 3 ] ] [ ] ]": "[ 1 2 3 ]",
    "unique [ 3 1 3 2 1 ]": "[ 3 1 2 ]",
    "sublist 1 9 (range 4 7)": "[ 5 6 7 ]",
    'foldr (x: rest: x) 0 [ 1 (throw "unused") ]': "1",
    'naturalSort [ "eth10" "eth2" ]': '[ "eth2" "eth10" ]',
    "recursiveUpdate { a.b = 1; a.c = 1; } { a.c = 2; }": "{ a.b = 1; a.c = 2; }",
    'attrByPath [ "a" "x" ] 0 { a.b = 1; }': "0",
    'attrNames (filterAttrs (key: _: key == "a") { a = throw "unused"; b = 1; })': '[ "a" ]',
    'splitString "." "a..b"': '[ "a" "" "b" ]',
    'escapeShellArgs [ "plain" "two words" "it\'s" "" ]': "\"plain 'two words' 'it'\\\\''s' ''\"",
    'removeSuffix ".nix" (trim " a.nix\\n")': '"a"',
    'toIntBase10 "007"': "7",
    'cmakeBool "TESTS" false': '"-DTESTS:BOOL=FALSE"',
    'versions.pad 3 "2.1-rc1"': '"2.1.0-rc1"',
    'versionOlder "1.9" "1.10"': "true",
    "((makeExtensible (s: { a = 1; b = s.a; })).extend (_: p: { a = p.a + 1; })).b": "2",
    "((callPackageWith { a = 1; } ({ a }: { inherit a; }) { }).override { a = 5; }).a": "5",
    'getExe { type = "derivation"; outPath = "/o"; meta.mainProgram = "x"; }': '"/o/bin/x"',
    'makeBinPath [ { bin = "/b"; } "/usr" ]': '"/b/bin:/usr/bin"',
    "[ licenses.bsd3.spdxId licenses.unfree.free ]": '[ "BSD-3-Clause" false ]',
    'map (elem "aarch64-darwin") [ platforms.unix platforms.linux ]': "[ true false ]",
    "generators.toINI { } { main.on = true; }": '"[main]\\non=true\\n"',
    "cli.toCommandLineGNU { } { v = true; jobs = 2; }": '[ "--jobs=2" "-v" ]',
    '(extend (final: _: { shout = final.toUpper "a"; })).shout': '"A"',
    """((extend (_: _: { mine = 4; })).evalModules {
      modules = [ ({ lib, ... }: { options.n = lib.mkOption { default = lib.mine; }; }) ];
    }).config.n""": "4",
}

ABSTENTIONS = {
    "lib.systems.elaborate": "lib.systems.elaborate",
    "builtins.tryEval lib.toposort": "lib.lists.toposort",
    "lib.fileset.unions or null": "lib.fileset.unions",
    'lib.hasPrefix /etc "/etc"': "lib.hasPrefix of a path",
    "(lib.extend (_: _: { optional = null; })).id": "lib.extend, replacing lib.optional",
}


@pytest.fixture(scope="module")
def observe(offline_toolchain):
    lib = offline_toolchain.lib.path
    runner = CaseRunner(offline_toolchain, lib, lib)

    def observe(*expressions):
        suite = Suite("manual", tuple(Case(text, text) for text in expressions))
        return runner.observe(suite, lib)

    return observe


def test_functions_give_their_documented_values(observe):
    found = observe(*(f"with lib; {expression}" for expression in VALUES))
    expected = observe(*VALUES.values())
    assert None not in [observation.value for observation in expected]
    assert dict(zip(VALUES, found, strict=True)) == dict(zip(VALUES, expected, strict=True))


def test_data_files_are_imported(observe, tmp_path):
    (tmp_path / "a.json").write_text('{"n": [1]}')
    (tmp_path / "a.toml").write_text("n = [2]")
    [seen] = observe(
        f'(lib.importJSON "{tmp_path}/a.json").n ++ (lib.importTOML "{tmp_path}/a.toml").n'
    )
    assert seen.value == "[1,2]"


def test_what_is_not_implemented_abstains_and_cannot_be_caught(observe):
    assert [seen.abstained_on for seen in observe(*ABSTENTIONS)] == list(ABSTENTIONS.values())


def test_a_name_can_be_looked_for_without_abstaining(observe):
    [seen] = observe("[ (lib ? toposort) (lib.fileset ? unions) (lib ? noSuchFunction) ]")
    assert json.loads(seen.value) == [True, True, False]


@pytest.mark.parametrize("expression", ["lib.noSuchFunction", "lib.maintainers", "lib.teams"])
def test_what_the_pinned_lib_lacks_is_an_ordinary_error(observe, expression):
    [seen] = observe(expression)
    assert (seen.value, seen.abstained_on) == (None, None)


def test_documented_errors_can_be_caught(observe):
    seen = observe('lib.toInt "x"', "lib.last [ ]", 'lib.assertMsg false "no"')
    assert [observation.value for observation in seen] == ['{"throws":true}'] * 3
