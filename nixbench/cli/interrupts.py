"""Stopping a run in good order."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def signals_set(stop: threading.Event) -> Iterator[None]:
    """Turn an interrupt into `stop`, so that it cannot land in the middle of a checkpoint."""
    caught = []

    def handle(number: int, _: object) -> None:
        # A second signal may arrive while this holds the event's lock.
        caught.append(number)
        if len(caught) == 1:
            stop.set()

    endings = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
    before = {n: signal.signal(n, handle) for n in endings if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
