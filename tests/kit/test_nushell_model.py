"""The model of Nushell in nushell-command-not-found, against Nushell itself."""

import json
import random
import shutil
import subprocess

import pytest

from nixbench.grading.engine import Grader
from tests.helpers.corpora import write_files
from tests.helpers.evaluators import judge

PRELUDE = """const root = 'ROOT'
const program = 'ROOT/bin/find'
let places = {find: "ROOT/bin/find"}
alias finder = ^ROOT/bin/find
def --wrapped "find all" [...rest] { ^$program ...$rest }
def suggest [
  name: string # what was typed
  --quiet (-q)
]: nothing -> any { ^ROOT/bin/find $name }
"""
# Each list starts with its plainest form, and has wrong forms among the right ones.
PARTS = {
    "CONFIG": """
$env.config.PATH = HOOK
$env.config.PATH = [HOOK]
$env.config.PATH = { code: HOOK }
$env.config.PATH = [{ "code": HOOK }]
$env.config.PATH = (HOOK)
let hook = HOOK⏎$env.config.PATH = $hook
$env.config.PATH = HOOK⏎$env.config.PATH = null
$env.config.PATH = ($env.config.PATH? | default [] | append HOOK)
$env.config.PATH = $env.config.PATH | append HOOK
$env.config.PATH = ([] ++ [HOOK])
$env.config = ($env.config | upsert PATH HOOK)
$env.config = ($env.config⏎| upsert PATH [HOOK]⏎| upsert show_banner false)
$env.config = ($env.config | default {} hooks | upsert PATH { HOOK })
$env.config = ($env.config? | default {} | upsert PATH {|old| HOOK })
let hook = HOOK⏎$env.config = ($env.config | upsert PATH $hook)
let hook = HOOK⏎$env.config = ($env.config | upsert PATH {|| $hook })
$env.config | upsert PATH { HOOK }
let config = ($env.config | upsert PATH { HOOK })
load-env { config: ($env.config | upsert PATH { HOOK }) }
let-env config = ($env.config | upsert PATH { HOOK })
mut config = $env.config; $config.PATH = HOOK; $env.config = $config
mut config = $env.config; $config.PATH = HOOK
$env.PATH = HOOK
let $env.config.PATH = HOOK
export-env { $env.config.PATH = HOOK }
do { $env.config.PATH = HOOK }
do --env { $env.config.PATH = HOOK }
def --env register [] { $env.config.PATH = HOOK }; register
def --env register [] { $env.config.PATH = HOOK }
def register [] { $env.config.PATH = HOOK }; register
def make [] { HOOK }; $env.config.PATH = (make)
if $env.config.PATH? == null { $env.config.PATH = HOOK }
$env.config.PATH = HOOK }""",
    "HOOK": """
{|name| BODY }
{ |name: string|⏎  # It's a comment (⏎  BODY⏎}
{⏎|name| BODY }
{|typed| let name = $typed; BODY }
{|typed| let name: string = ($typed | str trim); BODY }
{|typed| let name = 'other'; BODY }
{|name, other| BODY }
{|| BODY }
{ let name = $in; BODY }
r#'let name = $cmd_name; suggest $name'#""",
    "BODY": """
CALL
try { CALL } catch {|error| null }
try { null } catch { CALL }
print (CALL | str trim); null
CALL | complete | get stdout
(CALL | complete).stdout
let found = (do -i { CALL } | complete); if $found.exit_code == 0 { $found.stdout } else { null }
let found = CALL | complete⏎$"($found.stdout)"
if ($name | is-empty) { return null }; CALL
if ($name | is-empty) { null } else { CALL }
if (CALL | is-empty) { null }
match $name {⏎"" => null⏎_ => { CALL }⏎}
with-env { A: b } { CALL }
$name | each {|name| CALL }
do {|name| CALL } $name
for each in [$name] { let name = $each; CALL }
return (CALL)
CALL e>| ignore
CALL err> /dev/null
CALL 2>&1
CALL || true
CALL && true
let later = { CALL }; null
# CALL⏎null""",
    "CALL": """
^PROGRAM ARGUMENT
run-external $program ARGUMENT
ROOT/bin/find ARGUMENT
"ROOT/bin/find" ARGUMENT
suggest ARGUMENT
suggest --quiet ARGUMENT
find all ARGUMENT
finder ARGUMENT
$name | ^PROGRAM $in
$name | ^PROGRAM
^PROGRAM
echo $program ARGUMENT""",
    "PROGRAM": """
ROOT/bin/find
"ROOT/bin/find"
`ROOT/bin/find`
$program
($program)
$places.find
$"($root)/bin/find"
($root)/bin/find
"($root)/bin/find"
($root | path join bin find)
('ROOT' | path join "bin/find" | path expand)
([$root "bin", 'find'] | path join)
($root | path join find)
($root + "/bin/find")
([$root bin find] | str join "/")
([$root bin find] | str join)""",
    "ARGUMENT": """
$name
($name)
$"($name)"
($name | into string)
...[$name]
"$name"
$"$name"
name
$in
$name $name""",
}


