"""The inputs that a builder may ask for. A batch holds just those that its model uses."""

from dataclasses import dataclass
from typing import Any

import keras

from cqa_utils.neural.backend import Tensor
from cqa_utils.neural.layers import TunedVectors
from cqa_utils.study.materials import Materials
from cqa_utils.text.corpus import FASTTEXT


@dataclass(frozen=True)
class Lexicon:
    """What a builder knows of the word vectors: their width, and how many of them are tuned."""

    dimensions: int
    tuned_words: int = 0

    @classmethod
    def of(cls, materials: Materials) -> "Lexicon":
        return cls(materials.vectors.dimensions, len(materials.tuned_words))


def text_input(name: str) -> Tensor:
    """[texts, steps], zero on padding; each token is a row of the batch's distinct words.

    "answer" has a row a pair; "question", "subject" and "body" a row a distinct question; and
    "characters" a row a word, holding character codes.
    """
    return keras.Input((None,), dtype="int32", name=name)


def thread_input() -> Tensor:
    """[pairs]: the row of each pair's question."""
    return keras.Input((), dtype="int32", name="thread")


def word_vectors(lexicon: Lexicon) -> Tensor:
    """[words, dimensions]: the pretrained vectors of the batch's distinct words."""
    vectors = keras.Input((lexicon.dimensions,), name="vectors")
    if not lexicon.tuned_words:
        return vectors
    ids = keras.Input((), dtype="int32", name="word_ids")
    return TunedVectors(lexicon.tuned_words, name="tuned_vectors")(vectors, ids)


def guide_inputs() -> tuple[Tensor, Tensor, Tensor]:
    """Unit fastText vectors [words, 100], stop-word flags [words], tf-idf [questions, steps]."""
    return (
        keras.Input((FASTTEXT["vector_size"],), name="fasttext"),
        keras.Input((), name="stop_words"),
        keras.Input((None,), name="tfidf"),
    )


def model_of(**outputs: Tensor) -> keras.Model:
    """The model with these outputs, and with whichever inputs they depend on.

    `score` [pairs, 1] is a logit, or any ranking score under the hinge loss. `attention` and
    `guide`, if given, are [pairs, answer steps, question steps]; `word_weights` is
    [pairs, answer steps, 1].
    """
    sources = (keras.utils.get_source_inputs(output) for output in outputs.values())
    inputs = {each.name: each for source in sources for each in keras.tree.flatten(source)}
    return keras.Model(dict(sorted(inputs.items())), outputs)


def start_afresh(seed: int) -> None:
    """Make the next model depend on `seed` alone, whatever was built before it."""
    keras.utils.clear_session()
    keras.utils.set_random_seed(seed)


def describe_layers(model: keras.Model) -> list[dict[str, Any]]:
    """A row a layer, with the shapes that it gives."""
    return [
        {
            "part": layer.name,
            "gives": ", ".join(
                str(list(each.shape)).replace("None", "·")
                for each in keras.tree.flatten(layer.output)
            ),
            "weights": f"{layer.count_params():,}",
        }
        for layer in model.layers
        if not isinstance(layer, keras.layers.InputLayer | keras.layers.Dropout)
    ]
