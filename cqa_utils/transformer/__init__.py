"""Rankers on a pretrained BERT-style backbone. Scoring a saved one needs no Keras."""

import cqa_utils.neural  # noqa: F401  (sets the backend up before any module here imports Keras)
