"""Ha et al.'s layers: the match-LSTM, the guide, and the loss that ties attention to it."""

from typing import Any

from keras import ops

from cqa_utils.neural.backend import Tensor, Tensors, gather
from cqa_utils.neural.layers.base import Shape, TextLayer, register
from cqa_utils.neural.layout import Layout
from cqa_utils.neural.recurrence import match_lstm


@register
class MatchLSTM(TextLayer):
    """Equations 2-4. For each answer token: its state, and its attention over the question."""

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units

    def energy(self, keys: Tensor, query: Tensor, vector: Tensor) -> Tensor:
        """Equation 2 at one answer word: [pairs, question steps].

        `keys` [pairs, question steps, units] are W^q h^q; `query` [pairs, units] is
        W^t h^t + W^m h^m; `vector` [units, 1] is w^e. Override this to change the attention.
        """
        mixed = ops.tanh(keys + ops.expand_dims(query, 1))
        return ops.reshape(ops.reshape(mixed, [-1, self.units]) @ vector, ops.shape(keys)[:2])

    def build(self, question_states_shape: Shape, answer_states_shape: Shape) -> None:
        units, asked, answered = self.units, question_states_shape[-1] or 0, answer_states_shape[-1]
        self.question_to_key = self.matrix("question_to_key", asked, units)
        self.answer_to_query = self.matrix("answer_to_query", answered, units)
        self.state_to_query = self.matrix("state_to_query", units, units)
        self.energy_vector = self.matrix("energy_vector", units, 1)
        self.answer_to_gates = self.matrix("answer_to_gates", answered, 4 * units)
        self.attended_to_gates = self.matrix("attended_to_gates", asked, 4 * units)
        self.state_to_gates = self.matrix(
            "state_to_gates", units, 4 * units, initializer="orthogonal"
        )
        self.bias = self.gate_bias("bias", units)

    def call(
        self,
        question_states: Tensor,
        answer_states: Tensor,
        question: Tensor,
        answer: Tensor,
        thread: Tensor,
    ) -> Tensors:
        # Whatever does not depend on the previous match state is computed before the loop.
        asked = Layout(question)
        keys = asked.unpack(question_states @ self.question_to_key)
        to_gates = ops.concatenate([self.attended_to_gates, self.state_to_gates])
        return match_lstm(
            self.energy,
            (keys, asked.unpack(question_states), asked.mask),
            (
                answer_states @ self.answer_to_query,
                answer_states @ self.answer_to_gates + self.bias,
            ),
            (self.state_to_query, to_gates, self.energy_vector),
            thread,
            Layout(answer),
        )

    def compute_output_shape(self, answer_states_shape: Shape) -> tuple[Shape, Shape]:
        return (None, self.units), (None, None)


@register
class Guide(TextLayer):
    """Equation 8 and its softmax: [answer tokens, question steps].

    The paper gives the end token no score. Here it weighs as much as the question's heaviest word,
    and its cosine is 1 with a stop word and 0 with any other.
    """

    def __init__(self, use_tfidf: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.use_tfidf = use_tfidf

    def call(
        self,
        fasttext: Tensor,
        stop_words: Tensor,
        tfidf: Tensor,
        question: Tensor,
        answer: Tensor,
        thread: Tensor,
    ) -> Tensor:
        asked, layout = Layout(question), Layout(answer)
        asked_of = gather(thread, layout.row)
        steps = ops.arange(asked.steps, dtype="int32")
        is_end = ops.equal(steps[None, :], asked.lengths[:, None] - 1)
        weights = tfidf if self.use_tfidf else ops.ones_like(tfidf)
        weights = ops.where(is_end, ops.max(weights, axis=1, keepdims=True), weights)
        # One more dimension makes the end token's cosine an ordinary dot product.
        end = ops.cast(is_end, "float32")[..., None]
        keys = (
            ops.concatenate([gather(fasttext, question) * (1 - end), end], 2) * weights[..., None]
        )
        queries = gather(ops.concatenate([fasttext, stop_words[:, None]], axis=1), answer)
        scores = layout.pack(queries @ ops.swapaxes(gather(keys, thread), 1, 2))
        return ops.softmax(ops.where(gather(asked.mask, asked_of), scores, -1e9))

    def compute_output_shape(self, fasttext_shape: Shape) -> Shape:
        return None, None


@register
class SupervisedAttention(TextLayer):
    """Equations 6 and 7: adds `weight` times the squared distance from the guide to the loss."""

    def __init__(self, weight: float, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.weight = weight

    def call(self, attention: Tensor, guide: Tensor, answer: Tensor) -> Tensor:
        layout = Layout(answer)
        distances = layout.sum(ops.sum(ops.square(guide - attention), axis=1))
        pairs = ops.sum(ops.cast(layout.lengths > 0, "float32"))
        self.add_loss(self.weight * ops.sum(distances) / pairs)
        return attention

    def compute_output_shape(self, attention_shape: Shape) -> Shape:
        return attention_shape
