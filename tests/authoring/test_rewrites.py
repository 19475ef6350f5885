"""Real Nix must give each rewritten file the value of its original."""

import json
import os
import subprocess

import pytest

from nixbench.authoring.mutation.mutants import mutants_of
from nixbench.authoring.mutation.rewrites import REWRITES, NixFile, rewrite
from nixbench.authoring.mutation.syntax import parse
from tests.helpers.corpora import write_files

VALUES = {
    "rec": "rec { a = b + 1; b = 2; c.d = a; c.e = { f = c.d; }; g = { a = 7; h = a; }; }",
    "merged-sets": "{ a = { x = 1; }; b = 0; a.y = 2; a = { z = 3; }; c.d.e = 1; c.d.f = 2; }",
    "merged-rec": 'let x = 9; in { a = rec { x = 1; }; b = 0; "a".y = x; ${"a"}.z = x; }',
    "merged-parenthesised": "{ a = ({ x = 1; }); a.y = 2; }",
    "inherit": "let a = 1; s.b = 2; s.c = 3; in { k = { inherit a; inherit (s) b c; }; k.d = 4; }",
    "inherit-in-rec": "let a = 1; in rec { inherit a; b.c = a; d = { inherit b; }; }",
    "dynamic": 'let k = "n"; in { ${k} = { a = 1; b = 2; }; c.${k}.d = 1; c.e = 2; '
    '"x${k}".y = 3; ${null} = 4; f.${null} = 5; g = { ${k} = 1; ${null} = 2; }; }',
    "empty": "{ a = { }; b.c = { }; d = { e = { }; }; }",
    "capture": "let bound = 1; bound' = 2; in with { bound'' = 3; }; { a = bound + bound''; }",
    "let-paths": "let a.b = 1; a.c = a.b + 1; d = { e = a.c; }; in d",
    "relative-path": '{ a = import ./data/value.nix; b = baseNameOf ./data/${"value"}.nix; }',
    "strings": "{\n  a.b = ''\n    one\n      two ''${x} ${toString { c.d = 1; }.c.d}\n\n  '';\n"
    "  e = { f = \"x\ny # z\"; g = ''\n\t/* h */\n''; };\n}\n",
    "comments": "# top\n{ a /* 1 */ . b = 1; # 2\n c = { # 3\n d = 2; # 4\n }; } # end",
    "function": "({ a ? { b.c = 1; }, ... }@all: assert all == { }; { d = a.b; e = x: x; }.d) { }",
    "last-comma": '({ a, b ? ",}", # 1\n }: ({ c, /* 2 */ }: { d = a + b + c; }) { c = ", }"; }) '
    '{ a = "x"; }',
    "quoted": '{ "a.b".c = 1; "a.b"."d e" = 2; "\\"".f = 3; a.or = 4; "é".g = "ü"; }',
}

MODULES = {
    "shorthand": '{ imports = [ { c = 1; } ]; a.x = 1; a.y = 2; b = [ 1 2 ]; _file = "f"; }',
    "explicit": "{ lib, config, ... }: let on = config.on; in { "
    "options.on = lib.mkOption { default = true; }; config = lib.mkIf on { a = 1; }; }",
    "dotted": "{ lib, ... }: with lib; { config.a = mkForce 1; config.b = 2; imports = [ ]; }",
    "inherited": "let imports = [ { a = 1; } ]; b = 2; in { inherit imports b; }",
    "inherited-config": "let config.a = 1; in { inherit config; }",
    "recursive": "rec { a = 1; b = a; }",
    "computed": 'let k = "imports"; in { ${k} = [ { a = 1; } ]; b = 2; }',
    "merge": "{ lib, ... }: lib.mkMerge [ { a = 1; } { b = 2; } ]",
    "condition": "{ lib, ... }: lib.mkIf true { a = 1; }",
    "options-only": "{ lib, ... }: { options.a = lib.mkOption { default = 1; }; }",
    "imported": "import ./data/module.nix",
}

