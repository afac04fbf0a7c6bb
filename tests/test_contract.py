"""What must hold for every model. Each is built and traced once, then put through every check."""

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cqa_utils
from cqa_utils.data.threads import thread_features
from cqa_utils.neural import backend
from cqa_utils.neural.batches import Batches
from cqa_utils.neural.inputs import model_of
from cqa_utils.ranker import Training
from cqa_utils.scoring.tasks import EXAM
from cqa_utils.study.building import build
from cqa_utils.study.cells import load_builder
from cqa_utils.study.manifest import MODELS
from cqa_utils.text.tokens import Pairs
from cqa_utils.transformer.threads import text_cues
from tests.backbone import bert
from tests.equations import Equations, thread_head
from tests.tiny import fix_weights, memorisable

# New processes, with a hash seed of their own, forked from one that has only imported Keras.
FRESH = multiprocessing.get_context("forkserver")
FRESH.set_forkserver_preload(
    ["cqa_utils.neural", "keras", "nltk.tokenize", "sklearn.feature_extraction"]
)
PINNED = json.loads(Path(__file__).with_name("pinned_scores.json").read_text())
ODD_TEXTS = [
    "",
    "visa",
    "very long " * 4000,
    "🙂🙂 🎉",
    "ما هي التأشيرة؟ 签证",
    "<b></b>",
    "\x00 $5",
]
QUESTION, ANSWERS = "Where do I renew a visa?", ["At the ministry, by the port.", "lol", "zzyzx?"]
NO_KERAS = {"kelp", *(name for name, model in MODELS.items() if model.control)} - {"answer-only"}
# These have no layer that other rows lack, so a second backend or process would test nothing new.
COVERED = {"exam-lstm-32", "exam-cnn-200", "exam-attention", "qa-lstm", "enhanced-match-lstm"}
# Saving and seeding are shared code, so the second backend tries them on one model of each kind.
ON_BOTH = {"supervised-match-lstm", "thread-ranker"}
CASES = [
    pytest.param(name, marks=[] if name in NO_KERAS | COVERED else pytest.mark.backend)
    for name in MODELS
]


@pytest.mark.parametrize("name", CASES)
def test_contract(name, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "123")
    materials = memorisable(name)
    ranker = build(load_builder(name), materials)
    network = next(
        (each for each in getattr(ranker, "members", [ranker]) if each.kind == "keras"), None
    )
    models = [
        each.model for each in getattr(ranker, "stages", {}).values() or filter(None, [network])
    ]
    pairs = materials.pairs[next(iter(materials.dataset.tests))].select(np.arange(20))
    start = {
        weight.path: weight.numpy().copy() for each in models for weight in each.trainable_weights
    }

    ranker.fit(Training(materials, 0, tmp_path / "first"))
    if name not in NO_KERAS or name == "kelp":
        check_it_overfits(ranker, materials)
    check_independence(ranker, pairs)
    check_odd_texts(ranker)
    if name in ON_BOTH or (backend.NAME == "tensorflow" and name not in COVERED):
        check_in_a_new_process(name, ranker, tmp_path)
    if materials.dataset.task is EXAM:
        check_order_of_options(ranker, pairs)
    for model in models:
        for weight in model.trainable_weights:
            # A softmax cancels whatever is added to all its inputs.
            cancelled = weight.path.endswith("key/bias") or (
                name == "retrieval-reader" and weight.name == "bias"
            )
            assert cancelled or (weight.numpy() != start[weight.path]).any(), (
                f"{weight.path} got no gradient"
            )
        fix_weights(model)
    if network:
        check_equations(name, network, pairs)
    elif models:
        check_backbone_equations(ranker, pairs)
    if ranker.attends:
        check_attention(ranker, pairs)
    if ranker.weighs_words:
        assert [each.sum() for _, each in ranker.word_weights(pairs)] == pytest.approx(
            [1] * 20, abs=1e-5
        )
    # If this fails after a deliberate change, raise the model's revision and pin the new scores.
    pinned, scores = f"{name} {MODELS[name].revision}", (network or ranker).score(pairs)[:4]
    assert scores.tolist() == pytest.approx(PINNED.get(pinned), abs=1e-4 if network else 5e-3), (
        pinned
    )


def check_order_of_options(ranker, pairs):
    order = np.random.default_rng(0).permutation(len(pairs))
    shuffled = ranker.score_table(pairs.table.iloc[order].reset_index(drop=True))
    np.testing.assert_allclose(shuffled, ranker.score(pairs)[order], atol=1e-4)


