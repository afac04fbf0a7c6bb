"""SemEval Task 3's seven metrics, in percent, computed as its official scorer does."""

from dataclasses import dataclass
from typing import Any

import numpy as np

DEPTH = 10


@dataclass(frozen=True)
class Ranking:
    """`hits[q, k]` says whether question q's answer at rank k + 1 is Good, down to rank 10."""

    question_ids: np.ndarray
    hits: np.ndarray
    good: np.ndarray

    @classmethod
    def of(cls, question_ids: Any, labels: Any, scores: Any) -> "Ranking":
        """Sort each question's answers by falling score. Ties keep their order."""
        ids, question = np.unique(np.asarray(question_ids, dtype=str), return_inverse=True)
        order = np.lexsort([-np.asarray(scores, dtype=float), question])
        question, good = question[order], np.asarray(labels, dtype=bool)[order]
        rank = np.arange(len(order)) - np.searchsorted(question, question)
        hits, top = np.zeros((len(ids), DEPTH), bool), rank < DEPTH
        hits[question[top], rank[top]] = good[top]
        return cls(ids, hits, np.bincount(question, good))

    @property
    def average_precision(self) -> np.ndarray:
        """Mean precision at the Good answers in the top 10; 0 for a question with none."""
        precision = self.hits.cumsum(axis=1) / np.arange(1, DEPTH + 1)
        return 100 * _ratio((precision * self.hits).sum(axis=1), self.hits.sum(axis=1))

    @property
    def reciprocal_rank(self) -> np.ndarray:
        """1 / rank of the first Good answer in the top 10; 0 for a question with none."""
        return 100 * _ratio(self.hits.any(axis=1), self.hits.argmax(axis=1) + 1)

    @property
    def average_recall(self) -> float:
        """Mean over k = 1..10 of (Good answers in all top k) / (sum of min(k, Good))."""
        possible = np.minimum(np.arange(1, DEPTH + 1), self.good[:, None]).sum(axis=0)
        return float(100 * _ratio(self.hits.cumsum(axis=1).sum(axis=0), possible).mean())


def official_metrics(
    question_ids: Any, labels: Any, scores: Any, decisions: Any
) -> dict[str, float]:
    """The ranking metrics read `scores`; the others pool the true-or-false `decisions`."""
    ranking = Ranking.of(question_ids, labels, scores)
    good, chosen = np.asarray(labels, dtype=bool), np.asarray(decisions, dtype=bool)
    right = 100 * (good & chosen).sum()
    return {
        "map": float(ranking.average_precision.mean()),
        "avg_rec": ranking.average_recall,
        "mrr": float(ranking.reciprocal_rank.mean()),
        "precision": float(_ratio(right, chosen.sum())),
        "recall": float(_ratio(right, good.sum())),
        "f1": float(_ratio(2 * right, good.sum() + chosen.sum())),
        "accuracy": float(100 * (good == chosen).mean()),
    }


def choice_credit(question_ids: Any, labels: Any, scores: Any) -> tuple[np.ndarray, np.ndarray]:
    """Li's equation 10, by sorted question id: 100 if the top option is right, 100 / k in a tie."""
    ids, question = np.unique(np.asarray(question_ids, dtype=str), return_inverse=True)
    highest = np.full(len(ids), -np.inf)
    np.maximum.at(highest, question, scores)
    top = np.asarray(scores) == highest[question]
    right = np.bincount(question, top & np.asarray(labels, dtype=bool))
    return ids, 100 * _ratio(right, np.bincount(question, top))


def _ratio(part: Any, whole: Any) -> np.ndarray:
    """A share of a count; 0 where the count is."""
    return np.asarray(part / np.maximum(whole, 1))
