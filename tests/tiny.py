"""Tiny models on the sample, for tests."""

import numpy as np

from cqa_utils.study.cells import load_builder
from cqa_utils.study.experiment import build
from cqa_utils.study.manifest import resolve
from cqa_utils.study.materials import Materials

TINY = {"units": 6, "character_units": 4, "question_tokens": 15, "answer_tokens": 16}


def tiny_materials(model="", **overrides):
    return Materials.load(resolve("sample", model, overrides=TINY | overrides)[1])


def prepared(model, **overrides):
    """An untrained Keras ranker that can score, with weights that depend on NumPy alone."""
    materials = tiny_materials(model, **overrides)
    ranker = build(load_builder(model), materials)
    ranker.prepare(materials)
    fix_weights(ranker.model)
    return ranker, materials


def fix_weights(model):
    random = np.random.RandomState(0)  # The one stream that NumPy promises never to change.
    for weight in model.trainable_weights:
        weight.assign(random.normal(0, 0.9 / np.sqrt(weight.shape[0]), weight.shape))
