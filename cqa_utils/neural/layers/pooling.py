"""Layers that move between a row a token, a row a text and a row a pair."""

from typing import Any

from keras import ops

from cqa_utils.neural.backend import Tensor, gather
from cqa_utils.neural.layers.base import Shape, TextLayer, register
from cqa_utils.neural.layout import Layout


@register
class Pool(TextLayer):
    """[tokens, features] to [texts, features] by "max", "mean", "sum" or "last".

    Several ways, as in "mean+max", are concatenated.
    """

    def __init__(self, how: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.ways = how.split("+")

    def call(self, states: Tensor, text: Tensor) -> Tensor:
        layout = Layout(text)
        pool = {"max": layout.max, "mean": layout.mean, "sum": layout.sum, "last": layout.last}
        return ops.concatenate([pool[way](states) for way in self.ways], axis=1)

    def compute_output_shape(self, states_shape: Shape) -> Shape:
        return None, (states_shape[-1] or 0) * len(self.ways)


@register
class LocalPool(TextLayer):
    """Pooling of size two, by "max" or "mean": each token with the next, or with zeros at the end.

    It keeps every token's row; `FlatDense(stride=2)` then reads every other one.
    """

    def __init__(self, how: str, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.how = how

    def call(self, states: Tensor, text: Tensor) -> Tensor:
        following = Layout(text).shift(states, 1)
        return ops.maximum(states, following) if self.how == "max" else (states + following) / 2

    def compute_output_shape(self, states_shape: Shape) -> Shape:
        return states_shape


@register
class FlatDense(TextLayer):
    """[tokens, features] to [texts, units]: pad with zeros to `steps`, flatten, and apply Dense.

    Padding adds nothing to that product, so each token just meets its own step's weights.
    """

    def __init__(self, units: int, steps: int, stride: int = 1, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units, self.steps, self.stride = units, steps, stride

    def build(self, states_shape: Shape) -> None:
        self.kernel = self.matrix("kernel", self.steps * (states_shape[-1] or 0), self.units)
        self.bias = self.matrix("bias", self.units, initializer="zeros")

    def call(self, states: Tensor, text: Tensor) -> Tensor:
        layout = Layout(text)
        step = layout.step // self.stride
        read = ops.logical_and(ops.equal(layout.step % self.stride, 0), step < self.steps)
        by_step = ops.swapaxes(ops.reshape(self.kernel, [self.steps, -1, self.units]), 1, 2)
        terms = ops.sum(gather(by_step, ops.minimum(step, self.steps - 1)) * states[:, None], 2)
        return layout.sum(ops.where(read[:, None], terms, 0.0)) + self.bias

    def compute_output_shape(self, states_shape: Shape) -> Shape:
        return None, self.units


@register
class PerPair(TextLayer):
    """[questions, ...] to [pairs, ...]: a question is computed once, for all of its answers."""

    def call(self, per_question: Tensor, thread: Tensor) -> Tensor:
        return gather(per_question, thread)

    def compute_output_spec(self, per_question: Tensor, thread: Tensor) -> Tensor:
        return type(per_question)(per_question.shape, per_question.dtype)


@register
class PerToken(TextLayer):
    """[texts, features] to [tokens, features]: each token gets its text's row."""

    def call(self, per_text: Tensor, text: Tensor) -> Tensor:
        return gather(per_text, Layout(text).row)

    def compute_output_shape(self, per_text_shape: Shape) -> Shape:
        return per_text_shape


@register
class TokenSoftmax(TextLayer):
    """[tokens, features]: each feature's softmax over the tokens of its text."""

    def call(self, energies: Tensor, text: Tensor) -> Tensor:
        return Layout(text).softmax(energies)

    def compute_output_shape(self, energies_shape: Shape) -> Shape:
        return energies_shape


@register
class Unpack(TextLayer):
    """[tokens, features] to [texts, steps, features], zero on padding."""

    def call(self, flat: Tensor, text: Tensor) -> Tensor:
        return Layout(text).unpack(flat)

    def compute_output_shape(self, flat_shape: Shape) -> Shape:
        return None, None, flat_shape[-1]
