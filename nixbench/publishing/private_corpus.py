"""Starting a held-out corpus."""

from pathlib import Path

from nixbench.authoring.scaffold import scaffold_task
from nixbench.corpus.lifecycle import load_lifecycle
from nixbench.corpus.loading import MANIFEST_FILE, VOCABULARY_FILE
from nixbench.corpus.metadata import IDENTIFIER
from nixbench.support.errors import InputError
from nixbench.support.files import write_atomically
from nixbench.support.layout import data_root
from nixbench.support.scratch import scratch_dir

EXAMPLE_TASK = "example"


def init_private_corpus(root: Path, corpus_id: str) -> Path:
    """Make the folder whole or not at all, readable by its owner alone, with one draft task."""
    root = root.resolve()
    if not IDENTIFIER.fullmatch(corpus_id):
        raise InputError(f"--id is '{corpus_id}'. Use only letters, digits, '-' and '_'.")
    for folder in (root, *root.parents):
        if folder == data_root() or (folder / "nixbench/corpus/lifecycle.py").exists():
            raise InputError(
                f"{root}: is inside NixBench's own tree, {folder}, from where it could be "
                "committed or published. Choose a folder outside it."
            )
    if root.exists() and (not root.is_dir() or any(root.iterdir())):
        raise InputError(f"{root}: is not an empty folder. Choose a new one.")

    root.parent.mkdir(parents=True, exist_ok=True)
    with scratch_dir(root.parent) as draft:
        manifest = f'id = "{corpus_id}"\nversion = "1.0.0"\nvisibility = "private"\n'
        write_atomically(draft / MANIFEST_FILE, manifest)
        write_atomically(draft / VOCABULARY_FILE, (data_root() / VOCABULARY_FILE).read_bytes())
        write_atomically(draft / ".gitignore", "/results/\n")
        load_lifecycle(draft).save()
        scaffold_task(EXAMPLE_TASK, draft)
        draft.rename(root)
    return root
