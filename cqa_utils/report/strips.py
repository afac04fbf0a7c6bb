"""Running text with each word shaded by a number."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from cqa_utils.report.theme import PAGE, legible, new_figure

LINE = 88  # Characters.
INDENT = 10


class Strip(NamedTuple):
    label: str
    words: Sequence[str]
    values: Any


def word_strips(title: str, strips: Sequence[Strip], measure: str, signed: bool = False) -> Figure:
    """One colour scale for all the strips."""
    highest = max(np.abs(np.concatenate([[0.01], *(strip.values for strip in strips)])))
    scale = ScalarMappable(Normalize(-highest * signed, highest), "RdBu" if signed else "Blues")
    labels, boxes, line = [], [], 0.0
    for strip in strips:
        labels.append((line, strip.label))
        column = INDENT
        for word, value in zip(map(legible, strip.words), strip.values, strict=True):
            if column + len(word) > LINE:
                column, line = INDENT, line + 1
            boxes.append((column, line, word, value))
            column += len(word) + 1
        line += 1.4
    figure, axes = new_figure(title, PAGE, 1.05 + 0.2 * line)
    for at, label in labels:
        axes.text(0, at, label, va="center", weight="bold")
    for column, at, word, value in boxes:
        shade, ink = scale.to_rgba(value), "white" if abs(value) > 0.6 * highest else "black"
        axes.add_patch(
            Rectangle((column - 0.4, at - 0.45), len(word) + 0.8, 0.9, color=shade, lw=0)
        )
        axes.text(column + len(word) / 2, at, word, ha="center", va="center", color=ink)
    axes.set(xlim=(0, LINE + 1), ylim=(line - 0.7, -0.7))
    axes.set_axis_off()
    figure.colorbar(
        scale, ax=axes, label=measure, location="bottom", shrink=0.4, aspect=30, fraction=0.5
    )
    return figure
