"""The inputs that a run's settings call for, each prepared when it is first needed."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from cqa_utils.data.datasets import Dataset, load_dataset, printed_2017_split
from cqa_utils.data.library import Library
from cqa_utils.study.settings import Settings
from cqa_utils.text.corpus import Corpus, unannotated_documents, word2vec
from cqa_utils.text.tokens import Pairs, vocabulary
from cqa_utils.text.vectors import WordVectors, pretrained_vectors
from cqa_utils.transformer.backbone import Backbone


@dataclass(frozen=True)
class Materials:
    settings: Settings
    dataset: Dataset
    data: Path | str | None = None

    @classmethod
    def load(cls, settings: Settings, data: Path | str | None = None) -> "Materials":
        dataset = load_dataset(settings.dataset, data)
        if settings.split == "printed-2017":
            dataset = printed_2017_split(dataset)
        if settings.training_sets != "all":
            dataset = dataset.with_training_sets(settings.training_sets)
        return cls(settings, dataset.with_train_limit(settings.max_train_pairs), data)

    @cached_property
    def pairs(self) -> dict[str, Pairs]:
        """Every split, tokenised."""
        return {name: Pairs.of(table, keep=True) for name, table in self.dataset.splits.items()}

    @property
    def train(self) -> Pairs:
        return self.pairs["train"]

    @property
    def dev(self) -> Pairs:
        return self.pairs[self.dataset.dev_name]

    @property
    def scored(self) -> dict[str, Pairs]:
        """The splits that a run scores, dev first. A tuning run scores no test set."""
        names = self.dataset.held_out if self.settings.score_tests else [self.dataset.dev_name]
        return {name: self.pairs[name] for name in names}

    @cached_property
    def corpus(self) -> Corpus:
        """What fastText and tf-idf are fitted on. It holds no held-out thread."""
        if self.settings.corpus == "train":
            return Corpus(self.train.documents)
        held_out = [text for name in self.dataset.held_out for text in self.pairs[name].questions]
        return Corpus(self.train.documents + unannotated_documents(held_out))

    @cached_property
    def library(self) -> Library:
        """Textbook sentences and answered training questions, with no dev or test question."""
        dataset = self.dataset
        reserved = [*dataset.reserved, *pd.concat(dataset.held_out.values()).question]
        return Library.of(dataset.books, pd.concat([dataset.train, dataset.set_aside]), reserved)

    @cached_property
    def vectors(self) -> WordVectors:
        if self.settings.vectors == "fasttext":
            return self.corpus.fasttext()
        if self.settings.vectors == "word2vec":
            return word2vec(self.library.texts)
        return pretrained_vectors(self.settings.vectors, self.data)

    @cached_property
    def tuned_words(self) -> list[str]:
        """The words whose vectors training may change."""
        return vocabulary(self.train.documents) if self.settings.tune_vectors else []

    @property
    def checksums(self) -> dict[str, str]:
        settings = self.settings
        if settings.backbone:
            names = {"backbone": settings.backbone, "teacher": settings.teacher}
            found = {role: Backbone.load(name).checksum for role, name in names.items() if name}
            return self.dataset.checksums | found
        # Fitted vectors follow from the data's files.
        fitted = self.settings.vectors in {"fasttext", "word2vec"}
        return {**self.dataset.checksums, "vectors": "fitted" if fitted else self.vectors.checksum}
