"""Rankers on a pretrained BERT-style backbone. Only `layers` and `fitting` import Keras."""
