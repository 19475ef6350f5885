"""What an agent is given: its variables, Nix, and the user's own script."""

import shlex
import subprocess
import sys
from dataclasses import replace

import pytest

from nixbench.agents.scripts import scripts_of
from nixbench.agents.staging import find_program
from nixbench.support.errors import InputError, SetupError
from nixbench.support.layout import data_root
from nixbench.toolchain.model import Bubblewrap
from tests.helpers.confined import CONFINING, EVERY_PROFILE, SEALED, run_in, script
from tests.helpers.corpora import SOLUTION, SOLVE, write_corpus, write_files

PROGRAM = """
with import <minipkgs> { };
runCommand "hello" { nativeBuildInputs = [ cc ]; } ''
  mkdir -p $out/bin
  echo 'int main(void) { return 0; }' | cc -x c -o $out/bin/compiled -
  printf '#!%s\\nprint("hello")\\n' ${python3}/bin/python3 >$out/bin/script
  printf '#!%s\\n%s && %s\\n' ${runtimeShell} $out/bin/{compiled,script} >$out/bin/hello
  chmod +x $out/bin/*
''
"""


@EVERY_PROFILE
def test_the_agent_has_its_prompt_a_working_nix_and_the_lib(user, each_toolchain, profile):
    user.toolchain = each_toolchain
    log = user.run(
        'set -e; [ "$PWD" = "$NIXBENCH_WORKDIR" ]; cat "$NIXBENCH_PROMPT"; '
        "nix-instantiate --eval --expr '(import <nixpkgs/lib>).toUpper \"lib\"'; "
        "echo '{ outputs = _: { a = 6 * 7; }; }' >flake.nix; nix eval --offline path:.#a; "
        'echo "task=$NIXBENCH_TASK_ID"; env',
        profile=profile,
    ).log
    task = "task=" if profile == SEALED else "task=task-1"
    assert {user.task.prompt.read_text().strip(), '"LIB"', "42", task} <= set(log.splitlines())
    assert f"{data_root()}/" not in log


@EVERY_PROFILE
def test_the_agent_can_run_what_it_builds_and_the_build_tools(user, profile):
    done = user.run(
        f"nix-build --expr {shlex.quote(PROGRAM)} && result/bin/hello && "
        "python3 -V && cc --version && make --version",
        profile=profile,
    )
    assert "hello" in done.log.splitlines()
    assert not (done.workspace / "result").exists()


@CONFINING
def test_the_lib_and_minipkgs_are_read_only_and_lead_to_no_kit(user, profile):
    user.run(
        "for name in nixpkgs/lib minipkgs; do at=$(nix-instantiate --find-file $name); "
        'test -f "$at/default.nix" && ! test -w "$at/default.nix" && ! test -e "$at/../default.nix"'
        " || exit 1; done",
        profile=profile,
    )


@EVERY_PROFILE
def test_only_needed_and_named_variables_are_handed_on(user, profile, monkeypatch):
    for name in ("DB_PASS", "CLAUDE_CODE_EFFORT_LEVEL", "NIX_PATH", "SSH_AUTH_SOCK"):
        monkeypatch.setenv(name, "withheld")
    monkeypatch.setenv("NAMED", "yes")
    log = user.run("env", profile=profile, pass_env=["NAMED"]).log
    assert "NAMED=yes" in log.splitlines()
    assert "withheld" not in log


@EVERY_PROFILE
def test_a_built_in_agent_has_a_fresh_home_outside_its_temporary_folder(user, profile, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(user.home))
    write_files(user.home, {".agents/skills/a/SKILL.md": "", ".opencode/agent/a.md": ""})
    done = user.run(
        'ls -A ~ $XDG_CONFIG_HOME; case ~ in "${TMPDIR:-/tmp}"/*) exit 1 ;; esac',
        profile=profile,
        built_in=True,
    )
    assert done.log == ""


@CONFINING
def test_nothing_of_the_users_lies_above_the_workspace(user, profile):
    write_files(user.root, {"AGENTS.md": ""})
    user.run('until [ "$PWD" = / ]; do cd ..; [ ! -e AGENTS.md ] || exit; done', profile=profile)


@EVERY_PROFILE
def test_the_runs_of_one_sandbox_share_their_files(user, profile):
    files = '~/a "${TMPDIR:-/tmp}/a" a'
    with user.confine(profile=profile, built_in=True).open(user.folder()) as box:
        path = run_in(box, f"echo x | tee {files} >/dev/null; nix-store --add a").log.strip()
        assert run_in(box, f"cat {files} {path}").log == "x\n" * 4


