"""Intervals and paired tests that resample both questions and seeds."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

RESAMPLES = 10_000
ENDS = 2.5, 97.5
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
    draws = _draws(sides)
    low, high, *inner = np.percentile(draws, [*ENDS, 5, 95])
    beyond = min((draws <= 0).sum(), (draws >= 0).sum())
    p = min(2 * (beyond + 1) / (RESAMPLES + 1), 1.0) if enough else None
    return Estimate(sum(side.mean() for side in sides), low, high, p, tuple(inner), draws.std())


def simulated_coverage(seeds: int, seed_spread: float, questions: int, trials: int) -> float:
    """How often the 95% interval of a paired difference holds the truth, which is zero.

    A question favours one model by a normal amount (sd 8). Each run has a level of its own (sd
    `seed_spread`), and heavy-tailed noise on each question (Laplace, sd 10).
    """
    random, ours, theirs = np.random.default_rng(0), [], []
    for _ in range(trials):
        runs = random.laplace(0, 10 / np.sqrt(2), (2, seeds, questions))
        runs += random.normal(0, seed_spread, (2, seeds, 1))
        ours.append(runs[0] + random.normal(0, 8, questions))
        theirs.append(runs[1])
    low, high = np.percentile(_draws([np.array(ours), -np.array(theirs)]), ENDS, axis=-1)
    return float(np.mean((low <= 0) & (high >= 0)))


def _draws(sides: list[np.ndarray]) -> np.ndarray:
    """[..., resamples]: the sum of the sides' resampled means; each is [..., seeds, questions]."""
    count = sides[0].shape[-1]
    draws = np.zeros((*sides[0].shape[:-2], RESAMPLES))
    for stream, side in enumerate(sides, start=1):
        seeds = side.shape[-2]
        sums = side.reshape(-1, count).astype("float32") @ _counts(count, 0).T
        by_seed, drawn = sums.reshape(*side.shape[:-1], RESAMPLES), _counts(seeds, stream)
        draws += np.einsum("...sr,rs->...r", by_seed, drawn, dtype=float) / (seeds * count)
    return draws.round(4)  # So that sums which cancel exactly count as zero.


@lru_cache(maxsize=24)
def _counts(count: int, stream: int) -> np.ndarray:
    """[resamples, count]: how often each of `count` things is drawn."""
    random, counts = np.random.default_rng(stream), np.empty((RESAMPLES, count), "float32")
    for block in np.split(counts, 100):
        drawn = random.integers(count, size=block.shape) + count * np.arange(len(block))[:, None]
        block[:] = np.bincount(drawn.ravel(), minlength=block.size).reshape(block.shape)
    return counts
