"""A tuned cross-encoder, with an optional retriever before it and an optional head after it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import pandas as pd

from cqa_utils.data.threads import whole_questions
from cqa_utils.errors import BackboneError
from cqa_utils.ranker import History, Ranker, Training
from cqa_utils.study.materials import Materials
from cqa_utils.text.tokens import Pairs
from cqa_utils.text.vectors import WordVectors
from cqa_utils.transformer.backbone import Backbone
from cqa_utils.transformer.memory import Memory
from cqa_utils.transformer.pieces import PieceBatches, Texts
from cqa_utils.transformer.stage import Arrays
from cqa_utils.transformer.threads import ThreadBatches

if TYPE_CHECKING:
    from cqa_utils.retrieval.evidence import Retriever


class TransformerRanker(Ranker):
    """`encoder` and `head` are builders, called like a model's; `head` may also take `width`.

    The encoder is tuned first, and gives a `score` and a `vector`. The head is then trained on
    those, frozen. Runs that differ only in the head share one encoder, as do the members of an
    ensemble with the runs of their seeds: `member` is added to the run's seed.
    """

    kind = "transformer"
    backbone: Backbone
    limits: tuple[int, int]

    def __init__(
        self,
        encoder: Callable[..., Any] | None,
        head: Callable[..., Any] | None = None,
        retriever: "Retriever | None" = None,
        member: int = 0,
    ) -> None:
        self.builders, self.retriever, self.member = (encoder, head), retriever, member
        self.stages: dict[str, Any] = {}
        self.memory = Memory()
        self.notes: dict[str, Any] = {}

    def assemble(self, materials: Materials, seed: int) -> None:
        from cqa_utils.transformer.fitting import assemble

        assemble(self, materials, seed + self.member)

    def fit(self, training: Training) -> History:
        from cqa_utils.transformer.fitting import fit

        return fit(self, training)

    @property
    def environment(self) -> dict[str, Any]:
        return self.notes

    @property
    def reads_authors(self) -> bool:
        return "head" in self.stages

    def parts(self) -> list[dict[str, Any]]:
        return [part for stage in self.stages.values() for part in stage.parts()]

    def score(self, pairs: Pairs) -> np.ndarray:
        return self.score_table(pairs.table)

    def score_table(self, table: pd.DataFrame) -> np.ndarray:
        outputs = self.encode(table)
        if head := self.stages.get("head"):
            outputs = head.run(ThreadBatches(table, outputs, head.padded))
        return outputs["score"][:, 0].astype(float)

    def encode(self, table: pd.DataFrame) -> Arrays:
        stage = self.stages["encoder"]
        return self.memory.recall(table, lambda: stage.run(self.batches(self.texts(table))))

    def texts(self, table: pd.DataFrame) -> Texts:
        """The question and the answer; or, with a retriever, both and then their evidence."""
        questions, answers = whole_questions(table), list(table.answer.fillna(""))
        thread = pd.factorize(table.question_id)[0]
        if self.retriever is None:
            return Texts(questions, answers, thread)
        found = self.retriever.find(questions, answers)
        evidence = [" ".join(each) for each in found.passages]
        return Texts(found.claims, evidence, thread, {"matches": found.matches})

    def batches(self, texts: Texts) -> PieceBatches:
        return PieceBatches(texts, self.backbone, *self.limits, self.stages["encoder"].padded)

    def write(self, folder: Path) -> dict[str, Any]:
        for name, stage in self.stages.items():
            stage.save(folder / f"{name}.keras")
        return {
            "backbone": self.backbone.name,
            "checksum": self.backbone.checksum,
            "limits": self.limits,
            "head": "head" in self.stages,
            "retriever": self.retriever and self.retriever.write(folder / "retriever"),
        }

    @classmethod
    def read(cls, folder: Path, config: dict[str, Any], vectors: WordVectors | None) -> Self:
        from cqa_utils.transformer.fast import FastStage

        ranker = cls(None)
        ranker.backbone, ranker.limits = Backbone.load(config["backbone"]), tuple(config["limits"])
        if ranker.backbone.checksum != config["checksum"]:
            raise BackboneError(f"{config['backbone']} has changed since {folder} was tuned on it.")
        for name in ("encoder", "head")[: 1 + config["head"]]:
            ranker.stages[name] = FastStage(folder / f"{name}.keras", quantise=name == "encoder")
        if config["retriever"]:
            from cqa_utils.retrieval.evidence import Retriever

            ranker.retriever = Retriever.read(folder / "retriever", config["retriever"])
        return ranker

    def make_exact(self) -> None:
        from cqa_utils.transformer.fitting import KerasStage

        self.stages = {name: KerasStage.load(stage.path) for name, stage in self.stages.items()}
