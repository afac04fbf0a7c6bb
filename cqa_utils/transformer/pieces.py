"""From pairs of texts to batches of word pieces."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from cqa_utils.transformer.backbone import Backbone

STEP = 16  # For XLA, widths are multiples of this.
CHARACTERS_A_PIECE = 20  # Bounds what is tokenised of a very long text.
CHUNK = 4096


@dataclass(frozen=True)
class Texts:
    """What an encoder reads of each pair. `extras` are further inputs, with a row a pair."""

    first: list[str]
    second: list[str]
    thread: np.ndarray
    extras: dict[str, np.ndarray] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.first)


class PieceBatches:
    """Each pair as [CLS] first [SEP] second [SEP], in at most `limit` pieces.

    The first text keeps `first_limit` pieces, half from each end, since a question's point is in
    its title or its last sentence. The second keeps as much of its start as then fits.
    """

    targets: np.ndarray

    def __init__(
        self, texts: Texts, backbone: Backbone, first_limit: int, limit: int, padded: bool = False
    ) -> None:
        self.texts, self.padded = texts, padded
        self.limit = limit = min(limit, backbone.max_pieces)
        start, end = backbone.tokenizer.encode("", padding=None).ids
        self.pieces = np.zeros((len(texts), limit), "int32")
        self.splits, self.lengths = np.zeros((2, len(texts)), int)
        for at in range(0, len(texts), CHUNK):
            firsts = _encode(
                texts.first[at : at + CHUNK], backbone, min(first_limit, limit - 4), True
            )
            seconds = _encode(texts.second[at : at + CHUNK], backbone, limit, False)
            for row, (first, second) in enumerate(zip(firsts, seconds, strict=True), start=at):
                second = second[: limit - len(first) - 3]
                pair = [start, *first, end, *second, *[end][: len(second)]]
                self.pieces[row, : len(pair)] = pair
                self.splits[row], self.lengths[row] = len(first) + 2, len(pair)

    def __len__(self) -> int:
        return len(self.texts)

    def plan(
        self, size: int, by: str, random: np.random.Generator | None = None
    ) -> list[np.ndarray]:
        """The rows of each batch, of like lengths; by "thread", a question's stay together."""
        group = self.texts.thread if by == "thread" else np.arange(len(self))
        longest = np.zeros(group.max() + 1, int)
        np.maximum.at(longest, group, self.lengths)
        draw = random.permutation(len(longest))[group] if random else longest[group]
        order = np.lexsort([group, draw, self._width(longest)[group]])
        batches = np.split(order, range(size, len(self), size))
        return [batches[at] for at in random.permutation(len(batches))] if random else batches

    def batch(self, rows: np.ndarray, size: int = 0) -> dict[str, np.ndarray]:
        """If `padded`, in one of a few shapes: rows up to `size` repeat the others."""
        width = self.lengths[rows].max()
        if self.padded:
            rows, width = np.resize(rows, max(size, len(rows))), self._width(width)
        steps = np.arange(width)
        segments = (steps < self.lengths[rows, None]) * (1 + (steps >= self.splits[rows, None]))
        extras = {name: values[rows] for name, values in self.texts.extras.items()}
        return {"pieces": self.pieces[rows, :width], "segments": segments.astype("int32"), **extras}

    def _width(self, lengths: np.ndarray) -> np.ndarray:
        return np.minimum(
            np.maximum(-(-lengths // STEP), self.limit // (2 * STEP)) * STEP, self.limit
        )


def _encode(texts: Sequence[str], backbone: Backbone, limit: int, ends: bool) -> list[list[int]]:
    """Each distinct text is tokenised once. A "[SEP]" that someone typed stays text."""

    def cut(whole: Any, most: int, gap: Any) -> Any:
        if len(whole) <= most or not ends:
            return whole[:most]
        return whole[: most // 2] + gap + whole[len(whole) - (most - most // 2) :]

    distinct = list(dict.fromkeys(texts))
    encodings = backbone.tokenizer.encode_batch(
        [cut(text, CHARACTERS_A_PIECE * limit, " ") for text in distinct],
        add_special_tokens=False,
        encode_special_tokens=True,
        padding=None,
        truncation=None,
    )
    found = {
        text: cut(list(each.ids), limit, []) for text, each in zip(distinct, encodings, strict=True)
    }
    return [found[text] for text in texts]