FLAKE = """\
{
  description = "A flake";
  inputs = { other = { url = "path:%s"; flake = false; }; };
  outputs = { self, other }@inputs: let a.b = 1; in {
    value = { inherit a; c = self.d.e; f = import "${inputs.other}/value.nix"; };
    d.e = import ./data/value.nix;
  };
}
"""

DATA = {"data/value.nix": "5", "data/module.nix": "{ lib, ... }: { a = lib.mkDefault 1; }"}

AS_MODULE = """file: let lib = import <lib>; in (lib.evalModules {
  modules = [ file { freeformType = lib.types.lazyAttrsOf lib.types.anything; } ];
}).config"""


def run_nix(toolchain, folder, command, *arguments):
    done = subprocess.run(
        [toolchain.nix.bin_dir / command, "--store", folder / "store", *arguments],
        cwd=folder,
        env={
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "NIX_PATH": f"lib={toolchain.lib.path}",
            "NIX_CONFIG": "experimental-features = nix-command flakes\nflake-registry =",
        },
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def write_rewrites(folder, source, name="main.nix", is_module=False):
    """A folder for the original and one for each rewrite that applies."""
    file = NixFile(name, source.encode(), parse(source.encode()), b"a */ b\r\nc\rd", is_module)
    made = {"original": {name: source}} | {r: rewrite(r, file) for r in REWRITES}
    return [write_files(folder / r, DATA | files).name for r, files in made.items() if files]


def assert_same_values(toolchain, folder, names, load):
    calls = " ".join(f'"{name}" = load ./{name}/main.nix;' for name in names)
    expression = f"let load = {load}; in {{ {calls} }}"
    flags = ("--eval", "--strict", "--json", "--expr")
    values = json.loads(run_nix(toolchain, folder, "nix-instantiate", *flags, expression))
    assert values["original"]
    assert values == dict.fromkeys(names, values["original"])


@pytest.mark.parametrize("case", VALUES)
def test_a_value_stays_the_same(offline_toolchain, tmp_path, case):
    names = write_rewrites(tmp_path, VALUES[case])
    assert {"bind-through-let", "add-comments", "move-to-file"} <= set(names)
    assert not any(name.startswith("wrap") for name in names)
    assert_same_values(offline_toolchain, tmp_path, names, "import")


@pytest.mark.parametrize("case", MODULES)
def test_a_module_stays_the_same(each_toolchain, tmp_path, case):
    names = write_rewrites(tmp_path, MODULES[case], is_module=True)
    assert "wrap-in-imports" in names
    assert_same_values(each_toolchain, tmp_path, names, AS_MODULE)


def test_every_rewrite_applies_to_an_ordinary_module(tmp_path):
    source = "{ ... }:\n{\n  a.b = 1;\n  c = { d = 2; };\n}\n"
    assert write_rewrites(tmp_path, source, is_module=True) == ["original", *REWRITES]


def test_a_flake_stays_a_flake(offline_toolchain, tmp_path):
    other = write_files(tmp_path / "other", {"value.nix": "6"})
    names = write_rewrites(tmp_path, FLAKE % other, "flake.nix")
    assert {"bind-through-let", "flatten-paths", "move-to-file"} <= set(names)
    for name in names:
        value = f"path:{tmp_path / name}#value"
        output = run_nix(offline_toolchain, tmp_path, "nix", "eval", "--offline", "--json", value)
        assert json.loads(output) == {"a": {"b": 1}, "c": 5, "f": 6}, name


def test_nix_loads_every_mutant(offline_toolchain, tmp_path):
    """Otherwise a kill would say nothing about the evaluator."""
    sources = [source.encode() for source in (*VALUES.values(), *MODULES.values(), FLAKE)]
    mutants = [m for source in sources for m in mutants_of(source, parse(source), is_module=True)]
    assert len(mutants) > 200
    files = {f"{number}.nix": mutant.source for number, mutant in enumerate(mutants)}
    run_nix(offline_toolchain, write_files(tmp_path, files), "nix-instantiate", "--parse", *files)
