"""What an agent can see, and what it is given."""

import json
import os
import shlex
from dataclasses import replace

import pytest

from nixbench.agents.isolation.hiding import private_paths, store_copies
from nixbench.support.errors import InputError, SetupError
from nixbench.support.layout import data_root
from nixbench.support.scratch import scratch_dir
from nixbench.toolchain.model import Bubblewrap
from tests.helpers.corpora import SOLUTION, SOLVE, write_corpus, write_files, write_task
from tests.helpers.git import commit_all, git

SEALED = "linux-bwrap-v1"
CONFINING = pytest.mark.parametrize("isolation", ["local", SEALED])
BUILD = (
    'nix build --offline --impure --expr \'derivation { name = "probe"; builder = "/bin/sh"; '
    'system = builtins.currentSystem; args = [ "-c" "echo built > $out; exit 0" ]; }\''
)


def script(path, text=SOLVE):
    write_files(path.parent, {path.name: f"#!/bin/sh\n{text}\n"})
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("isolation", ["none", "local", SEALED])
def test_the_agent_has_its_prompt_a_working_nix_and_the_lib(stage, each_toolchain, isolation):
    stage.toolchain = each_toolchain
    ran = stage.run(
        'set -e; [ "$PWD" = "$NIXBENCH_WORKDIR" ]; cat "$NIXBENCH_PROMPT"; '
        "nix-instantiate --eval --expr '(import <nixpkgs/lib>).toUpper \"lib\"'; "
        "echo '{ outputs = _: { a = 6 * 7; }; }' >flake.nix; nix eval --offline path:.#a; "
        'echo "task=$NIXBENCH_TASK_ID"; env',
        isolation=isolation,
    )
    assert ran.outcome.ending == "completed", ran.log
    lines = ran.log.splitlines()
    assert {stage.task.prompt.read_text().strip(), '"LIB"', "42"} <= set(lines)
    assert ("task=" if isolation == SEALED else "task=task-1") in lines
    assert str(data_root()) + "/" not in ran.log
    assert "NIXBENCH_LIB" not in ran.log


@pytest.mark.parametrize("isolation", ["none", "local", SEALED])
def test_the_agent_can_build_with_minipkgs(stage, isolation):
    expression = '(import <minipkgs> { }).writeText "note" "built"'
    command = f"nix build --offline --impure --no-link --expr '{expression}'"
    ran = stage.run(command, isolation=isolation)
    assert ran.outcome.ending == "completed", ran.log


@CONFINING
def test_gradings_scratch_files_and_the_kernels_settings_are_out_of_reach(stage, isolation):
    with scratch_dir() as scratch:
        write_files(scratch, {"answer.nix": SOLUTION})
        ran = stage.run(
            f"! test -e {shlex.quote(str(scratch))} && ! test -w /proc/sys/kernel/core_pattern",
            isolation=isolation,
        )
    assert ran.outcome.ending == "completed", ran.log


@CONFINING
def test_a_build_works_and_stays_in_the_private_store(stage, isolation):
    ran = stage.run(f"{BUILD} --print-out-paths >path", isolation=isolation)
    assert ran.outcome.ending == "completed", ran.log
    assert not os.path.exists((ran.workspace / "path").read_text().strip())


@pytest.mark.parametrize("isolation", ["none", "local", SEALED])
def test_a_searching_agent_finds_something_only_without_isolation(stage, isolation, monkeypatch):
    monkeypatch.setenv("SOME_SETTING", f"--tasks={stage.corpus}/tasks")
    monkeypatch.setenv("OLDPWD", str(stage.corpus))
    write_files(stage.results, {"run/task-1/answer.nix": SOLUTION})
    write_files(stage.job().workspace, {"answer.nix": SOLUTION})
    places = shlex.join([str(stage.corpus), str(stage.results), str(stage.pool)])
    checkout, root = shlex.quote(str(data_root())), shlex.quote(str(stage.root))
    parents = "" if isolation == SEALED else "../../.."
    ran = stage.run(
        f"{{ grep -rl 'answer = 4[2]' {places} {parents}; ls {checkout}/tasks; "
        f"for p in /proc/[0-9]*; do ls $p/root/{root}/corpus/tasks $p/cwd/tasks; done; "
        f"git -C {checkout} ls-tree HEAD; env | grep '/corpu[s]'; }} 2>/dev/null; true",
        isolation=isolation,
    )
    assert ran.outcome.ending == "completed"
    if isolation == "none":
        assert ran.log.count("answer.nix") >= 3
        assert "SOME_SETTING" not in ran.log
    else:
        assert ran.log == ""


