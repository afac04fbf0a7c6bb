"""A drawing of Li's two-layer model."""

from itertools import pairwise

from matplotlib.figure import Figure

from cqa_utils.report.theme import COLOURS, GREY, PAGE, new_figure

BOXES = {  # Name: column, row, text.
    "question": (0, 1, "question\nword vectors"),
    "q1": (1, 1, "LSTM"),
    "q2": (2, 1, "LSTM"),
    "answer": (0, 0, "option\nword vectors"),
    "a1": (1, 0, "LSTM"),
    "a2": (2, 0, "LSTM"),
    "attention": (3, 0, "word weights\n(7) to (9)"),
    "flat": (4, 0.5, "join and\nflatten"),
    "softmax": (5, 0.5, "softmax:\nright or wrong"),
}
PATHS = [("question", "q1", "q2", "flat", "softmax"), ("answer", "a1", "a2", "attention", "flat")]


def two_layer_model() -> Figure:
    figure, axes = new_figure("Row 6: two LSTMs for each text, and attention", PAGE, 1.9)
    frame = {"boxstyle": "round,pad=0.5", "facecolor": "white", "edgecolor": COLOURS[0]}
    drawn = {
        name: axes.text(x, y, text, ha="center", va="center", bbox=frame)
        for name, (x, y, text) in BOXES.items()
    }

    def arrow(start: str, end: str, colour: str) -> None:
        ends = {"patchA": drawn[start].get_bbox_patch(), "patchB": drawn[end].get_bbox_patch()}
        style = {"arrowstyle": "-|>", "color": colour, **ends}
        axes.annotate("", BOXES[end][:2], BOXES[start][:2], arrowprops=style, zorder=4)

    for path in PATHS:
        for start, end in pairwise(path):
            arrow(start, end, GREY)
    arrow("q2", "attention", COLOURS[1])
    axes.text(2.42, 0.48, "last state", color=COLOURS[1], ha="right")
    axes.set(xlim=(-0.5, 5.5), ylim=(-0.4, 1.4))
    axes.set_axis_off()
    return figure
