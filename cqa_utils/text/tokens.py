"""Tokens, and which of them are stop words."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cqa_utils.storage import cached, read_json, write_json

# Part of every cache key that depends on tokens: raise it when `tokenize` changes.
TOKENIZER_REVISION = 1
END, EMPTY = "<eos>", "<empty>"
ALPHABET = 256
MAX_CHARACTERS = 20_000  # Far beyond any token cap, and it bounds the tokenizer's backtracking.
HTML_TAG = re.compile(r"</?[a-z][a-z0-9]*(\s+[a-z-]+\s*=[^<>]*)?\s*/?>")

Tokens = list[str]


@cache
def _tweet_tokenizer() -> Any:
    from nltk.tokenize import TweetTokenizer

    return TweetTokenizer(reduce_len=True)


def tokenize(text: str) -> Tokens:
    """Lower-case words, emoticons, addresses and punctuation, without HTML tags.

    SemEval's 2015 and 2016 files turned commas into semicolons and its 2017 file did not, so the
    two are one token.
    """
    composed = unicodedata.normalize("NFC", text[:MAX_CHARACTERS])
    plain = HTML_TAG.sub(" ", composed.lower()).replace("\u2019", "'")
    return ["," if token == ";" else token for token in _tweet_tokenizer().tokenize(plain)]


@cache
def is_stop_word(token: str) -> bool:
    """True for scikit-learn's English stop words, their contractions, and punctuation."""
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return (
        token.split("'")[0] in ENGLISH_STOP_WORDS
        or token.endswith("n't")
        or not any(character.isalnum() for character in token)
    )


def spell(word: str) -> list[int]:
    """Codes below `ALPHABET`: ASCII has one each, and all else shares the upper half."""
    half = ALPHABET // 2
    return [code if 0 < code < half else half + code % half for code in map(ord, word)]


@dataclass(frozen=True)
class Pairs:
    """A candidates table, tokenised. Each question is kept once; `thread` says which is a row's."""

    table: pd.DataFrame
    subjects: list[Tokens]
    bodies: list[Tokens]
    answers: list[Tokens]
    thread: np.ndarray

    @classmethod
    def of(cls, table: pd.DataFrame, keep: bool = False) -> "Pairs":
        """Tokenise `table`. Only with `keep` are the tokens cached on disk."""
        asked = table.reindex(columns=["question_id", "subject", "question"]).fillna("")
        thread = asked.groupby(list(asked), sort=False).ngroup().to_numpy()
        asked = asked.drop_duplicates()
        texts = [
            list(column) for column in (asked.subject, asked.question, table.answer.fillna(""))
        ]

        def tokens() -> list[list[Tokens]]:
            return [[tokenize(text) for text in column] for column in texts]

        def store(folder: Path) -> None:
            write_json(folder / "tokens.json", tokens())

        key = (TOKENIZER_REVISION, texts)
        found = read_json(cached("tokens", key, store) / "tokens.json") if keep else tokens()
        subjects, bodies, answers = found
        return cls(table, subjects, bodies, answers, thread)

    def __len__(self) -> int:
        return len(self.answers)

    @property
    def questions(self) -> list[Tokens]:
        """Subject and body, joined."""
        return [subject + body for subject, body in zip(self.subjects, self.bodies, strict=True)]

    @property
    def documents(self) -> list[Tokens]:
        """Every question and every answer, once each."""
        return self.questions + self.answers

    def select(self, rows: np.ndarray) -> "Pairs":
        threads, thread = np.unique(self.thread[rows], return_inverse=True)
        subjects, bodies = [self.subjects[i] for i in threads], [self.bodies[i] for i in threads]
        return Pairs(
            self.table.iloc[rows], subjects, bodies, [self.answers[i] for i in rows], thread
        )

    def with_questions(self, questions: list[Tokens]) -> "Pairs":
        """The same answers, each with a question of its own."""
        subjects: list[Tokens] = [[] for _ in questions]
        return replace(self, subjects=subjects, bodies=questions, thread=np.arange(len(self)))


def with_swapped_questions(table: pd.DataFrame) -> pd.DataFrame:
    """Each question's answers under another question of the table, in a fixed random cycle."""
    thread, ids = pd.factorize(table.question_id)
    first, cycle = (
        np.unique(thread, return_index=True)[1],
        np.random.default_rng(0).permutation(len(ids)),
    )
    other = np.empty_like(cycle)
    other[cycle] = np.roll(cycle, 1)
    return table.assign(question=table.question.to_numpy()[first[other[thread]]])


def vocabulary(documents: Iterable[Tokens]) -> list[str]:
    return sorted({token for document in documents for token in document})
