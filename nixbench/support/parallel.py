"""Doing many things at once, and stopping them all cleanly."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from nixbench.support.errors import SetupError
from nixbench.support.text import counted

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def thread_pool(size: int) -> ThreadPoolExecutor:
    """With all its threads started, so that a lack of them is found before any work begins."""
    from concurrent.futures import ThreadPoolExecutor

    pool, all_started = ThreadPoolExecutor(size), threading.Event()
    try:
        for _ in range(size):
            pool.submit(all_started.wait)
    except RuntimeError:
        pool.shutdown(wait=False, cancel_futures=True)
        raise SetupError(
            f"{counted(size, 'thread')} cannot be started. "
            "Lower --jobs, or raise `ulimit -v` and `ulimit -u`."
        ) from None
    finally:
        all_started.set()
    return pool


def in_parallel(
    function: Callable[[_Item], _Result],
    items: Iterable[_Item],
    jobs: int,
    stop: threading.Event | None = None,
) -> list[_Result]:
    """The results in the order of `items`.

    On an interrupt or an error, `stop` is set for as long as running work takes to end.
    """
    items = list(items)
    pool = thread_pool(max(1, min(jobs, len(items))))
    try:
        return list(pool.map(function, items))
    except BaseException:
        if stop is not None and not stop.is_set():
            stop.set()
            pool.shutdown(cancel_futures=True)
            stop.clear()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
