"""A ranker that learns nothing, and looks each answer up."""

from pathlib import Path
from typing import Any, Self

import numpy as np

from cqa_utils.ranker import History, Ranker, Training
from cqa_utils.retrieval.index import Index
from cqa_utils.text.tokens import Pairs
from cqa_utils.text.vectors import WordVectors


class LookupRanker(Ranker):
    """The BM25 score of the best passage that shares a word with both question and answer."""

    kind = "lookup"
    index: Index

    @property
    def environment(self) -> dict[str, Any]:
        return {"backend": "bm25s", "precision": "float32"}

    def fit(self, training: Training) -> History:
        self.index = Index.of(training.materials.library)
        return []

    def score(self, pairs: Pairs) -> np.ndarray:
        hits = self.index.search(list(pairs.table.question), list(pairs.table.answer), 1)
        return np.array([sum(each.values(), 0.0) for each in hits])

    def write(self, folder: Path) -> dict[str, Any]:
        self.index.save(folder / "index")
        return {}

    @classmethod
    def read(cls, folder: Path, config: dict[str, Any], vectors: WordVectors | None) -> Self:
        ranker = cls()
        ranker.index = Index.load(folder / "index")
        return ranker
