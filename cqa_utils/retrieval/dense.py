"""Search by meaning: the cosine of sentence vectors from a pretrained, frozen backbone."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from cqa_utils.data.library import Library
from cqa_utils.neural.inputs import model_of
from cqa_utils.retrieval.index import Hits
from cqa_utils.storage import cached
from cqa_utils.text.vectors import unit_length
from cqa_utils.transformer.backbone import Backbone
from cqa_utils.transformer.fitting import KerasStage
from cqa_utils.transformer.layers import Adapted, piece_inputs
from cqa_utils.transformer.pieces import PieceBatches, Texts

REVISION = 1
PIECES = 64
QUERIES = 256  # At once; their cosines with 200,000 passages take 200 MB.


class DenseIndex:
    vectors: np.ndarray

    def __init__(self, embedder: str) -> None:
        self.backbone = Backbone.load(embedder)
        self._stage = KerasStage(
            model_of(vector=Adapted(embedder, 0, pooling="mean")(*piece_inputs()))
        )

    @classmethod
    def of(cls, library: Library, embedder: str) -> "DenseIndex":
        def build(folder: Path) -> None:
            index = cls(embedder)
            index.vectors = index.embed(library.texts)
            index.save(folder)

        key = (REVISION, library.checksum, Backbone.load(embedder).checksum)
        return cls.load(cached("dense", key, build), embedder)

    def save(self, folder: Path) -> None:
        np.save(folder / "vectors.npy", self.vectors.astype("float16"))

    @classmethod
    def load(cls, folder: Path, embedder: str) -> "DenseIndex":
        index = cls(embedder)
        index.vectors = np.load(folder / "vectors.npy").astype("float32")
        return index

    def embed(self, texts: list[str]) -> np.ndarray:
        single = Texts(texts, [""] * len(texts), np.arange(len(texts)))
        batches = PieceBatches(single, self.backbone, PIECES, PIECES, self._stage.padded)
        return unit_length(self._stage.run(batches)["vector"])

    def search(self, texts: list[str], count: int) -> Iterator[Hits]:
        queries, count = self.embed(texts), min(count, len(self.vectors))
        for start in range(0, len(texts), QUERIES):
            for cosines in queries[start : start + QUERIES] @ self.vectors.T:
                # Sorting only what reaches a sample's cut-off is several times as fast.
                sample = cosines[:: max(len(cosines) // (100 * count), 1)]
                near = np.flatnonzero(cosines >= np.partition(sample, -count)[-count])
                best = near[np.argsort(-cosines[near], kind="stable")[:count]]
                yield dict(zip(best.tolist(), cosines[best].tolist(), strict=True))