def check_backbone_equations(ranker, pairs):
    model, texts = ranker.stages["encoder"].model, ranker.texts(pairs.table)
    batch = ranker.batches(texts).batch(np.arange(len(pairs)))
    adapters = {
        name: down.numpy() @ up.numpy()
        for name, (down, up) in model.get_layer("backbone").adapters.items()
    }
    kernel, bias = model.get_layer("classify").get_weights()
    expected = (
        np.array(
            [bert(*row, adapters) for row in zip(batch["pieces"], batch["segments"], strict=True)]
        )
        @ kernel
        + bias
    )
    if ranker.retriever:
        expected += texts.extras["matches"] @ model.get_layer("weigh").get_weights()[0]
    encoded = ranker.encode(pairs.table)
    assert expected.std() > 1e-3
    np.testing.assert_allclose(encoded["score"], expected, atol=1e-4)
    if "head" in ranker.stages:
        rows = np.flatnonzero(pairs.thread == 0)
        context = thread_features(pairs.table).to_numpy()[rows]
        read = encoded["vector"][rows], encoded["score"][rows], text_cues(pairs.table)[rows]
        corrected = thread_head(ranker.stages["head"].model, *read, context)
        np.testing.assert_allclose(ranker.score(pairs)[rows], corrected, atol=1e-4)


def check_it_overfits(ranker, materials):
    table = materials.dataset.dev.assign(score=ranker.score(materials.dev))
    for _, thread in table.groupby("question_id"):
        assert thread.sort_values("score").label.is_monotonic_increasing


def check_independence(ranker, pairs):
    scores = ranker.score(pairs)
    assert scores.shape == (len(pairs),)
    rows = np.flatnonzero(pairs.thread == 1)
    np.testing.assert_allclose(ranker.score(pairs.select(rows)), scores[rows], atol=1e-4)
    if ranker.kind == "keras":
        np.testing.assert_allclose(ranker.score(pairs, batch_size=1), scores, atol=1e-4)


def check_odd_texts(ranker):
    rows = [(str(at), q, a) for at, q in enumerate(ODD_TEXTS) for a in ODD_TEXTS]
    table = pd.DataFrame(rows, columns=["question_id", "question", "answer"])
    scores = ranker.score(Pairs.of(table))
    assert scores.shape == (len(rows),)
    assert np.isfinite(scores).all()


def check_equations(name, network, pairs):
    equations = Equations(network)
    expected = [
        equations.score(name, pairs.subjects[at], pairs.bodies[at], answer)
        for at, answer in zip(pairs.thread, pairs.answers, strict=True)
    ]
    assert np.std(expected) > 1e-3
    np.testing.assert_allclose(network.score(pairs), expected, atol=2e-5)


def check_attention(ranker, pairs):
    short = pairs.with_questions([pairs.questions[0][: 1 + row % 9] for row in range(len(pairs))])
    model = model_of(attention=ranker.model.output["attention"])
    batch = Batches(short, ranker.pipeline, model.input).batch(np.arange(len(short)))
    attention = backend.predictor(model)(batch)["attention"]
    real = (batch["answer"] > 0)[:, :, None] & (batch["question"] > 0)[batch["thread"], None]
    assert not real.all()
    assert (attention[~real] == 0).all()
    np.testing.assert_allclose(attention.sum(axis=2), batch["answer"] > 0, atol=1e-5)


def check_in_a_new_process(name, ranker, folder):
    """The saved ranker, and a second training from the same seed, give these very scores."""
    ranker.save(folder / "saved")
    assert {path.suffix for path in (folder / "saved").rglob("*.*")} <= {
        ".json",
        ".npy",
        ".npz",
        ".keras",
    }
    with ProcessPoolExecutor(1, FRESH) as pool:
        loaded, retrained = pool.submit(load_and_retrain, name, folder).result()
    assert loaded == raw_text_scores(ranker)
    assert retrained == loaded


def raw_text_scores(ranker):
    return ranker.rank(QUESTION, ANSWERS).sort_index().score.tolist()


def test_a_lost_mask_fails_a_test():
    import keras

    masked = keras.layers.Embedding(3, 2, mask_zero=True)(np.array([[1, 0]]))
    with pytest.raises(UserWarning, match="mask"):
        keras.layers.Conv1D(1, 1)(masked)


def load_and_retrain(name, folder):
    # Before any notebook is read.
    loaded = raw_text_scores(cqa_utils.load_ranker(folder / "saved", exact=True))
    materials = memorisable(name)
    again = build(load_builder(name), materials)
    again.fit(Training(materials, 0, folder / "second"))
    return loaded, raw_text_scores(again)
