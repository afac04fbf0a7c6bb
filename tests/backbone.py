"""A tiny random BERT in the hub's layout, and BERT's equations in NumPy."""

import json
from functools import cache
from string import ascii_lowercase

import numpy as np
from safetensors.numpy import save_file
from scipy.special import softmax

from cqa_utils.storage import cached

WIDTH, HEADS, LAYERS = 16, 2, 2
SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
PARTS = [*ascii_lowercase, *(a + b for a in ascii_lowercase for b in ascii_lowercase)]
PIECES = [*SPECIAL, *PARTS, *(f"##{part}" for part in PARTS)]


@cache
def weights():
    matrices = {f"attention.self.{name}": (WIDTH, WIDTH) for name in ("query", "key", "value")}
    matrices |= {"attention.output.dense": (WIDTH, WIDTH), "intermediate.dense": (2 * WIDTH, WIDTH)}
    matrices |= {"output.dense": (WIDTH, 2 * WIDTH)}
    matrices |= dict.fromkeys(["attention.output.LayerNorm", "output.LayerNorm"], (WIDTH,))
    shapes = {
        f"encoder.layer.{at}.{name}": shape
        for at in range(LAYERS)
        for name, shape in matrices.items()
    }
    shapes |= {"embeddings.LayerNorm": (WIDTH,), "pooler.dense": (WIDTH, WIDTH)}
    random, arrays = np.random.RandomState(0), {}
    for name, shape in shapes.items():
        arrays[f"{name}.weight"] = random.normal(len(shape) == 1, 0.2, shape)
        arrays[f"{name}.bias"] = random.normal(0, 0.1, shape[0])
    for name, rows in (("word", len(PIECES)), ("position", 64), ("token_type", 2)):
        arrays[f"embeddings.{name}_embeddings.weight"] = random.normal(
            0, 1 if name == "word" else 0.3, (rows, WIDTH)
        )
    return {name: array.astype("float32") for name, array in arrays.items()}


def tiny_backbone():
    def write(folder):
        config = {"model_type": "bert", "vocab_size": len(PIECES), "max_position_embeddings": 64}
        config |= {"num_hidden_layers": LAYERS, "num_attention_heads": HEADS}
        config |= {"hidden_size": WIDTH, "intermediate_size": 2 * WIDTH}
        model = {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##"}
        model |= {
            "max_input_chars_per_word": 100,
            "vocab": {piece: at for at, piece in enumerate(PIECES)},
        }
        tokenizer = {
            "version": "1.0",
            "added_tokens": [],
            "normalizer": {"type": "Lowercase"},
            "pre_tokenizer": {"type": "BertPreTokenizer"},
            "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
            "model": model,
        }
        (folder / "config.json").write_text(json.dumps(config))
        (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
        save_file(weights(), folder / "model.safetensors")

    return str(cached("test-backbone", 1, write))


def bert(pieces, segments, adapters):
    """The last state of [CLS] for one padded pair, with each of `adapters` added to its matrix."""
    w, real = weights(), segments > 0

    def dense(name, x):
        return x @ w[f"{name}.weight"].T + w[f"{name}.bias"]

    def norm(name, x):
        standard = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return standard * w[f"{name}.LayerNorm.weight"] + w[f"{name}.LayerNorm.bias"]

    rows = {
        "word": pieces[real],
        "position": np.arange(real.sum()),
        "token_type": segments[real] - 1,
    }
    x = norm(
        "embeddings",
        sum(w[f"embeddings.{name}_embeddings.weight"][at] for name, at in rows.items()),
    )
    for at in range(LAYERS):
        layer = f"encoder.layer.{at}"
        joined = np.hstack(
            [dense(f"{layer}.attention.self.{name}", x) for name in ("query", "key", "value")]
        )
        q, k, v = (
            (joined + x @ adapters[f"{at}_attend"])
            .reshape(len(x), 3, HEADS, -1)
            .transpose(1, 2, 0, 3)
        )
        seen = np.hstack(softmax(q @ k.swapaxes(1, 2) / np.sqrt(WIDTH / HEADS), axis=2) @ v)
        x = x + dense(f"{layer}.attention.output.dense", seen) + seen @ adapters[f"{at}_mix"]
        x = norm(f"{layer}.attention.output", x)
        h = dense(f"{layer}.intermediate.dense", x) + x @ adapters[f"{at}_widen"]
        h = h * (1 + np.tanh(np.sqrt(2 / np.pi) * (h + 0.044715 * h**3))) / 2
        x = norm(
            f"{layer}.output", x + dense(f"{layer}.output.dense", h) + h @ adapters[f"{at}_narrow"]
        )
    return x[0]
