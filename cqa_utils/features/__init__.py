"""Feature extractors, and the rankers that put scikit-learn classifiers on top of them."""

from cqa_utils.features.lexical import Heuristics, TfidfCosine, WordMatch
from cqa_utils.features.options import AnswerFrequency, AnswerLength, Constant
from cqa_utils.features.semantic import Topics, Translation, VectorSimilarity
from cqa_utils.features.thread import Dialogue, Earliness, Shuffle, ThreadMetadata
from cqa_utils.features.trees import TreeFragments

__all__ = [
    "AnswerFrequency",
    "AnswerLength",
    "Constant",
    "Dialogue",
    "Earliness",
    "Heuristics",
    "Shuffle",
    "TfidfCosine",
    "ThreadMetadata",
    "Topics",
    "Translation",
    "TreeFragments",
    "VectorSimilarity",
    "WordMatch",
]
