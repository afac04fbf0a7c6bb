"""Rankers made of feature extractors and classifiers, and averages of rankers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np
from scipy import sparse

from cqa_utils.errors import StudyError
from cqa_utils.features.extractor import Extractor, Matrix
from cqa_utils.ranker import History, Ranker, Training, as_ranker, pack, unpack
from cqa_utils.study.materials import Materials
from cqa_utils.text.tokens import Pairs
from cqa_utils.text.vectors import WordVectors

Arrays = dict[str, np.ndarray]


class FeatureRanker(Ranker):
    """The mean of the classifiers' standardised decisions; with none, the first feature itself.

    Each dense block is standardised and scaled to a mean length of 1, so a linear classifier sums
    one normalised kernel an extractor. A classifier is linear, or AdaBoost on stumps: those can
    be kept as plain arrays.
    """

    kind = "features"

    def __init__(self, extractors: Sequence[Extractor], classifiers: Sequence[Any] = ()) -> None:
        self.extractors, self.classifiers = extractors, classifiers
        self.scalings: list[Arrays] = []
        self.rules: list[Arrays] = []

    def parts(self) -> list[dict[str, Any]]:
        things = (*self.extractors, *self.classifiers)
        return [
            {"part": type(each).__name__, "gives": (each.__doc__ or "").strip().splitlines()[0]}
            for each in things
        ]

    def fit(self, training: Training) -> History:
        if any(extractor.needs_vectors for extractor in self.extractors):
            self._share(training.materials.vectors)
        blocks = [extractor.fit(training) for extractor in self.extractors]
        self.scalings = [_scaling(block) for block in blocks]
        features, labels = self._joined(blocks), training.materials.train.table.label
        if self.classifiers and labels.nunique() < 2:
            raise StudyError("The training pairs must include both good and bad answers.")
        self.rules = [_rule(each.fit(features, labels)) for each in self.classifiers]
        for rule in self.rules:
            rule["weights"] /= _decide(rule, features).std() or 1.0
        return []

    def score(self, pairs: Pairs) -> np.ndarray:
        blocks = [extractor.transform(pairs) for extractor in self.extractors]
        if not self.rules:
            return np.asarray(blocks[0], dtype=float)[:, 0]
        features = self._joined(blocks)
        return np.asarray(np.mean([_decide(rule, features) for rule in self.rules], axis=0))

    def write(self, folder: Path) -> dict[str, Any]:
        states = [extractor.state for extractor in self.extractors]
        for name, group in (("state", states), ("scaling", self.scalings), ("rule", self.rules)):
            for at, arrays in enumerate(group):
                np.savez_compressed(folder / f"{name}-{at}.npz", allow_pickle=False, **arrays)
        return {
            "extractors": [type(each).__name__ for each in self.extractors],
            "rules": len(self.rules),
        }

    @classmethod
    def read(cls, folder: Path, config: dict[str, Any], vectors: WordVectors | None) -> Self:
        def arrays(name: str, at: int) -> Arrays:
            with np.load(folder / f"{name}-{at}.npz") as archive:
                return dict(archive)

        ranker = cls([Extractor.known[name]() for name in config["extractors"]])
        for at, extractor in enumerate(ranker.extractors):
            extractor.state = arrays("state", at)
            ranker.scalings.append(arrays("scaling", at))
        ranker.rules = [arrays("rule", at) for at in range(config["rules"])]
        if vectors is not None:
            ranker._share(vectors)
        return ranker

    def _share(self, vectors: WordVectors) -> None:
        self.vectors = vectors
        for extractor in self.extractors:
            extractor.vectors = vectors

    def _joined(self, blocks: list[Matrix]) -> Matrix:
        scaled = [
            (np.asarray(block) - scaling["centre"]) / scaling["scale"] if scaling else block
            for block, scaling in zip(blocks, self.scalings, strict=True)
        ]
        if all(self.scalings):
            return np.hstack(scaled)
        return sparse.hstack([sparse.csr_array(block) for block in scaled], "csr")


class Average(Ranker):
    """The mean of its members' log-odds, each calibrated on dev. Its history is its network's."""

    kind = "average"

    def __init__(self, *members: Any) -> None:
        self.members = [as_ranker(member) for member in members]

    @property
    def environment(self) -> dict[str, Any]:
        return {
            name: value for member in self.members for name, value in member.environment.items()
        }

    def parts(self) -> list[dict[str, Any]]:
        return [part for member in self.members for part in member.parts()]

    def assemble(self, materials: Materials, seed: int) -> None:
        for member in self.members:
            member.assemble(materials, seed)

    def make_exact(self) -> None:
        for member in self.members:
            member.make_exact()

    def fit(self, training: Training) -> History:
        history: History = []
        for at, member in enumerate(self.members):
            epochs = member.fit(replace(training, folder=training.folder / f"member-{at}"))
            history = [entry | {"member": at} for entry in epochs] or history
            member.calibration = training.calibrate(member.score(training.materials.dev))
            self.vectors = member.vectors or self.vectors
        return history

    def score(self, pairs: Pairs) -> np.ndarray:
        return np.asarray(
            np.mean([each.calibration.log_odds(each.score(pairs)) for each in self.members], axis=0)
        )

    def write(self, folder: Path) -> dict[str, Any]:
        return {
            "members": [pack(each, folder / f"member-{at}") for at, each in enumerate(self.members)]
        }

    @classmethod
    def read(cls, folder: Path, config: dict[str, Any], vectors: WordVectors | None) -> Self:
        members = enumerate(config["members"])
        return cls(*(unpack(packed, folder / f"member-{at}", vectors) for at, packed in members))


def _scaling(block: Matrix) -> Arrays:
    if sparse.issparse(block):
        return {}
    values = np.asarray(block)
    spread = np.where(values.std(axis=0) > 1e-9, values.std(axis=0), 1.0)
    return {"centre": values.mean(axis=0), "scale": spread * np.sqrt(values.shape[1])}


def _rule(classifier: Any) -> Arrays:
    """A fitted classifier's decision, up to a constant and a positive factor."""
    if hasattr(classifier, "coef_"):
        return {"weights": classifier.coef_[0].copy()}
    if any(each.get_depth() > 1 for each in getattr(classifier, "estimators_", ())) or not hasattr(
        classifier, "estimator_weights_"
    ):
        raise StudyError(f"{type(classifier).__name__} is neither linear nor AdaBoost on stumps.")
    stumps = [each.tree_ for each in classifier.estimators_]
    steps = [np.diff(stump.value[1:, 0].argmax(axis=1)).sum() for stump in stumps]
    return {
        "columns": np.array([max(stump.feature[0], 0) for stump in stumps]),
        "thresholds": np.array([stump.threshold[0] for stump in stumps]),
        "weights": classifier.estimator_weights_[: len(stumps)] * steps,
    }


def _decide(rule: Arrays, features: Matrix) -> np.ndarray:
    if "thresholds" in rule:
        features = features[:, rule["columns"]].astype("float32") > rule["thresholds"]
    return np.asarray(features @ rule["weights"])
