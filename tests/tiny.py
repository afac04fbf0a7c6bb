"""Tiny models on the sample, and the `cqa` command, for tests."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd

from cqa_utils.study.building import build
from cqa_utils.study.cells import load_builder
from cqa_utils.study.manifest import MODELS, resolve
from cqa_utils.study.materials import Materials
from cqa_utils.text.vectors import WordVectors
from tests.backbone import tiny_backbone

TINY = {"units": 6, "character_units": 4, "question_tokens": 15, "answer_tokens": 16}
TINY |= {"batch_size": 32, "attention_weight": 0.1, "filters": 5}
CQA = [sys.executable, "-m", "cqa_utils"]


def cqa(*arguments, succeeds=True, **options):
    """What the command prints: its output if it is to succeed, and its error if not."""
    done = subprocess.run([*CQA, *map(str, arguments)], capture_output=True, text=True, **options)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout if succeeds else done.stderr


def tiny_materials(model="", **overrides):
    return Materials.load(resolve("sample", model, overrides=TINY | overrides)[1])


def memorisable(model):
    """Four threads, repeated as the training set and once as dev, with vectors of fixed values."""
    settings = {"epochs": 4, "patience": 4, "learning_rate": 0.02, "dropout": 0.05, "l2": 0.0}
    if MODELS[model].family in {"thread", "reader"}:
        settings |= {"backbone": tiny_backbone(), "embedder": tiny_backbone(), "search": "hybrid"}
        settings |= {"max_pieces": 32, "question_pieces": 14, "head_epochs": 1, "lora_rank": 8}
    if MODELS[model].family == "thread":
        # With dropout in the backbone, the higher rate is unstable.
        settings |= {"epochs": 16, "patience": 16, "learning_rate": 0.005}
    materials = tiny_materials(
        model, tune_vectors=True, svm_cost=10.0, score_tests=False, **settings
    )
    train = materials.dataset.train
    threads = train[train.question_id.isin(train.question_id.unique()[:4])]
    copies = [threads.assign(question_id=threads.question_id + f"-{copy}") for copy in range(20)]
    dataset = replace(materials.dataset, train=pd.concat(copies, ignore_index=True), dev=threads)
    materials = replace(materials, dataset=dataset)
    words = materials.corpus.words
    matrix = np.random.RandomState(0).normal(0, 0.5, (len(words), 12)).astype("float32")
    vars(materials)["vectors"] = WordVectors(words, matrix)
    return materials


def prepared(model, **overrides):
    """An untrained Keras ranker that can score."""
    materials = tiny_materials(model, **overrides)
    ranker = build(load_builder(model), materials)
    ranker.prepare(materials)
    fix_weights(ranker.model)
    return ranker, materials


def fix_weights(model):
    random = np.random.RandomState(0)  # The one stream that NumPy promises never to change.
    for weight in sorted(model.trainable_weights, key=lambda weight: weight.path):
        weight.assign(random.normal(0, 0.9 / np.sqrt(weight.shape[0]), weight.shape))
