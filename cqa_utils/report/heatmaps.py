"""Attention heatmaps: the question runs along the bottom, and the answer down the side."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure

from cqa_utils.report.results import PROPOSED, Results
from cqa_utils.report.strips import Strip, word_strips
from cqa_utils.report.theme import legible, new_figure
from cqa_utils.study.manifest import DATASETS, DEFAULT

CELL = 0.1  # Inches a word. The figure grows with the text, so labels never shrink or collide.
LETTER = 0.05  # Inches.
SIDE_BY_SIDE = 45  # Panels are stacked if a question has more words than this.


class Panel(NamedTuple):
    title: str
    question: Sequence[str]
    answer: Sequence[str]
    weights: Any


def guide_and_attention(example: Mapping[str, Any], title: str = "") -> list[Panel]:
    texts = example["question"], example["answer"]
    return [
        Panel(f"{title}guide", *texts, example["guide"]),
        Panel(f"{title}learnt attention", *texts, example["attention"]),
    ]


def heatmaps(title: str, panels: Sequence[Panel]) -> Figure:
    """One colour scale for all. It is a square root, so that faint attention still shows."""
    across = max(len(panel.question) for panel in panels)
    columns = min(len(panels), 2 if across <= SIDE_BY_SIDE else 1)
    down = max(len(panel.answer) for panel in panels)
    rows = -(-len(panels) // columns)
    margin = 0.45 + LETTER * max(
        len(legible(word)) for panel in panels for word in (*panel.question, *panel.answer)
    )
    width, height = (
        columns * (max(CELL * across, 1.5) + margin) + 0.6,
        rows * (max(CELL * down, 0.6) + margin + 0.2) + 0.3,
    )
    figure, grid = new_figure(title, width, height, rows, columns, squeeze=False)
    for axes, panel in zip(grid.flat, panels, strict=False):
        image = axes.imshow(
            np.asarray(panel.weights),
            cmap="Blues",
            norm=PowerNorm(0.5, 0, 1),
            aspect="auto",
            interpolation="none",
        )
        axes.set_xticks(range(len(panel.question)), map(legible, panel.question), rotation=90)
        axes.set_yticks(range(len(panel.answer)), map(legible, panel.answer))
        axes.tick_params(length=0, pad=2, labelsize=6)
        axes.set(title=panel.title, xlabel="question", ylabel="answer")
        axes.spines[:].set(visible=True, linewidth=0.4)
    figure.colorbar(
        image,
        ax=grid,
        label="weight",
        ticks=[0, 0.05, 0.25, 0.5, 1],
        fraction=0.12 / width,
        aspect=25,
        pad=0.1 / width,
    )
    return figure


def figure_2(results: Results) -> Figure | None:
    """The plain match-LSTM on the good answer and on the bad one."""
    examples = _examples(results, "match-lstm")
    panels = [
        Panel(title, each["question"], each["answer"], each["attention"])
        for title, each in zip(("(a) good answer", "(b) bad answer"), examples, strict=False)
    ]
    return (
        heatmaps(f"After Figure 2: attention of row E ({results.note})", panels) if panels else None
    )


def figure_4(results: Results) -> Figure | None:
    return _supervised(results, 0, "After Figure 4: row G on the good answer")


def figure_5(results: Results) -> Figure | None:
    return _supervised(results, 1, "After Figure 5: row G on the bad answer")


def word_weights(results: Results) -> Figure | None:
    """Row 6's weight on each word of one exam question's options."""
    system = results.find("exam-two-layer")
    if not (options := system.records[0].examples if system else {}):
        return None
    question = " ".join(next(iter(options.values()))["question"])
    strips = [Strip(name, each["answer"], each["weights"]) for name, each in options.items()]
    return word_strips(f"Row 6 ({results.note}):\n{question}", strips, "weight")


def _supervised(results: Results, which: int, title: str) -> Figure | None:
    panels = []
    for variant, name in (("no-tfidf", "(a) similarity alone: "), (DEFAULT, "(b) with tf-idf: ")):
        if examples := _examples(results, PROPOSED, variant):
            panels += guide_and_attention(examples[which], name)
    return heatmaps(f"{title} ({results.note})", panels) if panels else None


def _examples(results: Results, model: str, variant: str = DEFAULT) -> list[Mapping[str, Any]]:
    """The first seed's matrices for the good answer and the bad one, if they were kept."""
    system = results.find(model, variant)
    kept = system.records[0].examples if system else {}
    return [kept[answer] for answer in DATASETS[results.dataset].examples if answer in kept]
