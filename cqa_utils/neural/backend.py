"""All that differs between TensorFlow and JAX.

TensorFlow on a CPU runs one graph for every shape, so it can skip padding altogether (`PACKED`).
JAX, and TensorFlow on a GPU, compile each shape with XLA, so there padding stays, in few shapes.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import keras
from keras import ops

from cqa_utils.machine import map_on_cores

Tensor = Any
Tensors = tuple[Tensor, ...]
Step = Callable[[Tensors, Tensors, Tensors], tuple[Tensors, Tensors, Tensors]]

NAME: str = keras.backend.backend()
if NAME == "jax":
    import jax

    GPU = next((device.device_kind for device in jax.devices() if device.platform == "gpu"), None)
else:
    import tensorflow as tf

    _gpus = map(tf.config.experimental.get_device_details, tf.config.list_physical_devices("GPU"))
    GPU = next((details.get("device_name", "GPU") for details in _gpus), None)
PACKED = NAME == "tensorflow" and GPU is None


def vjp(function: Callable[..., Any], *arguments: Tensor) -> Callable[[Any], Tensors]:
    """The function that carries a gradient of `function(*arguments)` back to the arguments."""
    if NAME == "jax":
        return jax.vjp(function, *arguments)[1]
    with tf.GradientTape() as tape:
        tape.watch(arguments)
        result = function(*arguments)
    return lambda gradient: tape.gradient(result, arguments, gradient, "zero")


def gather(table: Tensor, rows: Tensor) -> Tensor:
    """`table[rows]`, with a dense gradient."""
    if NAME == "jax":
        return ops.convert_to_tensor(table)[rows]

    @tf.custom_gradient
    def take(table: Tensor) -> tuple[Tensor, Callable[[Tensor], Tensor]]:
        def add_up(gradient: Tensor) -> Tensor:
            total = tf.math.unsorted_segment_sum(gradient, rows, tf.shape(table)[0])
            return tf.ensure_shape(total, table.shape)

        return tf.gather(table, rows), add_up

    return take(tf.convert_to_tensor(table))


def map_together(function: Callable[..., Tensor], *arguments: Sequence[Tensor]) -> list[Tensor]:
    """`map`, as one call on JAX with a GPU, where a small operation costs what its launch costs."""
    if NAME == "jax" and GPU:
        return list(jax.vmap(function)(*map(ops.stack, arguments)))
    return list(map(function, *arguments))


def scan(
    step: Step,
    state: Tensors,
    inputs: Tensors,
    widths: Sequence[Any],
    counts: Tensor,
    constants: Tensors = (),
    totals: Tensors = (),
    reverse: bool = False,
) -> tuple[Tensors, Tensors]:
    """Run `state, outputs, terms = step(state, inputs, constants)` along time.

    `state` and `constants` have a row a text; `inputs` and the outputs, which are `widths` wide,
    have a row a token, time-major. When packed, step t sees only the first `counts[t]` texts.
    Returns the outputs, and `totals` with every step's terms added.
    """
    steps, texts = ops.shape(counts)[0], ops.shape(state[0])[0]

    def advance(state: Tensors, totals: Tensors, now: Tensors, constants: Tensors) -> Any:
        state, outputs, terms = step(state, now, constants)
        return (state, tuple(map(operator.add, terms, totals))), outputs

    if NAME == "jax":
        (_, totals), outputs = jax.lax.scan(
            lambda carried, now: advance(carried[0], carried[1], now, constants),
            (state, totals),
            tuple(each.reshape(steps, texts, -1) for each in inputs),
            reverse=reverse,
        )
        return tuple(each.reshape(steps * texts, -1) for each in outputs), totals

    if PACKED:
        state = tuple(each[: counts[-1 if reverse else 0]] for each in state)
    starts, rows, first = tf.cumsum(counts, exclusive=True), state[0].shape[0], (state, totals)

    def body(done: Tensor, state: Tensors, totals: Tensors, tapes: Tensors) -> Any:
        at = steps - 1 - done if reverse else done
        start, count, active = starts[at], counts[at] if PACKED else texts, constants
        now = tuple(tf.slice(each, [start, 0], [count, -1]) for each in inputs)
        if PACKED:
            active = tuple(each[:count] for each in constants)
            joining = [[0, tf.maximum(count - tf.shape(state[0])[0], 0)], [0, 0]]
            state = tuple(tf.pad(each, joining) if reverse else each[:count] for each in state)
        now = tuple(
            tf.ensure_shape(a, [rows, b.shape[1]]) for a, b in zip(now, inputs, strict=True)
        )
        carried, outputs = advance(state, totals, now, active)
        state, totals = keras.tree.map_structure(
            lambda a, b: tf.ensure_shape(a, b.shape), carried, first
        )
        tapes = tuple(tape.write(at, each) for tape, each in zip(tapes, outputs, strict=True))
        return done + 1, state, totals, tapes

    shapes = [[rows, width if isinstance(width, int) else None] for width in widths]
    tapes = tuple(
        tf.TensorArray("float32", steps, element_shape=each, infer_shape=False) for each in shapes
    )
    *_, totals, tapes = tf.while_loop(
        lambda done, *_: done < steps,
        body,
        (0, state, totals, tapes),
    )
    if PACKED:
        return tuple(tape.concat() for tape in tapes), totals
    stacked = zip(tapes, widths, strict=True)
    return tuple(tf.reshape(tape.stack(), [-1, width]) for tape, width in stacked), totals


class Adam(keras.optimizers.Adam):
    """Keras's Adam. When packed, an update is TensorFlow's fused kernel for the same formula."""

    def update_step(self, gradient: Tensor, variable: Tensor, learning_rate: Tensor) -> None:
        if not PACKED:
            super().update_step(gradient, variable, learning_rate)
            return
        at, step = self._get_variable_index(variable), ops.cast(self.iterations + 1, "float32")
        tf.raw_ops.ResourceApplyAdam(
            var=variable.handle,
            m=self._momentums[at].handle,
            v=self._velocities[at].handle,
            beta1_power=self.beta_1**step,
            beta2_power=self.beta_2**step,
            lr=ops.convert_to_tensor(learning_rate),
            beta1=self.beta_1,
            beta2=self.beta_2,
            epsilon=self.epsilon,
            grad=tf.convert_to_tensor(gradient),
        )


def feed(batches: Callable[[], Iterator[Any]], example: Any) -> Any:
    """`batches` in a form that `fit` takes. On TensorFlow one trace then serves every shape.

    `example` is shaped like a batch, with a `keras.KerasTensor` for each array.
    """
    if NAME == "jax":
        return _one_ahead(batches())
    return tf.data.Dataset.from_generator(batches, output_signature=_signature(example)).prefetch(1)


def predictor(model: keras.Model, xla: bool = False) -> Callable[[dict[str, Any]], Any]:
    """A compiled function from one batch to the model's outputs as NumPy arrays."""
    if NAME == "jax":
        return model.predict_on_batch
    signature = [_signature(model.input)]
    traced = tf.function(
        lambda batch: model(batch), signature, jit_compile=xla or not PACKED, autograph=False
    )
    traced.get_concrete_function()  # Now, and not by several threads at once.
    return lambda batch: keras.tree.map_structure(ops.convert_to_numpy, traced(batch))


def map_batches(predict: Callable[[Any], Any], batches: Sequence[Any]) -> Iterator[Any]:
    """`map`. A packed batch keeps about one core busy, so several are then run at once."""
    return (map_on_cores if PACKED else map)(predict, batches)


def _one_ahead(items: Iterator[Any]) -> Iterator[Any]:
    """The next batch is made while the device works on this one."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, items, None)
        while (item := coming.result()) is not None:
            coming = pool.submit(next, items, None)
            yield item


def _signature(example: Any) -> Any:
    return keras.tree.map_structure(lambda each: tf.TensorSpec(each.shape, each.dtype), example)
