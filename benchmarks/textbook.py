"""Row G written the usual way: the benchmark's baseline, and an oracle for the tests.

Stock masked layers, every pair padded to the caps, the character LSTM run for every token, and
the whole match step inside the loop. It imports nothing of `cqa_utils.neural`, so that it runs with
the backend's own defaults.
"""

from typing import Any

import keras
import numpy as np
from keras import layers, ops

from cqa_utils.text.corpus import Corpus
from cqa_utils.text.tokens import EMPTY, END, Pairs, Tokens, is_stop_word, spell
from cqa_utils.text.vectors import unit_length

Tensor = Any


class MatchCell(layers.Layer):
    """Equations 2-4 at one answer word. Its output is the state beside the attention."""

    def __init__(self, units: int, question_steps: int) -> None:
        super().__init__()
        self.state_size, self.output_size = [units, units], units + question_steps
        self.lstm = layers.LSTMCell(units)
        self.from_answer = layers.Dense(units, use_bias=False)
        self.from_state = layers.Dense(units, use_bias=False)
        self.energy = layers.Dense(1, use_bias=False)
        self.question: tuple[Tensor, ...] = ()

    def build(self, shape: tuple[int, ...]) -> None:
        self.lstm.build((None, 2 * shape[-1]))
        self.from_answer.build(shape)
        self.from_state.build((None, self.lstm.units))
        self.energy.build((None, self.lstm.units))

    def call(self, word: Tensor, state: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
        keys, values, mask = self.question
        query = self.from_answer(word) + self.from_state(state[0])
        energies = self.energy(ops.tanh(keys + query[:, None]))[..., 0]
        attention = ops.softmax(ops.where(mask, energies, -1e9))
        attended = ops.einsum("bj,bjd->bd", attention, values)
        hidden, state = self.lstm(ops.concatenate([attended, word], axis=1), state)
        return ops.concatenate([hidden, attention], axis=1), state


class TextbookRowG(keras.Model):
    def __init__(
        self,
        matrix: np.ndarray,
        units: int,
        character_units: int,
        question_steps: int,
        dropout: float,
        attention_weight: float,
    ) -> None:
        super().__init__()
        self.units, self.attention_weight = units, attention_weight
        self.words = layers.Embedding(*matrix.shape, weights=matrix)
        self.characters = layers.Embedding(256, character_units)
        self.spelling = layers.Bidirectional(layers.LSTM(character_units))
        self.question_encoder = layers.Bidirectional(layers.LSTM(units, return_sequences=True))
        self.answer_encoder = layers.Bidirectional(layers.LSTM(units, return_sequences=True))
        self.from_question = layers.Dense(units, use_bias=False)
        self.match = layers.RNN(
            MatchCell(units, question_steps), return_sequences=True, zero_output_for_mask=True
        )
        self.dropout, self.classify = layers.Dropout(dropout), layers.Dense(1)

    def encode(self, batch: dict[str, Tensor], name: str, encoder: Any, training: bool) -> Tensor:
        ids, spelt = batch[name], batch[f"{name}_characters"]
        flat = ops.reshape(spelt, [-1, spelt.shape[2]])
        spelling = self.spelling(self.characters(flat), mask=flat > 0)
        spelling = ops.reshape(spelling, [-1, ids.shape[1], spelling.shape[1]])
        states = encoder(ops.concatenate([self.words(ids), spelling], axis=2), mask=ids > 0)
        return ops.copy(self.dropout(states, training=training))  # The copy sheds Keras's mask.

    def call(self, batch: dict[str, Tensor], training: bool = False) -> Tensor:
        question = self.encode(batch, "question", self.question_encoder, training)
        answer = self.encode(batch, "answer", self.answer_encoder, training)
        mask = batch["answer"] > 0
        # Even a textbook projects the question once, not at every answer word.
        keys = self.from_question(question)
        object.__setattr__(self.match.cell, "question", (keys, question, batch["question"] > 0))
        states, attention = ops.split(self.match(answer, mask=mask), [self.units], axis=2)
        real = ops.cast(mask, "float32")[..., None]
        if training:
            distance = ops.sum(real * ops.square(batch["guide"] - attention), axis=(1, 2))
            self.add_loss(self.attention_weight * ops.mean(distance))
        mean = ops.sum(states * real, axis=1) / ops.sum(real, axis=1)
        pooled = ops.concatenate([mean, ops.max(states + (real - 1) * 1e9, axis=1)], axis=1)
        return self.classify(self.dropout(pooled, training=training))


def textbook_batch(
    pairs: Pairs, words: list[str], caps: tuple[int, int, int] = (100, 150, 15)
) -> dict[str, np.ndarray]:
    """Padded ids and spellings. Id i + 1 is `words[i]`."""
    index = {word: at for at, word in enumerate(words, start=1)}
    batch = {}
    for name, texts, steps in zip(
        ("question", "answer"), _texts(pairs, caps), (caps[0] + 1, caps[1]), strict=True
    ):
        batch[name] = np.zeros((len(texts), steps), "int32")
        batch[f"{name}_characters"] = np.zeros((len(texts), steps, caps[2]), "int32")
        for row, text in enumerate(texts):
            for step, word in enumerate(text):
                batch[name][row, step] = index[word]
                batch[f"{name}_characters"][row, step, : len(word[: caps[2]])] = spell(
                    word[: caps[2]]
                )
    return batch


def textbook_guide(
    pairs: Pairs, corpus: Corpus, caps: tuple[int, int, int] = (100, 150, 15)
) -> np.ndarray:
    """Equation 8, pair by pair: [pairs, answer steps, question steps]."""
    questions, answers = _texts(pairs, caps)
    fasttext = corpus.fasttext(
        sorted({word for text in questions + answers for word in text}), keep=False
    )
    guide = np.zeros((len(pairs), caps[1], caps[0] + 1), "float32")
    for row, ((*question, _), answer) in enumerate(zip(questions, answers, strict=True)):
        weights = corpus.idf(question) * [question.count(word) for word in question]
        cosines = unit_length(fasttext.lookup(answer)) @ unit_length(fasttext.lookup(question)).T
        end = [[weights.max(initial=0) * is_stop_word(word)] for word in answer]
        scores = np.hstack([weights * cosines, end])
        scores = np.exp(scores - scores.max(axis=1, keepdims=True))
        guide[row, : len(answer), : len(question) + 1] = scores / scores.sum(axis=1, keepdims=True)
    return guide


def _texts(pairs: Pairs, caps: tuple[int, int, int]) -> tuple[list[Tokens], list[Tokens]]:
    questions = [[*question[: caps[0]], END] for question in pairs.questions]
    return [questions[at] for at in pairs.thread], [
        text[: caps[1]] or [EMPTY] for text in pairs.answers
    ]
