"""Grading a candidate against an evaluator written on the spot."""

from nixbench.corpus.loading import load_corpus
from tests.helpers.corpora import write_files


def make_task(root, checks, files=None, metadata="", evaluator="tests/check.nix"):
    """A task with an empty starter. `checks` maps each criterion to its Nix expression."""
    rubric = "".join(
        f'[[criteria]]\nid = "{name}"\npoints = 1\nfailure_class = "wrong-value"\n'
        for name in checks
    )
    body = "".join(f"  {name} = {check};\n" for name, check in checks.items())
    write_files(
        root / "tasks" / "t",
        {
            "metadata.toml": 'id = "t"\nname = "T"\ncategory = "debugging"\ndifficulty = "easy"\n'
            f'max_score = {len(checks) or 100}\nevaluator = "{evaluator}"\n{metadata}\n{rubric}',
            "prompt.md": "Do it.\n",
            "starter/README": "",
            "tests/check.nix": "{ lib, kit, candidate }:\n"
            f"let it = import candidate; in {{\n{body}}}\n",
            **(files or {}),
        },
    )
    return load_corpus(root).task("t")


def judge(grader, root, checks, candidate="{ }", **task_options):
    """The verdict on `candidate`: its files, or the text of default.nix, which `it` imports."""
    files = {"default.nix": candidate} if isinstance(candidate, str) else candidate
    task = make_task(root, checks, **task_options)
    return grader.grade(task, write_files(root / "candidate", files))


def failing(verdict):
    assert verdict.valid, verdict.notes
    return {name for name, met in verdict.criteria.items() if not met}
