"""Doing many things at once, and stopping them all cleanly."""

import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def in_parallel(
    function: Callable[[_Item], _Result],
    items: Iterable[_Item],
    jobs: int,
    stop: threading.Event | None = None,
) -> list[_Result]:
    """The results in the order of `items`.

    On an interrupt or an error, `stop` is set for as long as running work takes to end.
    """
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(max_workers=jobs)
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
