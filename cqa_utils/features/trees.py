"""A tree kernel on shallow syntax trees, as an explicit feature map."""

import warnings
from collections.abc import Iterator
from itertools import pairwise

from scipy import sparse

from cqa_utils.features.extractor import BUCKETS, Extractor, Matrix, content_stems, stem
from cqa_utils.text.tokens import Pairs, Tokens

Chunk = tuple[str, list[tuple[str, str]]]  # A phrase's kind, and each word's tag and stem.
MARK = "*"
TOKENS = 150


class TreeFragments(Extractor):
    """Hashed fragments of both texts' trees, in which the words that they share are marked.

    Each tree's vector has length 1, so a dot product is the sum of two normalised tree kernels.
    Of the question's fragments only marked ones are kept: the rest cannot reorder its answers.
    """

    def transform(self, pairs: Pairs) -> Matrix:
        from sklearn.feature_extraction.text import HashingVectorizer

        trees = [shallow_tree(question) for question in pairs.questions]
        asked = [set(content_stems(question)) for question in pairs.questions]
        shared = [
            asked[at] & set(content_stems(answer))
            for at, answer in zip(pairs.thread, pairs.answers, strict=True)
        ]
        questions = (
            [each for each in fragments(trees[at], stems) if MARK in each] if stems else []
            for at, stems in zip(pairs.thread, shared, strict=True)
        )
        answers = map(fragments, map(shallow_tree, pairs.answers), shared)
        hasher = HashingVectorizer(analyzer=list, n_features=BUCKETS, binary=True)
        return sparse.hstack([hasher.transform(questions), hasher.transform(answers)], "csr")


def shallow_tree(text: Tokens) -> list[Chunk]:
    """Phrases over part-of-speech tags over stems, by TextBlob's rule-based tagger and chunker."""
    from textblob.en import parser

    with warnings.catch_warnings(action="ignore", category=ResourceWarning):  # Its lexicon files.
        tagged = parser.find_chunks(parser.find_tags(text[:TOKENS]))
    chunks: list[Chunk] = []
    for word, tag, chunk, *_ in tagged:
        if not (chunks and chunk.startswith("I-")):
            chunks.append((chunk.removeprefix("B-"), []))
        chunks[-1][1].append((tag, stem(word)))
    return chunks


def fragments(tree: list[Chunk], shared: set[str]) -> Iterator[str]:
    """Small partial trees: paths down from a phrase, its children, and neighbours at each level."""
    phrases, leaves = ["<"], [("<", "<")]
    for kind, words in tree:
        marked = [(MARK * (word in shared) + tag, word) for tag, word in words]
        phrase = MARK * any(word in shared for _, word in words) + kind
        yield f"({phrase} {' '.join(tag for tag, _ in marked)})"
        for tag, word in marked:
            yield f"({phrase} {tag})"
            yield f"({tag} {word})"
        phrases.append(phrase)
        leaves += marked
    yield from (f"{left} {right}" for left, right in pairwise([*phrases, ">"]))
    for (tag, word), (next_tag, next_word) in pairwise([*leaves, (">", ">")]):
        yield f"({tag} {word}) {next_tag}"
        yield f"{tag} ({next_tag} {next_word})"
