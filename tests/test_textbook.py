"""Row G against its textbook version, whose gradients come from automatic differentiation."""

import keras
import numpy as np
import pytest

from benchmarks.textbook import TextbookRowG, textbook_batch, textbook_guide
from cqa_utils.neural import backend
from cqa_utils.neural.batches import Batches
from cqa_utils.text.tokens import EMPTY, END
from tests.tiny import prepared

pytestmark = pytest.mark.backend
CAPS = (20, 24, 15)


def matching_weights(ours, textbook):
    """Each textbook weight, with the weights of ours that, stacked, equal it."""
    match, cell = ours.get_layer("match"), textbook.match.cell
    pairs = [
        (textbook.characters.embeddings, [ours.get_layer("spelling").embeddings]),
        (textbook.from_question.kernel, [match.question_to_key]),
        (cell.from_answer.kernel, [match.answer_to_query]),
        (cell.from_state.kernel, [match.state_to_query]),
        (cell.energy.kernel, [match.energy_vector]),
        (cell.lstm.kernel, [match.attended_to_gates, match.answer_to_gates]),
        (cell.lstm.recurrent_kernel, [match.state_to_gates]),
        (cell.lstm.bias, [match.bias]),
    ]
    for theirs, mine in [
        (textbook.spelling, ours.get_layer("spelling")),
        (textbook.question_encoder, ours.get_layer("question_encoder")),
        (textbook.answer_encoder, ours.get_layer("answer_encoder")),
        (textbook.classify, ours.get_layer("classify")),
    ]:
        weights = [[weight] for weight in mine.weights if weight.name != "embeddings"]
        pairs += zip(theirs.weights, weights, strict=True)
    return pairs


def stacked(weights):
    return np.concatenate([weight.numpy() for weight in weights])


@pytest.mark.parametrize("packed", {backend.PACKED, False})
def test_same_weights_give_the_same_scores_and_the_same_step(packed, monkeypatch):
    monkeypatch.setattr(backend, "PACKED", packed)
    monkeypatch.setattr(backend, "GPU", None if packed else "computed as on a GPU")
    caps = {"question_tokens": CAPS[0], "answer_tokens": CAPS[1]}
    ranker, materials = prepared("supervised-match-lstm", dropout=0.0, attention_weight=0.5, **caps)
    pairs, settings = materials.train.select(np.arange(14)), materials.settings
    words = [*materials.corpus.words, END, EMPTY]
    matrix = materials.vectors.lookup(["", *words])
    textbook = TextbookRowG(matrix, settings.units, settings.character_units, CAPS[0] + 1, 0.0, 0.5)
    batch = textbook_batch(pairs, words, CAPS) | {
        "guide": textbook_guide(pairs, materials.corpus, CAPS)
    }
    textbook(batch)
    weights = matching_weights(ranker.model, textbook)
    assert sum(len(mine) for _, mine in weights) == len(ranker.model.trainable_weights)
    for theirs, mine in weights:
        theirs.assign(stacked(mine))
    np.testing.assert_allclose(
        ranker.score(pairs), textbook.predict_on_batch(batch)[:, 0], atol=2e-5
    )

    # One step of plain gradient descent at rate 1 moves each weight by exactly its gradient.
    before = [stacked(mine) for _, mine in weights]
    labels = pairs.table.label.to_numpy("float32")[:, None]
    loss = keras.losses.BinaryCrossentropy(from_logits=True)
    textbook.compile(keras.optimizers.SGD(1.0), loss)
    ranker.model.compile(keras.optimizers.SGD(1.0), {"score": loss}, jit_compile=not packed)
    ours = Batches(pairs, ranker.pipeline, ranker.model.input).batch(np.arange(len(pairs)))
    assert ranker.model.train_on_batch(ours, {"score": labels}) == pytest.approx(
        textbook.train_on_batch(batch, labels), rel=1e-4
    )
    for start, (theirs, mine) in zip(before, weights, strict=True):
        expected = start - theirs.numpy()
        scale = np.abs(expected).max()
        assert scale > 1e-5
        np.testing.assert_allclose(start - stacked(mine), expected, atol=scale * 1e-3 + 2e-7)
