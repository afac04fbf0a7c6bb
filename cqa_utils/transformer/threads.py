"""Batches of whole threads, for a head that reads all of a question's answers together."""

import re

import numpy as np
import pandas as pd

from cqa_utils.data.threads import thread_features, whole_questions

MAX_CELLS = 200_000  # Threads times answers squared, in one batch that is scored.
CUES = ("length", "shared_words")
CUE_CHARACTERS = 2000  # About the longest post in training; a longer text counts as this long.


def text_cues(table: pd.DataFrame) -> np.ndarray:
    """[pairs, CUES]: what an encoder misses of the texts that it cuts short, scaled to about 1.

    They are the answer's log length, and the cosine of the two texts' sets of longer words.
    """
    questions, answers = whole_questions(table), list(table.answer.fillna(""))
    words = {
        text: set(re.findall(r"\w{4,}", text[:CUE_CHARACTERS].lower()))
        for text in {*questions, *answers}
    }
    shared = [
        len(words[q] & words[a]) / ((len(words[q]) + 1) * (len(words[a]) + 1)) ** 0.5
        for q, a in zip(questions, answers, strict=True)
    ]
    lengths = np.minimum([len(answer) for answer in answers], CUE_CHARACTERS)
    return np.stack([np.log1p(lengths) - 5, 10 * np.array(shared)], axis=1).astype("float32")


class ThreadBatches:
    """`encoded` has the encoder's `vector` and `score` of each row of `table`.

    A thread with no author at all is taken to have no order either.
    """

    targets: np.ndarray

    def __init__(
        self, table: pd.DataFrame, encoded: dict[str, np.ndarray], padded: bool = False
    ) -> None:
        self.thread, self.padded = pd.factorize(table.question_id)[0], padded
        authors = table.reindex(columns=["author"]).author.notna().to_numpy()
        self.known = np.bincount(self.thread, authors) > 0
        context = thread_features(table).to_numpy("float32") * self.known[self.thread, None]
        self.rows = {"vectors": encoded["vector"], "logits": encoded["score"], "context": context}
        self.rows["cues"] = text_cues(table)
        self.sizes = np.bincount(self.thread)
        self.position = pd.Series(self.thread).groupby(self.thread).cumcount().to_numpy()
        self.members = np.split(np.argsort(self.thread, kind="stable"), np.cumsum(self.sizes)[:-1])

    def __len__(self) -> int:
        return len(self.thread)

    def plan(self, size: int, by: str, random: np.random.Generator) -> list[np.ndarray]:
        """Training batches. A thread cut by a batch's end is still read whole on both sides."""
        order = np.lexsort([random.random(len(self.sizes)), np.ceil(np.log2(self.sizes))])
        rows = np.concatenate([self.members[at] for at in order])
        batches = np.split(rows, range(size, len(self), size))
        return [batches[at] for at in random.permutation(len(batches))]

    def whole_threads(self) -> list[np.ndarray]:
        """Scoring batches: threads of one size, so there is no padding, and memory is bounded."""
        batches = []
        for size in np.unique(self.sizes):
            threads, most = (
                np.flatnonzero(self.sizes == size),
                max(MAX_CELLS // (size + 20) ** 2, 1),
            )
            for start in range(0, len(threads), most):
                batches.append(np.concatenate([self.members[at] for at in threads[start:][:most]]))
        return batches

    def batch(self, rows: np.ndarray, size: int = 0) -> dict[str, np.ndarray]:
        threads, local = np.unique(self.thread[rows], return_inverse=True)
        count, width = len(threads), self.sizes[threads].max()
        if self.padded:
            count, width = (max(16, _power_of_two(each)) for each in (count, width))
        everyone = np.concatenate([self.members[at] for at in threads])
        cells = np.searchsorted(threads, self.thread[everyone]), self.position[everyone]
        batch = {"present": np.zeros((count, width, 1), "float32")}
        batch["present"][cells] = 1
        for name, values in self.rows.items():
            batch[name] = np.zeros((count, width, values.shape[1]), "float32")
            batch[name][cells] = values[everyone]
        batch["known"] = np.resize(self.known[threads], (count, 1, 1)).astype("float32")
        place = (local * width + self.position[rows]).astype("int32")
        pairs = (size or _power_of_two(len(rows))) if self.padded else len(rows)
        return batch | {"place": np.resize(place, pairs)}


def _power_of_two(count: int) -> int:
    return int(2 ** np.ceil(np.log2(count)))
