"""The backbone as one Keras layer with low-rank adapters, and the inputs of both stages."""

from functools import cache
from typing import Any

import keras
from keras import ops

from cqa_utils.data.threads import FEATURES
from cqa_utils.errors import BackboneError
from cqa_utils.machine import has_fast_bfloat16
from cqa_utils.neural import backend
from cqa_utils.neural.backend import Tensor
from cqa_utils.neural.layers.base import Shape, register
from cqa_utils.transformer.backbone import Backbone
from cqa_utils.transformer.threads import CUES

MATRICES = ("attend", "mix", "widen", "narrow")


def piece_inputs() -> tuple[Tensor, Tensor]:
    """[pairs, steps] word pieces, and segments: 1 in the first text, 2 in the second, 0 after."""
    return tuple(keras.Input((None,), dtype="int32", name=name) for name in ("pieces", "segments"))


def thread_inputs(width: int) -> dict[str, Tensor]:
    """What a head reads. All but `place` are [threads, answers, ...], zero on padding.

    `vectors` and `logits` are the encoder's. `known` [threads, 1, 1] is 1 if the thread has
    authors, and so an order; `context` is zero otherwise. `place` finds each pair among the rest.
    """
    shapes = {"vectors": width, "logits": 1, "present": 1}
    shapes |= {"cues": len(CUES), "context": len(FEATURES)}
    inputs = {name: keras.Input((None, size), name=name) for name, size in shapes.items()}
    return inputs | {
        "known": keras.Input((1, 1), name="known"),
        "place": keras.Input((), dtype="int32", name="place"),
    }


@cache
def working_precision(precision: str) -> str:
    """What "auto" means here: bfloat16 where the hardware multiplies it faster."""
    if precision != "auto":
        return precision
    fast = backend.GPU or (backend.PACKED and has_fast_bfloat16())
    return "bfloat16" if fast else "float32"


