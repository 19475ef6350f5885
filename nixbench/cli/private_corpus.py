"""`init-private-corpus`."""

from pathlib import Path

import click

from nixbench.cli.options import json_option
from nixbench.cli.output import print_result


@click.command("init-private-corpus")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--id", "corpus_id", default="held-out", show_default=True, help="Its public name.")
@json_option
def init_private_corpus(folder: Path, corpus_id: str, as_json: bool) -> None:
    """Start a held-out corpus in DIR, which must be outside the NixBench repository."""
    from nixbench.publishing import private_corpus

    root = private_corpus.init_private_corpus(folder, corpus_id)
    print_result(
        as_json,
        {"corpus_root": str(root), "id": corpus_id},
        f"Made {root}. Give it to any command as --corpus-root.\n"
        f"Its task '{private_corpus.EXAMPLE_TASK}' is public: replace it with your own.",
    )
