"""The evidence for an answer: the passages that BM25 finds, that a dense search finds, or both."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from cqa_utils.retrieval.index import Hits, Index
from cqa_utils.storage import cached, digest, read_json, write_json
from cqa_utils.study.materials import Materials

REVISION = 1
DEPTH = 20  # How many passages each search puts forward.
FUSION = 10  # Reciprocal rank fusion's constant.
SCALES = (0.5, 25.0)  # They make BM25 and cosine differ by about 1 between a question's options.
MATCHES = 4


@dataclass(frozen=True)
class Evidence:
    """Each pair's claim, its `passages`, and `matches`: each search's best score and mean of 5."""

    claims: list[str]
    passages: list[list[str]]
    matches: np.ndarray


def as_claims(questions: list[str], answers: list[str]) -> list[str]:
    return [f"{question} {answer}" for question, answer in zip(questions, answers, strict=True)]


class Retriever:
    index: Index

    def __init__(self, search: str, passages: int, embedder: str) -> None:
        self.search, self.passages, self.embedder = search, passages, embedder
        self.dense: Any = None
        self._study_pairs: set[str] = set()

    def prepare(self, materials: Materials) -> None:
        self.index = Index.of(materials.library)
        if self.search in {"dense", "hybrid"}:
            from cqa_utils.retrieval.dense import DenseIndex

            self.dense = DenseIndex.of(materials.library, self.embedder)
        self._study_pairs = {
            digest(list(each.answer)) for each in materials.dataset.splits.values()
        }

    def find(self, questions: list[str], answers: list[str]) -> Evidence:
        """No passage is made from a pair's own question, or quotes it."""
        searches = {"bm25": self._lexical, "dense": self._semantic}
        matches = np.zeros((len(answers), MATCHES), "float32")
        votes: list[dict[int, float]] = [defaultdict(float) for _ in answers]
        for at, (name, search) in enumerate(searches.items()):
            if self.search not in {name, "hybrid"}:
                continue
            for row, hits in enumerate(self._remembered(name, search, questions, answers)):
                best = [*hits.values(), 0, 0, 0, 0, 0][:5]
                matches[row, 2 * at : 2 * at + 2] = SCALES[at] * np.array([best[0], np.mean(best)])
                for rank, passage in enumerate(hits):
                    votes[row][passage] += 1 / (FUSION + rank)
        ranked = (sorted(each, key=lambda at: -each[at])[: self.passages] for each in votes)
        passages = [[self.index.library.texts[at] for at in each] for each in ranked]
        return Evidence(as_claims(questions, answers), passages, matches)

    def write(self, folder: Path) -> dict[str, Any]:
        self.index.save(folder)
        if self.dense:
            self.dense.save(folder)
        return {"search": self.search, "passages": self.passages, "embedder": self.embedder}

    @classmethod
    def read(cls, folder: Path, config: dict[str, Any]) -> "Retriever":
        retriever = cls(**config)
        retriever.index = Index.load(folder)
        if retriever.search in {"dense", "hybrid"}:
            from cqa_utils.retrieval.dense import DenseIndex

            retriever.dense = DenseIndex.load(folder, retriever.embedder)
        return retriever

    def _lexical(self, questions: list[str], answers: list[str]) -> list[Hits]:
        return self.index.search(questions, answers, DEPTH)

    def _semantic(self, questions: list[str], answers: list[str]) -> list[Hits]:
        found = self.dense.search(as_claims(questions, answers), 2 * DEPTH)
        return [
            {at: hits[at] for at in islice(self.index.allowed(question, hits), DEPTH)}
            for question, hits in zip(questions, found, strict=True)
        ]

    def _remembered(
        self, name: str, search: Any, questions: list[str], answers: list[str]
    ) -> list[Hits]:
        """Searches for the study's own splits are cached; what a user ranks later is not."""
        if digest(answers) not in self._study_pairs:
            return list(search(questions, answers))

        def store(folder: Path) -> None:
            hits = [list(each.items()) for each in search(questions, answers)]
            write_json(folder / "hits.json", hits)

        by = self.dense.backbone.checksum if name == "dense" else name
        key = (REVISION, by, self.index.library.checksum, questions, answers)
        return [dict(each) for each in read_json(cached("hits", key, store) / "hits.json")]
