"""What a candidate does wrong costs only the criteria that read it."""

from dataclasses import replace

import pytest

from nixbench.grading.engine import Grader
from nixbench.grading.session import Session
from nixbench.sandbox.limits import Limits
from tests.helpers.evaluators import failing, judge
from tests.helpers.schemas import check_schema

CHECKS = {name: f'kit.equals "{name}" 1 it.{name}' for name in ("good", "bad", "other")}

FAULTS = {
    "throw": ('throw "no way"', "no way"),
    "abort": ('abort "no way"', "no way"),
    "missing attribute": ("{ }.nothing", "attribute 'nothing' missing (default.nix, line 1)"),
    "type error": ('1 + "a"', "cannot add"),
    "infinite recursion": ("let x = x; in x", "infinite recursion"),
    "stack overflow": ("let f = n: 1 + f n; in f 0", "stack overflow"),
    "endless loop": (
        "let l = builtins.genList (x: x) 2000; spin = f: builtins.foldl' (_: _: f 0) 0 l; "
        "in spin (_: spin (_: spin (_: spin (_: 0))))",
        "stopped at the limit of",
    ),
    "doubling string": ('let f = s: builtins.seq s (f (s + s)); in f "a"', "memory limit of 900"),
    "words of a broken machine": ('throw "interrupted by the user"', "interrupted"),
    "words of a broken sandbox": ('builtins.trace "\\nbwrap: no" (throw "no")', "stopped: no"),
}


@pytest.mark.parametrize("isolate", [False, True])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_costs_only_its_own_criterion(toolchain, tmp_path, fault, isolate):
    code, explanation = FAULTS[fault]
    limits = Limits(cpu_seconds=1 if fault == "endless loop" else 10, memory_mib=900)
    grader = Grader(toolchain, limits, isolate_criteria=isolate)
    verdict = judge(grader, tmp_path, CHECKS, f"{{ good = 1; bad = {code}; other = 1; }}")
    assert failing(verdict) == {"bad"}
    assert (verdict.passed, verdict.score) == (False, 2)
    assert explanation in verdict.messages["bad"]


@pytest.mark.parametrize("text", ["{ good = ", "\ufeff{ }", ""])
def test_a_candidate_that_does_not_parse_is_a_valid_zero(grader, tmp_path, text):
    verdict = judge(grader, tmp_path, CHECKS, text)
    assert (failing(verdict), verdict.score) == (set(CHECKS), 0)
    assert "syntax error" in verdict.messages["good"]


def test_a_failure_says_what_was_expected_and_found(grader, tmp_path):
    verdict = judge(grader, tmp_path, CHECKS, '{ good = 1; bad = [ "x" ]; other = throw "t"; }')
    assert verdict.messages == {
        "bad": 'bad: expected 1, found [ "x" ]',
        "other": "other: expected 1, but evaluation stopped: t",
    }
    assert "error" not in verdict.log()
    assert "error: t" in verdict.diagnostics
    assert verdict.scores["bad"][:2] == (False, verdict.messages["bad"])
    check_schema(verdict.to_json(), "verdict", "the verdict")
    assert verdict.from_json(verdict.to_json()).to_json() == verdict.to_json()


def test_terminal_escapes_in_a_note_stay_text(grader, tmp_path):
    verdict = judge(grader, tmp_path, {"a": "kit.fail it"}, r'builtins.fromJSON "\"\\u001b[2J\""')
    assert verdict.messages == {"a": r"\x1b[2J"}


def test_an_optional_criterion_costs_points_but_not_the_pass(grader, tmp_path):
    metadata = (
        'id = "t"\nname = "T"\ncategory = "debugging"\ndifficulty = "easy"\n'
        '[[criteria]]\nid = "a"\npoints = 70\nfailure_class = "x"\n'
        '[[criteria]]\nid = "b"\npoints = 30\nrequired = false\nfailure_class = "x"\n'
    )
    files = {"metadata.toml": metadata}
    verdict = judge(grader, tmp_path, {"a": "true", "b": "false"}, files=files)
    assert (verdict.passed, verdict.score) == (True, 70)


@pytest.mark.parametrize(
    "code",
    [
        'import "${./one.nix}"',
        'import "${./.}/one.nix"',
        'import (builtins.toFile "one.nix" "1")',
        'builtins.fromJSON (builtins.readFile "${./one.nix}")',
    ],
)
def test_a_candidate_may_read_back_what_it_copied_to_the_store(grader, tmp_path, code):
    candidate = {"default.nix": f"{{ good = 1; bad = {code}; other = 1; }}", "one.nix": "1"}
    assert judge(grader, tmp_path, CHECKS, candidate).passed


def test_an_abstention_is_invalid_even_under_try_eval(offline_toolchain, tmp_path):
    check = {"a": "(builtins.tryEval lib.gvariant.mkUint16).success"}
    verdict = judge(Grader(offline_toolchain), tmp_path, check)
    assert (verdict.invalid_reason, verdict.score) == ("needs-pinned-lib", None)
    assert "lib.gvariant" in verdict.notes[0]
    assert "nixbench lib sync" in verdict.notes[0]


