"""What to do when the machine lacks a program that only root can put in /usr/bin."""

import os

import pytest


def unless_available(problem):
    """Go on if `problem` is None. Otherwise skip, but in CI fail: it installs all that it needs."""
    if problem is not None:
        excused = "needs the pinned lib" in problem or not os.environ.get("CI")
        (pytest.skip if excused else pytest.fail)(problem)
