"""Attention between two texts that needs no recurrence: ESIM's and QCN's."""

from keras import ops

from cqa_utils.neural.backend import Tensor, Tensors, gather
from cqa_utils.neural.layers.base import Shape, TextLayer, register
from cqa_utils.neural.layout import Layout

BOUND = 5.0  # QCN keeps its energies within this, so their exponentials need no shifting.


@register
class SoftAlignment(TextLayer):
    """ESIM's alignment: each token gets the other text's states, weighted by softmax(dot product).

    Both texts have a row a pair. Gives what the question's tokens gather, what the answer's
    gather, and the answer's attention [pairs, answer steps, question steps].
    """

    def call(self, asked: Tensor, answered: Tensor, question: Tensor, answer: Tensor) -> Tensors:
        left, right = Layout(question), Layout(answer)
        asked, answered = left.unpack(asked), right.unpack(answered)
        energies = right.pack(answered @ ops.swapaxes(asked, 1, 2))
        to_question = right.unpack(
            ops.softmax(ops.where(gather(left.mask, right.row), energies, -1e9))
        )
        to_answer = ops.swapaxes(right.unpack(right.softmax(energies)), 1, 2)
        return left.pack(to_answer @ answered), right.pack(to_question @ asked), to_question

    def compute_output_shape(self, asked_shape: Shape, answered_shape: Shape) -> tuple[Shape, ...]:
        return answered_shape, asked_shape, (None, None, None)


@register
class PairTokens(TextLayer):
    """A question's [tokens, features], copied out for each of its pairs."""

    def call(self, states: Tensor, question: Tensor, thread: Tensor) -> Tensor:
        copies = Layout(gather(question, thread))
        return Layout(question).at(states, copies.step, gather(thread, copies.row))

    def compute_output_shape(self, states_shape: Shape) -> Shape:
        return states_shape


@register
class Condense(TextLayer):
    """QCN's question condensing: [subject tokens, 2 features].

    Each body word splits into its parts parallel and orthogonal to each subject word. Either part
    steers a feature-wise attention over the body, whose result is gated into the subject word.
    """

    def build(self, subject_words_shape: Shape) -> None:
        size = subject_words_shape[-1] or 0
        self.parts = [
            [
                self.matrix(f"{part}_energy", size, size),
                self.matrix(f"{part}_energy_bias", size, initializer="zeros"),
                self.matrix(f"{part}_gate", 2 * size, size),
                self.matrix(f"{part}_gate_bias", size, initializer="zeros"),
            ]
            for part in ("parallel", "orthogonal")
        ]

    def call(
        self, subject_words: Tensor, body_words: Tensor, subject: Tensor, body: Tensor
    ) -> Tensor:
        head, other, real = Layout(subject).links(Layout(body))
        heads, others = gather(subject_words, head), gather(body_words, other)
        squares = ops.sum(ops.square(heads), axis=1, keepdims=True)
        shares = ops.sum(heads * others, axis=1, keepdims=True) / (squares + 1e-6)
        fused = []
        for orthogonal, (kernel, bias, gate_kernel, gate_bias) in enumerate(self.parts):
            # The parallel part is a multiple of the subject word, so each word is projected once.
            energies = shares * gather(subject_words @ kernel, head)
            if orthogonal:
                energies = gather(body_words @ kernel, other) - energies
            gathered = _weighted_mean(_weights(energies + bias, real), others, head, subject_words)
            gate = ops.sigmoid(
                ops.concatenate([subject_words, gathered], axis=1) @ gate_kernel + gate_bias
            )
            fused.append(gate * subject_words + (1 - gate) * gathered)
        return ops.concatenate(fused, axis=1)

    def compute_output_shape(self, subject_words_shape: Shape) -> Shape:
        return None, 2 * (subject_words_shape[-1] or 0)


@register
class FeatureWiseAlignment(TextLayer):
    """QCN's question-answer attention, with a weight for each pair of words and each feature.

    Both texts have a row a pair, and as many features. Gives what each text's tokens gather.
    """

    def build(self, asked_shape: Shape) -> None:
        size = asked_shape[-1]
        self.from_question = self.matrix("from_question", size, size)
        self.from_answer = self.matrix("from_answer", size, size)
        self.bias = self.matrix("bias", size, initializer="zeros")

    def call(self, asked: Tensor, answered: Tensor, question: Tensor, answer: Tensor) -> Tensors:
        left, right, real = Layout(question).links(Layout(answer))
        from_question = gather(asked @ self.from_question + self.bias, left)
        weights = _weights(from_question + gather(answered @ self.from_answer, right), real)
        return (
            _weighted_mean(weights, gather(answered, right), left, asked),
            _weighted_mean(weights, gather(asked, left), right, answered),
        )

    def compute_output_shape(self, asked_shape: Shape) -> tuple[Shape, Shape]:
        return asked_shape, asked_shape


def _weights(energies: Tensor, real: Tensor) -> Tensor:
    """A softmax's numerators for c tanh(energy / c), a row a link; zero where it is not `real`."""
    return ops.exp(BOUND * ops.tanh(energies / BOUND)) * ops.cast(real, "float32")[:, None]


def _weighted_mean(weights: Tensor, values: Tensor, token: Tensor, tokens: Tensor) -> Tensor:
    """For each row of `tokens`, the weighted mean of the values on its links."""
    count = ops.shape(tokens)[0]
    return ops.segment_sum(weights * values, token, count) / (
        ops.segment_sum(weights, token, count) + 1e-9
    )
