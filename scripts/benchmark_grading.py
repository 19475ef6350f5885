"""The benchmark's rows about grading. Only `editing` lets a result be reused."""

import shutil
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import psutil

from nixbench import api
from nixbench.authoring.solutions import Solution, solutions_of
from nixbench.corpus.contracts import base_files
from nixbench.corpus.model import Task
from nixbench.exports.training import reward
from nixbench.grading.engine import Grader
from nixbench.support.errors import InputError, SetupError
from nixbench.support.parallel import in_parallel
from nixbench.support.trees import write_tree
from scripts.environment import CHECKOUT
from scripts.timing import BENCH, RELEASE, Row, in_turns, ratio_row, release, run

_JOBS = 2
_FLOOR = """{ path }: let lib = import path; in (lib.evalModules {
  modules = [ { options.a = lib.mkOption { type = lib.types.int; }; config.a = 1; } ];
}).config"""
# The least that says whether NixOS takes a module. Its system derivation would cost far more.
_NIXOS = """{ path, module }: map (it: it.assertion) (import "${path}/nixos/lib/eval-config.nix" {
  system = "x86_64-linux";
  modules = [ module { boot.loader.grub.enable = false; documentation.nixos.enable = false;
    fileSystems."/" = { device = "/dev/vda"; fsType = "ext4"; }; system.stateVersion = "25.05"; } ];
}).config.assertions"""

_Answer = tuple[Task, dict[str, bytes], bool]
"""With whether it should pass."""


def validation(scratch: Path) -> Iterator[Row]:
    grader, count = api.make_grader(), len(api.load_corpus().select(tier="core"))
    validate = [*BENCH, "validate", "--tier", "core", f"--jobs={_JOBS}", "--solution"]
    references, starters, floor = in_turns(
        7,
        lambda: run([*validate, "reference"]),
        lambda: run([*validate, "starter"]),
        lambda: _floor(grader, count),
    )
    work = f"`validate` on the {count} core references, against the floor"
    yield ratio_row(work, references, floor, 2)
    yield ratio_row("The same on the starters", starters, floor, 2.5)


def rewards(scratch: Path) -> Iterator[Row]:
    grader, (right, wrong, unparsable) = api.make_grader(), _answers()
    mixed = map(next, cycle([cycle(right), cycle(wrong), cycle(unparsable)]))
    _reward_all(grader, right)  # Each starter's score is measured once.
    megabytes = []

    def hundred() -> None:
        _reward_all(grader, list(islice(mixed, 100)))
        megabytes.append(psutil.Process().memory_info().rss / 1e6)

    ours, floor = in_turns(10, hundred, lambda: _floor(grader, 100), warm_up=0)
    work = "`reward` on each 100 of 1,000 mixed candidates, against the floor"
    yield ratio_row(work, ours, floor, 1)
    first, half, last = megabytes[0], megabytes[4], megabytes[9]
    measured = f"{first:.1f}, {half:.1f} and {last:.1f} MB after 100, 500 and 1,000"
    yield Row("The memory of that process", measured, "2% more after 500", last <= 1.02 * half)


def failures(scratch: Path) -> Iterator[Row]:
    grader, (right, wrong, unparsable) = api.make_grader(), _answers()
    # One of each task in each round, so that all three have the same evaluators.
    by_task = [cycle([it for it in wrong if it[0] is task]) for task, _, _ in right]
    passing, *failing = in_turns(
        7,
        lambda: _reward_all(grader, right),
        lambda: _reward_all(grader, list(map(next, by_task))),
        lambda: _reward_all(grader, unparsable),
    )
    for kind, taken in zip(("wrong", "unparsable"), failing, strict=True):
        work = f"Warm gradings of {len(right)} {kind} candidates, against right ones"
        yield ratio_row(work, taken, passing, 1.5)


