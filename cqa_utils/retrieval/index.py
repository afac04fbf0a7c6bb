"""BM25 over the library."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

import bm25s
import numpy as np

from cqa_utils.data.library import Library, Quotes, plain
from cqa_utils.features.extractor import stem
from cqa_utils.storage import cached, read_json, write_json

REVISION = 1
SHORTLIST = 100
Hits = dict[int, float]  # Passages' numbers and scores, best first.


@dataclass(frozen=True)
class Index:
    library: Library
    bm25: bm25s.BM25

    @classmethod
    def of(cls, library: Library) -> "Index":
        def build(folder: Path) -> None:
            bm25 = bm25s.BM25()
            bm25.index(terms(library.texts), show_progress=False)
            cls(library, bm25).save(folder)

        return cls.load(cached("bm25", (REVISION, library.checksum), build))

    def save(self, folder: Path) -> None:
        self.bm25.save(folder, show_progress=False)
        write_json(folder / "library.json", asdict(self.library))

    @classmethod
    def load(cls, folder: Path) -> "Index":
        # Its parameters are a saved ranker's, so they must not choose what is imported.
        bm25 = bm25s.BM25.load(folder, override_params={"backend": "numpy"}, show_progress=False)
        return cls(Library(**read_json(folder / "library.json")), bm25)

    def search(self, questions: Sequence[str], answers: Sequence[str], count: int) -> list[Hits]:
        """For each pair, the best passages that share a word with both of its texts."""
        found, last = [], None
        for question, asked, answered in zip(
            questions, terms(questions), terms(answers), strict=True
        ):
            if question != last:
                last, on_question = question, self._scores(asked)
                about = np.flatnonzero(on_question)
            on_answer = self._scores(answered)
            both = about[on_answer[about] > 0]
            scores = on_question[both] + on_answer[both]
            best = np.argsort(-scores, kind="stable")[:SHORTLIST]
            hits = dict(zip(both[best].tolist(), scores[best].tolist(), strict=True))
            found.append({at: hits[at] for at in islice(self.allowed(question, hits), count)})
        return found

    def allowed(self, question: str, passages: Iterable[int]) -> Iterator[int]:
        """Those that were not made from the question, and do not quote it."""
        own, quotes, library = plain(question), Quotes([question]), self.library
        for at in passages:
            if (not own or library.sources[at] != own) and not quotes.within(library.texts[at]):
                yield at

    def _scores(self, words: list[str]) -> np.ndarray:
        return np.asarray(self.bm25.get_scores_from_ids(self.bm25.get_tokens_ids(words)))


def terms(texts: Sequence[str]) -> list[list[str]]:
    """Stems, less NLTK's stop words: scikit-learn's list holds "fire", "system" and "thick"."""
    words = bm25s.tokenize(list(texts), stopwords="en_plus", return_ids=False, show_progress=False)
    return [[stem(word) for word in text] for text in words]
