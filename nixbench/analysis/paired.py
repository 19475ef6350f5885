"""The sign-flip test on per-task differences, the interval that agrees with it, and its power."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import bdtr, ndtri

from nixbench.analysis.estimates import CONFIDENCE, DIGITS, Floats, Interval, t_margin, tidy

ALPHA = 0.05
POWER = 0.8
MIN_DIFFERING_TASKS = math.ceil(math.log2(2 / ALPHA))
"""With fewer, even a clean sweep is too likely to be luck."""

_MAX_ENUMERATED = 1 << 16
_RANDOM_FLIPS = 20_000
_TIE = 1e-9
_POWER_STEPS = 1000


@dataclass(frozen=True)
class PairedTest:
    difference: float
    interval: Interval
    p_value: float
    exact: bool
    """Whether all sign patterns were counted, rather than a seeded sample of them."""
    distinguishable: bool


def sign_flip_test(per_task: Sequence[float] | Floats) -> PairedTest:
    """Test whether differences between -1 and 1 are centred on zero, two-sided.

    Flipping the signs of a subset of `differences - shift` leaves their sum at least as large
    exactly when that subset's mean is at most `shift`. So one distribution of subset means gives
    the p-value and every shift that the test would not reject, and the two cannot disagree.
    """
    differences = np.round(np.asarray(per_task, dtype=float), DIGITS)
    # Working on the side that leads makes the sampled flips the same for A-B as for B-A.
    sign = -1 if differences.sum() < 0 else 1
    leading = sign * differences
    means, weights, unflipped, exact = _subset_means(leading)

    p_value = min(1.0, 2 * (unflipped + float(weights[means <= 0].sum())))
    order = np.argsort(means)
    low = _first_not_rejected(means[order], weights[order], unflipped, default=-1.0)
    high = _first_not_rejected(means[order][::-1], weights[order][::-1], unflipped, default=1.0)
    distinguishable = low > 0
    p_value = p_value if distinguishable else max(p_value, ALPHA)  # Rounding, at exactly ALPHA.

    # Ties pin the inverted test to zero: one win and no loss would seem to rule out a deficit.
    mean = float(leading.mean())
    if len(leading) > 1:
        margin = t_margin(leading)
        high = min(max(high, mean + margin), 1.0)
        if mean - margin > _TIE or not distinguishable:
            low = max(min(low, mean - margin), -1.0)
    low, high = sorted((tidy(sign * low), tidy(sign * high)))
    warnings = (
        ("Zero width: every task gave the same difference. Other tasks might not.",)
        if low == high
        else ()
    )
    interval = Interval(low, high, "inverted-sign-flip", "task", warnings)
    return PairedTest(tidy(sign * mean), interval, p_value, exact, distinguishable)


def smallest_detectable_difference(
    per_task: Sequence[float] | Floats, repeats: int
) -> float | None:
    """The least true difference that the test finds four times in five, or None if it finds none.

    The better agent is modelled as winning each of a task's `repeats` outright with a probability
    equal to that difference. On the rest, the two disagree as much as `per_task` does.
    """
    differences = np.asarray(per_task, dtype=float)
    tasks = len(differences)
    if tasks < MIN_DIFFERING_TASKS:
        return None
    sizes, counts = np.unique(np.abs(differences - differences.mean()).round(3), return_counts=True)
    noise, noise_weights = np.concatenate([sizes, -sizes]), np.tile(counts, 2) / (2 * tasks)
    won = np.arange(repeats + 1)[:, None] / repeats
    outcomes = won + (1 - won) * noise
    critical = ndtri((1 + CONFIDENCE) / 2)

    def is_detected(step: int) -> bool:
        # The test rejects about when sum - one lattice step > critical * sqrt(sum of squares).
        # The delta method gives that margin's mean and spread.
        weights = _binomial(repeats, step / _POWER_STEPS)[:, None] * noise_weights
        root = math.sqrt(tasks * (weights * outcomes**2).sum())
        margin = tasks * (weights * outcomes).sum() - 1 / repeats - critical * root
        influence = outcomes - critical * outcomes**2 / (2 * root)
        variance = tasks * (weights * (influence - (weights * influence).sum()) ** 2).sum()
        return bool(margin >= ndtri(POWER) * math.sqrt(variance))

    return (1 + bisect_left(range(1, _POWER_STEPS), True, key=is_detected)) / _POWER_STEPS


def _subset_means(differences: Floats) -> tuple[Floats, Floats, float, bool]:
    """The means of non-empty subsets, their weights, the empty one's weight, and exactness."""
    values, counts = np.unique(differences, return_counts=True)
    tallies = list(zip(values.tolist(), counts.tolist(), strict=True))
    exact = math.prod(count + 1 for _, count in tallies) <= _MAX_ENUMERATED
    if exact:
        # Equal differences are interchangeable, so only how many of each are flipped matters.
        sums, sizes, weights = np.zeros(1), np.zeros(1), np.ones(1)
        for value, count in tallies:
            flipped = np.arange(count + 1)
            sums = np.add.outer(sums, flipped * value).ravel()
            sizes = np.add.outer(sizes, flipped).ravel()
            weights = np.outer(weights, _binomial(count, 0.5)).ravel()
    else:
        random = np.random.default_rng(0)
        sums, sizes = np.zeros(_RANDOM_FLIPS), np.zeros(_RANDOM_FLIPS)
        weights = np.full(_RANDOM_FLIPS, 1 / _RANDOM_FLIPS)
        for value, count in tallies:
            flipped = random.binomial(count, 0.5, _RANDOM_FLIPS)
            flipped[0] = 0  # The observed signs always count, so that p is never zero.
            sums += flipped * value
            sizes += flipped
    some = sizes > 0
    means = sums[some] / sizes[some]
    means[np.abs(means) < _TIE] = 0
    return means, weights[some], float(weights[~some].sum()), exact


def _first_not_rejected(means: Floats, weights: Floats, unflipped: float, default: float) -> float:
    # A tail of exactly ALPHA / 2 is kept, whichever way its sum was rounded.
    needed = ALPHA / 2 - _TIE - unflipped
    return default if needed <= 0 else float(means[np.searchsorted(np.cumsum(weights), needed)])


def _binomial(tries: int, chance: float) -> Floats:
    if chance == 0.5:  # Exact in the far tails, where p-values come from.
        ways, patterns, weights = 1, 1 << tries, []
        for successes in range(tries + 1):
            weights.append(ways / patterns)
            ways = ways * (tries - successes) // (successes + 1)
        return np.array(weights)
    return np.diff(bdtr(np.arange(tries + 1), tries, chance), prepend=0.0)
