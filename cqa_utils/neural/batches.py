"""From tokenised pairs to batches that hold each question and each distinct word once."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from cqa_utils.neural import backend
from cqa_utils.study.materials import Materials
from cqa_utils.text.corpus import Corpus
from cqa_utils.text.tokens import EMPTY, END, Pairs, Tokens, is_stop_word, spell
from cqa_utils.text.vectors import WordVectors, unit_length

Batch = dict[str, np.ndarray]
TEXTS = ("question", "subject", "body", "answer")
PER_WORD = ("vectors", "word_ids", "characters", "stop_words", "fasttext")
# For XLA, questions and answers are padded to these widths, or else to their cap. A GPU has fewer,
# since there padding costs less than compiling; to score, it has the caps alone.
Widths = tuple[tuple[int, ...], tuple[int, ...]]
CPU_WIDTHS, GPU_WIDTHS, CAPS = ((16, 32, 64),) * 2, ((64,), (32, 64)), ((), ())
PADDING = ""
SUBJECT_TOKENS = 20
LENGTH_JITTER = 0.1  # Threads of nearly the same length change places from epoch to epoch.


@dataclass(frozen=True)
class TextPipeline:
    """All that stands between tokens and a model's inputs. Only the guide needs `corpus`."""

    vectors: WordVectors
    question_tokens: int
    answer_tokens: int
    word_characters: int
    tuned_words: list[str]
    corpus: Corpus | None = None
    unknown_words: str = "random"
    end_token: bool = True

    @classmethod
    def of(cls, materials: Materials) -> "TextPipeline":
        settings = materials.settings
        caps = settings.question_tokens, settings.answer_tokens, settings.word_characters
        known = materials.tuned_words, materials.corpus
        return cls(materials.vectors, *caps, *known, settings.unknown_words, settings.end_token)

    @property
    def config(self) -> dict[str, Any]:
        """What a saved ranker keeps beside the vectors."""
        return {
            name: value for name, value in vars(self).items() if name not in {"vectors", "corpus"}
        }

    def as_read(self, pairs: Pairs, name: str) -> list[Tokens]:
        """The texts as the model reads them: capped, never empty, a question with any end token."""
        if name == "question" and self.end_token:
            return [[*text[: self.question_tokens], END] for text in pairs.questions]
        texts, cap = {
            "question": (pairs.questions, self.question_tokens),
            "answer": (pairs.answers, self.answer_tokens),
            "body": (pairs.bodies, self.question_tokens),
            "subject": (pairs.subjects, SUBJECT_TOKENS),
        }[name]
        return [text[:cap] or [EMPTY] for text in texts]