def test_a_candidate_cannot_fake_an_abstention_on_the_pinned_lib(grader, pinned_lib, tmp_path):
    pinned = Grader(replace(grader.toolchain, lib=pinned_lib))
    verdict = judge(pinned, tmp_path, {"a": "it"}, 'abort "nixbench-needs-pinned-lib: lib.x"')
    assert failing(verdict) == {"a"}


def test_a_hasty_grader_stops_at_the_first_failure_and_agrees_on_the_pass(grader, tmp_path):
    hasty = replace(grader, hasty=True)
    assert judge(hasty, tmp_path, CHECKS, "{ good = 1; bad = 1; other = 1; }").passed
    verdict = judge(hasty, tmp_path, CHECKS, '{ good = 1; bad = abort ""; other = 1; }')
    assert (verdict.valid, verdict.passed, verdict.messages["other"]) == (
        True,
        False,
        "not measured",
    )


TOLERANT = {
    "value": 'kit.ifEvaluates "value" it.value (kit.equals "value" [ 1 ] it.value)',
    "list": 'kit.evaluableElements "list" it.list (kit.equals "list" [ 1 ])',
    "other": 'kit.equals "other" 1 it.other',
}


@pytest.mark.parametrize("isolate", [False, True])
@pytest.mark.parametrize(
    ("changes", "false"),
    [
        ("", set()),
        ("value = [ 2 ]; list = [ 1 2 ];", {"value", "list"}),
        ('value = [ 2 (abort "no") ]; list = [ { }.nothing 1 ];', set()),
        ('value = throw "no"; list = [ (throw "no") 2 ]; other = throw "no";', {"list", "other"}),
        ('other = builtins.addErrorContext "nixbench-hopes" (throw "no");', {"other"}),
    ],
)
def test_a_value_that_may_abort_is_judged_only_if_it_does_not(
    grader, tmp_path, changes, false, isolate
):
    candidate = f"{{ value = [ 1 ]; list = [ 1 ]; other = 1; }} // {{ {changes} }}"
    verdict = judge(replace(grader, isolate_criteria=isolate), tmp_path, TOLERANT, candidate)
    assert failing(verdict) == false


@pytest.fixture
def started(monkeypatch):
    """The first argument of each program that gradings start."""
    arguments, start = [], Session.start

    def noting(self, argv, *rest, **options):
        arguments.append(argv[1])
        return start(self, argv, *rest, **options)

    monkeypatch.setattr(Session, "start", noting)
    return arguments


def test_one_nix_outlives_aborts_and_only_the_failed_probe_is_repeated(grader, tmp_path, started):
    probes = {n: f'kit.shell {{ script = "{n}"; }} (run: run.succeeded)' for n in ("true", "false")}
    candidate = '{ good = 1; bad = abort ""; other = { }.nothing; }'
    verdict = judge(grader, tmp_path, CHECKS | probes, candidate)
    assert failing(verdict) == {"bad", "other", "false"}
    assert started == ["repl", "-c", "-c", "-c"]


def test_a_file_that_ends_too_soon_costs_one_more_nix_at_most(grader, tmp_path, started):
    checks = {**CHECKS, "blind": "true"}
    verdict = judge(grader, tmp_path, checks, "{ good = ")
    assert failing(verdict) == set(CHECKS)
    assert all("end of file (default.nix, line 1)" in why for why in verdict.messages.values())
    assert started in (["repl"], ["repl", "--eval"])


def test_what_earlier_criteria_hold_in_memory_fails_no_later_one(toolchain, tmp_path):
    # Each takes about 130 MiB, and is then kept while the engine watches.
    heavy = (
        "let l = builtins.genList (n: n) 3000000; sum = _: builtins.foldl' builtins.add 0 l; "
        "in { inherit l; ok = builtins.all (n: sum n > 0) [ 1 2 3 4 ]; }"
    )
    checks = {"bad": 'abort ""'} | {name: f"it.{name}.ok" for name in "cdefgh"}
    candidate = f"{{ {' '.join(f'{name} = {heavy};' for name in 'cdefgh')} }}"
    verdict = judge(Grader(toolchain, Limits(memory_mib=450)), tmp_path, checks, candidate)
    assert failing(verdict) == {"bad"}


@pytest.mark.parametrize("text", ['"nixbench-done"\n', "\\${x} \\\\${y} ü", '"{\\"names\\":[]}"'])
def test_a_candidates_words_do_not_disturb_the_answer(grader, tmp_path, text):
    files = {"default.nix": "builtins.readFile ./text", "text": text}
    verdict = judge(grader, tmp_path, {"a": "kit.fail (builtins.trace it it)", "b": "true"}, files)
    assert verdict.messages == {"a": text.replace("\n", r"\n")}
