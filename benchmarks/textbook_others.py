"""Li's row 6 and a LoRA cross-encoder, each written the usual way, as baselines for speed."""

import keras
import numpy as np
from keras import layers, ops


def exam_model(matrix: np.ndarray, steps: int = 64, units: int = 64) -> keras.Model:
    """Stock layers, with the question read again for each option and both padded to the cap."""
    texts, embed = (
        [keras.Input((steps,), dtype="int32") for _ in range(2)],
        layers.Embedding(*matrix.shape, weights=matrix),
    )

    def read(text: keras.KerasTensor) -> keras.KerasTensor:
        states = layers.Dropout(0.3)(layers.LSTM(units, return_sequences=True)(embed(text)))
        return layers.LSTM(units, return_sequences=True)(states)

    asked, answered = map(read, texts)
    mixed = ops.tanh(layers.Dense(units)(answered) + layers.Dense(units)(asked[:, -1:]))
    weighted = answered * ops.softmax(layers.Dense(1)(mixed), axis=1)
    flat = layers.Flatten()(layers.Concatenate(axis=1)([asked, weighted]))
    model = keras.Model(texts, layers.Dense(2, "softmax")(layers.Dropout(0.3)(flat)))
    model.compile("adam", "sparse_categorical_crossentropy")
    return model


def transformer_model(name: str, rank: int) -> keras.Model:
    """keras-hub's backbone and LoRA, on the same matrices as ours, padded to the cap."""
    import keras_hub

    backbone = keras_hub.models.Backbone.from_preset(f"hf://{name}")
    adapted = ["query", "key", "value", "attention_output"]
    backbone.enable_lora(
        rank, [*adapted, "feedforward_intermediate_dense", "feedforward_output_dense"]
    )
    model = keras.Model(
        backbone.input, layers.Dense(1)(backbone(backbone.input)["sequence_output"][:, 0])
    )
    model.compile("adam", keras.losses.BinaryCrossentropy(from_logits=True))
    return model
