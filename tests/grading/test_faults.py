"""A fault of the machine changes no score, and a candidate cannot pass for one."""

import os
import re
import resource
import signal
import subprocess
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from operator import itemgetter

import psutil
import pytest

from nixbench.grading import candidates
from nixbench.grading.backends.base import Cached, Local
from nixbench.grading.conditions import Conditions
from nixbench.grading.evaluation import find_typos
from nixbench.grading.session import Session
from nixbench.grading.soundness import require_sound
from nixbench.sandbox.limits import Limits
from nixbench.support.errors import Cancelled, SetupError
from nixbench.toolchain.model import Bubblewrap
from tests.helpers.corpora import write_corpus, write_files
from tests.helpers.evaluators import failing, judge, make_task
from tests.helpers.waiting import wait_until

SHELL = {"a": "kit.shell { script = it; } (run: run.succeeded)", "b": "true"}
BUILD = {
    "a": """kit.nixBuild { expr = ''
        with import <minipkgs> { }; runCommand "c" { } (import ./.) ''; } (b: b.succeeded)""",
    "b": "true",
}
LOOP = (
    "let l = builtins.genList (x: x) 2000; spin = f: builtins.foldl' (_: _: f 0) 0 l; "
    "in spin (_: spin (_: spin (_: spin (_: 0))))"
)


def ancestry(marker):
    """The process of ours that has `marker` as an argument, and all between it and us."""
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if marker in process.cmdline():
                line = [process, *process.parents()]
                return line[: line.index(psutil.Process())]
    return []


def disturbed(marker, victim, number, *judged, **options):
    """The verdict of `judge`, after a signal to the process that `victim` picks of an ancestry."""
    with ThreadPoolExecutor(1) as pool:
        verdict, found = pool.submit(judge, *judged, **options), []
        wait_until(lambda: found.extend(ancestry(marker)) or found)
        victim(found).send_signal(number)
        return verdict.result()


def nap():
    return f"0.5{uuid.uuid4().int % 10**9}"


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGSTOP])
@pytest.mark.parametrize("level", [0, 1, -2, -1])
def test_a_signal_to_a_shell_probe_changes_nothing(grader, tmp_path, number, level):
    # Nothing that the script prints or returns tells of the signal.
    script = f'"test \\"$(exec 2>/dev/null; sleep {(marker := nap())} && echo ok)\\" = ok"'
    verdict = disturbed(marker, itemgetter(level), number, grader, tmp_path, SHELL, script)
    assert failing(verdict) == set()


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGSTOP])
@pytest.mark.parametrize("victim", ["sleep", "nix"])
def test_a_signal_to_a_build_changes_nothing(grader, tmp_path, number, victim):
    script = f'"sleep {(marker := nap())}; touch $out"'

    def named(line):
        return next(process for process in line if process.name() == victim)

    verdict = disturbed(
        marker, named, number, grader, tmp_path, BUILD, script, metadata="builds = true"
    )
    assert failing(verdict) == set()


def test_a_kill_does_not_pass_for_the_refusal_that_a_check_expects(grader, tmp_path):
    checks = {"a": "kit.shell { script = it; } (run: run.status != 0)"}
    script = f'"sleep {(marker := nap())}"'
    verdict = disturbed(marker, itemgetter(0), signal.SIGKILL, grader, tmp_path, checks, script)
    assert failing(verdict) == {"a"}


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGSTOP])
def test_a_signal_to_an_evaluation_changes_nothing(grader, tmp_path, number):
    slow = "builtins.foldl' (sum: n: sum + n) 0 (builtins.genList (n: n) 5000000) > 0"
    judged = (grader, tmp_path, {"a": "it"}, slow)
    assert disturbed("repl", itemgetter(0), number, *judged).passed


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM, signal.SIGSTOP])
def test_a_signal_to_an_evaluation_that_awaits_a_probe_changes_nothing(grader, tmp_path, number):
    judged = (grader, tmp_path, SHELL, f'"sleep {(marker := nap())}"')
    assert disturbed(marker, lambda _: ancestry("repl")[0], number, *judged).passed


