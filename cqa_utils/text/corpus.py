"""What gensim learns from a corpus: word vectors and inverse document frequencies."""

import gzip
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from cqa_utils.storage import cached, digest, read_json, write_json
from cqa_utils.text.tokens import TOKENIZER_REVISION, Tokens, tokenize, vocabulary
from cqa_utils.text.vectors import WordVectors, gensim_data

UNANNOTATED = "semeval-2016-2017-task3-subtaskA-unannotated"
FASTTEXT = {
    "vector_size": 100,
    "sg": 1,
    "min_count": 2,
    "bucket": 100_000,  # The default of two million takes 800 MB.
    "workers": 1,  # More are not repeatable.
    "seed": 0,
}
WORD2VEC = {"vector_size": 300, "sg": 0, "window": 10, "min_count": 1, "workers": 1, "seed": 0}
MIN_TOKENS_SEEN = 25_000_000  # A small corpus is read more often, up to MAX_EPOCHS times.
MIN_EPOCHS, MAX_EPOCHS = 5, 40


@dataclass(frozen=True)
class Corpus:
    """Documents to learn from, one a question or an answer. All that is learnt is cached."""

    documents: list[Tokens]

    @cached_property
    def checksum(self) -> str:
        return digest(self.documents)

    @cached_property
    def words(self) -> list[str]:
        return vocabulary(self.documents)

    def idf(self, words: Sequence[str]) -> np.ndarray:
        """ln(documents / documents with the word); an unseen word counts as seen once."""
        rarest = math.log(len(self.documents))
        return np.array([self._idf.get(word, rarest) for word in words], dtype="float32")

    def fasttext(self, words: Sequence[str] | None = None, keep: bool = True) -> WordVectors:
        """fastText vectors of `words`, seen or not; by default, of the corpus's own.

        With `keep` they are cached, so that later runs need no gensim.
        """
        wanted = self.words if words is None else list(words)

        def compose() -> WordVectors:
            from gensim.models.fasttext import FastTextKeyedVectors

            folder = cached("fasttext", self._fasttext_key, self._train_fasttext)
            model = FastTextKeyedVectors.load(str(folder / "model"), mmap="r")
            # Trained vectors share one large component, which would make all words look alike.
            matrix = model[[word or " " for word in wanted]] - model.vectors.mean(axis=0)
            return WordVectors(wanted, matrix, digest(self._fasttext_key))

        if not keep:
            return compose()
        key = (self._fasttext_key, wanted)
        return WordVectors.load(cached("vectors", key, lambda folder: compose().save(folder)))

    @property
    def _fasttext_key(self) -> object:
        return self.checksum, FASTTEXT, MIN_TOKENS_SEEN, MIN_EPOCHS, MAX_EPOCHS

    def _train_fasttext(self, folder: Path) -> None:
        from gensim.models import FastText

        model = FastText(self.documents, epochs=_epochs(self.documents), **FASTTEXT)
        model.wv.save(str(folder / "model"))

    @cached_property
    def _idf(self) -> dict[str, float]:
        def fit(folder: Path) -> None:
            from gensim.corpora import Dictionary
            from gensim.models import TfidfModel

            dictionary = Dictionary(self.documents, prune_at=None)
            bits = TfidfModel(dictionary=dictionary).idfs
            nats = {word: bits[at] * math.log(2) for word, at in dictionary.token2id.items()}
            write_json(folder / "idf.json", nats)

        return dict(read_json(cached("idf", self.checksum, fit) / "idf.json"))


def word2vec(texts: list[str]) -> WordVectors:
    """Li's vectors: a continuous bag of words, with every word kept."""

    def train(folder: Path) -> None:
        from gensim.models import Word2Vec

        documents = [tokenize(text) for text in texts]
        learnt = Word2Vec(documents, epochs=_epochs(documents), **WORD2VEC).wv
        WordVectors(list(learnt.index_to_key), learnt.vectors).save(folder)

    key = (TOKENIZER_REVISION, texts, WORD2VEC, MIN_TOKENS_SEEN, MIN_EPOCHS, MAX_EPOCHS)
    return WordVectors.load(cached("vectors", key, train))


def unannotated_documents(held_out: list[Tokens]) -> list[Tokens]:
    """The organisers' unlabelled threads, less those that hold one of the `held_out` questions."""

    def words(tokens: Tokens) -> tuple[str, ...]:
        return tuple(token for token in tokens if token.isalnum())

    def convert(folder: Path) -> None:
        banned, documents = set(map(words, held_out)), []
        with gzip.open(gensim_data(UNANNOTATED), "rt", encoding="utf-8") as lines:
            for thread in map(json.loads, lines):
                asked = thread["RelQuestion"]
                question = tokenize(asked["RelQSubject"] or "") + tokenize(asked["RelQBody"] or "")
                if words(question) not in banned:
                    documents.append(question)
                    documents += [
                        tokenize(each["RelCText"] or "") for each in thread["RelComments"]
                    ]
        write_json(folder / "tokens.json", documents)

    return list(read_json(cached("tokens", (UNANNOTATED, held_out), convert) / "tokens.json"))


def _epochs(documents: list[Tokens]) -> int:
    tokens = max(sum(map(len, documents)), 1)
    return min(max(MIN_TOKENS_SEEN // tokens, MIN_EPOCHS), MAX_EPOCHS)
