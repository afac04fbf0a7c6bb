"""Layers that turn words into vectors, and texts into states."""

from functools import partial
from typing import Any

from keras import ops

from cqa_utils.neural.backend import Tensor, gather, map_together
from cqa_utils.neural.layers.base import Shape, TextLayer, register
from cqa_utils.neural.layout import Layout
from cqa_utils.neural.recurrence import lstm
from cqa_utils.text.tokens import ALPHABET


@register
class TunedVectors(TextLayer):
    """Adds a learnt correction to the pretrained vector of each training word (id above 0)."""

    def __init__(self, words: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.words = words

    def build(self, vectors_shape: Shape) -> None:
        self.embeddings = self.matrix(
            "embeddings", self.words + 1, vectors_shape[-1], initializer="zeros"
        )

    def call(self, vectors: Tensor, ids: Tensor) -> Tensor:
        return vectors + ops.where(ids[:, None] > 0, gather(self.embeddings, ids), 0.0)

    def compute_output_shape(self, vectors_shape: Shape) -> Shape:
        return vectors_shape


@register
class Lookup(TextLayer):
    """[words, features] to [tokens, features]: each token of the text gets its word's row."""

    def call(self, words: Tensor, text: Tensor) -> Tensor:
        return gather(words, Layout(text).pack(text))

    def compute_output_shape(self, words_shape: Shape) -> Shape:
        return words_shape


@register
class LSTM(TextLayer):
    """[tokens, features] to [tokens, units], or to twice that with the backward states."""

    def __init__(self, units: int, bidirectional: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units, self.directions = units, ["forward", "backward"][: 1 + bidirectional]

    def build(self, inputs_shape: Shape) -> None:
        gates = 4 * self.units
        self.cells = [
            [
                self.matrix(f"{way}_kernel", inputs_shape[-1], gates),
                self.matrix(f"{way}_recurrent", self.units, gates, initializer="orthogonal"),
                self.gate_bias(f"{way}_bias", self.units),
            ]
            for way in self.directions
        ]

    def call(self, inputs: Tensor, text: Tensor) -> Tensor:
        layout = Layout(text)
        rows, turns = self.input_rows(layout, text), [lambda flat: flat, layout.reverse]
        projected = [
            turn(inputs) @ kernel + bias
            if rows is None
            else gather(inputs @ kernel + bias, turn(rows))
            for turn, (kernel, _, bias) in zip(turns, self.cells, strict=False)
        ]
        recurrent = [matrix for _, matrix, _ in self.cells]
        states = map_together(partial(lstm, layout=layout), projected, recurrent)
        return ops.concatenate([turn(each) for turn, each in zip(turns, states, strict=False)], 1)

    def input_rows(self, layout: Layout, text: Tensor) -> Tensor | None:
        """The row of the inputs that each token reads; None if that is its own."""
        return None

    def compute_output_shape(self, inputs_shape: Shape) -> Shape:
        return None, self.units * len(self.directions)


@register
class Encoder(LSTM):
    """An LSTM straight on [words, features], which projects each distinct word only once."""

    def input_rows(self, layout: Layout, text: Tensor) -> Tensor:
        return layout.pack(text)


@register
class CharacterLSTM(TextLayer):
    """[words, characters] to [words, 2 units]: the final states of a biLSTM over each spelling."""

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units, self.encoder = units, Encoder(units, bidirectional=True)

    def build(self, characters_shape: Shape) -> None:
        self.embeddings = self.matrix("embeddings", ALPHABET, self.units)
        self.encoder.build(self.embeddings.shape)

    def call(self, characters: Tensor) -> Tensor:
        layout = Layout(characters)
        forward, backward = ops.split(
            self.encoder(ops.convert_to_tensor(self.embeddings), characters), 2, axis=1
        )
        return ops.concatenate([layout.last(forward), layout.first(backward)], axis=1)

    def compute_output_shape(self, characters_shape: Shape) -> Shape:
        return None, 2 * self.units


@register
class Window(TextLayer):
    """Each token's features beside its neighbours'. A Dense layer after it is a convolution.

    The window starts at its token unless `centred`. Beyond the text it holds zeros.
    """

    def __init__(self, width: int, centred: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.width, self.centred = width, centred

    def call(self, states: Tensor, text: Tensor) -> Tensor:
        layout, first = Layout(text), -((self.width - 1) // 2) * self.centred
        offsets = range(first, first + self.width)
        return ops.concatenate(
            [layout.shift(states, by) if by else states for by in offsets], axis=1
        )

    def compute_output_shape(self, states_shape: Shape) -> Shape:
        return None, (states_shape[-1] or 0) * self.width
