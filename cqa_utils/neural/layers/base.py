"""What all of the study's layers share."""

from typing import Any

import keras

from cqa_utils.neural.backend import Tensor

Shape = tuple[int | None, ...]
register = keras.saving.register_keras_serializable("cqa_utils")


class TextLayer(keras.layers.Layer):
    """A layer over flat [tokens, features] arrays, which takes the text tensor as its mask.

    Its constructor's arguments are its saved configuration; Keras records them.
    """

    def matrix(self, name: str, *shape: Any, initializer: str = "glorot_uniform") -> Tensor:
        return self.add_weight(shape=shape, initializer=initializer, name=name)

    def gate_bias(self, name: str, units: int) -> Tensor:
        """An LSTM's bias, with the forget gate open at first."""
        return self.add_weight(
            shape=(4 * units,),
            initializer=lambda shape, dtype: keras.ops.repeat([0.0, 1.0, 0.0, 0.0], units),
            name=name,
        )
