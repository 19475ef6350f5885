"""NixBench's own Nix store, for machines that have none."""

import os
from pathlib import Path
from urllib.parse import quote

from nixbench.support.errors import SetupError
from nixbench.toolchain.cache import cache_path
from nixbench.toolchain.model import Bubblewrap

NIX_STORE = Path("/nix/store")
# Under `nix run`, root cannot drop its groups. Nix still tries, as it does for any other user.
IN_USER_NAMESPACE = "require-drop-supplementary-groups = false"


def private_store_root() -> Path:
    named = os.environ.get("NIXBENCH_STORE")
    return Path(named).resolve() if named else cache_path("store")


def private_store() -> Path:
    """Its root, made if need be so that only the user can enter it."""
    root = private_store_root()
    try:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)
        real_path(root, NIX_STORE).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"{root}: cannot hold a Nix store ({error.strerror}). "
            "Set NIXBENCH_STORE to a folder that you can write to."
        ) from error
    return root


def store_uri(root: Path) -> str:
    return f"local?root={quote(os.fsencode(root))}"


def real_path(root: Path, store_path: Path | str) -> Path:
    return root / Path(store_path).relative_to("/")


def store_mount(source: Path, store_path: Path | str) -> list[str]:
    """For bubblewrap, which would follow a link on the host, out of the private store."""
    if source.is_symlink():
        return ["--symlink", str(source.readlink()), str(store_path)]
    return ["--ro-bind", str(source), str(store_path)]


def host_has_store() -> bool:
    return any(NIX_STORE.glob("*-*"))


def with_store(root: Path, bubblewrap: Bubblewrap) -> list[str]:
    """What to put before a command, for it to see the store at `root` as /nix/store.

    Where there is no /nix/store, `nix run` makes one with chroot, after which the kernel refuses
    the user namespaces that grading and isolation need.
    """
    if host_has_store() or not bubblewrap.usable:
        return []
    arguments = [str(bubblewrap.path), "--die-with-parent"]
    for entry in Path("/").iterdir():
        if entry.is_symlink():
            arguments += ("--symlink", os.readlink(entry), str(entry))
        elif entry != NIX_STORE.parent:
            arguments += ("--dev-bind-try", str(entry), str(entry))
    return [*arguments, "--bind", str(real_path(root, NIX_STORE)), str(NIX_STORE), "--"]
