"""The LSTM and match-LSTM recurrences, with back-propagation through time written out.

Automatic differentiation of a loop adds up every weight's gradient step by step and keeps every
intermediate. Here the loops carry only what is recurrent, each weight's gradient is one large
product afterwards, and the cheap element-wise parts are recomputed and differentiated locally.
"""

from collections.abc import Callable

import keras
from keras import ops

from cqa_utils.neural import backend
from cqa_utils.neural.backend import Tensor, Tensors, gather, vjp
from cqa_utils.neural.layout import Layout

Gradient = Callable[..., Tensors]
Stepped = tuple[Tensors, Tensors, Tensors]


def lstm_cell(gates: Tensor, memory: Tensor) -> tuple[Tensor, Tensor]:
    """Equation 1, given W x + V h + b for the four gates: the new state and memory."""
    enter, forget, candidate, output = ops.split(gates, 4, axis=1)
    memory = ops.sigmoid(forget) * memory + ops.sigmoid(enter) * ops.tanh(candidate)
    return ops.sigmoid(output) * ops.tanh(memory), memory


def lstm(projected: Tensor, recurrent: Tensor, layout: Layout) -> Tensor:
    """[tokens, units] states, from W x + b [tokens, 4 units] and V [units, 4 units]."""
    units = recurrent.shape[0]

    @ops.custom_gradient
    def run(projected: Tensor, recurrent: Tensor) -> tuple[Tensor, Gradient]:
        def forward(state: Tensors, now: Tensors, _: Tensors) -> Stepped:
            hidden, memory = state
            gates = now[0] + hidden @ recurrent
            state = lstm_cell(gates, memory)
            return state, (state[0], gates, memory), ()

        (states, *kept), _ = layout.scan(forward, units, (projected,), [units, 4 * units, units])

        def gradient(d_states: Tensor) -> Tensors:
            transposed = ops.transpose(recurrent)

            def backward(state: Tensors, now: Tensors, _: Tensors) -> Stepped:
                (d_hidden, d_memory), (d_output, gates, memory) = state, now
                d_gates, d_memory = vjp(lstm_cell, gates, memory)((d_hidden + d_output, d_memory))
                return (d_gates @ transposed, d_memory), (d_gates,), ()

            (d_gates,), _ = layout.scan(
                backward, units, (d_states, *kept), [4 * units], reverse=True
            )
            return d_gates, ops.transpose(layout.shift(states, -1)) @ d_gates

        return states, gradient

    return run(projected, ops.convert_to_tensor(recurrent))


def match_lstm(
    energy: Callable[[Tensor, Tensor, Tensor], Tensor],
    question: Tensors,
    answer: Tensors,
    weights: Tensors,
    thread: Tensor,
    layout: Layout,
) -> Tensors:
    """The match states [tokens, units] and the attention [tokens, question steps].

    `question` is (keys, values, mask), each [questions, steps, ...]; `thread` is each answer's
    question. `answer` is each token's share of the query and of the gates. `weights` are W^m, the
    gates' weights for [attended question, previous state], and the `energy` function's vector.
    """
    keys, values, mask = question
    thread = layout.scan_order(thread)
    questions, steps = ops.shape(mask)
    units, features = keys.shape[-1], values.shape[-1]
    bias = gather(ops.where(mask, 0.0, -1e9), thread)
    # Packed steps differ in their rows, so each adds up its keys' gradient by question at once.
    packed = backend.PACKED

    @ops.custom_gradient
    def run(*arguments: Tensor) -> tuple[Tensors, Gradient]:
        keys, values, queries, projected, to_query, to_gates, vector = arguments
        constants = (gather(keys, thread), gather(values, thread), bias)

        def forward(state: Tensors, now: Tensors, constants: Tensors) -> Stepped:
            (hidden, memory), (keys, values, bias) = state, constants
            query = now[0] + hidden @ to_query
            attention = ops.softmax(energy(keys, query, vector) + bias)  # Equations 2 and 3.
            attended = ops.squeeze(ops.expand_dims(attention, 1) @ values, 1)  # Equation 4.
            joined = ops.concatenate([attended, hidden], axis=1)
            gates = now[1] + joined @ to_gates
            state = lstm_cell(gates, memory)
            return state, (state[0], attention, query, gates, memory, joined), ()

        widths = [units, steps, units, 4 * units, units, features + units]
        (states, *kept, joined), _ = layout.scan(
            forward, units, (queries, projected), widths, constants=constants
        )

        def gradient(*upstream: Tensor) -> Tensors:
            from_query, from_gates = ops.transpose(to_query), ops.transpose(to_gates)

            def backward(state: Tensors, now: Tensors, constants: Tensors) -> Stepped:
                (d_hidden, d_memory), (keys, values, thread) = state, constants
                d_output, d_attention, attention, query, gates, memory = now
                d_gates, d_memory = vjp(lstm_cell, gates, memory)((d_hidden + d_output, d_memory))
                d_attended, d_hidden = ops.split(d_gates @ from_gates, [features], axis=1)
                d_attention += ops.squeeze(values @ ops.expand_dims(d_attended, 2), 2)
                d_energy = attention * (
                    d_attention - ops.sum(attention * d_attention, 1, keepdims=True)
                )
                d_keys, d_query, d_vector = vjp(energy, keys, query, vector)(d_energy)
                terms = ops.segment_sum(d_keys, thread, questions) if packed else d_keys, d_vector
                return (
                    (d_hidden + d_query @ from_query, d_memory),
                    (d_query, d_gates, d_attended),
                    terms,
                )

            (d_queries, d_gates, d_attended), (d_keys, d_vector) = layout.scan(
                backward,
                units,
                (*keras.tree.flatten(upstream), *kept),
                [units, 4 * units, features],
                constants=(*constants[:2], thread),
                totals=(ops.zeros_like(keys if packed else constants[0]), ops.zeros_like(vector)),
                reverse=True,
            )
            d_values = ops.swapaxes(layout.unpack(kept[0]), 1, 2) @ layout.unpack(d_attended)
            return (
                d_keys if packed else ops.segment_sum(d_keys, thread, questions),
                ops.segment_sum(layout.scan_order(d_values), thread, questions),
                d_queries,
                d_gates,
                ops.transpose(joined[:, features:]) @ d_queries,
                ops.transpose(joined) @ d_gates,
                d_vector,
            )

        return (states, kept[0]), gradient

    return run(keys, values, *answer, *map(ops.convert_to_tensor, weights))
