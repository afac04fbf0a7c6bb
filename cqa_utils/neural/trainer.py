"""The one Keras trainer: `fit`, choosing an epoch on dev, and resuming where it was killed."""

import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Protocol

import keras
import numpy as np
from tqdm import tqdm

from cqa_utils.errors import StudyError
from cqa_utils.neural import backend
from cqa_utils.neural.losses import cross_entropy, listwise, pairwise_hinge
from cqa_utils.ranker import History, Metrics, Training
from cqa_utils.storage import atomically, read_json, write_json
from cqa_utils.study.records import best_epoch
from cqa_utils.study.settings import Settings

WARM_UP = 0.06  # Of the steps, under the cosine schedule.


class Examples(Protocol):
    """Training batches. `padded` ones come in few shapes, for XLA; `targets` are `losses`'."""

    @property
    def padded(self) -> bool: ...

    @property
    def targets(self) -> np.ndarray: ...

    def __len__(self) -> int: ...

    def plan(self, size: int, by: str, random: np.random.Generator) -> list[np.ndarray]: ...

    def batch(self, rows: np.ndarray, size: int) -> dict[str, np.ndarray]: ...


def batching(settings: Settings) -> str:
    """Whole threads, unless the backend computes on padding and the loss needs no rivals."""
    rivals = settings.loss != "cross-entropy"
    if rivals and settings.batching == "length":
        raise StudyError(
            f"The {settings.loss} loss compares rival answers, so it needs batching by thread."
        )
    if settings.batching != "auto":
        return settings.batching
    return "thread" if rivals or (backend.PACKED and not settings.backbone) else "length"


def compile_model(model: keras.Model, batches: Examples, settings: Settings) -> None:
    # Equation 5's gamma / 2S, on every weight matrix.
    penalty = keras.regularizers.L2(settings.l2 / (2 * settings.batch_size))
    for weight in model.trainable_weights:
        if settings.l2 and weight.ndim > 1 and weight.name != "embeddings":
            weight.regularizer = penalty
    optimizer = backend.Adam(settings.learning_rate)
    if settings.schedule == "cosine":
        steps = settings.epochs * -(-len(batches) // settings.batch_size)
        warm = int(WARM_UP * steps)
        rate = keras.optimizers.schedules.CosineDecay(
            0.0, steps - warm, warmup_target=settings.learning_rate, warmup_steps=warm
        )
        optimizer = backend.Adam(rate, global_clipnorm=1.0)
    losses = {
        "cross-entropy": cross_entropy,
        "hinge": pairwise_hinge(settings.margin),
        "listwise": listwise,
    }
    model.compile(optimizer, {"score": losses[settings.loss]}, jit_compile=batches.padded)
    model.optimizer.build(model.trainable_weights)


def plan_epoch(batches: Examples, settings: Settings, seed: int, epoch: int) -> list[np.ndarray]:
    return batches.plan(
        settings.batch_size, batching(settings), np.random.default_rng([seed, epoch])
    )


def fit_batches(
    model: keras.Model,
    batches: Examples,
    plans: Callable[[], Iterable[np.ndarray]],
    size: int,
    **options: Any,
) -> None:
    """`model.fit` on the batches whose rows `plans` lists."""
    targets = batches.targets

    def examples() -> Iterator[Any]:
        for rows in plans():
            padding = size - len(rows) if batches.padded else 0
            padded = np.pad(targets[rows], [(0, padding), (0, 0)], constant_values=-1)
            batch = batches.batch(rows, size)
            yield {name: batch[name] for name in model.input}, {"score": padded}

    example = model.input, {"score": keras.KerasTensor((None, 2))}
    model.fit(backend.feed(examples, example), shuffle=False, verbose=0, **options)


def train(
    model: keras.Model, batches: Examples, training: Training, measure: Callable[[], Metrics]
) -> History:
    """Train, or go on training, and leave `model` with its best epoch's weights."""
    settings = training.materials.settings
    compile_model(model, batches, settings)
    epochs = Epochs(training, measure)
    if not epochs.finished:
        done, steps = len(epochs.history), -(-len(batches) // settings.batch_size)
        if done:
            print(f"Resuming after epoch {done}.")
            model.load_weights(epochs.weights(done))

        def plans() -> Iterator[np.ndarray]:
            for epoch in range(done, settings.epochs):
                yield from plan_epoch(batches, settings, training.seed, epoch)

        fit_batches(
            *(model, batches, plans, settings.batch_size),
            initial_epoch=done,
            epochs=settings.epochs,
            steps_per_epoch=steps,
            callbacks=[keras.callbacks.TerminateOnNaN(), epochs],
        )
    model.load_weights(epochs.weights(epochs.best))
    return epochs.history


class Epochs(keras.callbacks.Callback):
    """Shows, measures and checkpoints each epoch, and stops when the dev score has ceased to rise.

    The history file is written last and decides everything, so a run killed at any moment resumes
    exactly. Keras's EarlyStopping would forget its count of bad epochs on resuming.
    """

    def __init__(self, training: Training, measure: Callable[[], Metrics]) -> None:
        super().__init__()
        self.training, self.measure = training, measure
        self.path = training.folder / "history.json"
        self.history: History = read_json(self.path) if self.path.exists() else []

    @property
    def best(self) -> int:
        dataset = self.training.materials.dataset
        return best_epoch(self.history, dataset.dev_name, dataset.task)

    @property
    def finished(self) -> bool:
        settings, done = self.training.materials.settings, len(self.history)
        return done > 0 and (done >= settings.epochs or done - self.best >= settings.patience)

    def weights(self, epoch: int) -> Path:
        return self.training.folder / f"epoch-{epoch}.weights.h5"

    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        # Checkpoints lack dropout's random state, so each epoch sets its own.
        random = np.random.default_rng([self.training.seed, epoch])
        for variable in self.model.variables:
            if variable.name == "seed_generator_state":
                variable.assign([random.integers(2**30), 0])
        self.bar = tqdm(
            desc=f"epoch {epoch + 1}",
            total=self.params["steps"],
            unit="batch",
            leave=False,
            mininterval=0.5,
        )
        self.started = time.perf_counter()

    def on_train_batch_end(self, batch: int, logs: Any = None) -> None:
        self.bar.set_postfix(loss=f"{logs['loss']:.3f}", refresh=False)
        self.bar.update()

    def on_epoch_end(self, epoch: int, logs: Any = None) -> None:
        seconds, loss = time.perf_counter() - self.started, float(logs["loss"])
        self.bar.close()
        if not np.isfinite(loss):
            raise StudyError(f"The loss is {loss} in epoch {epoch + 1}. Lower the learning rate.")
        metrics, dataset = self.measure(), self.training.materials.dataset
        dev, task = dataset.dev_name, dataset.task
        self.history.append(
            {"epoch": epoch + 1, "loss": loss, "seconds": seconds, "metrics": metrics}
        )
        with atomically(self.weights(epoch + 1)) as draft:
            self.model.save_weights(draft)
        write_json(self.path, self.history)
        needed = {self.best} if self.finished else {self.best, epoch + 1}
        for earlier in set(range(1, epoch + 2)) - needed:
            self.weights(earlier).unlink(missing_ok=True)
        print(
            f"epoch {epoch + 1}: loss {loss:.3f}, "
            f"{dev} {task.label} {metrics[dev][task.metric]:.2f}, {seconds:.0f} s"
        )
        self.model.stop_training = self.finished
