"""Keras layers, batches and the trainer that every neural model shares."""

from cqa_utils.neural import backend  # noqa: F401  (it sets Keras up, so it is imported first)