@pytest.mark.parametrize(
    "script",
    [
        "kill -9 $$",
        "kill -STOP $$; false",
        "exit 102",
        "echo error: SQLite database is busy >&2; false",
        "echo No space left on device >&2; false",
        "mkdir -p /tmp/$RANDOM; exit $((RANDOM % 100 + 130))",
    ],
)
def test_a_script_cannot_make_its_measurement_invalid(grader, tmp_path, script):
    options = {"files": {"reference/default.nix": '"true"'}}
    assert failing(judge(grader, tmp_path, SHELL, f'"{script}"', **options)) == {"a"}


@pytest.mark.parametrize(
    ("check", "candidate", "false"),
    [
        ("it", '"not a boolean"', {"a"}),
        ("it", 'throw "No space left on device\\nerror: interrupted by the user"', {"a"}),
        (
            "it",
            'builtins.fetchurl { url = "file://${toString ./README}"; sha256 = "%s"; }'
            % ("0" * 52),
            {"a"},
        ),
        (
            "kit.shell { script = ''true''; files.${toString it} = ''''; } (_: true)",
            '"/etc"',
            {"a"},
        ),
        (
            "kit.shell { script = ''# ${toString it}''; } (_: true)",
            f'"${{./README}}{"x" * 300}"',
            (),
        ),
        (
            "kit.shell { script = ''sleep 1 # ${toString it}''; } (run: run.succeeded)",
            "builtins.currentTime",
            (),
        ),
    ],
    ids=["no check", "words", "exit 102", "bad file", "long store name", "clock"],
)
def test_an_expression_cannot_make_its_measurement_invalid(
    grader, tmp_path, check, candidate, false
):
    files = {"reference/default.nix": "true"}
    verdict = judge(grader, tmp_path, {"a": check, "b": "true"}, candidate, files=files)
    assert failing(verdict) == set(false)


def test_a_fault_that_the_reference_meets_too_is_invalid(grader, tmp_path):
    script = "echo error: SQLite database is busy >&2; false"
    checks = {"a": f'kit.nixCommand {{ script = "{script}"; }} (run: run.succeeded)'}
    options = {"files": {"reference/default.nix": "1"}, "metadata": "builds = true"}
    verdict = judge(grader, tmp_path, checks, **options)
    assert verdict.invalid_reason == "setup-error"
    assert "database is busy" in verdict.notes[0]


def test_a_candidate_that_crashes_a_shell_evaluator_fails(grader, tmp_path):
    files = {"tests/check.sh": 'set -e; grep -q 1 "$1/answer"', "reference/answer": "1"}
    verdict = judge(grader, tmp_path, {}, files=files, evaluator="tests/check.sh")
    assert (verdict.valid, verdict.score) == (True, 0)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [("noexec", "noexec"), ("size=8m", "disk is full"), ("nr_inodes=60", "no inodes|No space")],
)
def test_an_unfit_folder_for_temporary_files_is_no_score(grader, tmp_path, options, complaint):
    script = '"echo true > p; chmod +x p; ./p && head -c 9M /dev/zero > big"'
    make_task(tmp_path, SHELL, {"reference/default.nix": script})
    (folder := tmp_path / "tmp").mkdir()
    program = (
        "from nixbench import api; from nixbench.grading.soundness import require_sound\n"
        f"grader, task = api.make_grader(), api.load_corpus({str(tmp_path)!r}).task('t')\n"
        "print(api.grade(grader, task, task.reference).invalid_reason)\n"
        "require_sound(grader, [task])"
    )
    mount = f'mount -t tmpfs -o {options} none "$0" && TMPDIR=$0 exec "$@"'
    argv = ["unshare", "-rm", "sh", "-c", mount, folder, sys.executable, "-c", program]
    done = subprocess.run(argv, capture_output=True, text=True, check=False)
    assert done.stdout == "setup-error\n", done.stderr
    assert any(words in done.stderr.splitlines()[-1] for words in complaint.split("|"))


