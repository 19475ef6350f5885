import itertools
import math

import numpy as np
import pytest
from pytest import approx

from nixbench.analysis.estimates import estimate, pass_at_k, resample


def test_students_interval_matches_a_worked_example():
    # Deviations of -0.2, -0.1, 0, 0.1 and 0.2: the variance is 0.1 / 4. Tables give t(4) = 2.776.
    found = estimate([0.3, 0.4, 0.5, 0.6, 0.7], ceiling=1)
    margin = 2.776445 * math.sqrt(0.025 / 5)
    assert (found.mean, found.n, found.min, found.max) == (0.5, 5, 0.3, 0.7)
    assert found.standard_deviation == approx(0.158114, abs=1e-6)
    assert (found.interval.low, found.interval.high) == approx((0.5 - margin, 0.5 + margin))
    assert found.interval.warnings == ()


def test_an_interval_is_cut_to_the_possible_range_and_says_so():
    # t(1) = 12.706, and the standard error is 0.05.
    interval = estimate([0.9, 1.0], ceiling=1).interval
    assert (interval.low, interval.high) == approx((0.95 - 0.63531, 1), abs=1e-5)
    assert any("Cut to the possible range" in warning for warning in interval.warnings)


@pytest.mark.parametrize("values", [[28 / 29] * 7, [0.1 + 0.2, 0.3, 0.3, 0.3, 0.3], [0] * 5])
def test_zero_width_warns_despite_float_noise(values):
    interval = estimate(values, ceiling=1).interval
    assert interval.low == interval.high
    assert interval.warnings[0].startswith("Zero width")


@pytest.mark.parametrize(("values", "mean"), [([], None), ([0.5], 0.5)])
def test_too_few_trials_give_no_interval(values, mean):
    found = estimate(values)
    assert (found.mean, found.standard_deviation, found.interval.low) == (mean, None, None)
    assert found.interval.warnings


def test_pass_at_k_equals_counting_every_choice_of_tries():
    passes, trials = [0, 1, 3, 5, 3], 5
    found = pass_at_k(passes, trials)
    assert [row.k for row in found] == [1, 2, 3, 4, 5]
    for row in found:
        draws = [
            draw
            for count in passes
            for draw in itertools.combinations([n < count for n in range(trials)], row.k)
        ]
        assert row.any_passes == approx(sum(map(any, draws)) / len(draws))
        assert row.all_pass == approx(sum(map(all, draws)) / len(draws))


def test_pass_at_k_of_many_trials_neither_overflows_nor_lists_every_k():
    found = pass_at_k([1, 3000], 3000)
    assert [row.k for row in found] == [*range(1, 11), 3000]
    assert (found[-1].any_passes, found[-1].all_pass) == (1, 0.5)


@pytest.mark.parametrize("varying", ["tasks", "trials"])
def test_resampling_draws_both_tasks_and_trials(varying):
    # Half of 100 pass, so a resample's mean is binomial: its quantiles are 0.40 and 0.60.
    matrix = np.tile(np.arange(100) % 2, (5, 1)).astype(float)
    matrix = matrix if varying == "tasks" else matrix.T
    arguments = matrix[None], np.ones((1, matrix.shape[1])), [range(matrix.shape[1])]
    [[interval]] = resample(*arguments)
    assert (interval.low, interval.high) == approx((0.40, 0.60), abs=0.011)
    assert resample(*arguments) == [[interval]]


def test_resampling_weighs_tasks_and_omits_small_groups():
    values = np.array([[[1.0, 0, 0, 0, 0]]] * 2)
    weights = np.array([[1.0] * 5, [6, 1, 1, 1, 1]])
    (plain, weighted), (small, _) = resample(values, weights, [range(5), range(4)])
    # The passing task is drawn at most twice with probability 0.942, and thrice with 0.993.
    assert (plain.high, weighted.high) == approx((3 / 5, 18 / 20))
    assert small.low is None
    assert "Fewer than 5 tasks" in small.warnings[0]
