"""Figures of runs' scores."""

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cqa_utils.report.results import Results
from cqa_utils.report.theme import COLOURS, COLUMN, PAGE, legible, new_figure
from cqa_utils.scoring.significance import estimate
from cqa_utils.scoring.tasks import FORUM
from cqa_utils.study.manifest import DEFAULT, describe
from cqa_utils.study.records import Record


def learning_curve(record: Record) -> Figure:
    """Training loss and dev score by epoch. Test scores are left out: nothing is chosen on them."""
    title = f"{describe(record['model']).label}: {record['profile']} profile, seed {record['seed']}"
    figure, (left, right) = new_figure(title, PAGE * 0.8, 1.9, 1, 2)
    epochs = [entry["epoch"] for entry in record["history"]]
    precision = [entry["metrics"][record.dev][record.task.metric] for entry in record["history"]]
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
    for axes, name in ((left, "training loss"), (right, f"{record.dev} {record.task.label}")):
        axes.set(xlabel="epoch", ylabel=name)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return figure


def score_intervals(results: Results) -> Figure | None:
    """Test scores with 95% intervals, at column width, beside any figures quoted for this data."""
    task, splits = results.task, results.headline_tests
    # On the forum the controls lie so far below that they would squeeze the rest together.
    systems = [
        each for each in results.systems if each.tests and not (each.is_control and task is FORUM)
    ]
    if not systems:
        return None
    if results.reference and results.reference not in systems:
        systems.append(results.reference)
    title = f"Test {task.label} with 95% intervals\n({results.note})"
    size = COLUMN, 1.2 + 0.19 * len(systems)
    figure, (panels,) = new_figure(title, *size, 1, len(splits), sharey=True, squeeze=False)
    for axes, split in zip(panels, splits, strict=True):
        for at, system in enumerate(systems):
            if split not in system.tests:
                continue
            ours = estimate(system.per_question([split], task.column))
            axes.plot([ours.low, ours.high], [at, at], color=COLOURS[0])
            axes.plot(ours.mean, at, "o", color=COLOURS[0], label="ours")
            quoted = describe(system["model"]).quoted.get(split)
            if quoted and results.dataset == "semeval" and system["variant"] == DEFAULT:
                axes.plot(quoted[0], at, "x", color=COLOURS[1], label="quoted from the paper")
        axes.set(xlabel=split, ylim=(len(systems) - 0.4, -0.6))
        axes.xaxis.set_major_locator(MaxNLocator(6 // len(splits), steps=[1, 2, 5, 10]))
        axes.grid(axis="y", linewidth=0.3)
    labels = [
        each.short_label + ("" if each in results.systems else ", published") for each in systems
    ]
    panels[0].set_yticks(
        range(len(systems)), [legible(label, 30) for label in labels], fontsize=6.5
    )
    marks = dict(zip(*reversed(panels[-1].get_legend_handles_labels()), strict=True))
    if len(marks) > 1:
        figure.legend(marks.values(), marks, loc="outside lower center", ncols=2)
    return figure
