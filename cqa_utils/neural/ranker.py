"""A Keras model as a ranker."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import keras
import numpy as np

from cqa_utils.errors import StudyError
from cqa_utils.neural import backend, trainer
from cqa_utils.neural.batches import CAPS, Batch, Batches, TextPipeline
from cqa_utils.neural.inputs import describe_layers, guide_inputs, model_of
from cqa_utils.neural.layers import Guide, SupervisedAttention, Unpack
from cqa_utils.ranker import History, Ranker, Training
from cqa_utils.study.materials import Materials
from cqa_utils.text.tokens import Pairs, Tokens
from cqa_utils.text.vectors import WordVectors

SCORING_BATCH = 256


@dataclass(frozen=True)
class Alignment:
    """One pair's `attention` and `guide`, each [answer tokens, question tokens]."""

    question: Tokens
    answer: Tokens
    attention: np.ndarray
    guide: np.ndarray


class KerasRanker(Ranker):
    kind = "keras"
    pipeline: TextPipeline

    def __init__(self, model: keras.Model) -> None:
        if not isinstance(getattr(model, "output", None), dict) or "score" not in model.output:
            raise StudyError("A builder must return model_of(score=...), or a ranker.")
        self.model = model
        self._batching: str | None = None
        self._parts: dict[str, _Outputs] = {}

    @property
    def environment(self) -> dict[str, Any]:
        return {
            "backend": backend.NAME,
            "gpu": backend.GPU,
            "precision": self.model.compute_dtype,
            "batching": self._batching,
            "weights": sum(int(np.prod(weight.shape)) for weight in self.model.trainable_weights),
        }

    def parts(self) -> list[dict[str, Any]]:
        return describe_layers(self.model)

    def prepare(self, materials: Materials) -> Batches:
        """Take up the run's text pipeline, and return its training batches."""
        self.pipeline, self.vectors = TextPipeline.of(materials), materials.vectors
        self._batching = trainer.batching(materials.settings)
        return Batches(materials.train, self.pipeline, self.model.input, keep=True)

    def fit(self, training: Training) -> History:
        batches = self.prepare(training.materials)
        scored = {
            name: self._scorer.batches(pairs) for name, pairs in training.materials.scored.items()
        }

        def measure() -> Any:
            return training.measure({name: self._scores(each) for name, each in scored.items()})

        return trainer.train(self.model, batches, training, measure)

    def score(self, pairs: Pairs, batch_size: int = SCORING_BATCH) -> np.ndarray:
        return self._scores(self._scorer.batches(pairs), batch_size)

    @property
    def attends(self) -> bool:
        return "attention" in self.model.output

    def align(self, pairs: Pairs, keep: bool = False) -> Iterator[tuple[int, Alignment]]:
        """Each row's number and attention, beside its model's guide or else the paper's."""
        questions, answers = (self.pipeline.as_read(pairs, name) for name in ("question", "answer"))
        for rows, outputs in self._aligner.run(
            self._aligner.batches(pairs, keep), SCORING_BATCH // 4
        ):
            for at, row in enumerate(rows):
                question, answer = questions[pairs.thread[row]], answers[row]
                matrices = (
                    outputs[name][at, : len(answer), : len(question)]
                    for name in ("attention", "guide")
                )
                yield row, Alignment(question, answer, *matrices)

    def attention(self, pairs: Pairs) -> list[tuple[Tokens, Tokens, np.ndarray]]:
        """Each pair's question, answer and attention. Unlike `align`, it needs no corpus."""
        questions, answers = (self.pipeline.as_read(pairs, name) for name in ("question", "answer"))
        texts = zip((questions[at] for at in pairs.thread), answers, strict=True)
        return [
            (question, answer, weights[: len(answer), : len(question)])
            for (question, answer), weights in zip(
                texts, self._each("attention", pairs), strict=True
            )
        ]

    @property
    def weighs_words(self) -> bool:
        return "word_weights" in self.model.output

    def word_weights(self, pairs: Pairs) -> list[tuple[Tokens, np.ndarray]]:
        """Each answer's tokens and their weights, which sum to one."""
        found = zip(
            self.pipeline.as_read(pairs, "answer"), self._each("word_weights", pairs), strict=True
        )
        return [(answer, weights[: len(answer), 0]) for answer, weights in found]

    def write(self, folder: Path) -> dict[str, Any]:
        # A fresh model over the same layers leaves the optimiser out.
        model_of(**self.model.output).save(folder / "model.keras")
        return self.pipeline.config

    @classmethod
    def read(cls, folder: Path, config: dict[str, Any], vectors: WordVectors | None) -> Self:
        if vectors is None:
            raise ValueError("its vectors are missing")
        ranker = cls(keras.saving.load_model((folder / "model.keras").absolute(), compile=False))
        ranker.pipeline = TextPipeline(vectors, **config)
        return ranker

    def _scores(self, batches: Batches, batch_size: int = SCORING_BATCH) -> np.ndarray:
        scores = np.zeros(len(batches.pairs))
        for rows, outputs in self._scorer.run(batches, batch_size):
            scores[rows] = outputs["score"][: len(rows), 0]
        return scores

    @cached_property
    def _scorer(self) -> "_Outputs":
        return _Outputs(self.pipeline, score=self.model.output["score"])

    def _each(self, name: str, pairs: Pairs) -> list[np.ndarray]:
        """One of the model's outputs for each pair, still padded."""
        if name not in self._parts:
            output = self.model.output[name]
            for layer in self.model.layers:
                # Taken before its supervision, which leaves it as it is but needs the guide.
                if name == "attention" and isinstance(layer, SupervisedAttention):
                    output = Unpack()(layer.input[0], self.model.input["answer"])
            self._parts[name] = _Outputs(self.pipeline, **{name: output})
        part = self._parts[name]
        found: dict[int, np.ndarray] = {}
        for rows, outputs in part.run(part.batches(pairs), SCORING_BATCH):
            found |= dict(zip(rows, outputs[name], strict=False))
        return [found[row] for row in range(len(pairs))]

    @cached_property
    def _aligner(self) -> "_Outputs":
        guide = self.model.output.get("guide")
        if guide is None:
            question, answer, thread = (
                self.model.input[name] for name in ("question", "answer", "thread")
            )
            guide = Unpack()(Guide()(*guide_inputs(), question, answer, thread), answer)
        return _Outputs(self.pipeline, attention=self.model.output["attention"], guide=guide)


class _Outputs:
    """The part of a model that gives some of its outputs, compiled once."""

    def __init__(self, pipeline: TextPipeline, **outputs: backend.Tensor) -> None:
        self.pipeline, self.model = pipeline, model_of(**outputs)
        self.predict: Callable[[Batch], Any] = backend.predictor(self.model)

    def batches(self, pairs: Pairs, keep: bool = False) -> Batches:
        return Batches(pairs, self.pipeline, self.model.input, keep, gpu_widths=CAPS)

    def run(self, batches: Batches, size: int) -> Iterator[tuple[np.ndarray, Any]]:
        # Longest first, so that no core is left alone with a heavy batch at the end.
        plan = batches.plan(size, "thread" if backend.PACKED else "length")[::-1]
        outputs = backend.map_batches(lambda rows: self.predict(batches.batch(rows, size)), plan)
        return zip(plan, outputs, strict=True)
