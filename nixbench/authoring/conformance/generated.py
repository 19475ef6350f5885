"""Seeded random calls of the lib's functions, drawn from grammar.toml."""

import random
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from nixbench.authoring.conformance.cases import Case, Suite
from nixbench.support.documents import read_toml

GRAMMAR = Path(__file__).with_name("grammar.toml")
HOLE = re.compile(r"<([a-z]\w*)>")
# These stand inside string literals; every other kind is an expression.
TEXT_KINDS = frozenset({"piece", "digit", "part", "fileName"})
MAX_DEPTH = 4
# One part of a call may be replaced: by a throw, which shows how lazy the function is, or by a
# value of any type, which shows whether its errors can be caught.
THROW = '(throw "forced")'
FAULTS = (*[None] * 6, *[THROW] * 3, "<any>")
# A random value could name any folder of this machine, which the call would then read.
FAULTS_BY_AREA = {"files": (None, None, THROW)}


def generated_suites(seed: int, cases: int) -> list[Suite]:
    """A suite of `cases` calls for each area. Its functions take turns, in a random order."""
    grammar = read_toml(GRAMMAR)
    suites = []
    for area, lines in grammar["suites"].items():
        chance = random.Random(f"{seed}/{area}")
        calls = lines.splitlines()
        chance.shuffle(calls)
        drawn = []
        for index in range(cases):
            fault = chance.choice(FAULTS_BY_AREA.get(area, FAULTS))
            source = _draw(calls[index % len(calls)], fault, grammar["kinds"], chance)
            drawn.append(Case(f"{area}-{index}", source))
        suites.append(Suite(area, tuple(drawn), grammar["prelude"]))
    return suites


def _draw(
    call: str, fault: str | None, kinds: Mapping[str, Sequence[str]], chance: random.Random
) -> str:
    spans: list[tuple[int, int]] = []

    def expand(form: str, depth: int, done: str) -> str:
        """`done`, followed by `form` with its holes filled. Notes where each expression lies."""
        literal, *rest = HOLE.split(form)
        done += literal
        for kind, literal in zip(rest[::2], rest[1::2], strict=True):
            filling = chance.choice(kinds[kind]) if depth < MAX_DEPTH else kinds[kind][0]
            if kind in TEXT_KINDS:
                done += filling
            else:
                start = len(done)
                done = expand(f"({filling})", depth + 1, done)
                spans.append((start, len(done)))
            done += literal
        return done

    source = expand(call, 0, "")
    if fault is None or not spans:
        return source
    start, end = chance.choice(spans)
    return expand(fault, 0, source[:start]) + source[end:]
