"""The one interface of every model: fit, score, save."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, ClassVar, Self
from zipfile import BadZipFile

import numpy as np
import pandas as pd

from cqa_utils.errors import StudyError
from cqa_utils.scoring.calibration import Calibration
from cqa_utils.scoring.tasks import UNIONS
from cqa_utils.storage import READY, atomically, read_json, write_json
from cqa_utils.study.materials import Materials
from cqa_utils.text.tokens import Pairs
from cqa_utils.text.vectors import WordVectors

FORMAT_VERSION = 1
# A saved ranker names one of these kinds, never a module of its own choosing.
KINDS = {
    "keras": "cqa_utils.neural.ranker.KerasRanker",
    "features": "cqa_utils.features.ranker.FeatureRanker",
    "lookup": "cqa_utils.retrieval.ranker.LookupRanker",
    "transformer": "cqa_utils.transformer.ranker.TransformerRanker",
    "average": "cqa_utils.features.ranker.Average",
}
History = list[dict[str, Any]]
Metrics = dict[str, dict[str, float]]


@dataclass(frozen=True)
class Training:
    """What `fit` is given. `folder` is the run's own, for checkpoints.

    `shared` is for what runs of one model have in common.
    """

    materials: Materials
    seed: int
    folder: Path
    shared: Path | None = None

    def calibrate(self, dev_scores: np.ndarray) -> Calibration:
        return Calibration.fit(dev_scores, self.materials.dataset.dev.label.to_numpy())

    def measure(self, scores: Mapping[str, np.ndarray]) -> Metrics:
        """The task's metrics by split, with the threshold for Good fitted on dev."""
        dataset = self.materials.dataset
        calibration, metrics = self.calibrate(scores[dataset.dev_name]), {}
        groups: dict[str, tuple[str, ...]] = {split: (split,) for split in scores}
        groups |= {name: parts for name, parts in UNIONS.items() if set(parts) <= set(scores)}
        for name, parts in groups.items():
            table = pd.concat(dataset.held_out[part] for part in parts)
            values = np.concatenate([scores[part] for part in parts])
            metrics[name] = dataset.task.measure(table, values, calibration.decide(values))
        return metrics


class Ranker(ABC):
    kind: ClassVar[str]
    calibration = Calibration()
    vectors: WordVectors | None = None  # Set by a ranker that needs them to score.

    def assemble(self, materials: Materials, seed: int) -> None:  # noqa: B027
        """Build whatever its builder left unbuilt."""

    def make_exact(self) -> None:  # noqa: B027
        """Give up any faster, approximate way of scoring that it was loaded with."""

    @abstractmethod
    def fit(self, training: Training) -> History:
        """Learn from the training split. Returns an entry an epoch, if there are epochs."""

    @abstractmethod
    def score(self, pairs: Pairs) -> np.ndarray:
        """One raw score a row; higher is better."""

    def score_table(self, table: pd.DataFrame) -> np.ndarray:
        """`score`, from raw text."""
        return self.score(Pairs.of(table))

    @abstractmethod
    def write(self, folder: Path) -> dict[str, Any]:
        """Put arrays in `folder`, and return the rest for `read` as JSON."""

    @classmethod
    @abstractmethod
    def read(cls, folder: Path, config: dict[str, Any], vectors: WordVectors | None) -> Self: ...

    @property
    def environment(self) -> dict[str, Any]:
        """How it computes, for the run's record."""
        return {"backend": "scikit-learn", "precision": "float64"}

    @property
    def attends(self) -> bool:
        """Whether it aligns answer words with question words, and so has `align`."""
        return False

    @property
    def weighs_words(self) -> bool:
        """Whether it gives each answer word one weight, and so has `word_weights`."""
        return False

    @property
    def reads_authors(self) -> bool:
        """Whether it is meant to serve both threads that have authors and those that do not."""
        return False

    def parts(self) -> list[dict[str, Any]]:
        """Rows of a table that shows what it is made of."""
        return []

    def rank(self, question: str, answers: Sequence[str]) -> pd.DataFrame:
        """The answers, best first, each with the probability that it is good and its rank."""
        if isinstance(answers, str):
            raise StudyError("`answers` must be a list of texts, not one text.")
        table = pd.DataFrame({"question_id": "", "question": question, "answer": list(answers)})
        scores = (
            self.score_table(table.assign(answer_id=table.index)) if len(table) else np.zeros(0)
        )
        ranked = table[["answer"]].assign(score=self.calibration.probability(scores))
        return ranked.iloc[np.argsort(-scores, kind="stable")].assign(rank=range(1, len(table) + 1))

    def save(self, folder: Path | str) -> None:
        """Write a new folder that `load_ranker` opens with no notebook and no data."""
        folder = Path(folder)
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise StudyError(f"{folder} already exists. Save to a new folder, or remove it first.")
        with atomically(folder) as draft:
            draft.mkdir()
            if self.vectors is not None:
                self.vectors.save(draft / "vectors")
            write_json(
                draft / "ranker.json", {"format_version": FORMAT_VERSION, **pack(self, draft)}
            )


def as_ranker(built: Any) -> Ranker:
    """A builder returns a ranker, or a Keras model."""
    if isinstance(built, Ranker):
        return built
    from cqa_utils.neural.ranker import KerasRanker

    return KerasRanker(built)


def pack(ranker: Ranker, folder: Path) -> dict[str, Any]:
    folder.mkdir(exist_ok=True)
    return {
        "kind": ranker.kind,
        "calibration": asdict(ranker.calibration),
        "config": ranker.write(folder),
    }


def unpack(packed: dict[str, Any], folder: Path, vectors: WordVectors | None) -> Ranker:
    module, name = KINDS[packed["kind"]].rsplit(".", 1)
    ranker: Ranker = getattr(importlib.import_module(module), name).read(
        folder, packed["config"], vectors
    )
    ranker.calibration, ranker.vectors = Calibration(**packed["calibration"]), vectors
    return ranker


def load_ranker(folder: Path | str | None = None, exact: bool = False) -> Ranker:
    """Open a saved ranker. It is arrays and JSON, and no code from it is run."""
    folder = Path(READY if folder is None else folder)
    try:
        packed = read_json(folder / "ranker.json")
        if packed["format_version"] > FORMAT_VERSION:
            raise StudyError(f"{folder} was saved by a newer cqa_utils. Upgrade to open it.")
        vectors = WordVectors.load(folder / "vectors") if (folder / "vectors").exists() else None
        ranker = unpack(packed, folder, vectors)
        if exact:
            ranker.make_exact()
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise StudyError(f"{folder} is not a whole saved ranker: {error}") from None
    return ranker
