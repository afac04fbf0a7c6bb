import sys
from dataclasses import replace

import keras
import numpy as np
import pandas as pd
import pytest

from cqa_utils.neural import backend
from cqa_utils.neural.batches import Batches, TextPipeline
from cqa_utils.neural.losses import cross_entropy, pairwise_hinge
from cqa_utils.neural.ranker import Alignment
from cqa_utils.ranker import Training
from cqa_utils.study.attention import measure_pair
from cqa_utils.study.breakdown import error_counts
from cqa_utils.study.building import build
from cqa_utils.study.cells import load_builder
from cqa_utils.study.manifest import VARIANTS
from cqa_utils.study.records import best_epoch
from cqa_utils.text.tokens import Pairs
from tests.tiny import prepared, tiny_materials


@pytest.mark.parametrize("model", ["supervised-match-lstm", "ecnu"])
def test_test_sets_change_no_weight_and_no_epoch(tmp_path, model):
    honest = tiny_materials(model, epochs=3, tune_vectors=True)
    tests = {
        name: table.assign(
            label=1 - table.label, answer=table.answer.str[::-1], question="new words"
        )
        for name, table in honest.dataset.tests.items()
    }
    outcomes = []
    for at, materials in enumerate(
        [honest, replace(honest, dataset=replace(honest.dataset, tests=tests))]
    ):
        ranker = build(load_builder(model), materials)
        history = ranker.fit(Training(materials, 0, tmp_path / str(at)))
        weights = [
            each.tolist() for each in getattr(ranker, "members", [ranker])[-1].model.get_weights()
        ]
        kept = best_epoch(history, "dev2016"), weights, ranker.score(honest.dev).tolist()
        outcomes.append((kept, history[0]["metrics"]["test2016"]))
    assert outcomes[0][0] == outcomes[1][0]
    assert outcomes[0][1] != outcomes[1][1]


def test_row_g_at_lambda_0_trains_exactly_as_row_f(tmp_path):
    """The report's sweep of lambda shows row F in its place."""
    scores = []
    for model in ("supervised-match-lstm", "enhanced-match-lstm"):
        materials = tiny_materials(model, epochs=1, attention_weight=0.0)
        ranker = build(load_builder(model), materials)
        ranker.fit(Training(materials, 0, tmp_path / model))
        scores.append(ranker.score(materials.dev).tolist())
    assert scores[0] == scores[1]


def test_once_cached_the_guide_needs_no_gensim(monkeypatch):
    def guide():
        ranker, materials = prepared("supervised-match-lstm")
        return ranker.prepare(materials).batch(np.arange(4))

    first = guide()
    for name in ["gensim", *(each for each in sys.modules if each.startswith("gensim."))]:
        monkeypatch.setitem(sys.modules, name, None)
    np.testing.assert_equal(guide(), first)
    assert first["fasttext"].any()
    assert first["tfidf"].any()


@pytest.mark.backend
def test_losses_ignore_padding_and_other_threads():
    targets = np.array([[1, 0], [0, 0], [0, 1], [-1, -1]], "float32")
    scores = np.array([[0.5], [0.4], [2.0], [9.0]], "float32")
    assert float(pairwise_hinge(0.2)(targets, scores)) == pytest.approx(0.1)
    assert float(cross_entropy(targets, scores)) == pytest.approx(
        np.logaddexp(0, [-0.5, 0.4, 2]).mean()
    )


def test_the_fused_update_is_keras_adam():
    results = []
    for optimizer in (backend.Adam(0.1), keras.optimizers.Adam(0.1)):
        variable = keras.Variable([1.0, -2.0])
        for gradient in ([0.5, 1e-7], [-0.1, 3.0], [0.0, 0.2]):
            optimizer.apply([keras.ops.convert_to_tensor(gradient)], [variable])
        results.append(variable.numpy())
    np.testing.assert_allclose(*results, rtol=1e-4)


@pytest.mark.parametrize("by", ["thread", "length"])
def test_an_epoch_has_every_pair_once(by):
    materials = tiny_materials()
    batches = Batches(materials.train, TextPipeline.of(materials), ["question", "answer"])
    first, second = (batches.plan(32, by, np.random.default_rng(seed)) for seed in (0, 1))
    assert sorted(np.concatenate(first)) == list(range(len(materials.train)))
    assert np.concatenate(first).tolist() != np.concatenate(second).tolist()


def test_a_word_unseen_in_training_gets_its_pretrained_vector(tmp_path):
    (tmp_path / "v.txt").write_text("the 0 0\nzzyzx 1 2\n")
    materials = tiny_materials(vectors=str(tmp_path / "v.txt"), tune_vectors=True)
    pairs = replace(materials.dev.select(np.arange(1)), answers=[["zzyzx"]])
    batch = Batches(pairs, TextPipeline.of(materials), ["answer", "vectors", "word_ids"]).batch(
        np.arange(1)
    )
    word = batch["answer"][0, 0]
    assert (batch["vectors"][word].tolist(), batch["word_ids"][word]) == ([1, 2], 0)


def test_a_networks_first_weights_follow_its_seed():
    materials, builder = tiny_materials(), load_builder("qa-lstm")
    first, again, other = (
        build(builder, materials, seed).model.get_weights()[0] for seed in (1, 1, 2)
    )
    assert (first == again).all()
    assert (first != other).all()


def test_a_gpu_is_given_few_shapes(monkeypatch):
    monkeypatch.setattr(backend, "PACKED", False)
    monkeypatch.setattr(backend, "GPU", "any")
    random = np.random.default_rng(0)
    asked, answered = (["word " * each for each in random.integers(1, 200, 400)] for _ in "qa")
    pairs = Pairs.of(
        pd.DataFrame({"question_id": range(400), "question": asked, "answer": answered})
    )
    pipeline = TextPipeline(None, 100, 150, 15, [])
    batches = Batches(pairs, pipeline, ["question", "answer", "thread", "word_ids"])
    plan = batches.plan(8, "length", random)
    shapes = {tuple(each.shape for each in batches.batch(rows, 8).values()) for rows in plan}
    assert len(shapes) == 6


def test_each_architecture_variant_changes_row_g():
    def configuration(variant):
        ranker, _ = prepared("supervised-match-lstm", **VARIANTS[variant])
        return ranker.model.to_json()

    names = ["no-characters", "last-state", "one-way", "no-tfidf", "lambda-0", "lambda-1"]
    default = configuration("default")
    assert configuration("default") == default
    assert len({default, *map(configuration, names)}) == len(names) + 1


def test_measures_of_attention():
    attention = np.array([[0, 0, 1], [0.25, 0.75, 0]])
    measures = measure_pair(
        Alignment(["the", "visa", "<eos>"], ["a", "visa"], attention, np.full((2, 3), 1 / 3))
    )
    expected = {
        "on_stop": 0.125,
        "on_content": 0.375,
        "on_end": 0.5,
        "stop_to_end": 1,
        "same_word": 0.75,
        "guide_entropy": 1,
    }
    assert {name: measures[name] for name in expected} == pytest.approx(expected)


def test_error_counts():
    pairs = tiny_materials().dev.select(np.arange(3))
    pairs = replace(pairs, table=pairs.table.assign(label=[1, 0, 1]))
    counts = error_counts(pairs, np.array([3.0, 2.0, 1.0]), np.array([True, True, False]))
    assert counts["position"] == {
        "1": [1, 1, 0, 0, 1, 0],
        "2": [1, 0, 0, 1, 2, 1],
        "3": [1, 1, 1, 0, 1, 1],
    }
