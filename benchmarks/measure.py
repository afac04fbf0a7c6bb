"""One measurement, in a process of its own so that its memory and its backend are its own.

Run as `python -m benchmarks.measure FUNCTION ARGUMENTS_AS_JSON`; it prints its result as JSON.
"""

import json
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from cqa_utils.study.manifest import resolve
from cqa_utils.study.materials import Materials
from cqa_utils.text.tokens import EMPTY, END

LARGE_BATCH = 256
Result = dict[str, Any]


def textbook(profile: str, batches: int) -> Result:
    """The baseline. Its batches are made beforehand, outside the timing."""
    import keras

    from benchmarks.textbook import TextbookRowG, textbook_batch, textbook_guide

    materials = _materials(profile)
    settings, words = materials.settings, [*materials.corpus.words, END, EMPTY]
    sizes = settings.units, settings.character_units, settings.question_tokens + 1
    model = TextbookRowG(
        materials.vectors.lookup(["", *words]), *sizes, settings.dropout, settings.attention_weight
    )
    model.compile(
        keras.optimizers.Adam(settings.learning_rate),
        keras.losses.BinaryCrossentropy(from_logits=True),
    )
    random, steps = np.random.default_rng(0), []
    for _ in range(batches + 1):
        pairs = materials.train.select(random.choice(len(materials.train), settings.batch_size))
        batch = textbook_batch(pairs, words) | {"guide": textbook_guide(pairs, materials.corpus)}
        steps.append(
            _timed(model.train_on_batch, batch, pairs.table[["label"]].to_numpy("float32"))
        )
    peak = _peak_gigabytes()

    def scoring_rate(size: int) -> float:
        batch = textbook_batch(materials.train.select(np.arange(size)), words)
        return size / min(_timed(model.predict_on_batch, batch) for _ in range(3))

    return {
        "compile_seconds": steps[0] - np.mean(steps[1:]),
        "train": settings.batch_size / np.mean(steps[1:]),
        "score": scoring_rate(settings.batch_size),
        "score_large": scoring_rate(LARGE_BATCH),
        "peak_gigabytes": peak,
    }


def network(
    profile: str, model: str, batches: int | None, seed: int = 0, **overrides: Any
) -> Result:
    """One of our Keras models, on the first `batches` of a shuffled epoch, or on all of it."""
    from cqa_utils.neural import backend, trainer

    started = time.perf_counter()
    materials = _materials(profile, model, **overrides)
    ranker, settings = _build(model, materials, seed), materials.settings
    loaded = time.perf_counter()
    prepared = ranker.prepare(materials)
    cells = _attention_cells(materials)
    result = _training_rates(
        ranker.model, prepared, settings, batches, lambda rows: cells[rows].sum()
    )
    result |= {"gpu": backend.GPU, "load_seconds": loaded - started}
    if "characters" in ranker.model.input and "question" in ranker.model.input:
        timed = trainer.plan_epoch(prepared, settings, seed=0, epoch=0)[:batches]
        flop = sum(_row_g_flop(prepared.batch(rows), settings) for rows in timed)
        result["gflop"] = flop / result["pairs"] / 1e9
    if backend.PACKED or backend.GPU:

        @cache
        def scoring_rate(size: int) -> float:
            """As with the textbook: the better of two passes, after one that compiles."""
            ranker.score(
                materials.dev.select(np.arange(8)) if backend.PACKED else materials.dev, size
            )
            return len(materials.dev) / min(
                _timed(ranker.score, materials.dev, size) for _ in range(2)
            )

        result |= {
            "score": scoring_rate(settings.batch_size),
            "score_large": scoring_rate(LARGE_BATCH),
        }
    return result | {"peak_gigabytes": _peak_gigabytes()}


def textbook_exam(batches: int) -> Result:
    from benchmarks.textbook_others import exam_model

    materials = _materials("compact", "exam-two-layer")
    settings, words = materials.settings, materials.tuned_words
    model, random = exam_model(materials.vectors.lookup(["", *words])), np.random.default_rng(0)
    # Its time does not depend on which words it reads.
    texts = list(random.integers(1, len(words), (2, settings.batch_size, settings.question_tokens)))
    return _steady_rates(model, texts, random.integers(0, 2, settings.batch_size), batches)


def textbook_transformer(batches: int) -> Result:
    from benchmarks.textbook_others import transformer_model

    settings, random = resolve("compact", "thread-ranker")[1], np.random.default_rng(0)
    pieces = random.integers(1000, 20000, (settings.batch_size, settings.max_pieces))
    inputs = {"token_ids": pieces, "segment_ids": pieces * 0, "padding_mask": pieces * 0 + 1}
    model = transformer_model(settings.backbone, settings.lora_rank)
    return _steady_rates(model, inputs, random.integers(0, 2, len(pieces)), batches)


