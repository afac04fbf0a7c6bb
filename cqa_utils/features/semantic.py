"""Features that can relate a question to an answer which shares none of its words."""

import numpy as np
from scipy import sparse

from cqa_utils.features.extractor import BUCKETS, Extractor, Matrix, bags
from cqa_utils.features.lexical import TfidfCosine
from cqa_utils.ranker import Training
from cqa_utils.text.tokens import Pairs, Tokens, is_stop_word, vocabulary
from cqa_utils.text.vectors import unit_length

TOPICS, FOLDS, EM_ROUNDS = 40, 3, 4


class VectorSimilarity(Extractor):
    """Cosines of content words' vectors: of the texts' centroids, and of each word's best match."""

    needs_vectors = True

    def transform(self, pairs: Pairs) -> Matrix:
        words = [
            word
            for word in vocabulary(pairs.documents)
            if word in self.vectors.index and not is_stop_word(word)
        ]
        index = {word: at for at, word in enumerate(words, start=1)}
        table = np.pad(unit_length(self.vectors.lookup(words)), [(1, 0), (0, 0)])

        def rows(texts: list[Tokens]) -> list[list[int]]:
            return [[index[word] for word in text if word in index] or [0] for text in texts]

        def centroids(texts: list[list[int]]) -> np.ndarray:
            return unit_length(np.array([table[text].mean(axis=0) for text in texts]))

        questions, answers = rows(pairs.questions), rows(pairs.answers)
        answered, threads = centroids(answers), np.zeros((len(questions), table.shape[1]))
        np.add.at(threads, pairs.thread, answered)
        alone = np.bincount(pairs.thread)[pairs.thread, None] == 1
        others = unit_length(threads[pairs.thread] - answered) * ~alone
        targets = (
            centroids(questions)[pairs.thread],
            centroids(rows(pairs.subjects))[pairs.thread],
            others,
        )
        cosines = (
            table[questions[at]] @ table[answer].T
            for at, answer in zip(pairs.thread, answers, strict=True)
        )
        best = [
            [each.max(axis=1).mean(), each.max(axis=0).mean(), each.max(), each.mean()]
            for each in cosines
        ]
        return np.column_stack([*((answered * target).sum(axis=1) for target in targets), best])


class Topics(TfidfCosine):
    """Latent semantic analysis: the answer's topics, and their cosine with the question's."""

    def learn(self, training: Training) -> None:
        from sklearn.utils.extmath import randomized_svd

        documents = self.tfidf(training.materials.train.documents)
        self.state["columns"] = np.unique(documents.indices)
        *_, topics = randomized_svd(
            documents[:, self.state["columns"]], TOPICS, random_state=training.seed
        )
        self.state["topics"] = topics.T.astype("float32")

    def transform(self, pairs: Pairs) -> Matrix:
        asked, answered = (
            unit_length(self.tfidf(texts)[:, self.state["columns"]] @ self.state["topics"])
            for texts in (pairs.questions, pairs.answers)
        )
        return np.column_stack([(asked[pairs.thread] * answered).sum(axis=1), answered])


class Translation(Extractor):
    """IBM Model 1, fitted on Good pairs: how well the answer translates into the question."""

    def fit(self, training: Training) -> Matrix:
        pairs = training.materials.train
        good, fold = pairs.table.label.to_numpy() == 1, pairs.thread % FOLDS
        links, features = _Links(pairs), np.zeros((len(pairs), 2))
        # A table flatters the pairs that it was fitted on, so each fold is scored by the others'.
        for held in range(FOLDS):
            features[fold == held] = links.score(**links.fit(good & (fold != held)))[fold == held]
        self.state = links.fit(good)
        return features

    def transform(self, pairs: Pairs) -> Matrix:
        return _Links(pairs).score(**self.state)


class _Links:
    """Every distinct question stem of every pair (a slot), linked to each of the answer's stems."""

    def __init__(self, pairs: Pairs) -> None:
        asked, answered = bags(pairs.questions)[pairs.thread], bags(pairs.answers)
        self.pairs, self.pair = len(pairs), np.repeat(np.arange(len(pairs)), np.diff(asked.indptr))
        links = sparse.coo_array(answered[self.pair])
        self.slot, self.lengths = links.row, np.maximum(np.diff(answered.indptr), 1)[self.pair]
        keys = links.col.astype("int64") * BUCKETS + asked.indices[self.slot]
        self.keys, self.key = np.unique(keys, return_inverse=True)

    def fit(self, chosen: np.ndarray) -> dict[str, np.ndarray]:
        """P(question stem | answer stem), by expectation-maximisation on the `chosen` pairs."""
        used, source = chosen[self.pair[self.slot]], self.keys // BUCKETS
        slot, key, table = self.slot[used], self.key[used], np.ones(len(self.keys))
        for _ in range(EM_ROUNDS):
            counts = np.bincount(key, table[key] / np.bincount(slot, table[key])[slot], len(table))
            # One more count for each answer stem keeps a rare one from being sure of itself.
            table = counts / (np.bincount(source, counts)[source] + 1)
        return {"keys": self.keys[table > 1e-4], "table": table[table > 1e-4].astype("float32")}

    def score(self, keys: np.ndarray, table: np.ndarray) -> np.ndarray:
        """Over the question's stems: the mean log of the mean probability, and of its sum."""
        at = np.searchsorted(keys, self.keys)
        known = np.append(table, 0)[at] * (np.append(keys, -1)[at] == self.keys)
        summed = np.bincount(self.slot, known[self.key], len(self.pair))
        slots = np.maximum(np.bincount(self.pair, minlength=self.pairs), 1)
        gains = (np.log1p(each * 1e4) for each in (summed / self.lengths, summed))
        return np.column_stack([np.bincount(self.pair, gain, self.pairs) / slots for gain in gains])
