"""Small corpora that are quick to grade."""

METADATA = """\
id = "{id}"
name = "Answer {id}"
category = "{category}"
difficulty = "easy"

[[criteria]]
id = "answer"
points = 60
failure_class = "wrong-value"

[[criteria]]
id = "question"
points = 40
failure_class = "missing-attr"
"""

CHECK = """\
{ kit, candidate, ... }:
let
  result = import (candidate + "/answer.nix");
in
{
  answer = kit.equals "answer" 42 result.answer;
  question = kit.equals "question" "unknown" result.question;
}
"""

STARTER = '{ answer = 0; question = "unknown"; }\n'
SOLUTION = '{ answer = 42; question = "unknown"; }\n'
SOLVE = "sed -i 's/answer = 0/answer = 42/' answer.nix"


def write_files(root, files):
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def write_task(root, task_id, category="debugging", files=None):
    """A task whose starter earns 40 of 100 points, and which the shell command SOLVE solves."""
    write_files(
        root / "contracts" / task_id,
        {
            "sum/case.toml": 'outcome = "pass"\ndescription = "Computes it."\n',
            "sum/candidate/answer.nix": SOLUTION.replace("42", "40 + 2"),
            "empty/case.toml": 'outcome = "reject"\ndescription = "Has neither."\n'
            'failing = ["answer", "question"]\n',
            "empty/candidate/answer.nix": "{ }\n",
        },
    )
    return write_files(
        root / "tasks" / task_id,
        {
            "metadata.toml": METADATA.format(id=task_id, category=category),
            "prompt.md": "In answer.nix, make `answer` 42 and keep `question`.\n",
            "starter/answer.nix": STARTER,
            "reference/answer.nix": SOLUTION,
            "tests/check.nix": CHECK,
            **(files or {}),
        },
    )


def write_corpus(root, tasks=3, visibility="public"):
    """A corpus of the tasks task-1, task-2 and so on, for --corpus-root."""
    manifest = f'id = "small"\nversion = "1.0.0"\nvisibility = "{visibility}"\n'
    write_files(root, {"corpus/corpus.toml": manifest})
    for number in range(1, tasks + 1):
        write_task(root, f"task-{number}")
    return root
