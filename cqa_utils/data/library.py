"""The passages that a model may learn word vectors from, or look things up in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from cqa_utils.storage import cached, digest, file_checksum, read_json, read_text, write_json

REVISION = 1
SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z\"“(])")
TELLING_WORDS = 5  # Fewer words than this may recur in a textbook by chance.
MIN_WORDS, MAX_WORDS = 3, 80  # Beyond these, a textbook's "sentence" is a label or a table.


@dataclass(frozen=True)
class Library:
    """`texts[i]` is a textbook sentence, or a training question with its right answer.

    `sources[i]` is then "", or that question's `plain` text.
    """

    texts: list[str]
    sources: list[str]

    @classmethod
    def of(cls, books: Sequence[Path], train: pd.DataFrame, reserved: Iterable[str]) -> "Library":
        """No passage quotes one of the `reserved` questions."""
        right = train[train.label == 1]
        pairs = list(zip(right.question, right.answer, strict=True))
        banned = sorted(set(reserved))

        def gather(folder: Path) -> None:
            passages = {sentence: "" for book in books for sentence in _statements(book)}
            passages |= {f"{question} {answer}": plain(question) for question, answer in pairs}
            quotes = Quotes(banned)
            kept = {text: source for text, source in passages.items() if not quotes.within(text)}
            write_json(folder / "passages.json", kept)

        key = (REVISION, [file_checksum(book) for book in books], pairs, banned)
        passages = read_json(cached("library", key, gather) / "passages.json")
        return cls(list(passages), list(passages.values()))

    @cached_property
    def checksum(self) -> str:
        return digest(self.texts, self.sources)


class Quotes:
    """Finds questions in other text, by their last sentence if that is long enough to tell."""

    def __init__(self, questions: Iterable[str]) -> None:
        self._by_opening: dict[tuple[str, ...], list[list[str]]] = defaultdict(list)
        for question in questions:
            for part in (SENTENCE_END.split(question)[-1], question):
                if len(words := plain(part).split()) >= TELLING_WORDS:
                    self._by_opening[tuple(words[:TELLING_WORDS])].append(words)
                    break

    def within(self, text: str) -> bool:
        words = plain(text).split()
        return any(
            words[at : at + len(quote)] == quote
            for at in range(len(words))
            for quote in self._by_opening.get(tuple(words[at : at + TELLING_WORDS]), ())
        )


def plain(text: str) -> str:
    """Lower-case words alone, which outlast changes of spacing and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


def _statements(book: Path) -> Iterable[str]:
    """A line is a paragraph, perhaps after a heading and a tab. Exercises are left out."""
    for line in read_text(book).splitlines():
        for sentence in SENTENCE_END.split(" ".join(line.split("\t", 1)[-1].split()).strip('"')):
            if MIN_WORDS <= len(sentence.split()) <= MAX_WORDS and "?" not in sentence:
                yield sentence