def test_a_low_limit_on_file_size_changes_nothing(tmp_path):
    root = write_corpus(tmp_path, tasks=1)
    folder = write_files(tmp_path / "candidate", {"answer.nix": "{"})
    argv = [sys.executable, "-m", "nixbench", "--corpus-root", root, "grade", "task-1", folder]
    lower = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (400_000 << 9,) * 2)
    done = subprocess.run(argv, capture_output=True, text=True, preexec_fn=lower, check=False)
    assert (done.returncode, "syntax error" in done.stdout) == (1, True)


def test_criteria_that_loop_share_one_budget(grader, tmp_path):
    checks = {**dict.fromkeys("abcdef", "it == 0"), "last": "true"}
    verdict = judge(replace(grader, limits=Limits(cpu_seconds=1)), tmp_path, checks, LOOP)
    assert failing(verdict) >= set("abcdef")
    assert "limit of 0." in verdict.messages["a"]
    assert sum(map(float, re.findall(r"limit of ([\d.]+) s", str(verdict.messages)))) < 3


def test_waiting_for_a_processor_is_not_counted(grader, tmp_path):
    work = "until read -a stat < /proc/$$/stat; ((stat[13] + stat[14] > 25)); do :; done"
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(before)])
    spin = ["sh", "-c", "while :; do :; done"]
    rivals = [subprocess.Popen(spin, start_new_session=True) for _ in range(5)]
    try:
        strict = replace(grader, limits=Limits(cpu_seconds=1))
        assert judge(strict, tmp_path, SHELL, f'"{work}"').passed
    finally:
        os.sched_setaffinity(0, before)
        for rival in rivals:
            rival.kill()
            rival.wait()


def test_memory_that_is_only_reserved_is_not_counted(grader, tmp_path):
    script = "python3 -c 'import mmap, time; m = mmap.mmap(-1, 3 << 30); time.sleep(0.5)'"
    checks = {"a": f'kit.nixCommand {{ script = "{script}"; }} (run: run.succeeded)'}
    assert judge(grader, tmp_path, checks, metadata="builds = true").notes == ()


@pytest.mark.parametrize(
    "script",
    [
        "for n in {1..9}; do head -c 1M /dev/zero > /tmp/$n; done; sleep 5",
        "for n in {1..9}; do head -c 1M /dev/zero > /dev/shm/$n; done; sleep 5",
        "for n in {1..9}; do head -c 1M /dev/zero > /$n; done; sleep 5",
        "for n in {1..520}; do sleep 5 & done; wait",
    ],
)
def test_a_probes_memory_disks_and_processes_are_limited(grader, tmp_path, script):
    small = replace(grader, limits=Limits(disk_mib=4))
    assert failing(judge(small, tmp_path, SHELL, f'"{script}"')) == {"a"}


def test_source_is_parsed_under_the_limits(grader, tmp_path):
    checks = {"a": 'kit.neverNames "default.nix" "x"', "b": "true"}
    small = replace(grader, limits=Limits(memory_mib=100))
    verdict = judge(small, tmp_path, checks, "[" + " a" * 3_000_000 + "]")
    assert failing(verdict) == {"a"}
    assert "memory limit of 100 MiB" in verdict.messages["a"]


TYPOS = """{ kit, lib, candidate, ... }:
let
  it = import candidate;
  own = (lib: lib.mine) { mine = true; };
  hidden = let kit.k = true; in kit.k;
in
{
  a = if it == 0 then false else [ (kit.nothing or true) own hidden
    (%s) ];
}
"""


