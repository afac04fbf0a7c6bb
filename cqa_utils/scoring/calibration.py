"""From any model's raw scores to probabilities, and so to true-or-false decisions."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit


@dataclass(frozen=True)
class Calibration:
    slope: float = 1.0
    intercept: float = 0.0

    @classmethod
    def fit(cls, scores: np.ndarray, labels: np.ndarray) -> "Calibration":
        """Platt scaling: logistic regression on the score. It never turns a ranking round."""
        from scipy.optimize import minimize

        centre, spread = scores.mean(), scores.std() or 1.0
        standard, signs = (scores - centre) / spread, 2.0 * labels - 1

        def cost(line: np.ndarray) -> float:
            # The penalty keeps the line finite when dev is perfectly separated.
            return float(
                np.logaddexp(0, -signs * (line[0] * standard + line[1])).sum() + line @ line / 200
            )

        slope, intercept = minimize(cost, [1.0, 0.0], bounds=[(1e-3, None), (None, None)]).x
        return cls(float(slope / spread), float(intercept - slope * centre / spread))

    def log_odds(self, scores: np.ndarray) -> np.ndarray:
        return self.slope * scores + self.intercept

    def probability(self, scores: np.ndarray) -> np.ndarray:
        return np.asarray(expit(self.log_odds(scores)))

    def decide(self, scores: np.ndarray) -> np.ndarray:
        return self.probability(scores) > 0.5
