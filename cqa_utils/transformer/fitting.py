"""Building and training a `TransformerRanker`'s stages, with the one Keras trainer."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import keras
import numpy as np
import pandas as pd
from filelock import FileLock
from scipy.special import expit

from cqa_utils.errors import StudyError
from cqa_utils.neural import backend, trainer
from cqa_utils.neural.inputs import describe_layers, model_of
from cqa_utils.ranker import History, Training
from cqa_utils.storage import digest
from cqa_utils.study.building import call_builder
from cqa_utils.study.cells import running_source
from cqa_utils.study.materials import Materials
from cqa_utils.study.settings import Settings
from cqa_utils.transformer.backbone import Backbone
from cqa_utils.transformer.layers import Adapted, working_precision
from cqa_utils.transformer.memory import Memory
from cqa_utils.transformer.ranker import Arrays, TransformerRanker
from cqa_utils.transformer.stage import run_batches
from cqa_utils.transformer.threads import ThreadBatches

SCORING_BATCH = 16
# These leave the encoder as it is.
LATER_SETTINGS = {
    *("score_tests", "swap_questions", "ensemble", "head", "metadata", "across_answers"),
    *("head_loss", "head_epochs", "useful_credit", "cues"),
}
HEAD_TRAINING = {"learning_rate": 1e-3, "batch_size": 256, "batching": "thread", "l2": 0.0}


class KerasStage:
    def __init__(self, model: keras.Model) -> None:
        self.model = model

    @classmethod
    def load(cls, path: Path) -> "KerasStage":
        return cls(keras.saving.load_model(path.absolute(), compile=False))

    def save(self, path: Path) -> None:
        model_of(**self.model.output).save(path)

    @property
    def precision(self) -> str:
        encoders = (each for each in self.model.layers if isinstance(each, Adapted))
        return next((working_precision(each.precision) for each in encoders), "float32")

    @property
    def padded(self) -> bool:
        """Whether XLA compiles it. Only XLA has fast bfloat16 without oneDNN."""
        return not backend.PACKED or self.precision == "bfloat16"

    def parts(self) -> list[dict[str, Any]]:
        return describe_layers(self.model)

    def run(self, batches: Any) -> Arrays:
        return run_batches(self._predict, batches, self.model.input, SCORING_BATCH, backend.PACKED)

    @cached_property
    def _predict(self) -> Callable[[Arrays], Arrays]:
        return backend.predictor(self.model, self.padded)


def assemble(ranker: TransformerRanker, materials: Materials, seed: int) -> None:
    settings, (encoder, head) = materials.settings, ranker.builders
    if settings.backbone is None or encoder is None:
        raise StudyError("This model needs the `backbone` setting: a name on the hub, or a folder.")
    ranker.backbone = Backbone.load(settings.backbone)
    ranker.limits = settings.question_pieces, settings.max_pieces
    stage = ranker.stages["encoder"] = KerasStage(call_builder(encoder, materials, seed))
    if head:
        width = stage.model.output["vector"].shape[1]
        ranker.stages["head"] = KerasStage(call_builder(head, materials, seed, width=width))
    weights = (weight for each in ranker.stages.values() for weight in each.model.trainable_weights)
    ranker.notes = {
        "backend": backend.NAME,
        "gpu": backend.GPU,
        "precision": stage.precision,
        "weights": sum(int(np.prod(weight.shape)) for weight in weights),
    }


def fit(ranker: TransformerRanker, training: Training) -> History:
    """The history is the encoder's, which takes nearly all of the time. It scores no test set."""
    training = replace(training, seed=training.seed + ranker.member)
    history = _fit_encoder(ranker, training)
    if "head" not in ranker.stages:
        return history
    ranker.notes["head_history"] = _fit_head(ranker, training)
    return [entry | {"member": "encoder"} for entry in history]


def _fit_encoder(ranker: TransformerRanker, training: Training) -> History:
    materials, (builder, _) = training.materials, ranker.builders
    dataset, settings = materials.dataset, materials.settings
    assert builder is not None
    # Settings at their defaults are left out, so that adding a setting outdates nothing.
    deciding = settings.model_dump(exclude=LATER_SETTINGS, exclude_defaults=True)
    key = digest(running_source(builder), deciding, materials.checksums, training.seed)
    folder = (training.shared or training.folder) / f"encoder_{key}"
    if ranker.retriever:
        ranker.retriever.prepare(materials)
    with FileLock(folder / ".lock"):
        stage, dev = ranker.stages["encoder"], ranker.batches(ranker.texts(dataset.dev))
        batches = ranker.batches(ranker.texts(dataset.train))
        batches.targets = loss_targets(dataset.train, _taught(ranker, training))
        history = trainer.train(
            stage.model,
            batches,
            replace(training, folder=folder),
            lambda: training.measure({dataset.dev_name: stage.run(dev)["score"][:, 0]}),
        )
    ranker.memory = Memory(folder, dataset.splits.values())
    return history


def _taught(ranker: TransformerRanker, training: Training) -> np.ndarray:
    """The labels; with a `teacher` backbone, their mean with its tuned model's probabilities."""
    materials = training.materials
    train, settings = materials.dataset.train, materials.settings
    if settings.teacher is None:
        return train.label.to_numpy(float)
    teacher = TransformerRanker(ranker.builders[0], retriever=ranker.retriever)
    materials = _with(materials, backbone=settings.teacher, teacher=None)
    assemble(teacher, materials, training.seed)
    _fit_encoder(teacher, replace(training, materials=materials))
    return (train.label.to_numpy(float) + expit(teacher.score_table(train))) / 2


def _fit_head(ranker: TransformerRanker, training: Training) -> History:
    dataset, settings = training.materials.dataset, training.materials.settings
    stage = ranker.stages["head"]
    train, dev = (
        ThreadBatches(table, ranker.encode(table), stage.padded)
        for table in (dataset.train, dataset.dev)
    )
    useful = dataset.train.reindex(columns=["grade"]).grade == "PotentiallyUseful"
    train.targets = loss_targets(
        dataset.train, dataset.train.label + settings.useful_credit * useful
    )
    epochs = {"epochs": settings.head_epochs, "patience": settings.head_epochs}
    materials = _with(training.materials, loss=settings.head_loss, **epochs, **HEAD_TRAINING)
    return trainer.train(
        stage.model,
        train,
        replace(training, materials=materials, folder=training.folder / "head"),
        lambda: training.measure({dataset.dev_name: stage.run(dev)["score"][:, 0]}),
    )


def loss_targets(table: pd.DataFrame, labels: Any) -> np.ndarray:
    return np.stack([labels, pd.factorize(table.question_id)[0]], axis=1).astype("float32")


def _with(materials: Materials, **changes: Any) -> Materials:
    return replace(materials, settings=Settings.check(dict(materials.settings) | changes))
