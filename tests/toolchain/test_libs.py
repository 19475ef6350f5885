import os
import shutil
import time

import pytest

from nixbench.support.errors import InputError, SetupError
from nixbench.support.layout import data_root
from nixbench.toolchain.libs import find_lib
from nixbench.toolchain.memo import remembered
from tests.helpers.commands import nixbench, nixbench_json
from tests.helpers.corpora import write_files

needs_an_absent_lib = pytest.mark.skipif(
    (data_root() / "vendor/nixpkgs-lib/lib").exists(), reason="the checkout holds the pinned lib"
)


@pytest.fixture(autouse=True)
def _upstream_on_loopback(cache, server, monkeypatch):
    monkeypatch.setenv("NIXBENCH_LIB_URL", f"{server.url}/lib.tar")


@needs_an_absent_lib
def test_only_auto_downloads_and_only_once(server):
    with pytest.raises(SetupError, match="nixbench lib sync"):
        find_lib("pinned")
    assert find_lib("offline").kind == "offline"
    assert server.requests == []
    said = []
    assert [find_lib("auto", said.append).kind for _ in range(2)] == ["offline"] * 2
    assert len(said) == len(server.requests) == 1
    assert "offline lib" in said[0]
    assert "cannot be downloaded" in nixbench("lib", "sync", expect=2).stderr
    assert len(server.requests) == 2


@needs_an_absent_lib
def test_auto_fetches_the_lib_and_sync_mends_it(pinned_lib, server):
    shutil.make_archive(server.root / "lib", "tar", pinned_lib.path)
    lib = find_lib("auto")
    assert lib.kind == "pinned"
    assert nixbench_json("lib", "verify")["matches"]
    write_files(lib.path, {"extra.nix": ""})
    assert not nixbench_json("lib", "verify", expect=1)["matches"]
    with pytest.raises(SetupError, match="lib sync` to restore"):
        find_lib("auto")
    nixbench("lib", "sync")
    assert find_lib("pinned") == lib


def test_a_named_lib_needs_no_writable_home(pinned_lib, monkeypatch):
    monkeypatch.delenv("XDG_CACHE_HOME")
    monkeypatch.setenv("HOME", os.devnull)
    monkeypatch.setenv("NIXBENCH_LIB_PATH", str(pinned_lib.path))
    assert find_lib("pinned") == pinned_lib


@pytest.mark.parametrize("choice", ["auto", "pinned"])
def test_a_named_lib_is_checked_too(monkeypatch, choice):
    monkeypatch.setenv("NIXBENCH_LIB_PATH", str(find_lib("offline").path))
    with pytest.raises(SetupError, match="is not the pinned lib"):
        find_lib(choice)


def test_a_misspelt_choice():
    with pytest.raises(InputError, match="Did you mean 'offline'"):
        find_lib("ofline")


def test_a_check_is_repeated_only_after_a_change(tmp_path):
    folder = write_files(tmp_path / "lib", {"deep/file": "one"})
    file = folder / "deep/file"
    seen = []

    def examine(path):
        seen.append(file.read_text())
        return seen[-1]

    time.sleep(2.1)  # Nothing is remembered of files that changed a moment ago.
    assert [remembered(folder, examine) for _ in range(2)] == ["one", "one"]
    before = file.stat()
    file.write_text("two")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    time.sleep(2.1)
    assert remembered(folder, examine) == "two"
    assert seen == ["one", "two"]
