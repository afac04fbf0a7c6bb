"""Where each token of a batch of texts lies in a flat array.

A text tensor is [texts, steps], zero on its right-hand padding. What layers compute for its tokens
is one flat, time-major [tokens, features] array, on which stock layers such as Dense and Dropout
work as they are. When the backend packs, that array has no padding at all.
"""

from collections.abc import Sequence
from typing import Any

from keras import ops

from cqa_utils.neural import backend
from cqa_utils.neural.backend import Tensor, Tensors, gather


class Layout:
    """`row` and `step` say where in the text tensor each flat token comes from."""

    def __init__(self, text: Tensor) -> None:
        self.mask = ops.not_equal(text, 0)
        self.lengths = ops.sum(ops.cast(self.mask, "int32"), axis=1)
        self.texts, self.steps = ops.shape(text)
        if backend.PACKED:
            # Longest first, so that the texts still running at any step are a prefix.
            self._order = ops.argsort(-self.lengths)
            self._slot = ops.argsort(self._order)
            self._counts = ops.sum(ops.cast(self.mask, "int32"), axis=0)
        else:
            self._order = self._slot = ops.arange(self.texts, dtype="int32")
            self._counts = ops.full([self.steps], self.texts, "int32")
        cells = _cells(ops.transpose(gather(self.mask, self._order)))
        self._starts = ops.cumsum(self._counts) - self._counts
        self.step, self.row = cells // self.texts, gather(self._order, cells % self.texts)
        self._length = gather(self.lengths, self.row)
        self._real = self.step < self._length

    def pack(self, padded: Tensor) -> Tensor:
        """[texts, steps, ...] to [tokens, ...]."""
        merged = ops.reshape(padded, [-1, *ops.shape(padded)[2:]])
        return gather(merged, self.row * self.steps + self.step)

    def unpack(self, flat: Tensor) -> Tensor:
        """[tokens, features] to [texts, steps, features], zero on padding."""
        places = self._slot[:, None] + self._starts[None, :]
        return gather(_with_zero_row(flat), ops.where(self.mask, places, ops.shape(flat)[0]))

    def place(self, step: Tensor, row: Tensor) -> Tensor:
        """Where the given steps of the given texts lie in the flat array."""
        return gather(self._starts, step) + gather(self._slot, row)

    def at(self, flat: Tensor, step: Tensor, row: Tensor) -> Tensor:
        """The features of the given steps of the given texts; zero outside a text."""
        inside = ops.logical_and(step >= 0, step < gather(self.lengths, row))
        places = self.place(ops.clip(step, 0, self.steps - 1), row)
        return gather(_with_zero_row(flat), ops.where(inside, places, ops.shape(flat)[0]))

    def shift(self, flat: Tensor, by: int) -> Tensor:
        """For each token, the features of the one `by` steps later."""
        return self.at(flat, self.step + by, self.row)

    def reverse(self, flat: Tensor) -> Tensor:
        """Each text back to front, within its own length."""
        step = ops.where(self._real, self._length - 1 - self.step, self.step)
        return gather(flat, self.place(step, self.row))

    def links(self, other: "Layout") -> Tensors:
        """Every token paired with every token of the same row of `other`.

        Returns the places of the two tokens, and whether both are real.
        """
        real = ops.logical_and(gather(other.mask, self.row), self._real[:, None])
        cells = _cells(real)
        ours = cells // other.steps
        theirs = other.place(cells % other.steps, gather(self.row, ours))
        return ours, theirs, gather(ops.reshape(real, [-1]), cells)

    def first(self, flat: Tensor) -> Tensor:
        return self.at(flat, self.lengths * 0, ops.arange(self.texts, dtype="int32"))

    def last(self, flat: Tensor) -> Tensor:
        return self.at(flat, self.lengths - 1, ops.arange(self.texts, dtype="int32"))

    def sum(self, flat: Tensor) -> Tensor:
        """[tokens, ...] to [texts, ...]."""
        return ops.segment_sum(flat, self._segments(), self.texts + 1)[:-1]

    def mean(self, flat: Tensor) -> Tensor:
        return self.sum(flat) / ops.cast(ops.maximum(self.lengths, 1), flat.dtype)[:, None]

    def max(self, flat: Tensor) -> Tensor:
        highest = ops.segment_max(flat, self._segments(), self.texts + 1)[:-1]
        return ops.where(self.lengths[:, None] > 0, highest, 0.0)

    def softmax(self, flat: Tensor) -> Tensor:
        """Each feature's softmax over the tokens of its text."""
        shifted = flat - gather(self.max(ops.stop_gradient(flat)), self.row)
        weights = ops.exp(ops.where(self._real[:, None], shifted, -1e9))
        return weights / gather(ops.maximum(self.sum(weights), 1e-9), self.row)

    def scan(
        self, step: backend.Step, units: int, inputs: Tensors, widths: Sequence[Any], **more: Any
    ) -> tuple[Tensors, Tensors]:
        """`backend.scan` from an LSTM's two states of zeros. Constants are in `scan_order`."""
        zeros = ops.zeros([self.texts, units])
        return backend.scan(step, (zeros, zeros), inputs, widths, self._counts, **more)

    def scan_order(self, per_text: Tensor) -> Tensor:
        return gather(per_text, self._order)

    def _segments(self) -> Tensor:
        return ops.where(self._real, self.row, self.texts)


def _cells(real: Tensor) -> Tensor:
    """The flat indices of a matrix's cells that are computed on: the real ones, if packed."""
    if backend.PACKED:
        return ops.cast(ops.nonzero(ops.reshape(real, [-1]))[0], "int32")
    rows, columns = ops.shape(real)
    return ops.arange(rows * columns, dtype="int32")


def _with_zero_row(flat: Tensor) -> Tensor:
    return ops.concatenate([flat, ops.zeros([1, *ops.shape(flat)[1:]], flat.dtype)])