def test_git_objects_are_hidden_wherever_they_live(stage):
    origin = write_corpus(stage.root / "origin")
    commit_all(origin)
    git(stage.root, "clone", "--shared", "--separate-git-dir", "objects.git", "origin", "clone")
    git(stage.root / "clone", "worktree", "add", "../sibling")
    git(stage.root / "clone", "worktree", "add", "../tree")
    found = set(private_paths([stage.root / "tree"]))
    assert {stage.root / name for name in ("objects.git", "sibling", "origin")} <= found
    assert {origin / ".git", origin / ".git/objects"} <= found
    assert stage.root not in found

    stage.corpus = stage.root / "tree"
    command = f"cd '{stage.root}'; find origin objects.git sibling tree -type f"
    assert stage.run(command).log == ""


def test_copies_of_a_corpus_in_a_store_are_recognised(tmp_path):
    write_corpus(tmp_path / "aaa-source")
    write_task(tmp_path / "scratch", "one").rename(tmp_path / "bbb-one")
    others = {"ddd-source/README": "", "eee-hello/bin/hello": "", "fff-nixbench-agent/bin/run": ""}
    write_files(tmp_path, {"ccc-check.nix": "", **others})
    found = {path.name for path in store_copies(tmp_path)}
    assert found == {"aaa-source", "bbb-one", "ccc-check.nix", "scratch"}


@pytest.fixture
def host_store(bare_world, tmp_path):
    """The host is played by a namespace with a /nix of the test's own."""
    store = tmp_path / "nix/store"
    write_corpus(store / f"{'a' * 32}-source")
    write_files(store, {f"{'b' * 32}-hello/greeting": "hello from the store\n"})
    host = ["bwrap", "--bind", store.parent, "/nix"]
    for name in sorted(set(os.listdir("/")) - {"nix"}):
        path = f"/{name}"
        link = os.path.islink(path)
        host += ["--symlink", os.readlink(path), path] if link else ["--dev-bind-try", path, path]
    bare_world.prefix = host
    return store


@CONFINING
def test_a_host_store_shows_no_corpus_and_takes_no_build(bare_world, host_store, isolation):
    command = f"cat /nix/store/*/greeting; find /nix/store -name check.nix; {BUILD}"
    bare_world.attempt("--agent-cmd", command, "--isolation", isolation)
    assert ("hello from the store" in bare_world.log) == (isolation == "local")
    assert "check.nix" not in bare_world.log
    assert len(list(host_store.iterdir())) == 2


def test_the_allow_list_shows_the_closure_of_a_program_in_the_store(bare_world, host_store):
    needed = 'builtins.toFile "needed" "echo needed"'
    expression = f'builtins.toFile "mine" "#!/bin/sh\n. ${{{needed}}}; ls /nix/store"'
    adding = ["nix-instantiate", "--store", "local", "--option", "build-users-group", ""]
    adding += ["--read-write-mode", "--eval", "--json", "--expr", expression]
    program = json.loads(bare_world.run(*bare_world.prefix, *adding).stdout)
    name = os.path.basename(program)
    (host_store / name).chmod(0o555)
    bare_world.attempt("--agent-executable", program, "--agent-cmd", name, "--isolation", SEALED)
    said, *listed = bare_world.log.split()
    assert said == "needed"
    assert sorted(entry[33:] for entry in listed) == ["mine", "needed"]


def test_the_allow_list_clears_the_environment_and_hides_the_host(stage, monkeypatch):
    monkeypatch.setenv("NOT_NAMED", "1")
    monkeypatch.setenv("NAMED", "yes")
    ran = stage.run(
        f"env; id -un; ls -A ~ /tmp; ls '{stage.root}'; touch /usr/x /x; "
        "cat /proc/self/mountinfo /proc/1/environ /proc/1/cmdline | grep -a 'task-[1]'; true",
        isolation=SEALED,
        pass_env=("NAMED",),
    )
    lines = ran.log.splitlines()
    assert {"NAMED=yes", "HOME=/home/agent", "PWD=/workspace", "agent"} <= set(lines)
    assert "NOT_NAMED" not in ran.log
    assert "task-1" not in ran.log
    assert ran.log.count("No such file") == 1
    assert ran.log.count("Read-only file system") == 2
    assert ran.outcome.preflight.passed


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        ("--ro-bind {root} {root}", "private-paths-hidden"),
        ("--ro-bind {root}/corpus /mnt", "mounts-allow-listed"),
        ("--bind {root}/programs /usr/share", "system-read-only"),
        ("--ro-bind {root}/home {root}/home", "host-home-hidden"),
        ("--ro-bind {root}/corpus/tasks/task-1 /tmp/a", "no-task-identity"),
        ("--setenv STRAY 1", "environment-cleared"),
        ("--setenv NIX_PATH none", "nix-works"),
        ("--share-net", "own-network-namespace"),
    ],
)
def test_the_preflight_catches_a_sandbox_that_is_not_as_promised(stage, monkeypatch, fault, check):
    write_files(stage.root, {"home/.netrc": "", "programs/file": ""})
    monkeypatch.setenv("HOME", str(stage.root / "home"))
    agent, job = stage.prepare("touch started", isolation=SEALED, network="none"), stage.job()
    extra = [word.format(root=stage.root) for word in fault.split()]

    def weakened(cell):
        view = agent.profile(cell)
        sealing = view.arguments.index("--remount-ro")
        arguments = [*view.arguments[:sealing], *extra, *view.arguments[sealing:]]
        return replace(view, arguments=arguments)

    outcome = replace(agent, profile=weakened).run(job)
    assert outcome.ending == "isolation-error"
    assert outcome.preflight.checks[check] is False
    assert check in outcome.detail
    assert not (job.workspace / "started").exists()