def transformer(batches: int) -> Result:
    """The thread ranker's encoder, on the first `batches` of a shuffled epoch, seen twice."""
    from cqa_utils import neural

    neural.prefer_large_operations()
    from cqa_utils.transformer.fitting import loss_targets

    materials = _materials("compact", "thread-ranker")
    ranker, train = _build("thread-ranker", materials, 0), materials.dataset.train
    prepared = ranker.batches(ranker.texts(train))
    prepared.targets = loss_targets(train, train.label)
    rates = _training_rates(ranker.stages["encoder"].model, prepared, materials.settings, batches)
    return rates | {
        "precision": ranker.environment["precision"],
        "peak_gigabytes": _peak_gigabytes(),
    }


def _steady_rates(model: Any, inputs: Any, labels: np.ndarray, batches: int) -> Result:
    steps = [_timed(model.train_on_batch, inputs, labels) for _ in range(batches + 1)]
    return {
        "compile_seconds": steps[0] - np.mean(steps[1:]),
        "train": len(labels) / np.mean(steps[1:]),
        "peak_gigabytes": _peak_gigabytes(),
    }


def _training_rates(
    model: Any, prepared: Any, settings: Any, batches: int | None, weigh: Any = len
) -> Result:
    """XLA must first see every shape. Packed, any batch will do; the heaviest shows peak memory."""
    import keras

    from cqa_utils.neural import trainer

    epoch = trainer.plan_epoch(prepared, settings, seed=0, epoch=0)
    timed = epoch[:batches]
    warm_up = timed if prepared.padded else [max(epoch, key=weigh)]
    trainer.compile_model(model, prepared, settings)
    ends, plan = [time.perf_counter()], warm_up + timed
    clock = keras.callbacks.LambdaCallback(
        on_train_batch_end=lambda *_, **__: ends.append(time.perf_counter())
    )
    trainer.fit_batches(
        model,
        prepared,
        lambda: plan,
        settings.batch_size,
        steps_per_epoch=len(plan),
        callbacks=[clock],
    )
    seconds, pairs = ends[-1] - ends[len(warm_up)], sum(map(len, timed))
    return {
        "compile_seconds": ends[len(warm_up)] - ends[0] - seconds * len(warm_up) / len(timed),
        "train": pairs / seconds,
        "seconds": seconds,
        "pairs": pairs,
    }


def whole_fit(profile: str, model: str) -> Result:
    """A model with features: extracting them, fitting, and one epoch of any network that it has."""
    from cqa_utils.ranker import Training

    materials = _materials(profile, model, epochs=1, score_tests=False)
    ranker = _build(model, materials, 0)
    with tempfile.TemporaryDirectory() as folder:
        seconds = _timed(ranker.fit, Training(materials, 0, Path(folder)))
    return {
        "train": len(materials.train) / seconds,
        "score": len(materials.dev) / _timed(ranker.score, materials.dev),
        "peak_gigabytes": _peak_gigabytes(),
    }


def matrix_products() -> Result:
    """The backend's best float32 rate, on one large product."""
    from keras import ops

    matrix = ops.convert_to_tensor(np.random.default_rng(0).random((3072, 3072), dtype="float32"))
    seconds = min(_timed(lambda: float((matrix @ matrix)[0, 0])) for _ in range(10))
    return {"gflops": 2 * 3072**3 / seconds / 1e9}


def _row_g_flop(batch: dict[str, np.ndarray], settings: Any) -> float:
    """The products that a training step needs for real tokens: forward, and twice that back."""
    units, spelling = settings.units, settings.character_units
    asked, answered = (np.count_nonzero(batch[name], axis=1) for name in ("question", "answer"))
    words, characters = (
        np.count_nonzero(batch["characters"][:, 0]),
        np.count_nonzero(batch["characters"]),
    )
    products = (
        characters * 8 * spelling**2
        + 2 * words * (batch["vectors"].shape[1] + 2 * spelling) * 8 * units
        + (asked.sum() * (8 + 2) + answered.sum() * (8 + 10 + 1 + 12)) * units**2
        + (asked[batch["thread"]] * answered).sum() * 3 * units
    )
    return float(6 * products)


def _attention_cells(materials: Materials) -> np.ndarray:
    pairs, settings = materials.train, materials.settings
    asked = np.minimum([len(text) for text in pairs.questions], settings.question_tokens)
    return asked[pairs.thread] * np.minimum(
        [len(text) for text in pairs.answers], settings.answer_tokens
    )


def _materials(profile: str, model: str = "", **overrides: Any) -> Materials:
    return Materials.load(resolve(profile, model, overrides=overrides)[1])


def _build(model: str, materials: Materials, seed: int) -> Any:
    from cqa_utils.study.building import build
    from cqa_utils.study.cells import load_builder

    return build(load_builder(model), materials, seed)


def _timed(function: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def _peak_gigabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e9 if sys.platform == "darwin" else peak * 1024 / 1e9


if __name__ == "__main__":
    functions = (
        textbook,
        textbook_exam,
        textbook_transformer,
        network,
        transformer,
        whole_fit,
        matrix_products,
    )
    measure = {each.__name__: each for each in functions}[sys.argv[1]]
    print(json.dumps(measure(**json.loads(sys.argv[2]))))
