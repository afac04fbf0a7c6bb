"""What must hold for every model. Each is built and traced once, then put through every check."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cqa_utils
from cqa_utils.neural import backend
from cqa_utils.neural.batches import Batches
from cqa_utils.neural.inputs import model_of
from cqa_utils.ranker import Training
from cqa_utils.study.building import build
from cqa_utils.study.cells import load_builder
from cqa_utils.study.manifest import MODELS
from cqa_utils.text.tokens import Pairs
from tests.equations import Equations
from tests.tiny import fix_weights, memorisable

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
CASES = [
    pytest.param(name, marks=[pytest.mark.backend] if model.row and name != "kelp" else [])
    for name, model in MODELS.items()
]


@pytest.mark.parametrize("name", CASES)
def test_contract(name, tmp_path):
    materials = memorisable(name)
    ranker = build(load_builder(name), materials)
    network = next(
        (each for each in getattr(ranker, "members", [ranker]) if each.kind == "keras"), None
    )
    pairs = materials.pairs["test2016"].select(np.arange(20))
    start = network.model.get_weights() if network else []

    ranker.fit(Training(materials, 0, tmp_path / "first"))
    if MODELS[name].row:
        check_it_overfits(ranker, materials)
    check_independence(ranker, pairs)
    check_odd_texts(ranker)
    check_in_a_new_process(name, ranker, tmp_path)
    if network:
        for weight, before in zip(network.model.weights, start, strict=True):
            assert (weight.numpy() != before).any(), f"{weight.path} got no gradient"
        fix_weights(network.model)
        check_equations(name, network, pairs)
    if ranker.attends:
        check_attention(ranker, pairs)
    # If this fails after a deliberate change, raise the model's revision and pin the new scores.
    pinned, scores = f"{name} {MODELS[name].revision}", (network or ranker).score(pairs)[:4]
    assert scores.tolist() == pytest.approx(PINNED.get(pinned), abs=1e-4 if network else 5e-3), (
        pinned
    )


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
    command = [sys.executable, "-m", "tests.test_contract", name, folder]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONHASHSEED": "123"}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    loaded, retrained = json.loads(done.stdout.splitlines()[-1])
    assert loaded == retrained == raw_text_scores(ranker)


def raw_text_scores(ranker):
    return ranker.rank(QUESTION, ANSWERS).sort_index().score.tolist()


def test_a_lost_mask_fails_a_test():
    import keras

    masked = keras.layers.Embedding(3, 2, mask_zero=True)(np.array([[1, 0]]))
    with pytest.raises(UserWarning, match="mask"):
        keras.layers.Conv1D(1, 1)(masked)


if __name__ == "__main__":
    name, folder = sys.argv[1], Path(sys.argv[2])
    loaded = raw_text_scores(
        cqa_utils.load_ranker(folder / "saved")
    )  # Before any notebook is read.
    materials = memorisable(name)
    again = build(load_builder(name), materials)
    again.fit(Training(materials, 0, folder / "second"))
    print(json.dumps([loaded, raw_text_scores(again)]))