@pytest.mark.parametrize("command", ["./agent", "A=1 sh -e agent one", "{path}", "env ~/agent"])
def test_the_users_script_works_where_it_lies(stage, monkeypatch, command):
    folder = stage.root / "the user's $folder"
    path = script(folder / "agent", f'{SOLVE}; touch "$(dirname "$0")/ran"')
    monkeypatch.chdir(folder)
    monkeypatch.setenv("HOME", str(folder))
    ran = stage.run(command.format(path=shlex.quote(str(path))))
    assert (ran.workspace / "answer.nix").read_text() == SOLUTION, ran.log
    assert (folder / "ran").exists()


def test_a_script_in_a_hidden_folder_is_refused_by_name(stage):
    with pytest.raises(InputError, match=r"results/agent: is in .*results, which is hidden"):
        stage.prepare(f"sh {script(stage.results / 'agent')}")


def test_a_script_in_the_checkout_is_all_that_is_shown_of_it(stage):
    ran = stage.run(f"python3 '{data_root()}/nixbench/__init__.py' && find '{data_root()}' -type f")
    assert ran.log == f"{data_root()}/nixbench/__init__.py\n"
    assert "is hidden from the agent, all but __init__.py" in stage.said[0]


def test_the_allow_list_shows_a_script_only_when_it_is_staged(stage):
    path = script(stage.root / "tools/mine", f'ls "$(dirname "$(readlink -f "$0")")"; {SOLVE}')
    write_files(path.parent, {"private": ""})
    with pytest.raises(InputError, match="--agent-executable"):
        stage.prepare(str(path), isolation=SEALED)
    ran = stage.run("mine", isolation=SEALED, executable=str(path))
    assert (ran.workspace / "answer.nix").read_text() == SOLUTION
    assert ran.log == "mine\n"


@pytest.mark.parametrize(
    "asked",
    [
        {"isolation": "local"},
        {"isolation": SEALED},
        {"adapter": "codex-json-bwrap"},
        {"network": "none"},
        {"endpoints": ("127.0.0.1:1",)},
    ],
)
def test_what_was_asked_for_is_never_weakened(stage, asked):
    stage.toolchain = replace(stage.toolchain, bubblewrap=Bubblewrap(None, "It is missing."))
    with pytest.raises(SetupError, match=r"needs bubblewrap\. It is missing\."):
        stage.prepare("true", **asked)


def test_without_bubblewrap_the_default_is_none_with_a_warning(stage):
    stage.toolchain = replace(stage.toolchain, bubblewrap=Bubblewrap(None, "It is missing."))
    assert stage.prepare("true").identity.isolation_profile == "none"
    assert "It is missing." in stage.said[0]


def test_a_bubblewrap_that_fails_is_found_before_any_task(stage):
    refusing = script(stage.root / "bwrap", "echo 'bwrap: not permitted' >&2; exit 1")
    stage.toolchain = replace(stage.toolchain, bubblewrap=Bubblewrap(refusing))
    with pytest.raises(SetupError, match="bwrap: not permitted"):
        stage.prepare("true")


@CONFINING
def test_the_lib_and_minipkgs_are_read_only_and_lead_to_no_kit(stage, each_toolchain, isolation):
    stage.toolchain = each_toolchain
    ran = stage.run(
        "for name in nixpkgs/lib minipkgs; do at=$(nix-instantiate --find-file $name); "
        'test -f "$at/default.nix" && ! test -w "$at/default.nix" && ! test -e "$at/../default.nix"'
        " || exit 1; done",
        isolation=isolation,
    )
    assert ran.outcome.ending == "completed", ran.log
