"""What every feature extractor is, and the bags of words that several of them use."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from cqa_utils.ranker import Training
from cqa_utils.text.tokens import Pairs, Tokens, is_stop_word
from cqa_utils.text.vectors import WordVectors

Matrix = Any  # [pairs, features]: an array, a table, or a sparse array.
BUCKETS = 2**18


class Extractor(ABC):
    """Turns pairs into a block of features. Whatever it learns is arrays in `state`."""

    known: ClassVar[dict[str, type["Extractor"]]] = {}
    needs_vectors: ClassVar[bool] = False
    vectors: WordVectors

    def __init_subclass__(cls) -> None:
        cls.known[cls.__name__] = cls

    def __init__(self) -> None:
        self.state: dict[str, np.ndarray] = {}

    def fit(self, training: Training) -> Matrix:
        """Learn from the training pairs, and return their features."""
        return self.transform(training.materials.train)

    @abstractmethod
    def transform(self, pairs: Pairs) -> Matrix: ...


def each_pair(pairs: Pairs) -> Iterator[tuple[Tokens, Tokens]]:
    questions = pairs.questions
    return zip((questions[at] for at in pairs.thread), pairs.answers, strict=True)


@cache
def stem(word: str) -> str:
    return str(_stemmer().stem(word))


def content_stems(text: Tokens) -> Tokens:
    return [stem(word) for word in text if not is_stop_word(word)]


def bags(texts: Sequence[Tokens]) -> sparse.csr_array:
    """Counts of content stems, hashed into columns so that no vocabulary is needed."""
    from sklearn.feature_extraction.text import HashingVectorizer

    hasher = HashingVectorizer(
        analyzer=content_stems, n_features=BUCKETS, alternate_sign=False, norm=None
    )
    return sparse.csr_array(hasher.transform(texts))


@cache
def _stemmer() -> Any:
    from nltk.stem import PorterStemmer

    return PorterStemmer()
