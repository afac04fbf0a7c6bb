"""Intervals and paired tests that resample both questions and seeds."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

RESAMPLES = 10_000
MIN_SEEDS = 3
POWER_FACTOR = 2.80  # z(0.975) + z(0.8): a two-sided 5% test with 80% power.


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% interval, and its 90% one as `inner`.

    `p` is two-sided, against zero; None with too few seeds.
    """

    mean: float
    low: float
    high: float
    p: float | None
    inner: tuple[float, float]
    error: float

    def text(self, sign: str = "+") -> str:
        return f"{self.mean:{sign}.2f} ({self.low:{sign}.2f} to {self.high:{sign}.2f})"

    @property
    def detectable(self) -> float:
        """The smallest true difference that such a comparison finds four times in five."""
        return POWER_FACTOR * self.error


def estimate(values: np.ndarray, baseline: np.ndarray | None = None) -> Estimate:
    """The mean of `values` [seeds, questions], less that of `baseline` on the same questions.

    Each bootstrap draw takes one set of questions for both, and seeds for each independently. A
    baseline of [questions] alone is a fixed system with no seeds, such as a team's submission.
    SciPy's bootstrap resamples along one axis only, hence this one.
    """
    sides = [values] if baseline is None else [values, -baseline]
    enough = all(side.ndim == 1 or len(side) >= MIN_SEEDS for side in sides)
    measured = ~np.isnan(np.vstack(sides)).any(axis=0)
    sides = [np.atleast_2d(side)[:, measured] for side in sides]
    questions = _counts(int(measured.sum()), 0)
    draws = np.zeros(RESAMPLES)
    for stream, side in enumerate(sides, start=1):
        by_seed = (questions @ side.T.astype("float32")).astype(float)
        draws += (by_seed * _counts(len(side), stream)).sum(axis=1) / side.size
    draws = draws.round(4)  # So that sums which cancel exactly count as zero.
    low, high, *inner = np.percentile(draws, [2.5, 97.5, 5, 95])
    beyond = min((draws <= 0).sum(), (draws >= 0).sum())
    p = min(2 * (beyond + 1) / (RESAMPLES + 1), 1.0) if enough else None
    return Estimate(sum(side.mean() for side in sides), low, high, p, tuple(inner), draws.std())


def simulated_coverage(seeds: int, seed_spread: float, questions: int, trials: int) -> float:
    """How often the 95% interval of a paired difference holds the truth, which is zero.

    A question favours one model by a normal amount (sd 8). Each run has a level of its own (sd
    `seed_spread`), and heavy-tailed noise on each question (Laplace, sd 10).
    """
    random, held = np.random.default_rng(0), 0
    for _ in range(trials):
        runs = random.laplace(0, 10 / np.sqrt(2), (2, seeds, questions))
        runs += random.normal(0, seed_spread, (2, seeds, 1))
        interval = estimate(runs[0] + random.normal(0, 8, questions), runs[1])
        held += interval.low <= 0 <= interval.high
    return held / trials


@lru_cache(maxsize=12)
def _counts(count: int, stream: int) -> np.ndarray:
    """[resamples, count]: how often each of `count` things is drawn."""
    random, counts = np.random.default_rng(stream), np.empty((RESAMPLES, count), "float32")
    for row in counts:
        row[:] = np.bincount(random.integers(count, size=count), minlength=count)
    return counts
