"""Figures of runs' scores."""

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cqa_utils.report.theme import COLOURS, PAGE, new_figure
from cqa_utils.study.manifest import describe
from cqa_utils.study.records import Record


def learning_curve(record: Record) -> Figure:
    """Training loss and dev MAP by epoch. Test scores are left out: nothing is chosen on them."""
    title = f"{describe(record['model']).label}: {record['profile']} profile, seed {record['seed']}"
    figure, (left, right) = new_figure(title, PAGE * 0.8, 1.9, 1, 2)
    epochs = [entry["epoch"] for entry in record["history"]]
    precision = [entry["metrics"][record.dev]["map"] for entry in record["history"]]
    left.plot(epochs, [entry["loss"] for entry in record["history"]], "o-")
    right.plot(epochs, precision, "o-")
    best = record["best_epoch"]
    right.plot(
        best,
        precision[best - 1],
        "o",
        color=COLOURS[1],
        markersize=7,
        fillstyle="none",
        label="kept",
    )
    right.legend()
    for axes, name in ((left, "training loss"), (right, f"{record.dev} MAP")):
        axes.set(xlabel="epoch", ylabel=name)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return figure