@register
class Adapted(keras.layers.Layer):
    """[pairs, steps] pieces and segments to [pairs, width]: the "first" or "mean" last state.

    The backbone's weights are frozen, and each matrix W acts as W + A B with A and B of low `rank`
    (LoRA); only those are saved. It computes what keras-hub's backbone does, and skips what no
    output needs. `depth` keeps only the lowest layers. `dropout` acts where BERT's does, but a
    batch's pairs share one mask, since drawing a mask for each is slow on a CPU.
    """

    def __init__(
        self,
        backbone: str,
        rank: int,
        depth: int | None = None,
        precision: str = "auto",
        pooling: str = "first",
        dropout: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(autocast=False, **kwargs)
        self.backbone, self.rank, self.pooling = Backbone.load(backbone), rank, pooling
        self.depth = min(depth or self.backbone.layers, self.backbone.layers)
        self.precision, self.dropout = precision, dropout
        self.seeds = keras.random.SeedGenerator() if dropout else None

    def get_config(self) -> dict[str, Any]:
        # A folder is named by its whole path, so that a saved model finds it from anywhere.
        config = {"backbone": self.backbone.name, "rank": self.rank, "depth": self.depth}
        config |= {"precision": self.precision, "pooling": self.pooling, "dropout": self.dropout}
        return config | {"name": self.name}

    def build(self, pieces_shape: Shape) -> None:
        self.frozen, self.adapters = {}, {}
        for name, array in self.backbone.arrays().items():
            level, _, part = name.partition("_")
            if level.isdigit() and int(level) >= self.depth:
                continue
            self.frozen[name] = self.add_weight(array.shape, "zeros", trainable=False, name=name)
            self.frozen[name].assign(array)
            if self.rank and part in MATRICES:
                self.adapters[name] = [
                    self.add_weight((len(array), self.rank), "he_uniform", name=f"{name}_down"),
                    self.add_weight((self.rank, array.shape[1]), "zeros", name=f"{name}_up"),
                ]

    def call(self, pieces: Tensor, segments: Tensor, training: bool = False) -> Tensor:
        frozen, real = self.frozen, ops.cast(segments > 0, "float32")
        states = (
            ops.take(frozen["pieces"], pieces, axis=0)
            + ops.take(frozen["segments"], ops.maximum(segments - 1, 0), axis=0)
            + frozen["positions"][: ops.shape(pieces)[1]]
        )
        states = self._drop(_normalise(states, frozen["norm"]), training)
        barrier = (real[:, None, None, :] - 1) * 1e9
        for at in range(self.depth):
            queries, keys, values = ops.split(self._apply(f"{at}_attend", states, training), 3, 2)
            if at == self.depth - 1 and self.pooling == "first":
                states, queries = states[:, :1], queries[:, :1]
            attended = self._attend(queries, keys, values, barrier, training)
            mixed = self._drop(_full(self._apply(f"{at}_mix", attended, training)), training)
            states = _normalise(states + mixed, frozen[f"{at}_mix_norm"])
            wide = ops.gelu(_full(self._apply(f"{at}_widen", states, training)), approximate=True)
            narrow = self._drop(_full(self._apply(f"{at}_narrow", wide, training)), training)
            states = _normalise(states + narrow, frozen[f"{at}_narrow_norm"])
        if self.pooling == "first":
            return states[:, 0]
        return ops.sum(states * real[..., None], 1) / ops.maximum(ops.sum(real, 1)[:, None], 1)

    def _apply(self, name: str, states: Tensor, training: bool) -> Tensor:
        """In training, W and A B act apart, so that W's large gradient is never formed."""
        states, matrix = self._working(states), ops.convert_to_tensor(self.frozen[name])
        bias = self._working(self.frozen[f"{name}_bias"])
        if not self.rank:
            return ops.matmul(states, self._working(matrix)) + bias
        down, up = self.adapters[name]
        if not training:
            return ops.matmul(states, self._working(matrix + ops.matmul(down, up))) + bias
        flat = ops.reshape(states, [-1, matrix.shape[0]])
        flat = flat @ self._working(matrix) + flat @ self._working(down) @ self._working(up)
        return ops.reshape(flat + bias, [*ops.shape(states)[:2], matrix.shape[1]])

    def _attend(
        self, queries: Tensor, keys: Tensor, values: Tensor, barrier: Tensor, training: bool
    ) -> Tensor:
        pairs, width, heads = ops.shape(keys)[0], self.backbone.width, self.backbone.heads

        def by_head(states: Tensor, *order: int) -> Tensor:
            return ops.transpose(ops.reshape(states, [pairs, -1, heads, width // heads]), order)

        energies = _full(by_head(queries, 0, 2, 1, 3) @ by_head(keys, 0, 2, 3, 1))
        weights = ops.softmax(energies * (width // heads) ** -0.5 + barrier)
        attended = self._working(self._drop(weights, training)) @ by_head(values, 0, 2, 1, 3)
        return ops.reshape(ops.transpose(attended, (0, 2, 1, 3)), [pairs, -1, width])

    def _drop(self, tensor: Tensor, training: bool) -> Tensor:
        if not (training and self.dropout):
            return tensor
        mask = keras.random.dropout(ops.ones_like(tensor[:1]), self.dropout, seed=self.seeds)
        return tensor * mask

    def _working(self, tensor: Tensor) -> Tensor:
        """Matrix products run at the working precision; all else stays in float32."""
        return ops.cast(tensor, working_precision(self.precision))

    def compute_output_spec(self, pieces: Tensor, segments: Tensor, training: bool = False) -> Any:
        return keras.KerasTensor((None, self.backbone.width))

    def save_own_variables(self, store: Any) -> None:
        store["backbone"] = list(self.backbone.checksum.encode())
        for weight in self.trainable_weights:
            store[weight.name] = weight

    def load_own_variables(self, store: Any) -> None:
        if list(store["backbone"]) != list(self.backbone.checksum.encode()):
            raise BackboneError(f"{self.backbone.name} is not the backbone that was tuned.")
        for weight in self.trainable_weights:
            weight.assign(store[weight.name])


@register
class AcrossAnswers(keras.layers.Layer):
    """[threads, answers, units]: what each answer gathers by attention from its thread."""

    def __init__(self, heads: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.heads = heads

    def build(self, states_shape: Shape) -> None:
        units = states_shape[-1] or 0
        self.attention = keras.layers.MultiHeadAttention(self.heads, units // self.heads)
        self.attention.build(states_shape, states_shape)

    def call(self, states: Tensor, present: Tensor) -> Tensor:
        return self.attention(states, states, attention_mask=ops.swapaxes(present, 1, 2) > 0)

    def compute_output_shape(self, states_shape: Shape) -> Shape:
        return states_shape


def _full(tensor: Tensor) -> Tensor:
    return ops.cast(tensor, "float32")


def _normalise(states: Tensor, scale_and_offset: Tensor) -> Tensor:
    centred = states - ops.mean(states, -1, keepdims=True)
    spread = ops.sqrt(ops.mean(centred**2, -1, keepdims=True) + 1e-12)
    return centred / spread * scale_and_offset[0] + scale_and_offset[1]