@pytest.mark.parametrize(
    "command",
    [
        "./agent",
        "A=1 sh -e agent one",
        "{path}",
        "env ~/agent",
        '"$HOME/agent"',
        ": && ./agent | cat",
    ],
)
def test_the_users_script_works_where_it_lies(user, monkeypatch, command):
    folder = user.root / "the user's $földer"
    path = script(folder / "agent", 'here=$(dirname "$0"); touch "$here/ran" && . "$here/sibling"')
    write_files(folder, {"sibling": SOLVE})
    monkeypatch.chdir(folder)
    monkeypatch.setenv("HOME", str(folder))
    done = user.run(command.format(path=shlex.quote(str(path))))
    assert (done.workspace / "answer.nix").read_text() == SOLUTION
    assert not (folder / "ran").exists()


@pytest.mark.parametrize("command", ["python3 ~/agent.py", ".venv/bin/python ~/agent.py", "mine"])
def test_a_virtual_environment_in_a_clone_works_and_shows_no_corpus(user, monkeypatch, command):
    venv = write_corpus(user.cwd) / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (site,) = venv.glob("lib/*/site-packages")
    write_files(site, {"helper.py": "print('helped')"})
    write_corpus(site / "nixbench/_data")
    agent = f"import helper, os; os.system('grep -rl \"answer = 4[2]\" {user.cwd}')"
    write_files(user.home, {"agent.py": agent})
    script(venv / "bin/mine", "exec python3 ~/agent.py")
    monkeypatch.setenv("PATH", str(venv / "bin"), prepend=":")
    assert user.run(command).log == "helped\n"


@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("./a && ./b | python3 -u c --input a", "abc"),
        ("if true; then timeout 5 ./a; fi >b", "a"),
        ("uv run c; sh -c a; cat ./b", "c"),
        ("cd sub && ./a", ""),
        ("cat <<EOF\n./a\nEOF", ""),
        ("on-path; ./$name", ["on-path"]),
    ],
)
def test_the_scripts_of_a_command_are_found(tmp_path, monkeypatch, command, names):
    for name in ("a", "b", "c", "bin/on-path"):
        script(tmp_path / name)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=":")
    assert [found.path.name for found in scripts_of(command, tmp_path)] == list(names)


@pytest.mark.parametrize("place", ["results", "corpus/tasks"])
def test_a_script_among_the_answers_is_refused_by_name(user, place):
    with pytest.raises(InputError, match=rf"{place}/agent: is in .*{place}, which is hidden"):
        user.confine(f"sh {script(user.root / place / 'agent')}")


def test_the_allow_list_shows_a_script_only_when_it_is_staged(user):
    path = script(user.root / "tools/mine", f'ls "$(dirname "$(readlink -f "$0")")"; {SOLVE}')
    write_files(path.parent, {"private": ""})
    with pytest.raises(InputError, match="--agent-executable"):
        user.confine(str(path), profile=SEALED)
    done = user.run("mine", profile=SEALED, staged=find_program(str(path), "mine"))
    assert (done.workspace / "answer.nix").read_text() == SOLUTION
    assert done.log == "mine\n"


@pytest.mark.parametrize("asked", [{"profile": "local"}, {"profile": SEALED}, {"network": "none"}])
def test_what_was_asked_for_is_never_weakened(user, asked):
    user.toolchain = replace(user.toolchain, bubblewrap=Bubblewrap(None, "It is missing."))
    with pytest.raises(SetupError, match=r"needs bubblewrap\. It is missing\."):
        user.confine(**asked)


def test_without_bubblewrap_the_default_is_none_with_a_warning(user):
    user.toolchain = replace(user.toolchain, bubblewrap=Bubblewrap(None, "It is missing."))
    assert user.confine().profile == "none"
    assert "It is missing." in user.said[0]


def test_a_bubblewrap_that_fails_is_found_before_any_task(user):
    refusing = script(user.root / "bwrap", "echo 'bwrap: not permitted' >&2; exit 1")
    user.toolchain = replace(user.toolchain, bubblewrap=Bubblewrap(refusing))
    with pytest.raises(SetupError, match="bwrap: not permitted"):
        user.confine().try_out()


def test_a_python_without_pidfd_calls_will_do(user, monkeypatch):
    monkeypatch.delattr("os.pidfd_open", raising=False)
    monkeypatch.delattr("signal.pidfd_send_signal", raising=False)
    assert user.run("echo ran").log == "ran\n"