class Batches:
    """The batches of one table, for a model with the given input `names`."""

    def __init__(
        self,
        pairs: Pairs,
        pipeline: TextPipeline,
        names: Collection[str],
        keep: bool = False,
        gpu_widths: Widths = GPU_WIDTHS,
    ) -> None:
        self.pairs, self.pipeline, self.names, self.keep = pairs, pipeline, names, keep
        self._question_widths, self._answer_widths = gpu_widths if backend.GPU else CPU_WIDTHS
        texts = {name: pipeline.as_read(pairs, name) for name in TEXTS if name in names}
        self.words = list(dict.fromkeys(chain([PADDING], *chain(*texts.values()))))
        index = {word: at for at, word in enumerate(self.words)}
        self._texts = {
            name: _padded([[index[token] for token in text] for text in column])
            for name, column in texts.items()
        }
        self._per_word = {name: self._describe(name) for name in names if name in PER_WORD}
        lengths = {name: np.count_nonzero(ids, axis=1) for name, ids in self._texts.items()}
        self._answer_lengths = lengths.pop("answer")
        self._question_lengths = sum(lengths.values(), np.ones(len(pairs.bodies), int))

    def __len__(self) -> int:
        return len(self.pairs)

    @property
    def padded(self) -> bool:
        return not backend.PACKED

    @property
    def targets(self) -> np.ndarray:
        return np.stack([self.pairs.table.label, self.pairs.thread], axis=1).astype("float32")

    def plan(
        self, size: int, by: str, random: np.random.Generator | None = None
    ) -> list[np.ndarray]:
        """The rows of each batch; shuffled if `random` is given.

        By "thread", answers stay with their question, which is then encoded once. By "length",
        a batch holds pairs of like lengths, which suits a backend that computes on padding.
        """
        thread, asked = self.pairs.thread, self._question_lengths
        if by == "thread":
            noise = random.normal(0, LENGTH_JITTER, len(asked)) if random else 0
            keys = [thread, (np.log(asked) + noise)[thread]]
        else:
            draw = random.random(len(thread)) if random else thread
            answered = _rounded(self._answer_lengths, self._answer_widths)
            keys = [draw, answered, _rounded(asked, self._question_widths)[thread]]
        batches = np.split(np.lexsort(keys), range(size, len(thread), size))
        return [batches[at] for at in random.permutation(len(batches))] if random else batches

    def batch(self, rows: np.ndarray, size: int = 0) -> Batch:
        """The inputs for those rows. For XLA, shapes are rounded up, and pairs to `size`."""
        threads, thread = np.unique(self.pairs.thread[rows], return_inverse=True)
        texts = {
            name: _trimmed(ids[rows if name == "answer" else threads])
            for name, ids in self._texts.items()
        }
        words = np.unique(np.concatenate([[0], *(ids.ravel() for ids in texts.values())]))
        local = np.zeros(len(self.words), "int32")
        local[words] = np.arange(len(words))
        batch = {name: local[ids] for name, ids in texts.items()}
        batch |= {name: table[words] for name, table in self._per_word.items()}
        batch["thread"] = thread.astype("int32")
        if "tfidf" in self.names:
            batch["tfidf"] = self._tfidf(texts["question"])
        if not backend.PACKED:
            batch = self._with_few_shapes(batch, max(size, len(rows)))
        return {name: batch[name] for name in self.names}

    def _describe(self, name: str) -> np.ndarray:
        """One of the `PER_WORD` inputs, for every word of the table."""
        if name == "vectors":
            return self.pipeline.vectors.lookup(self.words, self.pipeline.unknown_words)
        if name == "word_ids":
            ids = {word: at for at, word in enumerate(self.pipeline.tuned_words, start=1)}
            return np.array([ids.get(word, 0) for word in self.words], "int32")
        if name == "characters":
            cap = self.pipeline.word_characters
            return _padded([spell(word[:cap]) for word in self.words], cap)
        if name == "stop_words":
            return np.array([is_stop_word(word) for word in self.words], "float32")
        return unit_length(self._corpus.fasttext(self.words, self.keep).matrix)

    @property
    def _corpus(self) -> Corpus:
        if self.pipeline.corpus is None:
            raise ValueError("The guide needs a corpus, and a saved ranker has none.")
        return self.pipeline.corpus

    @cached_property
    def _idf(self) -> np.ndarray:
        return self._corpus.idf(self.words) * ~np.isin(self.words, [PADDING, END])

    def _tfidf(self, question: np.ndarray) -> np.ndarray:
        counts = (question[:, :, None] == question[:, None, :]).sum(axis=2)
        return (counts * self._idf[question]).astype("float32")

    def _with_few_shapes(self, batch: Batch, size: int) -> Batch:
        """XLA compiles once a shape, so every size is rounded up to one of a few."""
        widths = {}
        for name, ids in self._texts.items():
            allowed = self._answer_widths if name == "answer" else self._question_widths
            widths[name] = min(int(_rounded(batch[name].shape[1], allowed)), ids.shape[1])
        questions = size // 4 if batch["thread"].max() < size // 4 else size
        # Every shape of text then comes with one number of words, unless a batch is unusually rich.
        words = max(size * sum(widths.values()) // 4, 1)
        while any(len(batch[name]) > words for name in self._per_word):
            words *= 2
        shapes: dict[str, tuple[int, ...]] = {"thread": (size,)}
        shapes |= {name: (words, *table.shape[1:]) for name, table in self._per_word.items()}
        shapes |= {
            name: (size if name == "answer" else questions, width) for name, width in widths.items()
        }
        shapes["tfidf"] = shapes.get("question", ())
        return {
            name: np.pad(
                array, [(0, new - old) for new, old in zip(shapes[name], array.shape, strict=True)]
            )
            for name, array in batch.items()
        }


def _rounded(lengths: np.ndarray | int, widths: tuple[int, ...]) -> np.ndarray:
    return np.asarray(np.array([*widths, 10**9])[np.searchsorted(widths, lengths)])


def _padded(rows: list[list[int]], width: int = 0) -> np.ndarray:
    lengths = np.array([len(row) for row in rows])
    matrix = np.zeros((len(rows), width or lengths.max()), "int32")
    matrix[np.arange(matrix.shape[1]) < lengths[:, None]] = list(chain(*rows))
    return matrix


def _trimmed(ids: np.ndarray) -> np.ndarray:
    return ids[:, : np.count_nonzero(ids.any(axis=0))]
