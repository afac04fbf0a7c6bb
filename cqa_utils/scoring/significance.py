"""Intervals and paired tests that resample both questions and seeds."""

from dataclasses import dataclass

import numpy as np

RESAMPLES = 10_000
MIN_SEEDS = 3


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% interval. `p` is two-sided, against zero; None with too few seeds."""

    mean: float
    low: float
    high: float
    p: float | None


def estimate(values: np.ndarray, baseline: np.ndarray | None = None) -> Estimate:
    """The mean of `values` [seeds, questions], less that of `baseline` on the same questions.

    Each bootstrap draw takes one set of questions for both, and seeds for each independently.
    SciPy's bootstrap resamples along one axis only, hence this one.
    """
    random = np.random.default_rng(0)

    def shares(count: int) -> np.ndarray:
        return random.multinomial(count, np.full(count, 1 / count), RESAMPLES) / count

    sides = [values] if baseline is None else [values, -baseline]
    questions = shares(values.shape[1])
    draws = np.sum(
        [((questions @ side.T) * shares(len(side))).sum(axis=1) for side in sides], axis=0
    )
    low, high = np.percentile(draws, [2.5, 97.5])
    beyond = min((draws <= 0).sum(), (draws >= 0).sum())
    p = min(2 * (beyond + 1) / (RESAMPLES + 1), 1.0)
    enough = all(len(side) >= MIN_SEEDS for side in sides)
    return Estimate(sum(side.mean() for side in sides), low, high, p if enough else None)