def nixos(scratch: Path) -> Iterator[Row]:
    grader, task = api.make_grader(), api.load_corpus().task("module-stale-option-migration")
    if absence := grader.without_real_system(task):
        raise SetupError(absence)
    needing = [solution for solution in solutions_of(task) if solution.needs_real_system]
    right, wrong = (next(s for s in needing if s.passes == passes) for passes in (True, False))
    module = write_tree(right.files, scratch / "right") / "module.nix"
    bare = _bare(grader, _NIXOS, path=grader.trees_of(task)["nixpkgs"], module=module)
    *graded, alone = in_turns(
        3, *(partial(_reward_all, grader, [_answer(s)]) for s in (right, wrong)), lambda: run(bare)
    )
    for kind, taken in zip(("right", "wrong"), graded, strict=True):
        work = f"A {kind} candidate that needs the real NixOS, against a bare evaluation"
        yield ratio_row(work, taken, alone, 1.3)


def builds(scratch: Path) -> Iterator[Row]:
    chosen = [task.id for task in api.load_corpus().select(tier="hard") if task.builds]
    old = release()
    chosen = [name for name in chosen if (Path(old[1]).parent / "tasks" / name).is_dir()]
    options = [f"--jobs={_JOBS}", "--solution=reference", *(f"--task={name}" for name in chosen)]
    # The release did not run the commands of prompts.
    ours, theirs = in_turns(
        1,
        lambda: run([*BENCH, "validate", "--skip-commands", *options]),
        lambda: run([*old, "validate", *options]),
        warm_up=0,
    )
    work = f"The references of {len(chosen)} build tasks, against release {RELEASE}"
    yield ratio_row(work, ours, theirs, 0.5)


def editing(scratch: Path) -> Iterator[Row]:
    for name in ("corpus", "tasks", "contracts"):
        shutil.copytree(f"{CHECKOUT}/{name}", scratch / name, symlinks=True)
    validate = [*BENCH, "validate", f"--corpus-root={scratch}", f"--jobs={_JOBS}", "--tier=core"]
    task = api.load_corpus(scratch).task("fetcher-source-pin")

    def after_an_edit() -> None:
        task.evaluator.write_text(f"# An edit.\n{task.evaluator.read_text()}")
        run(validate)

    again, alone = in_turns(3, after_an_edit, lambda: run([*validate, f"--task={task.id}"]))
    work = "`validate` on the core tier again after one task was edited, against that task alone"
    yield ratio_row(work, again, alone, 3)


def _bare(grader: Grader, function: str, **arguments: Path) -> list[str]:
    argv = [str(grader.toolchain.nix.path.with_name("nix-instantiate")), "--eval", "--strict"]
    argv += ["--store", "dummy://", "--readonly-mode", "--expr", function]
    return argv + [word for name, it in arguments.items() for word in ("--argstr", name, str(it))]


def _floor(grader: Grader, count: int) -> None:
    """One bare Nix process for each candidate, which loads the lib and evaluates one module."""
    bare = _bare(grader, _FLOOR, path=grader.toolchain.lib.path)
    in_parallel(lambda _: run(bare), range(count), _JOBS)


def _answer(solution: Solution) -> _Answer:
    files = {name: entry.content for name, entry in solution.files.items()}
    return solution.task, files, solution.passes


def _answers() -> tuple[list[_Answer], list[_Answer], list[_Answer]]:
    """Of the core tier: the references, the rejected fixtures, and references that do not parse."""
    right, wrong, unparsable = [], [], []
    for number, task in enumerate(api.load_corpus().select(tier="core")):
        reference, *fixtures = solutions_of(task, ("reference", "contracts"))
        right.append(_answer(reference))
        whole = (s for s in fixtures if s.files.keys() >= base_files(task, "starter").keys())
        wrong += [_answer(s) for s in whole if not (s.passes or s.needs_real_system)]
        # In turn, a file that ends too soon and one with a word too many.
        slip = (b"(%s", b"%s\nin")[number % 2]
        files = {name: slip % text for name, text in right[-1][1].items() if name.endswith(".nix")}
        unparsable.append((task, files, False))
    # So that any stretch of them has many tasks.
    return right, [it for start in range(23) for it in wrong[start::23]], unparsable


def _reward_all(grader: Grader, answers: Sequence[_Answer]) -> None:
    def check(answer: _Answer) -> None:
        task, files, passes = answer
        verdict = reward(task, files, grader=grader).verdict
        if not (verdict and verdict.valid and verdict.passed == passes):
            raise InputError(f"{task.id}: a measured candidate got the wrong verdict: {verdict}")

    in_parallel(check, answers, _JOBS)


PARTS = (validation, rewards, failures, nixos, builds, editing)