def configurations(count):
    """Every form among the plainest of the others, and then `count` random mixtures."""
    forms = {part: text.strip().splitlines() for part, text in PARTS.items()}
    plainest = {part: listed[0] for part, listed in forms.items()}
    choices = [plainest | {part: form} for part in forms for form in forms[part]]
    draw = random.Random(0)
    choices += (
        {part: draw.choice(forms[part]) for part in draw.sample(list(forms), 3)}
        for _ in range(count)
    )
    for choice in choices:
        text = "CONFIG"
        for part, form in (plainest | choice).items():
            text = text.replace(part, form)
        yield text.replace("PATH", "hooks.command_not_found").replace("⏎", "\n")


def really_calls(nu, folder, configuration):
    write_files(folder, {"config.nu": configuration, "called": ""})
    # Nushell runs the hook only when it is interactive.
    argv = [nu, "--no-std-lib", "--interactive", "--config", folder / "config.nu", "-c", "absent"]
    subprocess.run(argv, env={"HOME": str(folder), "PATH": ""}, input=b"", capture_output=True)
    return "absent" in (folder / "called").read_text().splitlines()


@pytest.mark.exhaustive
def test_it_agrees_with_nushell(offline_toolchain, corpus, tmp_path):
    if not (nu := shutil.which("nu")):
        pytest.skip("Nushell is absent: put `nu` on PATH")
    write_files(tmp_path, {"bin/find": f'#!/bin/sh\necho "$*" >>{tmp_path}/called\n'})
    (tmp_path / "bin/find").chmod(0o755)
    cases = list(dict.fromkeys(configurations(300)))
    texts = [(PRELUDE + case).replace("ROOT", str(tmp_path)) for case in cases]
    data = corpus.task("nushell-command-not-found").evaluator.parent / "data"
    files = {file.name: file.read_text() for file in data.glob("*.nix")}
    files["default.nix"] = f"""lib: number: let hook = import ./hook.nix {{ inherit lib; }}
      (lib.elemAt (lib.importJSON ./texts.json) number);
      in (builtins.tryEval (hook.isSet && hook.passesCommandTo "{tmp_path}/bin/find")).value"""
    checks = {f"c{number}": f"it lib {number}" for number in range(len(texts))}
    files["texts.json"] = json.dumps(texts)
    verdict = judge(Grader(offline_toolchain), tmp_path / "task", checks, files)
    assert verdict.valid, verdict.notes
    ran = [really_calls(nu, tmp_path, text) for text in texts]
    assert len(ran) / 4 < sum(ran) < len(ran) * 3 / 4
    read = verdict.criteria.values()
    wrong = [f"{b}: {case!r}" for case, a, b in zip(cases, read, ran, strict=True) if a != b]
    assert not wrong, "\n".join(wrong)