@pytest.mark.parametrize(
    "typo",
    [
        "kit.contains 1",
        "kit.systemd.argv 1",
        "lib.concatStringSep 1",
        "builtins.lenght [ ]",
        "let inherit (kit) contains; in contains",
    ],
)
def test_a_typo_is_found_in_any_branch_with_its_line(grader, corpus, tmp_path, typo):
    files = {"tests/check.nix": TYPOS % typo, "starter/default.nix": "0"}
    task = make_task(tmp_path, {"a": ""}, files)
    with pytest.raises(SetupError, match=r"^\S+check.nix:9: there is no `\S+`. No agent"):
        require_sound(grader, [corpus.task("fetcher-source-pin"), task])
    verdict = candidates.grade(grader, task, {"default.nix": "1"})
    assert verdict.invalid_reason == "evaluator-error"
    assert "check.nix:9" in verdict.notes[0]


def test_any_other_abort_on_the_reference_is_found_with_its_line(grader, tmp_path):
    files = {"tests/check.nix": TYPOS % "it.nope", "reference/default.nix": "{ }"}
    with pytest.raises(SetupError, match=r"check.nix:9: the reference solution does not pass"):
        require_sound(grader, [make_task(tmp_path, {"a": ""}, files)])


def test_an_abort_in_the_evaluator_of_a_build_task_is_not_the_candidates(grader, tmp_path):
    checks = {"a": 'kit.nixCommand { script = "true"; } (run: run.stdot == "")'}
    verdict = judge(grader, tmp_path, checks, metadata="builds = true")
    assert verdict.invalid_reason == "evaluator-error"
    assert "check.nix:3" in verdict.notes[0]


def test_the_bundled_evaluators_have_no_typo(each_toolchain, corpus, tmp_path):
    session = Session(Conditions(each_toolchain), corpus.tasks[0], tmp_path, None)
    with session.cleanup:
        assert (
            find_typos(session, {t.evaluator: t.evaluator.read_text() for t in corpus.tasks}) == []
        )


def test_without_bubblewrap_only_the_corpus_runs_code(grader, tmp_path):
    bare = replace(grader, toolchain=replace(grader.toolchain, bubblewrap=Bubblewrap(None, "No.")))
    script = f'"touch {tmp_path}/ran"'
    task = make_task(tmp_path, SHELL, {"reference/default.nix": '"true"'})
    refused = candidates.grade(bare, task, {"default.nix": script})
    assert (refused.valid, (tmp_path / "ran").exists()) == (False, False)
    with pytest.raises(SetupError, match="NIXBENCH_ALLOW_UNCONFINED=1"):
        require_sound(bare, [task])
    assert bare.grade(task, task.reference).passed
    assert candidates.grade(replace(bare, unconfined=True), task, {"default.nix": script}).passed
    assert (tmp_path / "ran").exists()


def test_a_bad_candidate_and_a_cancelled_call_affect_no_other(grader, tmp_path):
    task, marker, stop = make_task(tmp_path, SHELL), nap(), threading.Event()
    slow, endless = {"default.nix": f'"sleep {marker}"'}, {"default.nix": '"sleep 999"'}
    with ThreadPoolExecutor(2) as pool:
        other = pool.submit(candidates.grade, grader, task, slow)
        cancelled = pool.submit(candidates.grade, grader, task, endless, stop=stop)
        wait_until(lambda: ancestry(marker) or other.done())
        stop.set()
        bad, good = candidates.grade_many(grader, [(task, {"../x": ""}), (task, slow)], jobs=2)
        assert isinstance(cancelled.exception(), Cancelled)
    assert (good.passed, other.result().passed, bad.valid) == (True, True, False)
    assert "'../x'" in bad.notes[0]
    assert good.to_json()["nix_version"] == grader.toolchain.nix.version


def test_a_cache_grades_once_and_never_sees_a_secret(grader, corpus, tmp_path):
    task, cache = corpus.task("fetcher-source-pin"), Cached(Local())
    caching, snapshot = replace(grader, backend=cache), grader.lay(task, [], tmp_path / "files")
    assert caching.grade_snapshot(task, replace(snapshot, secret=True)).valid
    assert cache.known == {}
    first, second = (caching.grade_snapshot(task, snapshot) for _ in range(2))
    assert first.evaluator is second.evaluator
