"""A pretrained backbone, from the Hugging Face hub or a folder, converted once into the cache."""

import warnings
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from cqa_utils.errors import BackboneError
from cqa_utils.storage import cached, digest, file_checksum, read_json, write_json

REVISION = 1
# Weights, sizes and vocabulary. Nothing that could hold code is fetched or read.
FILES = ["config.json", "model.safetensors", "tokenizer.json"]


@dataclass(frozen=True)
class Backbone:
    name: str
    folder: Path
    checksum: str
    layers: int
    heads: int
    width: int
    max_pieces: int

    @classmethod
    def load(cls, name: str) -> "Backbone":
        """`name` is a folder if there is one of that name, and else a model on the hub."""
        if (given := Path(name).expanduser()).is_dir():
            name, key = str(given.resolve()), _checksum(given)
        else:
            key = name
        folder = cached(
            "backbones", (REVISION, key), lambda to: _convert(fetch(name), to), public=True
        )
        return cls(name, folder, **read_json(folder / "sizes.json"))

    def arrays(self) -> dict[str, np.ndarray]:
        with np.load(self.folder / "weights.npz") as archive:
            return dict(archive)

    @cached_property
    def tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        return Tokenizer.from_file(str(self.folder / "tokenizer.json")).compile()


def fetch(name: str) -> Path:
    """The folder of the backbone's own files."""
    if Path(name).is_dir():
        return Path(name)
    with warnings.catch_warnings(action="ignore"):  # In a notebook, tqdm asks for ipywidgets.
        from huggingface_hub import hf_hub_download

    try:
        paths = [Path(hf_hub_download(name, file)) for file in FILES]
    except Exception as error:  # The hub's client raises its own errors and its HTTP library's.
        raise BackboneError(
            f"The backbone {name} is not a folder, is not cached, and could not be fetched from "
            f"the Hugging Face hub ({type(error).__name__}). Check the name and the network."
        ) from None
    return paths[0].parent


def reference(source: Path) -> Any:
    """The backbone as keras-hub builds it."""
    config = read_json(source / "config.json")
    if config.get("model_type") != "bert" or "class_name" in config:
        raise BackboneError(f"{source} holds a {config.get('model_type')} model, not a BERT one.")
    import keras_hub

    return keras_hub.models.BertBackbone.from_preset(str(source))


def _checksum(source: Path) -> str:
    if missing := [name for name in FILES if not (source / name).is_file()]:
        raise BackboneError(f"The backbone's folder {source} lacks {', '.join(missing)}.")
    return digest([file_checksum(source / name) for name in FILES])


def _convert(source: Path, folder: Path) -> None:
    """Keep keras-hub's weights as plain matrices, with query, key and value side by side."""
    model = reference(source)
    width, embedding_norm = model.hidden_dim, model.embeddings_layer_norm.get_weights()
    arrays = {
        "pieces": model.token_embedding.get_weights()[0],
        "positions": model.position_embedding.get_weights()[0],
        "segments": model.segment_embedding.get_weights()[0],
        "norm": np.stack(embedding_norm),
    }
    for at, layer in enumerate(model.transformer_layers):
        *attend, mix, mix_bias = layer.get_weights()[:8]
        norm_1, norm_2 = np.reshape(layer.get_weights()[8:12], (2, 2, width))
        widen, widen_bias, narrow, narrow_bias = layer.get_weights()[12:]
        parts = {
            "attend": np.hstack([kernel.reshape(width, width) for kernel in attend[::2]]),
            "attend_bias": np.concatenate([bias.ravel() for bias in attend[1::2]]),
            "mix": mix.reshape(width, width),
            "mix_bias": mix_bias,
            "mix_norm": norm_1,
            "widen": widen,
            "widen_bias": widen_bias,
            "narrow": narrow,
            "narrow_bias": narrow_bias,
            "narrow_norm": norm_2,
        }
        arrays |= {f"{at}_{name}": array for name, array in parts.items()}
    np.savez(folder / "weights.npz", allow_pickle=False, **arrays)
    (folder / "tokenizer.json").write_bytes((source / "tokenizer.json").read_bytes())
    sizes = {"layers": model.num_layers, "heads": model.num_heads, "width": width}
    write_json(
        folder / "sizes.json",
        {"checksum": _checksum(source), "max_pieces": model.max_sequence_length, **sizes},
    )
