"""Features of an exam's options that ignore the question."""

import numpy as np

from cqa_utils.data.library import plain
from cqa_utils.features.extractor import Extractor, Matrix
from cqa_utils.ranker import Training
from cqa_utils.storage import digest
from cqa_utils.text.tokens import Pairs


class Constant(Extractor):
    """The same number for every answer."""

    def transform(self, pairs: Pairs) -> Matrix:
        return np.zeros((len(pairs), 1))


class AnswerLength(Extractor):
    """The answer's length in characters."""

    def transform(self, pairs: Pairs) -> Matrix:
        return pairs.table.answer.str.len().to_frame()


class AnswerFrequency(Extractor):
    """How often the same words were a right answer in training."""

    def fit(self, training: Training) -> Matrix:
        train = training.materials.dataset.train
        counts = train.answer[train.label == 1].map(_key).value_counts()
        self.state |= {"keys": counts.index.to_numpy(str), "counts": counts.to_numpy()}
        return super().fit(training)

    def transform(self, pairs: Pairs) -> Matrix:
        counts = dict(zip(self.state["keys"], self.state["counts"], strict=True))
        return np.array([[counts.get(_key(answer), 0)] for answer in pairs.table.answer])


def _key(answer: str) -> str:
    """A checksum, so that a saved ranker holds none of the training text."""
    return digest(plain(answer))
